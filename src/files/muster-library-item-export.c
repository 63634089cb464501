/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-limits.h"
#include "files/muster-battle-format.h"
#include "files/muster-folder.h"
#include "files/muster-library-item-private.h"

#include <glib/gi18n.h>

/* Rather than give a picture less than this, a long history is folded. */
#define MIN_PICTURE_BYTES (4 * 1024 * 1024)

/* For the members that come with the picture. */
#define SLACK_BYTES 1024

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
attach_picture (MusterLibraryItem *self, const MusterDocument *original, MusterDocument *copy)
{
  const char *hash = copy->battle != NULL ? muster_battle_get_backdrop (copy->battle)->hash : NULL;
  g_autofree char *folder = muster_library_item_dup_folder (self);

  if (hash == NULL)
    return;

  copy->picture = original->picture != NULL ? g_bytes_ref (original->picture)
                                            : muster_folder_load_picture (folder, hash, NULL);
  if (copy->picture == NULL)
    g_ptr_array_add (
        copy->warnings,
        g_strdup (_("The map’s picture is missing from the library, so the copy has none.")));
}

gboolean
muster_library_item_export (MusterLibraryItem *self, const char *path, MusterShrinkFunc shrink,
                            GError **error)
{
  const MusterDocument *original = muster_library_item_get_document (self, error);
  g_autoptr (MusterDocument) copy =
      original != NULL ? muster_document_copy (original, error) : NULL;

  if (copy == NULL)
    return FALSE;

  attach_picture (self, original, copy);
  if ((copy->picture != NULL && !fit_picture (copy, shrink, error)) ||
      !muster_document_save (copy, path, error))
    return FALSE;

  for (guint i = 0; i < copy->warnings->len; i++)
    muster_kept_file_tell (MUSTER_KEPT_FILE (self), "%s",
                           (char *) g_ptr_array_index (copy->warnings, i));
  return TRUE;
}
