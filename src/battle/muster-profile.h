/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "battle/muster-state.h"

G_BEGIN_DECLS

/* All text here is translated and plain: never markup. */

typedef enum {
  MUSTER_EMBLEM_MELEE,
  MUSTER_EMBLEM_RANGED,
  MUSTER_EMBLEM_CASTER,
  MUSTER_EMBLEM_CAVALRY,
  MUSTER_EMBLEM_FLYING,
  MUSTER_EMBLEM_HERO,
} MusterEmblem;

MusterEmblem muster_emblem_for_piece (const MusterState *state, MusterPieceId id);

/* A figure that explains itself: "BR", "32", "44 × 0.2 + 6 × 4 = 32.8, rounded down". */
typedef struct {
  const char *label;
  char *value;
  char *workings;
} MusterFigure;

/* "Javelin", "+5, 30/120 ft", "1d6 + 3 piercing". Any may be "". */
typedef struct {
  char *lead;
  char *text;
  char *value;
} MusterLine;

typedef struct {
  const char *title;
  GArray *lines; /* (element-type MusterLine) */
} MusterSection;

/* A piece as a rule set describes it. Forms, tooltips, cards and the command line show what they
 * are given here. */
typedef struct {
  char *name;
  char *summary; /* "44 orcs, 6 trolls · melee" */
  char *army;
  char *notes;
  const char *rules_title;
  MusterEmblem emblem;
  GArray *figures;  /* (element-type MusterFigure): strength first */
  guint n_headline; /* the first few, which are shown large */
  GArray *sections; /* (element-type MusterSection) */
  gboolean has_formation;
  MusterFormation formation;
  gboolean may_close;
  const char
      *track_title; /* "Hit points left": boxes to tick off, from @full down to above @floor */
  gint64 full;
  gint64 left;
  gint64 floor;      /* what embedded heroes add: the unit is lost when only that is left */
  GPtrArray *advice; /* (element-type utf8) */
} MusterProfile;

MusterProfile *muster_profile_new (const MusterState *state, MusterPieceId id);

/* For a unit or hero of an army, before any battle.
 *
 * @heroes: (nullable) (element-type MusterHeroSheet): those embedded in it */
MusterProfile *muster_profile_new_for_unit (MusterRules *rules, const MusterHouseRules *house,
                                            const MusterUnitSheet *sheet, GPtrArray *heroes,
                                            const char *army);
MusterProfile *muster_profile_new_for_hero (MusterRules *rules, const MusterHouseRules *house,
                                            const MusterHeroSheet *sheet, const char *army);

void muster_profile_free (MusterProfile *self);

/* For the rules. Strings that are not const are taken. */
void muster_profile_add_figure (MusterProfile *self, const char *label, const char *value,
                                char *workings);
void muster_profile_add_section (MusterProfile *self, const char *title);
void muster_profile_add_line (MusterProfile *self, const char *lead, const char *text,
                              const char *value);

/* One of a rule set's tables, or its rules in brief. */
typedef struct {
  const char *title;
  char *note;      /* (nullable) */
  GPtrArray *rows; /* (element-type GStrv): all of one length, the headings first */
} MusterRuleTable;

MusterRuleTable *muster_rule_table_new (const char *title, const char *note);
void muster_rule_table_add_row (MusterRuleTable *self, const char *first,
                                ...) G_GNUC_NULL_TERMINATED;
void muster_rule_table_free (MusterRuleTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterProfile, muster_profile_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRuleTable, muster_rule_table_free)

G_END_DECLS
