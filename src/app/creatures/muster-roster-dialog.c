/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-roster-dialog.h"

#include "app/creatures/muster-import-dialog.h"
#include "app/creatures/muster-stand-in-row.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "import/muster-roster.h"

#include <glib/gi18n.h>

#define MUSTER_TYPE_ROSTER_DIALOG (muster_roster_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterRosterDialog, muster_roster_dialog, MUSTER, ROSTER_DIALOG, MusterDialog)

struct _MusterRosterDialog {
  MusterDialog parent_instance;

  AdwWindowTitle *heading;
  GtkListBox *names; /* of MusterStandInRow */

  MusterLibrary *library;
  MusterBestiary *bestiary;
  char *path;
};

G_DEFINE_FINAL_TYPE (MusterRosterDialog, muster_roster_dialog, MUSTER_TYPE_DIALOG)

/* Returns: (nullable) */
static MusterStandInRow *
get_row (MusterRosterDialog *self, int index)
{
  return MUSTER_STAND_IN_ROW (gtk_list_box_get_row_at_index (self->names, index));
}

static void
update (MusterRosterDialog *self)
{
  gboolean all_known = TRUE;

  for (int i = 0; get_row (self, i); i++)
    all_known &= muster_stand_in_row_get_creature (get_row (self, i)) != NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "roster.open", all_known);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer data)
{
  return (muster_stand_in_row_get_creature (MUSTER_STAND_IN_ROW (a)) != NULL) -
         (muster_stand_in_row_get_creature (MUSTER_STAND_IN_ROW (b)) != NULL);
}

/* After a paste, the names that are still unknown come first. A choice moves nothing. */
static void
bring_up_unknown (MusterRosterDialog *self)
{
  gtk_list_box_set_sort_func (self->names, compare_rows, NULL, NULL);
  gtk_list_box_set_sort_func (self->names, NULL, NULL, NULL);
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

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (!item) {
    update (self);
    muster_show_message (GTK_WIDGET (self), _ ("Could Not Open"), error->message);
    return;
  }
  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.show-item", "s",
                              muster_library_item_get_id (item));
}

/* The library copies its bestiary at once, so no other roster meets these stand-ins. */
static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterRosterDialog *self = MUSTER_ROSTER_DIALOG (widget);
  MusterStandInRow *row;

  gtk_widget_action_set_enabled (widget, "roster.open", FALSE);
  for (int i = 0; (row = get_row (self, i)); i++)
    muster_bestiary_set_stand_in (self->bestiary,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                                  muster_stand_in_row_get_creature (row));
  muster_library_bring_in_async (self->library, self->path, NULL, on_brought_in,
                                 g_object_ref (self));
  muster_bestiary_forget_stand_ins (self->bestiary);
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

  gtk_widget_class_install_action (widget_class, "roster.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "roster.paste", NULL, on_paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "roster.paste",
                                       NULL);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/roster-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRosterDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterRosterDialog, names);
}

static void
muster_roster_dialog_init (MusterRosterDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_row (MusterRosterDialog *self, const char *name)
{
  GtkWidget *row = muster_stand_in_row_new (self->bestiary, name);

  g_signal_connect_swapped (row, "changed", G_CALLBACK (update), self);
  gtk_list_box_append (self->names, row);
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
  g_signal_connect_object (self->bestiary, "own-changed", G_CALLBACK (bring_up_unknown), self,
                           G_CONNECT_SWAPPED);
  update (self);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}

gboolean
muster_roster_dialog_offer (GtkWindow *parent, MusterLibrary *library, const char *path,
                            GBytes *bytes)
{
  g_auto (GStrv) unknown =
      muster_roster_list_unknown (bytes, muster_library_get_bestiary (library));

  if (unknown[0])
    present (parent, library, path, unknown);
  return unknown[0] != NULL;
}
