/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"
#include "army/muster-morale.h"

G_BEGIN_DECLS

typedef struct {
  MusterCreature *creature; /* (owned) */
  int count;
  GStrv left_behind; /* (nullable): names of the attacks that the GM unticked */
} MusterGroup;

gboolean muster_group_carries (const MusterGroup *self, const char *attack_name);
void muster_group_set_carries (MusterGroup *self, const char *attack_name, gboolean carries);

/* Of the attacks left behind, only those that @creature has too stay so. */
void muster_group_set_creature (MusterGroup *self, MusterCreature *creature);

/* Returns: the role that the group would have by itself; never MUSTER_ROLE_AUTO */
MusterRole muster_group_get_role (const MusterGroup *self);

/* All that the GM has written down about a unit. Fill in a new sheet or a copy; once handed on it
 * never changes, so that a unit, its army's undo history and a battle can all share it. */
typedef struct {
  char *name;
  GArray *groups;        /* (element-type MusterGroup): at least one */
  MusterCreature *mount; /* (owned) (nullable) */
  char *commander;       /* (nullable): NULL for none; may be "" for one with no name */
  int charisma;          /* the commander's */
  GArray *factors;       /* (element-type MusterFactor) */
  MusterRole role;
  MusterFormation formation;
  gboolean cavalry; /* even without a mount */
  int speed;        /* hexes under Battle Rating; 0 leaves it to the rules */
  char *notes;      /* never NULL */
} MusterUnitSheet;

#define MUSTER_TYPE_UNIT_SHEET (muster_unit_sheet_get_type ())
GType muster_unit_sheet_get_type (void);

MusterUnitSheet *muster_unit_sheet_new (const char *name);
MusterUnitSheet *muster_unit_sheet_copy (const MusterUnitSheet *self);
MusterUnitSheet *muster_unit_sheet_ref (const MusterUnitSheet *self);
void muster_unit_sheet_unref (MusterUnitSheet *self);
gboolean muster_unit_sheet_equal (const MusterUnitSheet *a, const MusterUnitSheet *b);

void muster_unit_sheet_add_group (MusterUnitSheet *self, MusterCreature *creature, int count);
void muster_unit_sheet_add_factor (MusterUnitSheet *self, const char *reason, int shift);

/* Returns: (transfer full) (element-type MusterGroup): the groups as the rules count them. Those
 * of one creature are one, in the place of the first, and carry what all of them carry. */
GArray *muster_unit_sheet_merge_groups (const MusterUnitSheet *self);

/* Returns: (transfer full): "Orcs", after the majority */
char *muster_unit_sheet_suggest_name (const MusterUnitSheet *self);

/* Returns: the GM's choice, or the majority's role; never MUSTER_ROLE_AUTO */
MusterRole muster_unit_sheet_get_role (const MusterUnitSheet *self);
gboolean muster_unit_sheet_is_cavalry (const MusterUnitSheet *self);

/* Returns: the rung of morale that the factors lead to */
int muster_unit_sheet_get_rung (const MusterUnitSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterUnitSheet, muster_unit_sheet_unref)

G_END_DECLS
