/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-bestiary-file.h"

#include "base/muster-text.h"
#include "files/muster-creature-format.h"
#include "files/muster-file.h"

struct _MusterBestiaryFile {
  MusterSharedFile parent_instance;

  MusterBestiary *bestiary;
  gulong changed_handler;
};

G_DEFINE_FINAL_TYPE (MusterBestiaryFile, muster_bestiary_file, MUSTER_TYPE_SHARED_FILE)

static gpointer
muster_bestiary_file_take_snapshot (MusterKeptFile *file)
{
  g_autoptr (GPtrArray) own = muster_bestiary_list_own (MUSTER_BESTIARY_FILE (file)->bestiary);
  GPtrArray *creatures = g_ptr_array_new_full (own->len, g_object_unref);

  for (guint i = 0; i < own->len; i++)
    g_ptr_array_add (creatures, g_object_ref (g_ptr_array_index (own, i)));
  return creatures;
}

static GBytes *
muster_bestiary_file_serialize (gconstpointer snapshot, GError **error)
{
  const GPtrArray *creatures = snapshot;

  for (guint i = 0; i < creatures->len; i++) {
    if (!muster_stats_check (muster_creature_get_stats (g_ptr_array_index (creatures, i)), error))
      return NULL;
  }
  return muster_creatures_serialize ((GPtrArray *) creatures, error);
}

/* @creatures: (nullable) */
static GHashTable *
index_by_name (const GPtrArray *creatures)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; creatures != NULL && i < creatures->len; i++) {
    MusterCreature *creature = g_ptr_array_index (creatures, i);

    g_hash_table_insert (index, muster_name_key (muster_creature_get_name (creature)), creature);
  }
  return index;
}

static MusterCreature *
find_namesake (GHashTable *index, MusterCreature *creature)
{
  g_autofree char *key = muster_name_key (muster_creature_get_name (creature));

  return g_hash_table_lookup (index, key);
}

static gboolean
are_same (MusterCreature *a, MusterCreature *b)
{
  return a == NULL || b == NULL ? a == b : muster_creature_equal (a, b);
}

/* Takes each creature that only the other program has added, changed or removed. Where both have
 * changed one, ours stands and theirs is among the file's versions. */
static void
merge (MusterBestiary *bestiary, const GPtrArray *before, const GPtrArray *ours,
       const GPtrArray *theirs)
{
  g_autoptr (GHashTable) old_index = index_by_name (before);
  g_autoptr (GHashTable) our_index = index_by_name (ours);
  g_autoptr (GHashTable) their_index = index_by_name (theirs);
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();

  for (guint i = 0; i < theirs->len; i++) {
    MusterCreature *creature = g_ptr_array_index (theirs, i);
    MusterCreature *old = find_namesake (old_index, creature);

    if (!are_same (creature, old) && are_same (find_namesake (our_index, creature), old))
      g_ptr_array_add (taken, creature);
  }
  for (guint i = 0; i < ours->len; i++) {
    MusterCreature *creature = g_ptr_array_index (ours, i);

    if (find_namesake (their_index, creature) == NULL &&
        are_same (creature, find_namesake (old_index, creature)))
      muster_bestiary_remove_own (bestiary, creature);
  }
  if (taken->len > 0)
    muster_bestiary_add_own (bestiary, taken);
}

static gboolean
muster_bestiary_file_reconcile (MusterKeptFile *file, GBytes *before, GBytes *theirs,
                                GError **error)
{
  MusterBestiaryFile *self = MUSTER_BESTIARY_FILE (file);
  g_autoptr (GPtrArray) old_creatures =
      before != NULL ? muster_creatures_parse (before, NULL) : NULL;
  g_autoptr (GPtrArray) our_creatures = muster_bestiary_file_take_snapshot (file);
  g_autoptr (GPtrArray) their_creatures = muster_creatures_parse (theirs, error);

  if (their_creatures == NULL) {
    muster_file_prefix_error (error, muster_kept_file_get_path (file));
    return FALSE;
  }

  g_signal_handler_block (self->bestiary, self->changed_handler);
  merge (self->bestiary, old_creatures, our_creatures, their_creatures);
  g_signal_handler_unblock (self->bestiary, self->changed_handler);
  return TRUE;
}

static void
muster_bestiary_file_finalize (GObject *object)
{
  g_object_unref (MUSTER_BESTIARY_FILE (object)->bestiary);

  G_OBJECT_CLASS (muster_bestiary_file_parent_class)->finalize (object);
}

static void
muster_bestiary_file_class_init (MusterBestiaryFileClass *klass)
{
  MusterKeptFileClass *file_class = MUSTER_KEPT_FILE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_bestiary_file_finalize;
  file_class->take_snapshot = muster_bestiary_file_take_snapshot;
  file_class->serialize = muster_bestiary_file_serialize;
  file_class->free_snapshot = (GDestroyNotify) g_ptr_array_unref;
  file_class->reconcile = muster_bestiary_file_reconcile;
}

static void
muster_bestiary_file_init (MusterBestiaryFile *self)
{
  self->bestiary = muster_bestiary_new_built_in ();
  self->changed_handler =
      g_signal_connect_object (self->bestiary, "own-changed",
                               G_CALLBACK (muster_kept_file_mark_changed), self, G_CONNECT_SWAPPED);
}

MusterBestiaryFile *
muster_bestiary_file_new (const char *folder)
{
  return muster_shared_file_new (MUSTER_TYPE_BESTIARY_FILE, folder, "bestiary.json");
}

MusterBestiary *
muster_bestiary_file_get (MusterBestiaryFile *self)
{
  muster_shared_file_ensure_read (MUSTER_SHARED_FILE (self));
  return self->bestiary;
}
