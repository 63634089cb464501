/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ROWS (muster_rows_get_type ())

/* The model and factory of a list view whose data is in plain arrays. It knows only how many rows
 * there are, so its cost does not grow with them. */
G_DECLARE_FINAL_TYPE (MusterRows, muster_rows, MUSTER, ROWS, GObject)

typedef void (*MusterRowFunc) (GtkWidget *row, guint position, gpointer data);

/* Has @view show widgets of @row_type, which @fill fills in.
 *
 * Returns: (transfer none): it lasts as long as @view */
MusterRows *muster_rows_attach (GtkListView *view, GType row_type, MusterRowFunc fill,
                                gpointer data);

/* Keeps the first @n_kept rows, and makes the rest anew. */
void muster_rows_resize (MusterRows *self, guint n_kept, guint n_rows);

/* Fills in again each row that has a widget. */
void muster_rows_refill (MusterRows *self);

void muster_rows_scroll_to (MusterRows *self, guint position);

/* Names the list item that holds @row, for screen readers. */
void muster_row_set_name (GtkWidget *row, const char *name);

G_END_DECLS
