/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Setters for widgets that are brought up to date after every key or order. */

/* GTK asks the display for the pointer whenever a tooltip is set, even to the same text. */
void muster_widget_set_tooltip (gpointer widget, const char *text);

void muster_widget_set_class (GtkWidget *widget, const char *css_class, gboolean on);

/* A label takes its direction from its first letter, which in a sentence that starts with a name in
 * Arabic is the wrong one. Returns: what to put before @sentence to prevent that */
const char *muster_get_direction_mark (const char *sentence);

/* Sets plain text, and hides the label while it has none. */
void muster_label_show_text (GtkLabel *label, const char *text);

G_END_DECLS
