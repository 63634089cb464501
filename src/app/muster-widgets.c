/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-widgets.h"

void
muster_widget_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
muster_widget_set_class (GtkWidget *widget, const char *css_class, gboolean on)
{
  if (on == gtk_widget_has_css_class (widget, css_class))
    return;

  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

const char *
muster_get_direction_mark (const char *sentence)
{
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    return "\u200f";
  return (guchar) *sentence < 0x80 ? "" : "\u200e";
}

void
muster_label_show_text (GtkLabel *label, const char *text)
{
  g_autofree char *marked =
      text != NULL ? g_strconcat (muster_get_direction_mark (text), text, NULL) : NULL;

  gtk_label_set_label (label, marked != NULL ? marked : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
muster_popover_popup_at (GtkPopover *popover, GdkRectangle area)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  graphene_rect_t window;

  if (gtk_widget_compute_bounds (GTK_WIDGET (gtk_widget_get_root (parent)), parent, &window)) {
    area.x = CLAMP (area.x, window.origin.x, window.origin.x + window.size.width - area.width);
    area.y = CLAMP (area.y, window.origin.y, window.origin.y + window.size.height - area.height);
  }
  gtk_popover_set_pointing_to (popover, &area);
  gtk_popover_popup (popover);
}
