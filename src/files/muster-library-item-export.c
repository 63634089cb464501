/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-limits.h"
#include "files/muster-battle-format.h"
#include "files/muster-folder.h"
#include "files/muster-library-item-private.h"
#include "files/muster-snapshot.h"

#include <glib/gi18n.h>

/* Rather than give a picture less than this, a long history is folded. */
#define MIN_PICTURE_BYTES (4 * 1024 * 1024)

/* For the members that come with the picture. */
#define SLACK_BYTES 1024

typedef struct {
  MusterSnapshot *snapshot;
  char *folder; /* the library's */
  char *path;
  MusterShrinkFunc shrink;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  muster_snapshot_free (self->snapshot);
  g_free (self->folder);
  g_free (self->path);
  g_free (self);
}

static gsize
measure_room (MusterBattle *battle)
{
  g_autoptr (MusterChronicle) chronicle = muster_battle_to_chronicle (battle);
  g_autoptr (GBytes) bytes = muster_chronicle_serialize (chronicle, NULL, NULL);
  gssize left =
      bytes != NULL ? MUSTER_MAX_FILE_BYTES - SLACK_BYTES - (gssize) g_bytes_get_size (bytes) : 0;

  /* Base64 takes four characters for three bytes. */
  return MAX (left / 4 * 3, MIN_PICTURE_BYTES);
}

static void
scale_backdrop (MusterBattle *battle, double scale)
{
  const MusterBackdrop *old = muster_battle_get_backdrop (battle);
  g_autofree char *hash = g_strdup (old->hash);
  MusterBackdrop scaled = { hash, old->hex_width * scale, old->row_height * scale, old->x * scale,
                            old->y * scale };

  muster_battle_set_backdrop (battle, &scaled);
}

static gboolean
fit_picture (MusterDocument *copy, MusterShrinkFunc shrink, GError **error)
{
  g_autoptr (GBytes) original = NULL;
  gsize room = measure_room (copy->battle);
  double scale = 1;

  if (shrink == NULL || g_bytes_get_size (copy->picture) <= room)
    return TRUE;

  original = g_steal_pointer (&copy->picture);
  copy->picture = shrink (original, room, &scale, error);
  scale_backdrop (copy->battle, scale);
  return copy->picture != NULL;
}

/* A lost picture must not hold back the battle, which may be the only copy. */
static void
attach_picture (MusterDocument *copy, const char *folder)
{
  const char *hash = copy->battle != NULL ? muster_battle_get_backdrop (copy->battle)->hash : NULL;

  if (hash == NULL || copy->picture != NULL)
    return;

  copy->picture = muster_folder_load_picture (folder, hash, NULL);
  if (copy->picture == NULL)
    g_ptr_array_add (
        copy->warnings,
        g_strdup (_ ("The map’s picture is missing from the library, so the copy has none.")));
}

static gboolean
write_copy (const Export *export, MusterDocument *copy, GError **error)
{
  attach_picture (copy, export->folder);
  return (copy->picture == NULL || fit_picture (copy, export->shrink, error)) &&
         muster_document_save (copy, export->path, error);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  g_autoptr (MusterDocument) copy = muster_snapshot_to_document (export->snapshot, &error);

  if (copy != NULL && write_copy (export, copy, &error))
    g_task_return_pointer (task, g_ptr_array_ref (copy->warnings),
                           (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

void
muster_library_item_export_async (MusterLibraryItem *self, const char *path,
                                  MusterShrinkFunc shrink, GAsyncReadyCallback callback,
                                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  GError *error = NULL;
  const MusterDocument *original = muster_library_item_get_document (self, &error);
  Export *export;

  g_task_set_source_tag (task, muster_library_item_export_async);
  if (original == NULL) {
    g_task_return_error (task, error);
    return;
  }

  export = g_new (Export, 1);
  export->snapshot = muster_snapshot_new (original);
  export->folder = muster_library_item_dup_folder (self);
  export->path = g_strdup (path);
  export->shrink = shrink;
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

gboolean
muster_library_item_export_finish (MusterLibraryItem *self, GAsyncResult *result, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_task_propagate_pointer (G_TASK (result), error);

  for (guint i = 0; warnings != NULL && i < warnings->len; i++)
    muster_kept_file_tell (MUSTER_KEPT_FILE (self), "%s", (char *) g_ptr_array_index (warnings, i));
  return warnings != NULL;
}
