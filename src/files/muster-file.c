/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-file.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_LINKS 32

/* A file is written under a name like this, and then renamed. */
#define DRAFT_PREFIX ".muster-draft-"

/* A draft of this age belongs to no program that still runs. */
#define DRAFT_LIFE_SECONDS 600

#define CANNOT_WRITE \
  N_ ("The file cannot be written: %s. Check its folder, its permissions and the free space.")

void
muster_file_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);
}

/* @format has a place for the cause. */
static gboolean
fail (GError **error, const char *path, const char *format, int code)
{
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), format, g_strerror (code));
  muster_file_prefix_error (error, path);
  return FALSE;
}

/* Returns: errno, or 0 */
static int
read_stream (FILE *stream, gsize limit, gboolean from_end, GString *contents)
{
  char buffer[BUFSIZ];

  if (from_end && fseek (stream, -(long) limit, SEEK_END) != 0)
    rewind (stream);

  while (contents->len < limit && !feof (stream) && !ferror (stream)) {
    gsize wanted = MIN (sizeof buffer, limit - contents->len);

    g_string_append_len (contents, buffer, fread (buffer, 1, wanted, stream));
  }
  return ferror (stream) ? errno : 0;
}

GBytes *
muster_file_read_part (const char *path, gsize limit, gboolean from_end, GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  FILE *stream = g_fopen (path, "rb");
  int code = stream != NULL ? read_stream (stream, limit, from_end, contents) : errno;

  if (stream != NULL)
    fclose (stream);
  if (code == 0)
    return g_string_free_to_bytes (g_steal_pointer (&contents));

  fail (error, path, _ ("The file cannot be read: %s. Check its name and its permissions."), code);
  return NULL;
}

/* A pipe has no size to ask for, so this reads one byte past the limit. */
GBytes *
muster_file_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = muster_file_read_part (path, MUSTER_MAX_FILE_BYTES + 1, FALSE, error);

  if (bytes == NULL || g_bytes_get_size (bytes) <= MUSTER_MAX_FILE_BYTES)
    return g_steal_pointer (&bytes);

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
               _ ("The file is larger than %d MB, which is the limit."),
               MUSTER_MAX_FILE_BYTES >> 20);
  muster_file_prefix_error (error, path);
  return NULL;
}

/* GIO's etag is the time of the change, which some file systems keep only to two seconds. */
char *
muster_file_dup_etag (const char *path)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,standard::size,standard::type",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  return g_strdup_printf ("%s/%" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}

static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    g_autofree char *folder = g_path_get_dirname (target);

    if (link == NULL)
      break;
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

/* A pipe or a device must be written to, never replaced. */
static gboolean
write_in_place (const char *path, GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  FILE *stream = g_fopen (path, "wb");
  gboolean written = stream != NULL &&
                     (size == 0 || fwrite (g_bytes_get_data (bytes, NULL), size, 1, stream) == 1);

  if (stream != NULL && fclose (stream) != 0)
    written = FALSE;
  return written || fail (error, path, _ (CANNOT_WRITE), errno);
}

/* Removes the drafts of programs that were killed as they wrote. */
static void
sweep_drafts (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *path =
        g_str_has_prefix (name, DRAFT_PREFIX) ? g_build_filename (folder, name, NULL) : NULL;
    GStatBuf status;

    if (path != NULL && g_stat (path, &status) == 0 && now - status.st_mtime > DRAFT_LIFE_SECONDS)
      g_unlink (path);
  }
}

/* Makes a rename outlast a power cut, on systems that can. */
static void
sync_folder (const char *folder)
{
  int descriptor = g_open (folder, O_RDONLY, 0);

  if (descriptor >= 0) {
    g_fsync (descriptor);
    g_close (descriptor, NULL);
  }
}

static gboolean
write_draft (const char *draft, const char *path, GBytes *bytes, int mode, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const char *reason;

  if (g_file_set_contents_full (draft, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                G_FILE_SET_CONTENTS_DURABLE, mode, &cause))
    return TRUE;

  /* GLib's message names the draft, which means nothing to the user, then the reason. */
  reason = g_strrstr (cause->message, ": ");
  g_set_error (error, cause->domain, cause->code, _ (CANNOT_WRITE),
               reason != NULL ? reason + strlen (": ") : cause->message);
  muster_file_prefix_error (error, path);
  return FALSE;
}

/* g_file_replace() would write a new or a linked file in place, and what
 * G_FILE_SET_CONTENTS_CONSISTENT leaves after a kill cannot be told from a user's own backup. */
static gboolean
replace (const char *path, GBytes *bytes, int mode, GError **error)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *draft = g_strconcat (folder, G_DIR_SEPARATOR_S DRAFT_PREFIX, id, NULL);

  sweep_drafts (folder);
  if (write_draft (draft, path, bytes, mode, error) &&
      (g_rename (draft, target) == 0 || fail (error, path, _ (CANNOT_WRITE), errno))) {
    sync_folder (folder);
    return TRUE;
  }
  g_unlink (draft);
  return FALSE;
}

gboolean
muster_file_write (const char *path, GBytes *bytes, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return replace (path, bytes, 0666, error);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return write_in_place (path, bytes, error);
  if ((status.st_mode & 0222) == 0)
    return fail (error, path, _ (CANNOT_WRITE), EACCES);
  return replace (path, bytes, status.st_mode & 0777, error);
}

gboolean
muster_file_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0777) == 0 ||
         fail (error, folder, _ ("The folder cannot be made: %s."), errno);
}

gboolean
muster_file_move (const char *from, const char *to, GError **error)
{
  return muster_file_make_folder_for (to, error) &&
         (g_rename (from, to) == 0 ||
          fail (error, from, _ ("The file cannot be moved: %s."), errno));
}
