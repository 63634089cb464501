/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-damage-page.h"

#include "app/muster-dialogs.h"
#include "app/muster-recovery.h"
#include "base/muster-error.h"

#include <glib/gi18n.h>

struct _MusterDamagePage {
  AdwBin parent_instance;

  AdwStatusPage *status;
  GtkLabel *cause;
  GtkLabel *advice;
  GtkWidget *revert_button;

  MusterLibraryItem *item;
  MusterVersion *good; /* nullable */
};

G_DEFINE_FINAL_TYPE (MusterDamagePage, muster_damage_page, ADW_TYPE_BIN)

static void
revert (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Reverting takes this page out of the window. */
  g_autoptr (MusterDamagePage) self = g_object_ref (MUSTER_DAMAGE_PAGE (widget));

  muster_recovery_revert (GTK_WINDOW (gtk_widget_get_root (widget)), self->item, self->good);
}

static void
show_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (muster_library_item_get_path (MUSTER_DAMAGE_PAGE (widget)->item));
  g_autoptr (GFile) folder = g_file_get_parent (file);

  muster_launch_file (widget, folder);
}

static void
muster_damage_page_finalize (GObject *object)
{
  MusterDamagePage *self = MUSTER_DAMAGE_PAGE (object);

  g_clear_object (&self->item);
  g_clear_pointer (&self->good, muster_version_free);

  G_OBJECT_CLASS (muster_damage_page_parent_class)->finalize (object);
}

static void
muster_damage_page_class_init (MusterDamagePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_damage_page_finalize;

  gtk_widget_class_install_action (widget_class, "damage.revert", NULL, revert);
  gtk_widget_class_install_action (widget_class, "damage.show-folder", NULL, show_folder);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/damage-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDamagePage, status);
  gtk_widget_class_bind_template_child (widget_class, MusterDamagePage, cause);
  gtk_widget_class_bind_template_child (widget_class, MusterDamagePage, advice);
  gtk_widget_class_bind_template_child (widget_class, MusterDamagePage, revert_button);
}

static void
muster_damage_page_init (MusterDamagePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_version (MusterDamagePage *self)
{
  g_autofree char *time = muster_recovery_format_time (self->good);
  g_autofree char *advice = g_strdup_printf (
      _ ("The last good version is from %s. Reverting to it moves the damaged file to the bin."),
      time);

  gtk_label_set_text (self->advice, advice);
  gtk_widget_set_visible (self->revert_button, TRUE);
}

GtkWidget *
muster_damage_page_new (MusterLibraryItem *item, const GError *damage)
{
  MusterDamagePage *self = g_object_new (MUSTER_TYPE_DAMAGE_PAGE, NULL);
  g_autofree char *title =
      g_strdup_printf (_ ("“%s” Cannot Be Opened"), muster_library_item_get_name (item));

  self->item = g_object_ref (item);
  adw_status_page_set_title (self->status, title);
  gtk_label_set_text (self->cause, damage->message);

  if (!g_error_matches (damage, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW))
    self->good = muster_library_item_find_good_version (item);
  if (self->good != NULL)
    offer_version (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "damage.revert", self->good != NULL);
  return GTK_WIDGET (self);
}
