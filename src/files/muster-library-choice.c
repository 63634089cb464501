/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-file.h"
#include "files/muster-library.h"

/* The choice is a file of its own, not a GSettings key, so that muster-cli needs no schema. */
static char *
dup_choice_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "muster", "library-folder", NULL);
}

char *
muster_library_dup_chosen_folder (void)
{
  const char *forced = g_getenv ("MUSTER_LIBRARY");
  g_autofree char *path = dup_choice_path ();
  g_autofree char *chosen = NULL;

  if (forced != NULL && *forced != '\0')
    return g_canonicalize_filename (forced, NULL);
  if (g_file_get_contents (path, &chosen, NULL, NULL) && g_path_is_absolute (chosen))
    return g_strndup (chosen, strcspn (chosen, "\n"));
  return g_build_filename (g_get_user_data_dir (), "muster", NULL);
}

gboolean
muster_library_choose_folder (const char *folder, GError **error)
{
  g_autofree char *path = dup_choice_path ();
  g_autofree char *chosen = folder != NULL ? g_canonicalize_filename (folder, NULL) : g_strdup ("");
  g_autoptr (GBytes) bytes = g_bytes_new (chosen, strlen (chosen));

  return muster_file_make_folder_for (path, error) && muster_file_write (path, bytes, error);
}
