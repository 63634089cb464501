/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "files/muster-file.h"
#include "files/muster-folder.h"
#include "files/muster-library-item-private.h"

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

MusterVersion *
muster_library_item_find_good_version (MusterLibraryItem *self)
{
  g_autoptr (GPtrArray) versions = muster_library_item_list_versions (self);

  for (guint i = 0; i < versions->len; i++) {
    g_autoptr (MusterDocument) document =
        muster_library_item_load_version (self, g_ptr_array_index (versions, i), NULL);

    if (document != NULL)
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

gboolean
muster_library_item_revert (MusterLibraryItem *self, const MusterVersion *version, GError **error)
{
  g_autoptr (MusterDocument) document = muster_library_item_load_version (self, version, error);

  if (document == NULL || !put_aside (self, error))
    return FALSE;

  muster_library_item_replace (self, g_steal_pointer (&document));
  return muster_kept_file_flush (MUSTER_KEPT_FILE (self), error);
}
