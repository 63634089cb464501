/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-disk-copy.h"

#include "files/muster-file.h"
#include "files/muster-versions.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define VERSION_INTERVAL (10 * G_TIME_SPAN_MINUTE)

/* Less than any unit or hero takes, and more than a slip of the keyboard. */
#define NOTABLE_LOSS 100

MusterDiskCopy *
muster_disk_copy_new (const char *path)
{
  MusterDiskCopy *self = g_new0 (MusterDiskCopy, 1);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  self->path = g_strdup (path);
  self->versions = g_build_filename (folder, "versions", name, NULL);
  return self;
}

MusterDiskCopy *
muster_disk_copy_dup (const MusterDiskCopy *self)
{
  MusterDiskCopy *copy = muster_disk_copy_new (self->path);

  copy->etag = g_strdup (self->etag);
  copy->bytes = self->bytes != NULL ? g_bytes_ref (self->bytes) : NULL;
  copy->spare = g_strdup (self->spare);
  copy->spare_since = self->spare_since;
  return copy;
}

void
muster_disk_copy_free (MusterDiskCopy *self)
{
  g_free (self->path);
  g_free (self->versions);
  g_free (self->etag);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->spare);
  g_free (self);
}

void
muster_disk_copy_glance (MusterDiskCopy *self)
{
  g_free (self->etag);
  self->etag = muster_file_dup_etag (self->path);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->spare, g_free);
}

/* The etag comes first, so that a change in between is seen as one. */
gboolean
muster_disk_copy_read (MusterDiskCopy *self, GError **error)
{
  muster_disk_copy_glance (self);
  self->bytes = muster_file_read (self->path, error);
  return self->bytes != NULL;
}

gboolean
muster_disk_copy_is_stale (const MusterDiskCopy *self)
{
  g_autofree char *etag = muster_file_dup_etag (self->path);

  return g_strcmp0 (etag, self->etag) != 0;
}

gboolean
muster_disk_copy_keep (MusterDiskCopy *self, GBytes *bytes, GError **error)
{
  if (bytes == NULL)
    return TRUE;

  g_clear_pointer (&self->spare, g_free);
  self->spare_since = g_get_monotonic_time ();
  return muster_versions_add (self->versions, bytes, NULL, error);
}

/* spare_since is 0 until the first version since opening. */
gboolean
muster_disk_copy_back_up (MusterDiskCopy *self, GBytes *bytes, GError **error)
{
  gboolean is_due = self->spare == NULL || self->spare_since == 0 ||
                    g_get_monotonic_time () - self->spare_since > VERSION_INTERVAL;
  gboolean shrinks = self->bytes != NULL &&
                     g_bytes_get_size (bytes) + NOTABLE_LOSS < g_bytes_get_size (self->bytes);

  return !(is_due || shrinks) || muster_disk_copy_keep (self, self->bytes, error);
}

/* The work is safe by now, so a failure here is none of the save's. */
static void
renew_spare (MusterDiskCopy *self)
{
  char *added = NULL;

  muster_versions_add (self->versions, self->bytes, &added, NULL);
  if (added == NULL)
    return;

  if (self->spare != NULL)
    g_unlink (self->spare);
  g_free (self->spare);
  self->spare = added;
}

gboolean
muster_disk_copy_write (MusterDiskCopy *self, GBytes *bytes, GError **error)
{
  g_autofree char *etag = muster_file_dup_etag (self->path);

  if (etag != NULL && g_strcmp0 (etag, self->etag) != 0) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Another program keeps changing the file."));
    muster_file_prefix_error (error, self->path);
    return FALSE;
  }
  if (!muster_file_make_folder_for (self->path, error) ||
      !muster_file_write (self->path, bytes, error))
    return FALSE;

  g_free (self->etag);
  self->etag = muster_file_dup_etag (self->path);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  self->bytes = g_bytes_ref (bytes);
  renew_spare (self);
  return TRUE;
}
