/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-play.h"
#include "battle/muster-preview.h"
#include "battle/muster-profile.h"

G_BEGIN_DECLS

/* What a rule set has. Ask this, never which one it is. */
typedef enum {
  MUSTER_FEATURE_FACING = 1 << 0, /* and a rear, but in Skirmish */
  MUSTER_FEATURE_FORMATIONS = 1 << 1,
  MUSTER_FEATURE_BREAKTHROUGH = 1 << 2,
  MUSTER_FEATURE_WEAPONS = 1 << 3,        /* an Attack names one of the majority's volleys */
  MUSTER_FEATURE_TROOP_STRENGTH = 1 << 4, /* each troop keeps its own */
  MUSTER_FEATURE_FEET = 1 << 5,           /* movement counts in feet, not hexes */
  MUSTER_FEATURE_PINNING = 1 << 6,        /* an engaged unit cannot move */
  MUSTER_FEATURE_REACTIONS = 1 << 7,      /* one a round, also against those who leave its reach */
  MUSTER_FEATURE_MORALE = 1 << 8,         /* may hang on a house rule */
} MusterFeatures;

#define MUSTER_TYPE_RULES (muster_rules_get_type ())

/* A rule set: what it does differently from the other. All that they share is in this folder.
 * Instances have no state and last for ever; get them from rules/muster-rule-sets.h. */
G_DECLARE_DERIVABLE_TYPE (MusterRules, muster_rules, MUSTER, RULES, GObject)

struct _MusterRulesClass {
  GObjectClass parent_class;

  const char *key;
  const char *title; /* these three untranslated */
  const char *summary;
  const char *strength_label;
  const char *pace_option; /* the key of the house rule that sets the pace */
  MusterFeatures features;

  /* Figures. */
  MusterFixed (*get_worth) (const MusterHouseRules *house, const MusterStats *stats);
  void (*rate) (MusterPlay *play, MusterPieceId id);
  gint64 (*get_lent) (const MusterState *state, MusterPieceId hero, MusterPieceId host);
  gboolean (*get_fixed_initiative) (const MusterState *state, MusterPieceId id, int *initiative);
  gboolean (*has_morale) (const MusterHouseRules *house);

  /* Movement, for the piece to act. A step sets only what is spent and whether the move has halted;
   * check_stop may be NULL, as may get_save_edges and get_fixed_initiative. */
  int (*get_allowance) (const MusterState *state, MusterPieceId id, gboolean dashing);
  MusterRefusal (*step) (const MusterState *state, MusterDirection direction, MusterStride *stride);
  MusterRefusal (*check_stop) (const MusterState *state, const MusterStride *stride);

  /* Attack, Disengage, Face, Formation and Breakthrough. An estimate is the strength that the best
   * attack from a hex would take on average, or negative if none reaches. The range is in hexes. */
  MusterRefusal (*check) (const MusterState *state, const MusterOrder *order);
  void (*execute) (MusterPlay *play, const MusterOrder *order);
  void (*preview) (const MusterState *state, const MusterOrder *order, MusterPreview *preview);
  double (*estimate) (const MusterState *state, MusterPieceId id, MusterHex from,
                      MusterPieceId target);
  int (*get_range) (const MusterState *state, MusterPieceId id);
  void (*react) (MusterPlay *play, MusterPieceId id, MusterPieceId target, MusterOccasion occasion);

  /* Losses. @troop is the one that they fall on first. */
  void (*change_strength) (MusterPlay *play, MusterPieceId id, guint troop, gint64 change,
                           const char *reason);
  void (*kill) (MusterPlay *play, MusterPieceId id, guint troop, int count, const char *reason);
  gint64 (*get_area_loss) (const MusterState *state, MusterPieceId id, guint troop, int caught,
                           gint64 damage);
  void (*follow_loss) (MusterPlay *play, MusterPieceId id, MusterPieceId by);
  MusterEdges (*get_save_edges) (const MusterPiece *piece, MusterAbility ability);

  /* Words. */
  void (*describe) (const MusterState *state, MusterPieceId id, MusterProfile *profile);
  char *(*format_strength) (gint64 strength);
  void (*list_tables) (const MusterHouseRules *house, GPtrArray *tables);
  void (*list_brief) (const MusterHouseRules *house, GPtrArray *tables);
};

const char *muster_rules_get_key (MusterRules *self);            /* "battle-rating" */
const char *muster_rules_get_title (MusterRules *self);          /* "Battle Rating" */
const char *muster_rules_get_summary (MusterRules *self);        /* a line to choose it by */
const char *muster_rules_get_strength_label (MusterRules *self); /* "BR", "Hit points" */
const MusterHouseOption *muster_rules_get_pace_option (MusterRules *self);

/* Returns: (transfer full): "BR 32", "198 hp" */
char *muster_rules_format_strength (MusterRules *self, gint64 strength);

/* Returns: what one such creature is worth: its BR, or its individual hit points */
MusterFixed muster_rules_get_worth (MusterRules *self, const MusterHouseRules *house,
                                    const MusterStats *stats);

/* Returns: (transfer full) (element-type MusterRuleTable): made from the rules' own data */
GPtrArray *muster_rules_list_tables (MusterRules *self, const MusterHouseRules *house);

/* Returns: (transfer full) (element-type MusterRuleTable): all that it takes to play, in brief.
 * Each row is a name and a sentence or two, without headings, but for charts, which have more
 * cells. */
GPtrArray *muster_rules_list_brief (MusterRules *self, const MusterHouseRules *house);

static inline const MusterRulesClass *
muster_state_get_rules (const MusterState *state)
{
  return (const MusterRulesClass *) ((const GTypeInstance *) state->rules)->g_class;
}

static inline gboolean
muster_state_has (const MusterState *state, MusterFeatures feature)
{
  const MusterRulesClass *rules = muster_state_get_rules (state);

  if (feature == MUSTER_FEATURE_MORALE)
    return rules->has_morale (&state->house);
  return (rules->features & feature) != 0;
}

/* Returns: (transfer full): "1 hex", "20 ft" */
char *muster_state_format_movement (const MusterState *state, int amount);

/* Returns: the movement that the piece to act has left */
int muster_state_get_movement_left (const MusterState *state);

/* The figure, where the rules fix it or the battle has one; FALSE where it is yet to be rolled. */
gboolean muster_state_get_initiative (const MusterState *state, MusterPieceId id, int *initiative);

/* Returns: the AC, formation included, where the rules have MUSTER_FEATURE_FORMATIONS */
int muster_piece_get_ac (const MusterPiece *piece);

/* Whether @formation is a change that the piece could ever make. */
MusterRefusal muster_piece_check_formation (const MusterPiece *piece, MusterFormation formation);

G_END_DECLS
