/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "files/muster-file.h"
#include "files/muster-folder.h"
#include "files/muster-library-item-private.h"

#include <glib/gi18n.h>

GPtrArray *
muster_library_item_list_versions (MusterLibraryItem *self)
{
  const MusterDiskCopy *disk = muster_kept_file_get_disk (MUSTER_KEPT_FILE (self));
  GPtrArray *versions = muster_versions_list (disk->versions);
  g_autoptr (GBytes) bytes = muster_file_read (disk->path, NULL);

  /* The copy of the last save is no earlier version. */
  if (versions->len > 0 && bytes != NULL &&
      muster_version_holds (g_ptr_array_index (versions, 0), bytes))
    g_ptr_array_remove_index (versions, 0);
  return versions;
}

static MusterReading *
prepare_reading (MusterLibraryItem *self, const MusterVersion *version)
{
  return muster_reading_new (muster_library_item_get_id (self), version->path);
}

static gboolean
would_open (MusterLibraryItem *self, const MusterVersion *version)
{
  g_autoptr (MusterReading) reading = prepare_reading (self, version);
  g_autoptr (MusterDocument) document = NULL;

  muster_reading_begin (reading);
  document = muster_library_item_finish_reading (self, reading, NULL);
  return document != NULL;
}

MusterVersion *
muster_library_item_find_good_version (MusterLibraryItem *self)
{
  g_autoptr (GPtrArray) versions = muster_library_item_list_versions (self);

  for (guint i = 0; i < versions->len; i++) {
    if (would_open (self, g_ptr_array_index (versions, i)))
      return g_ptr_array_steal_index (versions, i);
  }
  return NULL;
}

static gboolean
put_aside (MusterLibraryItem *self, GError **error)
{
  g_autofree char *folder = muster_library_item_dup_folder (self);
  g_autoptr (GError) damage = NULL;

  if (muster_library_item_open (self, &damage)) {
    muster_kept_file_keep_version (MUSTER_KEPT_FILE (self));
    return TRUE;
  }
  if (g_error_matches (damage, MUSTER_ERROR, MUSTER_ERROR_TOO_NEW)) {
    g_propagate_error (error, g_steal_pointer (&damage));
    return FALSE;
  }
  if (!muster_folder_move_to_bin (folder, muster_library_item_get_id (self), error))
    return FALSE;

  muster_disk_copy_glance (muster_kept_file_get_disk (MUSTER_KEPT_FILE (self)));
  return TRUE;
}

void
muster_library_item_revert_async (MusterLibraryItem *self, const MusterVersion *version,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_set_source_tag (task, muster_library_item_revert_async);
  muster_reading_begin_in_task (prepare_reading (self, version), task);
}

gboolean
muster_library_item_revert_finish (MusterLibraryItem *self, GAsyncResult *result, GError **error)
{
  g_autoptr (MusterDocument) document = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  if (muster_kept_file_is_abandoned (MUSTER_KEPT_FILE (self))) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                 _ ("“%s” has been deleted. Restore it from the bin first."),
                 muster_library_item_get_name (self));
    return FALSE;
  }

  document =
      muster_library_item_finish_reading (self, g_task_get_task_data (G_TASK (result)), error);
  if (document == NULL || !put_aside (self, error))
    return FALSE;

  muster_library_item_replace (self, g_steal_pointer (&document));
  return TRUE;
}
