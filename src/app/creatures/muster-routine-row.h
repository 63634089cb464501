/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ROUTINE_ROW (muster_routine_row_get_type ())

/* An entry for one multiattack routine, for a MusterEditList. */
G_DECLARE_FINAL_TYPE (MusterRoutineRow, muster_routine_row, MUSTER, ROUTINE_ROW, AdwEntryRow)

GtkWidget *muster_routine_row_new (GStrv routine);

/* Follows an attack to its new name. */
void muster_routine_row_rename (MusterRoutineRow *self, const char *old_name, const char *new_name);

/* Marks the row if it names anything but @attacks.
 *
 * @attacks: (element-type MusterAttack)
 *
 * Returns: (transfer full) (nullable): the names as the attacks spell them, or NULL with an error
 */
GStrv muster_routine_row_read (MusterRoutineRow *self, const GPtrArray *attacks, GError **error);

G_END_DECLS
