/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-bestiary.h"

#include "army/muster-name-match.h"
#include "army/muster-plural.h"
#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define N_NEAREST 3
#define MAX_LIKELY_SLIPS 3

struct _MusterBestiary {
  GObject parent_instance;

  MusterBestiaryLoadFunc load_built_in;
  GPtrArray *built_in;   /* NULL until it is needed */
  GHashTable *own;       /* from a creature's key to the creature */
  GHashTable *stand_ins; /* from the key of a name that no creature has */

  /* These borrow the creatures above, and are NULL until they are needed. */
  GPtrArray *listed;
  GHashTable *by_name;
  GHashTable *by_plural;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterBestiary, muster_bestiary, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint own_changed_signal;

static int
compare_creatures (gconstpointer a, gconstpointer b)
{
  return strcmp (muster_creature_get_key (*(MusterCreature **) a),
                 muster_creature_get_key (*(MusterCreature **) b));
}

static GPtrArray *
list_values (GHashTable *creatures)
{
  GPtrArray *list = g_ptr_array_sized_new (g_hash_table_size (creatures));
  GHashTableIter iter;
  gpointer creature = NULL;

  g_hash_table_iter_init (&iter, creatures);
  while (g_hash_table_iter_next (&iter, NULL, &creature))
    g_ptr_array_add (list, creature);
  g_ptr_array_sort (list, compare_creatures);
  return list;
}

static void
index_by_name (MusterBestiary *self, const GPtrArray *creatures)
{
  for (guint i = 0; creatures != NULL && i < creatures->len; i++)
    g_hash_table_replace (self->by_name, (char *) muster_creature_get_key (creatures->pdata[i]),
                          creatures->pdata[i]);
}

static GPtrArray *
get_listed (MusterBestiary *self)
{
  g_autoptr (GPtrArray) own = NULL;

  if (self->listed != NULL)
    return self->listed;

  if (self->built_in == NULL && self->load_built_in != NULL)
    self->built_in = self->load_built_in ();
  own = list_values (self->own);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  index_by_name (self, self->built_in);
  index_by_name (self, own);
  self->listed = list_values (self->by_name);
  return self->listed;
}

static GHashTable *
get_by_plural (MusterBestiary *self)
{
  const GPtrArray *listed = get_listed (self);

  if (self->by_plural != NULL)
    return self->by_plural;

  self->by_plural = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < listed->len; i++) {
    char *plural = muster_plural (muster_creature_get_key (listed->pdata[i]));

    if (plural != NULL)
      g_hash_table_insert (self->by_plural, plural, listed->pdata[i]);
  }
  return self->by_plural;
}

static void
clear_indexes (MusterBestiary *self)
{
  g_clear_pointer (&self->listed, g_ptr_array_unref);
  g_clear_pointer (&self->by_name, g_hash_table_unref);
  g_clear_pointer (&self->by_plural, g_hash_table_unref);
}

static void
own_changed (MusterBestiary *self)
{
  gboolean was_seen = self->listed != NULL;
  guint n_before = was_seen ? self->listed->len : 0;

  clear_indexes (self);
  if (was_seen)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, get_listed (self)->len);
  g_signal_emit (self, own_changed_signal, 0);
}

static GType
get_item_type (GListModel *model)
{
  return MUSTER_TYPE_CREATURE;
}

static guint
get_n_items (GListModel *model)
{
  return get_listed (MUSTER_BESTIARY (model))->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *listed = get_listed (MUSTER_BESTIARY (model));

  return position < listed->len ? g_object_ref (listed->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
muster_bestiary_finalize (GObject *object)
{
  MusterBestiary *self = MUSTER_BESTIARY (object);

  clear_indexes (self);
  g_clear_pointer (&self->built_in, g_ptr_array_unref);
  g_hash_table_unref (self->own);
  g_hash_table_unref (self->stand_ins);

  G_OBJECT_CLASS (muster_bestiary_parent_class)->finalize (object);
}

static void
muster_bestiary_class_init (MusterBestiaryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_bestiary_finalize;

  own_changed_signal = g_signal_new ("own-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_bestiary_init (MusterBestiary *self)
{
  self->own = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->stand_ins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

MusterBestiary *
muster_bestiary_new (MusterBestiaryLoadFunc load_built_in)
{
  MusterBestiary *self = g_object_new (MUSTER_TYPE_BESTIARY, NULL);

  self->load_built_in = load_built_in;
  return self;
}

MusterBestiary *
muster_bestiary_copy (MusterBestiary *self)
{
  MusterBestiary *copy = muster_bestiary_new (self->load_built_in);
  g_autoptr (GPtrArray) own = list_values (self->own);
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer creature = NULL;

  if (self->built_in != NULL)
    copy->built_in = g_ptr_array_ref (self->built_in);
  muster_bestiary_add_own (copy, own);
  g_hash_table_iter_init (&iter, self->stand_ins);
  while (g_hash_table_iter_next (&iter, &key, &creature))
    muster_bestiary_set_stand_in (copy, key, creature);
  return copy;
}

void
muster_bestiary_add_own (MusterBestiary *self, GPtrArray *creatures)
{
  gboolean changed = FALSE;

  g_return_if_fail (MUSTER_IS_BESTIARY (self));

  for (guint i = 0; i < creatures->len; i++) {
    MusterCreature *creature = creatures->pdata[i];
    const char *key = muster_creature_get_key (creature);

    if (g_hash_table_lookup (self->own, key) != creature) {
      g_hash_table_replace (self->own, (char *) key, g_object_ref (creature));
      changed = TRUE;
    }
  }
  if (changed)
    own_changed (self);
}

void
muster_bestiary_remove_own (MusterBestiary *self, MusterCreature *creature)
{
  if (!muster_bestiary_is_own (self, creature))
    return;

  g_hash_table_remove (self->own, muster_creature_get_key (creature));
  own_changed (self);
}

gboolean
muster_bestiary_is_own (MusterBestiary *self, MusterCreature *creature)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), FALSE);

  return muster_creature_equal (
      creature, g_hash_table_lookup (self->own, muster_creature_get_key (creature)));
}

GPtrArray *
muster_bestiary_list_own (MusterBestiary *self)
{
  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  return list_values (self->own);
}

void
muster_bestiary_set_stand_in (MusterBestiary *self, const char *name, MusterCreature *creature)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (self));

  g_hash_table_replace (self->stand_ins, muster_name_key (name), g_object_ref (creature));
}

void
muster_bestiary_forget_stand_ins (MusterBestiary *self)
{
  g_return_if_fail (MUSTER_IS_BESTIARY (self));

  g_hash_table_remove_all (self->stand_ins);
}

/* Also takes the plurals that people write by rule of thumb: "drows", "wolfs", "pegasuses". */
static MusterCreature *
find (MusterBestiary *self, const char *key)
{
  static const char *const suffixes[] = { "s", "es" };
  MusterCreature *found = NULL;

  get_listed (self);
  found = g_hash_table_lookup (self->by_name, key);
  if (found == NULL)
    found = g_hash_table_lookup (get_by_plural (self), key);
  for (guint i = 0; found == NULL && i < G_N_ELEMENTS (suffixes); i++) {
    if (g_str_has_suffix (key, suffixes[i])) {
      g_autofree char *stem = g_strndup (key, strlen (key) - strlen (suffixes[i]));

      found = g_hash_table_lookup (self->by_name, stem);
    }
  }
  return found;
}

typedef struct {
  MusterCreature *creature;
  guint rank;
} Ranked;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) ((const Ranked *) a)->rank - (int) ((const Ranked *) b)->rank;
}

/* The sort is stable, so equals stay in the order of their names. */
static GPtrArray *
take_best (GArray *ranked, guint most)
{
  GPtrArray *best = g_ptr_array_new ();

  g_array_sort (ranked, compare_ranks);
  for (guint i = 0; i < MIN (ranked->len, most); i++)
    g_ptr_array_add (best, g_array_index (ranked, Ranked, i).creature);
  return best;
}

/* Whether the creature with @key does the job of the troops that @query calls by their trade. */
static gboolean
plies_trade (const char *key, const char *query)
{
  static const char *const trades[][2] = {
    { "scout", "archer" },     { "scout", "bowm" },        { "bandit", "crossbow" },
    { "guard", "soldier" },    { "guard", "spearm" },      { "guard", "pikem" },
    { "guard", "infantry" },   { "guard", "militia" },     { "veteran", "soldier" },
    { "veteran", "swordsm" },  { "knight", "cavalry" },    { "commoner", "peasant" },
    { "commoner", "militia" }, { "commoner", "villager" }, { "mage", "wizard" },
    { "priest", "cleric" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (trades); i++)
    if (g_str_equal (key, trades[i][0]) && strstr (query, trades[i][1]) != NULL)
      return TRUE;
  return FALSE;
}

/* Whether @words stand whole in @name, if perhaps in the plural. */
static gboolean
has_words (const char *name, const char *words)
{
  for (const char *at = strstr (name, words); at != NULL && *at; at = strstr (at + 1, words)) {
    const char *end = at + strlen (words);

    if ((at == name || !g_ascii_isalpha (at[-1])) && !g_ascii_isalpha (end[*end == 's']))
      return TRUE;
  }
  return FALSE;
}

/* In slips of the pen. "Orc archer" is nearer to Orc, and "dragon" to any dragon, than their
 * lengths suggest. */
static guint
measure_distance (const char *key, const char *query)
{
  guint slips = muster_name_distance (key, query);

  if (has_words (key, query) || has_words (query, key))
    return MIN (slips, 2);
  if (plies_trade (key, query))
    return MIN (slips, strchr (query, ' ') != NULL ? MAX_LIKELY_SLIPS : 1);
  return slips;
}

static GPtrArray *
list_within (MusterBestiary *self, const char *name, guint most_slips)
{
  const GPtrArray *listed = get_listed (self);
  g_autofree char *query = muster_name_key (name);
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (Ranked));

  for (guint i = 0; i < listed->len; i++) {
    MusterCreature *creature = listed->pdata[i];
    Ranked entry = { creature, measure_distance (muster_creature_get_key (creature), query) };

    if (entry.rank <= most_slips)
      g_array_append_val (ranked, entry);
  }
  return take_best (ranked, N_NEAREST);
}

GPtrArray *
muster_bestiary_list_nearest (MusterBestiary *self, const char *name)
{
  return list_within (self, name, G_MAXUINT);
}

MusterCreature *
muster_bestiary_guess (MusterBestiary *self, const char *name)
{
  g_autoptr (GPtrArray) near =
      list_within (self, name, MIN (MAX_LIKELY_SLIPS, (strlen (name) + 4) / 4));

  return near->len > 0 ? near->pdata[0] : NULL;
}

static void
set_unknown_error (MusterBestiary *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) nearest = muster_bestiary_list_nearest (self, name);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < nearest->len; i++)
    muster_text_join (names, ", ", muster_creature_get_name (nearest->pdata[i]));

  if (nearest->len == 0)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _ ("The bestiary has no “%s”"), name);
  else
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                 _ ("The bestiary has no “%s”; the nearest names are: %s"), name, names->str);
}

MusterCreature *
muster_bestiary_lookup (MusterBestiary *self, const char *name, GError **error)
{
  g_autofree char *key = NULL;
  MusterCreature *found = NULL;

  g_return_val_if_fail (MUSTER_IS_BESTIARY (self), NULL);

  key = muster_name_key (name);
  found = find (self, key);
  if (found == NULL)
    found = g_hash_table_lookup (self->stand_ins, key);
  if (found == NULL && error != NULL)
    set_unknown_error (self, name, error);
  return found;
}

GPtrArray *
muster_bestiary_search (MusterBestiary *self, const char *query)
{
  const GPtrArray *listed = get_listed (self);
  g_autofree char *key = muster_name_key (query);
  MusterCreature *named = find (self, key);
  const char *sought = named != NULL ? muster_creature_get_key (named) : key;
  g_auto (GStrv) words = g_strsplit (sought, " ", -1);
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (Ranked));

  for (guint i = 0; i < listed->len; i++) {
    MusterCreature *creature = listed->pdata[i];
    Ranked entry = { creature,
                     muster_name_match (muster_creature_get_key (creature), sought, words) };

    if (entry.rank != MUSTER_MATCH_NONE)
      g_array_append_val (ranked, entry);
  }
  return take_best (ranked, G_MAXUINT);
}
