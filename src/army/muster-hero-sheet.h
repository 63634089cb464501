/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"

G_BEGIN_DECLS

/* All that the GM has written down about a hero, shared as a MusterUnitSheet is. No string is
 * NULL. */
typedef struct {
  char *name;
  char *player;
  char *class_name;
  int level;
  int scores[MUSTER_N_ABILITIES];
  MusterAbility primary;
  MusterRole role; /* never MUSTER_ROLE_AUTO */
  int ac;
  int hit_points;     /* ordinary ones, for area effects; 0 takes the class's average */
  int speed;          /* feet */
  GPtrArray *attacks; /* (element-type MusterAttack): with none, the role suggests one */
  int n_strikes;      /* attacks in one action, as with Extra Attack */
  char *notes;
} MusterHeroSheet;

#define MUSTER_TYPE_HERO_SHEET (muster_hero_sheet_get_type ())
GType muster_hero_sheet_get_type (void);

/* Returns: (transfer full): level 1, no class, scores of 10, Strength, melee, AC 10, speed 30 */
MusterHeroSheet *muster_hero_sheet_new (const char *name);
MusterHeroSheet *muster_hero_sheet_copy (const MusterHeroSheet *self);
MusterHeroSheet *muster_hero_sheet_ref (const MusterHeroSheet *self);
void muster_hero_sheet_unref (MusterHeroSheet *self);
gboolean muster_hero_sheet_equal (const MusterHeroSheet *a, const MusterHeroSheet *b);

/* Sets the class and, if it is one of the SRD's, the primary attribute and role it suggests. */
void muster_hero_sheet_set_class (MusterHeroSheet *self, const char *class_name);

/* Returns: the class, translated if it is one of the SRD's */
const char *muster_hero_sheet_get_class_label (const MusterHeroSheet *self);

/* The SRD's classes: the name as a sheet holds it, and translated. */
guint muster_hero_class_count (void);
const char *muster_hero_class_name (guint index);
const char *muster_hero_class_label (guint index);

/* Returns: (transfer full): the attack that the hero makes if the sheet lists none */
MusterAttack *muster_hero_sheet_suggest_attack (const MusterHeroSheet *self);

/* Returns: (transfer full): the hero as a Medium creature whose hit dice are the level */
MusterCreature *muster_hero_sheet_to_creature (const MusterHeroSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterHeroSheet, muster_hero_sheet_unref)

G_END_DECLS
