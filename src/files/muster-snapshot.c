/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-snapshot.h"

#include "files/muster-army-format.h"
#include "files/muster-battle-format.h"

/* Reading a longer battle back would delay its saving. */
#define MAX_BATTLE_READ_BACK (256 * 1024)

struct _MusterSnapshot {
  MusterArmy *army; /* one of these two is NULL */
  MusterChronicle *chronicle;
  GBytes *picture;
};

MusterSnapshot *
muster_snapshot_new (const MusterDocument *document)
{
  MusterSnapshot *self = g_new0 (MusterSnapshot, 1);

  if (document->army != NULL)
    self->army = muster_army_copy (document->army);
  else
    self->chronicle = muster_battle_to_chronicle (document->battle);
  if (document->picture != NULL)
    self->picture = g_bytes_ref (document->picture);
  return self;
}

void
muster_snapshot_free (MusterSnapshot *self)
{
  g_clear_object (&self->army);
  g_clear_pointer (&self->chronicle, muster_chronicle_free);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_free (self);
}

MusterDocument *
muster_snapshot_to_document (const MusterSnapshot *self, GError **error)
{
  g_autoptr (MusterArmy) army = self->army != NULL ? muster_army_copy (self->army) : NULL;
  g_autoptr (MusterBattle) battle =
      self->chronicle != NULL ? muster_battle_new_from_chronicle (self->chronicle, error) : NULL;
  MusterDocument *document;

  if (army == NULL && battle == NULL)
    return NULL;

  document = muster_document_new (army, battle);
  document->picture = self->picture != NULL ? g_bytes_ref (self->picture) : NULL;
  return document;
}

/* A fault in Muster itself must not put a file that will not open in place of one that does. */
static gboolean
would_open (const MusterSnapshot *self, GBytes *bytes, GError **error)
{
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (MusterBattle) replay = NULL;

  if (self->chronicle != NULL && g_bytes_get_size (bytes) > MAX_BATTLE_READ_BACK)
    replay = muster_battle_new_from_chronicle (self->chronicle, error);
  else
    document = muster_document_parse (bytes, "", NULL, error);
  return replay != NULL || document != NULL;
}

GBytes *
muster_snapshot_serialize (const MusterSnapshot *self, GError **error)
{
  g_autoptr (GBytes) bytes =
      self->army != NULL ? muster_army_serialize (self->army, error)
                         : muster_chronicle_serialize (self->chronicle, self->picture, error);

  return bytes != NULL && would_open (self, bytes, error) ? g_steal_pointer (&bytes) : NULL;
}
