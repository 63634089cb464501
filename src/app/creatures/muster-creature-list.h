/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/creatures/muster-creature-row.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CREATURE_LIST (muster_creature_list_get_type ())

/* Creatures in columns, of which one is selected.
 *
 * Signals: selection-changed; activate, on Enter or a double click. */
G_DECLARE_FINAL_TYPE (MusterCreatureList, muster_creature_list, MUSTER, CREATURE_LIST, GtkBox)

/* Calls muster_creature_row_show(), with what the list's owner knows of @creature. */
typedef void (*MusterCreatureRowFunc) (gpointer owner, MusterCreatureRow *row,
                                       MusterCreature *creature);

/* Call this before there are any creatures. */
void muster_creature_list_set_row_func (MusterCreatureList *self, MusterCreatureRowFunc show_row,
                                        gpointer owner);

/* @creatures: (element-type MusterCreature)
 * @selected: their index; past the end takes the last */
void muster_creature_list_set_creatures (MusterCreatureList *self, GPtrArray *creatures,
                                         guint selected);

/* Returns: (transfer none) (nullable) */
MusterCreature *muster_creature_list_get_selected (MusterCreatureList *self);
guint muster_creature_list_get_position (MusterCreatureList *self);

/* Selects the creature @n_rows further down, or up, as far as there are any. */
void muster_creature_list_step (MusterCreatureList *self, int n_rows);

G_END_DECLS
