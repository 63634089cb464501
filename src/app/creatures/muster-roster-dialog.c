/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-roster-dialog.h"

#include "app/creatures/muster-bestiary-dialog.h"
#include "app/creatures/muster-import-dialog.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "files/muster-file.h"
#include "import/muster-roster.h"

#include <glib/gi18n.h>

#define MAX_UNKNOWN 200 /* more is a sheet of something else */

#define MUSTER_TYPE_ROSTER_DIALOG (muster_roster_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterRosterDialog, muster_roster_dialog, MUSTER, ROSTER_DIALOG, MusterDialog)

struct _MusterRosterDialog {
  MusterDialog parent_instance;

  AdwWindowTitle *heading;
  GtkListBox *names; /* each row's title is a name from the roster */

  MusterLibrary *library;
  MusterBestiary *bestiary;
  char *path;
};

G_DEFINE_FINAL_TYPE (MusterRosterDialog, muster_roster_dialog, MUSTER_TYPE_DIALOG)

static const char *
get_name (gpointer row)
{
  return adw_preferences_row_get_title (row);
}

/* Returns: whether the row's name has a creature now */
static gboolean
update_row (MusterRosterDialog *self, AdwActionRow *row)
{
  MusterCreature *creature = muster_bestiary_lookup (self->bestiary, get_name (row), NULL);
  g_autofree char *found =
      creature ? g_strdup_printf (_ ("Uses %s"), muster_creature_get_name (creature)) : NULL;

  adw_action_row_set_subtitle (row, found ? found : _ ("Not in the bestiary"));
  gtk_image_set_from_icon_name (g_object_get_data (G_OBJECT (row), "mark"),
                                found ? "object-select-symbolic" : "dialog-warning-symbolic");
  return creature != NULL;
}

static void
update (MusterRosterDialog *self)
{
  gboolean all_known = TRUE;
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->names, i)); i++)
    all_known &= update_row (self, ADW_ACTION_ROW (row));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "roster.open", all_known);
}

static void
on_picked (MusterCreature *creature, gpointer row)
{
  MusterRosterDialog *self = MUSTER_ROSTER_DIALOG (gtk_widget_get_root (row));

  muster_bestiary_set_stand_in (self->bestiary, get_name (row), creature);
  update (self);
}

static void
on_row_activated (MusterRosterDialog *self, GtkListBoxRow *row)
{
  muster_bestiary_dialog_present (GTK_WINDOW (self), self->bestiary, on_picked, row);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_import_dialog_present_clipboard (GTK_WINDOW (widget),
                                          MUSTER_ROSTER_DIALOG (widget)->bestiary);
}

static void
on_brought_in (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterRosterDialog) self = data;
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GError) error = NULL;
  MusterLibraryItem *item =
      muster_library_bring_in_finish (MUSTER_LIBRARY (library), result, &error);

  if (!item) {
    muster_show_message (GTK_WIDGET (self), _ ("Could Not Open"), error->message);
    return;
  }
  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.show-item", "s",
                              muster_library_item_get_id (item));
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterRosterDialog *self = MUSTER_ROSTER_DIALOG (widget);

  muster_library_bring_in_async (self->library, self->path, NULL, on_brought_in,
                                 g_object_ref (self));
}

static void
muster_roster_dialog_unmap (GtkWidget *widget)
{
  MusterRosterDialog *self = MUSTER_ROSTER_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->bestiary, self);
  muster_bestiary_forget_stand_ins (self->bestiary);
  GTK_WIDGET_CLASS (muster_roster_dialog_parent_class)->unmap (widget);
}

static void
muster_roster_dialog_finalize (GObject *object)
{
  MusterRosterDialog *self = MUSTER_ROSTER_DIALOG (object);

  g_object_unref (self->library);
  g_free (self->path);
  G_OBJECT_CLASS (muster_roster_dialog_parent_class)->finalize (object);
}

static void
muster_roster_dialog_class_init (MusterRosterDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_roster_dialog_finalize;
  widget_class->unmap = muster_roster_dialog_unmap;

  gtk_widget_class_install_action (widget_class, "roster.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "roster.paste", NULL, on_paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "roster.paste",
                                       NULL);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/roster-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRosterDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterRosterDialog, names);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
muster_roster_dialog_init (MusterRosterDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
make_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
add_row (MusterRosterDialog *self, const char *name)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *mark = make_icon (NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  adw_action_row_add_prefix (row, mark);
  adw_action_row_add_suffix (row, make_icon ("go-next-symbolic"));
  g_object_set_data (G_OBJECT (row), "mark", mark);
  gtk_list_box_append (self->names, GTK_WIDGET (row));
}

static void
present (GtkWindow *parent, MusterLibrary *library, const char *path, GStrv unknown)
{
  MusterRosterDialog *self = g_object_new (MUSTER_TYPE_ROSTER_DIALOG, NULL);
  g_autofree char *name = g_filename_display_basename (path);

  self->library = g_object_ref (library);
  self->bestiary = muster_library_get_bestiary (library);
  self->path = g_strdup (path);
  adw_window_title_set_subtitle (self->heading, name);
  for (guint i = 0; unknown[i]; i++)
    add_row (self, unknown[i]);
  g_signal_connect_object (self->bestiary, "own-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}

gboolean
muster_roster_dialog_offer (GtkWindow *parent, MusterLibrary *library, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GBytes) bytes = path ? muster_file_read (path, NULL) : NULL;
  g_auto (GStrv) unknown =
      bytes ? muster_roster_list_unknown (bytes, muster_library_get_bestiary (library)) : NULL;

  if (!unknown || !unknown[0] || g_strv_length (unknown) > MAX_UNKNOWN)
    return FALSE;
  present (parent, library, path, unknown);
  return TRUE;
}
