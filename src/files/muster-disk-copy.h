/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What Muster knows of a file on disk, and of its versions. One thread at a time. */
typedef struct {
  char *path;
  char *versions; /* the folder */
  char *etag;     /* (nullable): NULL where there was no file */
  GBytes *bytes;  /* (nullable): the contents that go with @etag, once they have been read */

  /* The newest version is a copy of the last save, so that damage to the file loses nothing. The
   * next save takes its place, unless it is worth keeping. */
  char *spare;
  gint64 spare_since;
} MusterDiskCopy;

/* Reads nothing. */
MusterDiskCopy *muster_disk_copy_new (const char *path);
MusterDiskCopy *muster_disk_copy_dup (const MusterDiskCopy *self);
void muster_disk_copy_free (MusterDiskCopy *self);

/* Notes the file's etag and forgets its contents. */
void muster_disk_copy_glance (MusterDiskCopy *self);
gboolean muster_disk_copy_read (MusterDiskCopy *self, GError **error);

/* Whether the file has been changed, made or removed by another program. */
gboolean muster_disk_copy_is_stale (const MusterDiskCopy *self);

/* Keeps @bytes as a version that no save replaces. If it is NULL, nothing happens. */
gboolean muster_disk_copy_keep (MusterDiskCopy *self, GBytes *bytes, GError **error);

/* Keeps what the file held, where that is worth keeping before @bytes replaces it. */
gboolean muster_disk_copy_back_up (MusterDiskCopy *self, GBytes *bytes, GError **error);

/* Fails with G_IO_ERROR_WRONG_ETAG rather than write over what another program wrote. */
gboolean muster_disk_copy_write (MusterDiskCopy *self, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDiskCopy, muster_disk_copy_free)

G_END_DECLS
