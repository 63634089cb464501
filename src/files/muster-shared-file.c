/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-shared-file.h"

#include "files/muster-file.h"
#include "files/muster-versions.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean is_wanted;
} MusterSharedFilePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterSharedFile, muster_shared_file, MUSTER_TYPE_KEPT_FILE)

static void
take_last_good_version (MusterKeptFile *file)
{
  g_autoptr (GPtrArray) versions =
      muster_versions_list (muster_kept_file_get_disk (file)->versions);

  for (guint i = 0; i < versions->len; i++) {
    const MusterVersion *version = g_ptr_array_index (versions, i);
    g_autoptr (GBytes) bytes = muster_file_read (version->path, NULL);

    if (bytes != NULL && MUSTER_KEPT_FILE_GET_CLASS (file)->reconcile (file, NULL, bytes, NULL))
      return;
  }
}

static void
muster_shared_file_reload (MusterKeptFile *file)
{
  MusterSharedFilePrivate *priv =
      muster_shared_file_get_instance_private (MUSTER_SHARED_FILE (file));
  MusterDiskCopy *disk = muster_kept_file_get_disk (file);
  g_autoptr (GBytes) before = g_steal_pointer (&disk->bytes);
  g_autoptr (GError) error = NULL;

  if (!priv->is_wanted)
    return;

  if (!muster_disk_copy_read (disk, &error) ||
      !MUSTER_KEPT_FILE_GET_CLASS (file)->reconcile (file, before, disk->bytes, &error))
    take_last_good_version (file);

  muster_kept_file_set_damage (file, disk->etag != NULL ? error : NULL);
  if (muster_kept_file_get_damage (file) != NULL)
    muster_kept_file_tell (
        file, _ ("Muster uses the last good version of a file until you mend or remove it. %s"),
        error->message);
}

static void
muster_shared_file_class_init (MusterSharedFileClass *klass)
{
  MUSTER_KEPT_FILE_CLASS (klass)->reload = muster_shared_file_reload;
}

static void
muster_shared_file_init (MusterSharedFile *self)
{
}

gpointer
muster_shared_file_new (GType type, const char *folder, const char *name)
{
  MusterKeptFile *file = g_object_new (type, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  muster_kept_file_set_disk (file, muster_disk_copy_new (path));
  return file;
}

void
muster_shared_file_ensure_read (MusterSharedFile *self)
{
  MusterSharedFilePrivate *priv = muster_shared_file_get_instance_private (self);

  if (priv->is_wanted)
    return;

  priv->is_wanted = TRUE;
  muster_shared_file_reload (MUSTER_KEPT_FILE (self));
}
