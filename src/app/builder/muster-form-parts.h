/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-spin-row.h"
#include "army/muster-army-history.h"
#include "files/muster-library-item.h"
#include "rules/muster-rule-sets.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Small things that the builder's widgets share. */

typedef GtkWidget *(*MusterChildFunc) (gpointer data);

/* Gives a GtkBox or GtkListBox @n_children, by making more or dropping the last, so that a form
 * which follows each key keeps its widgets and the focus. */
void muster_fit_children (GtkWidget *box, guint n_children, MusterChildFunc make, gpointer data);

/* Leaves the cursor alone if the text is the same. */
void muster_show_text (gpointer editable, const char *text);

void muster_set_accessible_label (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns: (transfer floating): a check button whose label wraps */
GtkWidget *muster_check_button_new (const char *label);

/* Returns: (transfer floating): a button for the end of a row */
GtkWidget *muster_remove_button_new (const char *label);

/* Binds an int @property of objects of @type to @row both ways, and gives the row its limits. */
void muster_bind_spin_row (GBindingGroup *bindings, GType type, const char *property,
                           MusterSpinRow *row);

/* The item keeps it, so that undo outlasts a look at another army.
 *
 * Returns: (transfer none): the history of the army of @item, which must open */
MusterArmyHistory *muster_get_item_history (MusterLibraryItem *item);

/* Has @history follow the focus in @window, for as long as @history lasts.
 *
 * Returns: the id of the handler, on @window */
gulong muster_follow_typing (GtkWindow *window, MusterArmyHistory *history);

/* Returns: (transfer full): "CR ½ · BR 0.2 · Hit points 2.6" */
char *muster_format_worth (MusterCreature *creature, const MusterHouseRules *house);

GtkWindow *muster_get_window (gpointer widget);

G_END_DECLS
