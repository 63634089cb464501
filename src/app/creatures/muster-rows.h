/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-spin-row.h"

G_BEGIN_DECLS

/* Filling, reading and marking the rows of the creature forms. */

typedef const char *(*MusterLabelFunc) (guint value);

/* Returns: (transfer full): @first, unless it is NULL, then the labels of 0 to @n_values - 1 */
GtkStringList *muster_rows_list_labels (const char *first, MusterLabelFunc label, guint n_values);

void muster_rows_fill_combo (AdwComboRow *row, MusterLabelFunc label, guint n_values,
                             guint selected);

void muster_rows_fill_spin (MusterSpinRow *row, int min, int max, int value);

void muster_rows_set_titles (AdwExpanderRow *row, const char *title, const char *subtitle);

/* Marks @row as wrong, with @fault as its tooltip and description, or clears the mark for NULL. */
void muster_rows_mark (GtkWidget *row, const char *fault);

/* Returns: (transfer full): the text of @entry, without outer spaces */
char *muster_rows_dup_text (gpointer entry);

/* Replaces *@name with the text of @entry, or marks the entry if that is blank.
 *
 * Returns: (nullable): the fault */
const char *muster_rows_read_name (GtkWidget *entry, char **name);

G_END_DECLS
