/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Calls on GTK's widgets that take a little more care than its own. */

/* GTK asks the display for the pointer whenever a tooltip is set, even to the same text. */
void muster_widget_set_tooltip (gpointer widget, const char *text);

void muster_widget_set_class (GtkWidget *widget, const char *css_class, gboolean on);

/* A label takes its direction from its first letter, which in a sentence that starts with a name in
 * Arabic is the wrong one. Returns: what to put before @sentence to prevent that */
const char *muster_get_direction_mark (const char *sentence);

/* Sets plain text, and hides the label while it has none. */
void muster_label_show_text (GtkLabel *label, const char *text);

/* Pops up at @area of the popover's parent or, if that has been scrolled out of the window, at the
 * window's edge. GDK cannot place a popover that points off the screen. */
void muster_popover_popup_at (GtkPopover *popover, GdkRectangle area);

G_END_DECLS
