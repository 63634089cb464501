/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-folder.h"

#include "files/muster-battle-format.h"
#include "files/muster-creature-format.h"
#include "files/muster-document.h"
#include "files/muster-file.h"

#include <glib/gi18n.h>

#define EXAMPLES_PATH "/io/github/muster/Muster/examples/"

GResource *muster_examples_get_resource (void);

char *
muster_folder_id_of (const char *name)
{
  if (name[0] == '.' || !g_str_has_suffix (name, MUSTER_FILE_SUFFIX) ||
      strpbrk (name, "/" G_DIR_SEPARATOR_S) != NULL || !g_utf8_validate (name, -1, NULL))
    return NULL;
  return g_strndup (name, strlen (name) - strlen (MUSTER_FILE_SUFFIX));
}

char *
muster_folder_path_of (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, MUSTER_FILE_SUFFIX, NULL);

  return g_build_filename (folder, name, NULL);
}

char *
muster_folder_new_path (const char *folder)
{
  g_autofree char *id = g_strdup_printf ("%08x%08x", g_random_int (), g_random_int ());

  return muster_folder_path_of (folder, id);
}

GPtrArray *
muster_folder_list_ids (const char *folder)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    char *id = muster_folder_id_of (name);

    if (id != NULL)
      g_ptr_array_add (ids, id);
  }
  return ids;
}

char *
muster_folder_dup_bin (const char *folder)
{
  return g_build_filename (folder, "bin", NULL);
}

/* The bin is listed by the time of the last change. */
static void
touch (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                               g_get_real_time () / G_USEC_PER_SEC, G_FILE_QUERY_INFO_NONE, NULL,
                               NULL);
}

gboolean
muster_folder_move_to_bin (const char *folder, const char *id, GError **error)
{
  g_autofree char *bin = muster_folder_dup_bin (folder);
  g_autofree char *from = muster_folder_path_of (folder, id);
  g_autofree char *to = muster_folder_path_of (bin, id);
  g_autofree char *aside = muster_folder_new_path (bin);

  if (g_file_test (to, G_FILE_TEST_EXISTS) && !muster_file_move (to, aside, error))
    return FALSE;
  if (!muster_file_move (from, to, error))
    return FALSE;

  touch (to);
  return TRUE;
}

char *
muster_folder_restore (const char *folder, const char *id, GError **error)
{
  g_autofree char *bin = muster_folder_dup_bin (folder);
  g_autoptr (GPtrArray) ids = muster_folder_list_ids (bin);
  g_autofree char *from = muster_folder_path_of (bin, id);
  g_autofree char *to = muster_folder_path_of (folder, id);

  if (!g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL)) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                         _ ("That is no longer in the bin."));
    return NULL;
  }
  if (g_file_test (to, G_FILE_TEST_EXISTS)) {
    g_free (to);
    to = muster_folder_new_path (folder);
  }
  return muster_file_move (from, to, error) ? g_steal_pointer (&to) : NULL;
}

/* An example only names its creatures. Saved, it has them in full, so that it opens without the
 * bestiary being read. */
static gboolean
install_example (const char *folder, const char *name, MusterBestiary *bestiary, GError **error)
{
  g_autofree char *resource = g_strconcat (EXAMPLES_PATH, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (muster_examples_get_resource (), resource,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  g_autoptr (MusterDocument) document =
      bytes != NULL ? muster_document_parse (bytes, name, bestiary, error) : NULL;
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return document != NULL && muster_file_make_folder_for (path, error) &&
         muster_document_save (document, path, error);
}

gboolean
muster_folder_install_examples (const char *folder, GError **error)
{
  g_autofree char *bin = muster_folder_dup_bin (folder);
  g_autoptr (GPtrArray) ids = muster_folder_list_ids (folder);
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  g_auto (GStrv) names = NULL;

  if (ids->len > 0 || g_file_test (bin, G_FILE_TEST_EXISTS))
    return TRUE;

  names = g_resource_enumerate_children (muster_examples_get_resource (), EXAMPLES_PATH,
                                         G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  for (guint i = 0; names != NULL && names[i] != NULL; i++) {
    if (g_str_has_suffix (names[i], MUSTER_FILE_SUFFIX) &&
        !install_example (folder, names[i], bestiary, error))
      return FALSE;
  }
  return names != NULL;
}

char *
muster_folder_add_picture (const char *folder, GBytes *picture, GError **error)
{
  g_autofree char *hash = muster_picture_hash (picture);
  g_autofree char *path = g_build_filename (folder, "pictures", hash, NULL);
  g_autoptr (GBytes) stored = muster_folder_load_picture (folder, hash, NULL);

  if (stored != NULL && g_bytes_equal (stored, picture))
    return g_steal_pointer (&hash);
  if (!muster_file_make_folder_for (path, error) || !muster_file_write (path, picture, error))
    return NULL;
  return g_steal_pointer (&hash);
}

void
muster_folder_take_picture (const char *folder, GBytes **picture)
{
  g_autofree char *hash =
      *picture != NULL ? muster_folder_add_picture (folder, *picture, NULL) : NULL;

  if (hash != NULL)
    g_clear_pointer (picture, g_bytes_unref);
}

/* A picture may be larger than the limit of a file. */
GBytes *
muster_folder_load_picture (const char *folder, const char *hash, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "pictures", hash, NULL);

  g_return_val_if_fail (muster_picture_hash_is_valid (hash), NULL);

  return muster_file_read_part (path, G_MAXSIZE, FALSE, error);
}
