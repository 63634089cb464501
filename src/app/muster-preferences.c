/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-preferences.h"

#include "app/muster-dialogs.h"
#include "app/muster-house-rules-editor.h"

#include <glib/gi18n.h>

struct _MusterPreferences {
  MusterDialog parent_instance;

  AdwComboRow *style_row;
  AdwActionRow *folder_row;
  AdwBin *house_page;

  MusterApplication *application;
  MusterHouseRulesEditor *editor;
};

G_DEFINE_FINAL_TYPE (MusterPreferences, muster_preferences, MUSTER_TYPE_DIALOG)

static MusterLibrary *
get_library (MusterPreferences *self)
{
  return muster_application_get_library (self->application);
}

/* The rows of the list are in the order of the schema's enum. */
static void
on_style_selected (MusterPreferences *self)
{
  g_settings_set_enum (muster_application_get_settings (self->application), "color-scheme",
                       (int) adw_combo_row_get_selected (self->style_row));
}

static void
on_rules_changed (MusterPreferences *self)
{
  muster_library_set_house_rules (get_library (self),
                                  muster_house_rules_editor_get_rules (self->editor));
}

static void
show_library (MusterPreferences *self)
{
  g_autofree char *folder =
      g_filename_display_name (muster_library_get_folder (get_library (self)));

  adw_action_row_set_subtitle (self->folder_row, folder);
  muster_house_rules_editor_set_rules (self->editor,
                                       muster_library_get_house_rules (get_library (self)));
}

static void
change_library (MusterPreferences *self, const char *folder)
{
  g_autoptr (GError) error = NULL;

  if (muster_application_change_library (self->application, folder, &error))
    show_library (self);
  else
    muster_show_message (GTK_WIDGET (self), _ ("Could Not Change the Folder"), error->message);
}

static void
on_folder_chosen (GFile **files, guint n_files, gpointer self)
{
  const char *path = g_file_peek_path (files[0]);

  if (path != NULL)
    change_library (self, path);
  else
    muster_toast (self, _ ("Choose a folder on this computer"));
}

static void
choose_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MusterFileRequest request = {
    .mode = MUSTER_CHOOSE_FOLDER,
    .title = _ ("Choose the Library’s Folder"),
  };

  muster_choose_files (widget, &request, on_folder_chosen, widget);
}

static void
reset_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  change_library (MUSTER_PREFERENCES (widget), NULL);
}

static void
show_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) folder =
      g_file_new_for_path (muster_library_get_folder (get_library (MUSTER_PREFERENCES (widget))));

  muster_launch_file (widget, folder);
}

static void
muster_preferences_class_init (MusterPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "folder.choose", NULL, choose_folder);
  gtk_widget_class_install_action (widget_class, "folder.reset", NULL, reset_folder);
  gtk_widget_class_install_action (widget_class, "folder.show", NULL, show_folder);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPreferences, style_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPreferences, folder_row);
  gtk_widget_class_bind_template_child (widget_class, MusterPreferences, house_page);
}

static void
muster_preferences_init (MusterPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->editor = MUSTER_HOUSE_RULES_EDITOR (
      muster_house_rules_editor_new (muster_house_rules_get_default (), NULL, FALSE));
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (on_rules_changed), self);
  adw_bin_set_child (self->house_page, GTK_WIDGET (self->editor));
}

void
muster_preferences_present (GtkWindow *parent, MusterApplication *application)
{
  MusterPreferences *self = g_object_new (MUSTER_TYPE_PREFERENCES, NULL);
  GSettings *settings = muster_application_get_settings (application);

  self->application = application;
  adw_combo_row_set_selected (self->style_row, g_settings_get_enum (settings, "color-scheme"));
  g_signal_connect_swapped (self->style_row, "notify::selected", G_CALLBACK (on_style_selected),
                            self);
  show_library (self);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
