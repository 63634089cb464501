/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SPIN_ROW (muster_spin_row_get_type ())

/* A row with a number, which follows each key as it is typed. Its titles are plain text, and the
 * scroll wheel scrolls the form rather than changing the number.
 *
 * Properties, all int: value, min (0), max (100), step (1), digits (0). With digits, the others
 * count in the last place: a value of 250 with 2 digits shows as 2.50. In a template, set min and
 * max before value. */
G_DECLARE_FINAL_TYPE (MusterSpinRow, muster_spin_row, MUSTER, SPIN_ROW, AdwActionRow)

GtkWidget *muster_spin_row_new (const char *title, int min, int max);

int muster_spin_row_get_value (MusterSpinRow *self);
void muster_spin_row_set_value (MusterSpinRow *self, int value);
void muster_spin_row_set_range (MusterSpinRow *self, int min, int max);

G_END_DECLS
