/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-library-private.h"

#include "files/muster-folder.h"

#include <glib/gstdio.h>

gboolean
muster_library_delete (MusterLibrary *self, MusterLibraryItem *item, GError **error)
{
  if (!muster_kept_file_flush (MUSTER_KEPT_FILE (item), error) ||
      !muster_folder_move_to_bin (self->folder, muster_library_item_get_id (item), error))
    return FALSE;

  muster_library_remove_item (self, item);
  return TRUE;
}

static gint64
get_time (MusterLibraryItem *item)
{
  GStatBuf status;

  return g_stat (muster_library_item_get_path (item), &status) == 0 ? status.st_mtime : 0;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  gint64 difference =
      get_time (*(MusterLibraryItem *const *) b) - get_time (*(MusterLibraryItem *const *) a);

  return (difference > 0) - (difference < 0);
}

GPtrArray *
muster_library_list_bin (MusterLibrary *self)
{
  g_autofree char *bin = muster_folder_dup_bin (self->folder);

  return muster_library_list_items (self, bin, compare_latest_first);
}

MusterLibraryItem *
muster_library_restore (MusterLibrary *self, const char *id, GError **error)
{
  g_autofree char *path = muster_folder_restore (self->folder, id, error);

  return path != NULL ? muster_library_add_file (self, path) : NULL;
}
