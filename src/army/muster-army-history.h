/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ARMY_HISTORY (muster_army_history_get_type ())

#define MUSTER_ARMY_HISTORY_DEPTH 200

/* Undo and redo for an army, as a snapshot after each change. Snapshots share the sheets and hold
 * the units and heroes themselves, so the very same objects come back.
 *
 * Read-only properties: can-undo, can-redo. */
G_DECLARE_FINAL_TYPE (MusterArmyHistory, muster_army_history, MUSTER, ARMY_HISTORY, GObject)

MusterArmyHistory *muster_army_history_new (MusterArmy *army);

MusterArmy *muster_army_history_get_army (MusterArmyHistory *self); /* (transfer none) */
gboolean muster_army_history_can_undo (MusterArmyHistory *self);
gboolean muster_army_history_can_redo (MusterArmyHistory *self);

/* Returns: (transfer none) (nullable): a unit or hero that this changed or brought back */
gpointer muster_army_history_undo (MusterArmyHistory *self);
gpointer muster_army_history_redo (MusterArmyHistory *self);

/* Call this as the focus moves. While @typing, changes to the words and numbers of one unit or
 * hero, or of the army itself, make one step. */
void muster_army_history_set_typing (MusterArmyHistory *self, gboolean typing);

G_END_DECLS
