/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-window-private.h"

#include "app/creatures/muster-import-dialog.h"
#include "app/creatures/muster-roster-dialog.h"
#include "app/muster-dialogs.h"
#include "base/muster-text.h"
#include "files/muster-file.h"
#include "import/muster-import.h"
#include "import/muster-roster.h"
#include "paint/map/muster-picture.h"

#include <glib/gi18n.h>

/* Returns: (transfer full) (nullable) */
static char *
dup_local_path (GFile *file, GError **error)
{
  char *path = g_file_get_path (file);

  if (path == NULL) {
    g_autofree char *name = g_file_get_parse_name (file);

    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("“%s” is not on this computer. Use a local folder."), name);
  }
  return path;
}

/* Opening */

static gboolean
has_suffix (GFile *file, const char *suffix)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  return g_str_has_suffix (lower, suffix);
}

/* Files are brought in one after another, and their refusals told together. */
typedef struct {
  MusterWindow *window;
  GListStore *waiting;
  GListStore *foreign;
  GString *problems;
} Intake;

static void bring_in_next (Intake *intake);

static void
end_intake (Intake *intake)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (intake->foreign)) > 0)
    muster_import_dialog_present (GTK_WINDOW (intake->window),
                                  muster_library_get_bestiary (intake->window->library), NULL,
                                  G_LIST_MODEL (intake->foreign));
  if (intake->problems->len > 0)
    muster_show_message (GTK_WIDGET (intake->window), _ ("Could Not Open"), intake->problems->str);

  g_object_unref (intake->window);
  g_object_unref (intake->waiting);
  g_object_unref (intake->foreign);
  g_string_free (intake->problems, TRUE);
  g_free (intake);
}

/* A roster may only lack some creatures, and a sheet that is no roster may be a list of them.
 *
 * Returns: whether @file was either */
static gboolean
rescue_sheet (Intake *intake, GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autoptr (GBytes) bytes = path != NULL ? muster_file_read (path, NULL) : NULL;

  if (bytes == NULL)
    return FALSE;
  if (muster_roster_detect (bytes))
    return muster_roster_dialog_offer (GTK_WINDOW (intake->window), intake->window->library, path,
                                       bytes);
  if (!muster_import_detect_sheet (bytes))
    return FALSE;
  g_list_store_append (intake->foreign, file);
  return TRUE;
}

static void
note_refusal (Intake *intake, GFile *file, const GError *error)
{
  gboolean is_sheet = has_suffix (file, ".csv") || has_suffix (file, ".tsv");

  if (is_sheet && rescue_sheet (intake, file))
    return;
  if (is_sheet || has_suffix (file, MUSTER_FILE_SUFFIX) || !g_file_is_native (file))
    muster_text_join (intake->problems, "\n\n", error->message);
  else
    g_list_store_append (intake->foreign, file);
}

/* @error: (nullable): why the first waiting file was refused */
static void
move_on (Intake *intake, const GError *error)
{
  g_autoptr (GFile) file = g_list_model_get_item (G_LIST_MODEL (intake->waiting), 0);

  if (error != NULL)
    note_refusal (intake, file, error);
  g_list_store_remove (intake->waiting, 0);
  bring_in_next (intake);
}

static void
on_brought_in (GObject *library, GAsyncResult *result, gpointer data)
{
  Intake *intake = data;
  g_autoptr (GError) error = NULL;
  MusterLibraryItem *item =
      muster_library_bring_in_finish (MUSTER_LIBRARY (library), result, &error);

  if (item != NULL)
    muster_window_show_item (intake->window, item, TRUE);
  move_on (intake, error);
}

static void
bring_in_next (Intake *intake)
{
  g_autoptr (GFile) file = g_list_model_get_item (G_LIST_MODEL (intake->waiting), 0);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = file != NULL ? dup_local_path (file, &error) : NULL;

  if (file == NULL)
    end_intake (intake);
  else if (path == NULL)
    move_on (intake, error);
  else
    muster_library_bring_in_async (intake->window->library, path, NULL, on_brought_in, intake);
}

void
muster_window_open_files (MusterWindow *self, GFile **files, guint n_files)
{
  Intake *intake;

  g_return_if_fail (MUSTER_IS_WINDOW (self));

  intake = g_new (Intake, 1);
  intake->window = g_object_ref (self);
  intake->waiting = g_list_store_new (G_TYPE_FILE);
  intake->foreign = g_list_store_new (G_TYPE_FILE);
  intake->problems = g_string_new (NULL);
  g_list_store_splice (intake->waiting, 0, 0, (gpointer *) files, n_files);
  bring_in_next (intake);
}

static void
on_files_chosen (GFile **files, guint n_files, gpointer self)
{
  muster_window_open_files (self, files, n_files);
}

void
muster_window_choose_files (MusterWindow *self)
{
  const MusterFileRequest request = {
    .mode = MUSTER_CHOOSE_OPEN_MANY,
    .title = _ ("Open an Army, a Roster or a Battle"),
    .filter_name = _ ("Armies, Rosters and Battles"),
    .suffixes = "muster csv tsv",
  };

  muster_choose_files (GTK_WIDGET (self), &request, on_files_chosen, self);
}

static gboolean
on_drop (MusterWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  if (G_VALUE_HOLDS_STRING (value)) {
    muster_import_dialog_present (GTK_WINDOW (self), muster_library_get_bestiary (self->library),
                                  g_value_get_string (value), NULL);
    return TRUE;
  }
  for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  muster_window_open_files (self, (GFile **) files->pdata, files->len);
  return TRUE;
}

void
muster_window_accept_drops (MusterWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

/* Exporting */

/* An edit made while the window waits might be in no copy, so it takes none. */
static void
set_close_when_exported (MusterWindow *self, gboolean close)
{
  self->close_when_exported = close;
  gtk_widget_set_sensitive (GTK_WIDGET (self), !close);
}

static void
report_export_failure (MusterWindow *self, const GError *error)
{
  self->quitting_unsaved = FALSE;
  set_close_when_exported (self, FALSE);
  muster_show_message (GTK_WIDGET (self), _ ("Could Not Export"), error->message);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterWindow) self = data;
  MusterLibraryItem *item = MUSTER_LIBRARY_ITEM (source);
  g_autoptr (GError) error = NULL;

  self->n_exports--;
  if (muster_library_item_export_finish (item, result, &error))
    muster_toast (data, _ ("“%s” exported"), muster_library_item_get_name (item));
  else
    report_export_failure (self, error);
  if (self->n_exports == 0 && self->close_when_exported)
    gtk_window_close (GTK_WINDOW (self));
}

static void
begin_export (MusterWindow *self, MusterLibraryItem *item, const char *path)
{
  self->n_exports++;
  muster_library_item_export_async (item, path, muster_picture_shrink, on_exported,
                                    g_object_ref (self));
}

static void
on_export_chosen (GFile **files, guint n_files, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = dup_local_path (files[0], &error);

  if (path != NULL)
    begin_export (self, MUSTER_WINDOW (self)->item, path);
  else
    report_export_failure (self, error);
}

void
muster_window_export (MusterWindow *self)
{
  g_autofree char *name =
      g_strconcat (muster_library_item_get_name (self->item), MUSTER_FILE_SUFFIX, NULL);
  const MusterFileRequest request = {
    .mode = MUSTER_CHOOSE_SAVE,
    .title = _ ("Export a Copy"),
    .name = name,
    .filter_name = _ ("Armies and Battles"),
    .suffixes = "muster",
  };

  muster_choose_files (GTK_WIDGET (self->view), &request, on_export_chosen, self);
}

/* What cannot be saved */

/* Returns: (transfer full): a path in @folder that is not taken, such as "bestiary-1.json" */
static char *
find_free_path (const char *folder, MusterKeptFile *file)
{
  g_autofree char *original = g_path_get_basename (muster_kept_file_get_path (file));
  const char *suffix = strrchr (original, '.');

  for (guint i = 1;; i++) {
    g_autofree char *name =
        g_strdup_printf ("%.*s-%u%s", (int) (suffix - original), original, i, suffix);
    g_autofree char *path = g_build_filename (folder, name, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

static void
rescue (MusterWindow *self, MusterKeptFile *file, const char *folder, GError **error)
{
  g_autofree char *path = find_free_path (folder, file);
  g_autofree char *name = g_filename_display_basename (path);

  if (MUSTER_IS_LIBRARY_ITEM (file))
    begin_export (self, MUSTER_LIBRARY_ITEM (file), path);
  else if (muster_kept_file_write_copy (file, path, error))
    muster_toast (GTK_WIDGET (self), _ ("“%s” exported"), name);
}

/* Returns: whether all the copies are written or begun */
static gboolean
export_unsaved_to (MusterWindow *self, GFile *place)
{
  g_autoptr (GPtrArray) files = muster_library_list_unsaved (self->library);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = dup_local_path (place, &error);

  for (guint i = 0; folder != NULL && i < files->len; i++)
    rescue (self, g_ptr_array_index (files, i), folder, error == NULL ? &error : NULL);
  if (error != NULL)
    report_export_failure (self, error);
  return error == NULL;
}

static void
choose_rescue_folder (MusterWindow *self, MusterFilesFunc chosen)
{
  const MusterFileRequest request = {
    .mode = MUSTER_CHOOSE_FOLDER,
    .title = _ ("Choose a Folder for the Unsaved Work"),
  };

  muster_choose_files (GTK_WIDGET (self), &request, chosen, self);
}

static void
on_rescue_folder_chosen (GFile **files, guint n_files, gpointer self)
{
  export_unsaved_to (self, files[0]);
}

void
muster_window_export_unsaved (MusterWindow *self)
{
  choose_rescue_folder (self, on_rescue_folder_chosen);
}

static void
quit_unsaved (MusterWindow *self)
{
  self->quitting_unsaved = TRUE;
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_last_folder_chosen (GFile **files, guint n_files, gpointer self)
{
  if (export_unsaved_to (self, files[0]))
    quit_unsaved (self);
}

static void
on_quit_answered (gboolean export, gpointer self)
{
  if (export)
    choose_rescue_folder (self, on_last_folder_chosen);
  else
    quit_unsaved (self);
}

static gboolean
save_or_ask (MusterWindow *self)
{
  g_autoptr (GError) error = NULL;
  MusterQuestion question = {
    .heading = _ ("Export Unsaved Work Before Quitting?"),
    .verb = _ ("_Export and Quit…"),
    .other_verb = _ ("_Quit Without Saving"),
  };

  if (muster_library_flush (self->library, &error))
    return TRUE;
  question.body = error->message;
  muster_ask (GTK_WIDGET (self), &question, on_quit_answered, self);
  return FALSE;
}

gboolean
muster_window_save_for_quitting (MusterWindow *self)
{
  set_close_when_exported (self, self->n_exports > 0);
  return !self->close_when_exported && (self->quitting_unsaved || save_or_ask (self));
}
