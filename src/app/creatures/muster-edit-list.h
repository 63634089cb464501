/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_EDIT_LIST (muster_edit_list_get_type ())

/* A preferences group whose rows the GM adds and removes, up to MUSTER_MAX_ATTACKS of them.
 *
 * Properties: add-label (write-only), the name of its button.
 * Signals: add, when the GM asks for a row; changed, after each edit by the GM. */
G_DECLARE_DERIVABLE_TYPE (MusterEditList, muster_edit_list, MUSTER, EDIT_LIST, AdwPreferencesGroup)

struct _MusterEditListClass {
  AdwPreferencesGroupClass parent_class;
};

/* Returns: (transfer none) (element-type GtkWidget) */
const GPtrArray *muster_edit_list_get_rows (MusterEditList *self);

/* These two show what is there already, and do not count as a change. */
void muster_edit_list_append (MusterEditList *self, GtkWidget *row);
void muster_edit_list_clear (MusterEditList *self);

/* Appends a row that the GM asked for, and gives it the focus. */
void muster_edit_list_add_row (MusterEditList *self, GtkWidget *row);

/* For the rows to call. A row that is in no list yet changes nothing. */
void muster_edit_list_row_changed (GtkWidget *row);
void muster_edit_list_remove_row (GtkWidget *row);

G_END_DECLS
