/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the library in step with its folder. */

#include "files/muster-library-private.h"

#include "files/muster-file.h"
#include "files/muster-folder.h"

#include <glib/gi18n.h>

/* What was open goes to the bin. If even that fails, the item stays and is saved again. */
static void
on_item_vanished (MusterLibrary *self, MusterLibraryItem *item)
{
  const MusterDiskCopy *disk = muster_kept_file_get_disk (MUSTER_KEPT_FILE (item));
  g_autofree char *bin = muster_folder_dup_bin (self->folder);
  g_autofree char *path = muster_folder_new_path (bin);
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” was removed by another program. The bin has a copy."),
                       muster_library_item_get_name (item));

  if (disk->bytes == NULL || muster_library_item_get_damage (item) != NULL) {
    muster_library_remove_item (self, item);
  } else if (muster_file_make_folder_for (path, NULL) &&
             muster_file_write (path, disk->bytes, NULL)) {
    muster_library_remove_item (self, item);
    muster_library_tell (self, message);
  } else {
    muster_kept_file_mark_changed (MUSTER_KEPT_FILE (item));
  }
}

static void
refresh_file (MusterLibrary *self, MusterKeptFile *file)
{
  if (!MUSTER_IS_LIBRARY_ITEM (file) ||
      g_file_test (muster_kept_file_get_path (file), G_FILE_TEST_IS_REGULAR))
    muster_kept_file_refresh (file);
  else if (!muster_kept_file_is_unsaved (file) && g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    on_item_vanished (self, MUSTER_LIBRARY_ITEM (file));
}

static void
refresh_id (MusterLibrary *self, const char *id)
{
  MusterLibraryItem *item = muster_library_find (self, id);
  g_autofree char *path = muster_folder_path_of (self->folder, id);

  if (item != NULL)
    refresh_file (self, MUSTER_KEPT_FILE (item));
  else
    muster_library_add_file (self, path);
}

static void
on_file_changed (gpointer data, const char *name)
{
  MusterLibrary *self = data;
  g_autofree char *id = muster_folder_id_of (name);

  if (id != NULL) {
    refresh_id (self, id);
  } else {
    refresh_file (self, MUSTER_KEPT_FILE (self->bestiary));
    refresh_file (self, MUSTER_KEPT_FILE (self->house_rules));
  }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (muster_library_item_get_name (*(MusterLibraryItem *const *) a),
                         muster_library_item_get_name (*(MusterLibraryItem *const *) b));
}

static void
add_newcomers (MusterLibrary *self)
{
  g_autoptr (GPtrArray) items = muster_library_list_items (self, self->folder, compare_names);

  muster_library_add_items (self, items);
}

void
muster_library_load (MusterLibrary *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (self->watch == NULL);

  if (!muster_folder_install_examples (self->folder, &error))
    muster_library_tell (self, error->message);
  self->watch = muster_folder_watch_new (self->folder, on_file_changed, self);
  add_newcomers (self);
}

void
muster_library_refresh (MusterLibrary *self)
{
  for (guint i = self->files->len; i > 0; i--)
    refresh_file (self, g_ptr_array_index (self->files, i - 1));
  add_newcomers (self);
}
