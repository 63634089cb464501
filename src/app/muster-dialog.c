/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-dialog.h"

G_DEFINE_TYPE (MusterDialog, muster_dialog, ADW_TYPE_WINDOW)

static void
muster_dialog_constructed (GObject *object)
{
  AdwWindow *window = ADW_WINDOW (object);
  GtkWidget *overlay = adw_toast_overlay_new ();
  GtkWidget *default_widget = gtk_window_get_default_widget (GTK_WINDOW (window));
  g_autoptr (GtkWidget) content = NULL;

  G_OBJECT_CLASS (muster_dialog_parent_class)->constructed (object);

  /* GTK drops a default widget at the next frame if it has left the window, even for a moment. */
  gtk_window_set_default_widget (GTK_WINDOW (window), NULL);
  g_set_object (&content, adw_window_get_content (window));
  adw_window_set_content (window, overlay);
  adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (overlay), content);
  gtk_window_set_default_widget (GTK_WINDOW (window), default_widget);
}

static void
muster_dialog_class_init (MusterDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = muster_dialog_constructed;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
muster_dialog_init (MusterDialog *self)
{
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
}

void
muster_dialog_present (MusterDialog *self, GtkWidget *parent)
{
  g_return_if_fail (MUSTER_IS_DIALOG (self));
  g_return_if_fail (GTK_IS_WIDGET (parent));

  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (GTK_WINDOW (self));
}
