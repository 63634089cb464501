/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds copies to the library: of a file from outside, or of one of its items. */

#include "files/muster-library-private.h"

#include "files/muster-file.h"
#include "files/muster-folder.h"
#include "files/muster-snapshot.h"
#include "import/muster-roster.h"

#include <errno.h>
#include <glib/gi18n.h>

typedef struct {
  char *path;
  char *folder;
  MusterBestiary *bestiary; /* a copy, since the library's may change meanwhile */
  GPtrArray *armies;        /* (nullable) (element-type MusterArmy): those after a roster's first */
} Arrival;

static void
arrival_free (gpointer data)
{
  Arrival *self = data;

  g_free (self->path);
  g_free (self->folder);
  g_object_unref (self->bestiary);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  g_free (self);
}

/* One of @document and @error is NULL, and the other is taken. */
static void
return_document (GTask *task, MusterDocument *document, GError *error)
{
  if (document != NULL)
    g_task_return_pointer (task, document, (GDestroyNotify) muster_document_free);
  else
    g_task_return_error (task, error);
}

static MusterLibraryItem *
find_by_path (MusterLibrary *self, const char *path)
{
  g_autofree char *canonical = g_canonicalize_filename (path, NULL);

  for (guint i = 0; i < self->items->len; i++) {
    if (g_str_equal (muster_library_item_get_path (g_ptr_array_index (self->items, i)), canonical))
      return g_ptr_array_index (self->items, i);
  }
  return NULL;
}

/* Returns: (transfer full) (nullable): the first army, if the file is a roster of several */
static MusterDocument *
parse_several_armies (Arrival *arrival, GBytes *bytes, GError **error)
{
  g_autoptr (MusterDocument) document = muster_document_new (NULL, NULL);

  if (!muster_roster_detect (bytes))
    return NULL;
  arrival->armies = muster_roster_read_armies (bytes, arrival->bestiary, document->warnings, error);
  muster_file_prefix_error (error, arrival->path);
  if (arrival->armies == NULL || arrival->armies->len == 0)
    return NULL;
  document->army = g_ptr_array_steal_index (arrival->armies, 0);
  return g_steal_pointer (&document);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Arrival *arrival = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = muster_file_read (arrival->path, &error);
  MusterDocument *document = bytes != NULL ? parse_several_armies (arrival, bytes, &error) : NULL;

  if (document == NULL && error == NULL)
    document = muster_document_parse_file (bytes, arrival->path, arrival->bestiary, &error);
  if (document != NULL)
    muster_folder_take_picture (arrival->folder, &document->picture);
  return_document (task, document, error);
}

void
muster_library_bring_in_async (MusterLibrary *self, const char *path, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  Arrival *arrival = g_new0 (Arrival, 1);

  arrival->path = g_strdup (path);
  arrival->folder = g_strdup (self->folder);
  arrival->bestiary = muster_bestiary_copy (muster_library_get_bestiary (self));
  g_task_set_source_tag (task, muster_library_bring_in_async);
  g_task_set_task_data (task, arrival, arrival_free);
  if (find_by_path (self, path) != NULL)
    g_task_return_pointer (task, NULL, NULL);
  else
    g_task_run_in_thread (task, load_in_thread);
}

MusterLibraryItem *
muster_library_bring_in_finish (MusterLibrary *self, GAsyncResult *result, GError **error)
{
  const Arrival *arrival = g_task_get_task_data (G_TASK (result));
  gboolean failed = g_task_had_error (G_TASK (result));
  MusterDocument *document = g_task_propagate_pointer (G_TASK (result), error);
  MusterLibraryItem *own;

  if (document != NULL) {
    for (guint i = 0; i < document->warnings->len; i++)
      muster_library_tell (self, g_ptr_array_index (document->warnings, i));
    for (guint i = 0; arrival->armies != NULL && i < arrival->armies->len; i++)
      muster_library_add_army (self, g_ptr_array_index (arrival->armies, i));
    return muster_library_add_document (self, document);
  }
  if (failed)
    return NULL;

  own = find_by_path (self, arrival->path);
  if (own == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, g_strerror (ENOENT));
  return own;
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  GError *error = NULL;
  MusterDocument *copy = muster_snapshot_to_document (snapshot, &error);

  if (copy != NULL) {
    g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), muster_document_get_name (copy));

    muster_document_set_name (copy, name);
  }
  return_document (task, copy, error);
}

void
muster_library_duplicate_async (MusterLibrary *self, MusterLibraryItem *item,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  GError *error = NULL;
  const MusterDocument *original = muster_library_item_get_document (item, &error);

  g_task_set_source_tag (task, muster_library_duplicate_async);
  if (original == NULL) {
    g_task_return_error (task, error);
    return;
  }

  g_task_set_task_data (task, muster_snapshot_new (original),
                        (GDestroyNotify) muster_snapshot_free);
  g_task_run_in_thread (task, copy_in_thread);
}

MusterLibraryItem *
muster_library_duplicate_finish (MusterLibrary *self, GAsyncResult *result, GError **error)
{
  MusterDocument *copy = g_task_propagate_pointer (G_TASK (result), error);

  return copy != NULL ? muster_library_add_document (self, copy) : NULL;
}
