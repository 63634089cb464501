/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"

G_BEGIN_DECLS

/* Larger edits. Each is one change to the army, or is refused and changes nothing. */

/* Returns: (transfer none) (nullable): a numbered copy of the unit or hero, right after it */
gpointer muster_army_duplicate (MusterArmy *self, gpointer member, GError **error);

/* Returns: the most units that @unit can be split into */
guint muster_army_get_most_parts (MusterArmy *self, MusterUnit *unit);

/* Deals @unit out into @n_parts units, as evenly as can be. It stays as the first of them, and
 * keeps its heroes and a commander who has a name. */
gboolean muster_army_split (MusterArmy *self, MusterUnit *unit, guint n_parts, GError **error);

/* Moves the troops, heroes and notes of @other into @unit, and its commander if @unit has none.
 * Refuses units that do not ride the same. */
gboolean muster_army_merge (MusterArmy *self, MusterUnit *unit, MusterUnit *other, GError **error);

/* Adds copies of another army's units and heroes. A hero whose unit comes too stays in it.
 *
 * @members: (element-type GObject): the units first */
gboolean muster_army_copy_in (MusterArmy *self, GPtrArray *members, GError **error);

/* Adds to the group of the same creature if there is one, and refuses what would pass a limit. */
gboolean muster_unit_add_troops (MusterUnit *self, MusterCreature *creature, int count,
                                 GError **error);

G_END_DECLS
