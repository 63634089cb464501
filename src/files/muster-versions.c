/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-versions.h"

#include "files/muster-file.h"

#include <glib/gstdio.h>

#define NAME_FORMAT "%Y%m%dT%H%M%S.%fZ"
#define N_ALWAYS_KEPT 20

/* Up to each age, the oldest version of each period stays. */
static const struct {
  GTimeSpan age;
  GTimeSpan period;
} thinning[] = {
  { G_TIME_SPAN_DAY, 10 * G_TIME_SPAN_MINUTE },
  { 30 * G_TIME_SPAN_DAY, G_TIME_SPAN_DAY },
  { G_MAXINT64, 30 * G_TIME_SPAN_DAY },
};

void
muster_version_free (MusterVersion *self)
{
  g_date_time_unref (self->time);
  g_free (self->path);
  g_free (self);
}

gboolean
muster_version_holds (const MusterVersion *self, GBytes *bytes)
{
  g_autoptr (GBytes) held = NULL;
  GStatBuf status;

  if (g_stat (self->path, &status) == 0 && (gsize) status.st_size == g_bytes_get_size (bytes))
    held = muster_file_read (self->path, NULL);
  return held != NULL && g_bytes_equal (held, bytes);
}

static void
add_listed (GPtrArray *versions, const char *folder, const char *name)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_iso8601 (name, NULL);
  GDateTime *time = utc != NULL ? g_date_time_to_local (utc) : NULL;
  MusterVersion *version;

  if (time == NULL)
    return;

  version = g_new (MusterVersion, 1);
  version->time = time;
  version->path = g_build_filename (folder, name, NULL);
  g_ptr_array_add (versions, version);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(MusterVersion *const *) b)->path, (*(MusterVersion *const *) a)->path);
}

GPtrArray *
muster_versions_list (const char *folder)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_version_free);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    add_listed (versions, folder, name);
  g_ptr_array_sort (versions, compare_newest_first);
  return versions;
}

static gboolean
share_period (const MusterVersion *newer, const MusterVersion *older, GDateTime *now)
{
  guint row = 0;
  gint64 seconds;

  while (g_date_time_difference (now, newer->time) > thinning[row].age)
    row++;
  seconds = thinning[row].period / G_TIME_SPAN_SECOND;
  return g_date_time_to_unix (newer->time) / seconds == g_date_time_to_unix (older->time) / seconds;
}

static void
thin (const GPtrArray *versions, GDateTime *now)
{
  for (guint i = N_ALWAYS_KEPT; i + 1 < versions->len; i++) {
    const MusterVersion *version = g_ptr_array_index (versions, i);

    if (share_period (version, g_ptr_array_index (versions, i + 1), now))
      g_unlink (version->path);
  }
}

/* The new version must sort as the newest, even if the clock has been put back. */
static char *
choose_path (const char *folder, const MusterVersion *newest, GDateTime *now)
{
  gboolean is_behind =
      newest != NULL && g_date_time_difference (now, newest->time) < G_TIME_SPAN_MILLISECOND;
  g_autoptr (GDateTime) later =
      is_behind ? g_date_time_add (newest->time, G_TIME_SPAN_MILLISECOND) : NULL;
  g_autoptr (GDateTime) utc = g_date_time_to_utc (later != NULL ? later : now);
  g_autofree char *name = g_date_time_format (utc, NAME_FORMAT);

  return g_build_filename (folder, name, NULL);
}

gboolean
muster_versions_add (const char *folder, GBytes *bytes, char **path, GError **error)
{
  g_autoptr (GPtrArray) versions = muster_versions_list (folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  const MusterVersion *newest = versions->len > 0 ? g_ptr_array_index (versions, 0) : NULL;
  g_autofree char *added = choose_path (folder, newest, now);

  if (newest != NULL && muster_version_holds (newest, bytes))
    return TRUE;
  if (!muster_file_make_folder_for (added, error) || !muster_file_write (added, bytes, error))
    return FALSE;

  thin (versions, now);
  if (path != NULL)
    *path = g_steal_pointer (&added);
  return TRUE;
}
