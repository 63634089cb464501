/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-creature-format.h"

#include "base/muster-limits.h"
#include "files/muster-attack-format.h"
#include "import/muster-import.h"

#include <glib/gi18n.h>

#define SRD_RESOURCE "/io/github/muster/Muster/bestiary/srd.json"
#define ALL_ABILITIES ((1U << MUSTER_N_ABILITIES) - 1)

GResource *muster_srd_get_resource (void);

struct _MusterCreaturePool {
  MusterBestiary *bestiary;
  GHashTable *written; /* from a creature's text to the creature */
};

static const char *const ability_keys[] = { "str", "dex", "con", "int", "wis", "cha", NULL };

static const struct {
  const char *key;
  gsize offset;
} damage_sets[] = {
  { "resistances", G_STRUCT_OFFSET (MusterStats, resistances.always) },
  { "nonmagical-resistances", G_STRUCT_OFFSET (MusterStats, resistances.nonmagical) },
  { "immunities", G_STRUCT_OFFSET (MusterStats, immunities.always) },
  { "nonmagical-immunities", G_STRUCT_OFFSET (MusterStats, immunities.nonmagical) },
  { "vulnerabilities", G_STRUCT_OFFSET (MusterStats, vulnerabilities.always) },
  { "nonmagical-vulnerabilities", G_STRUCT_OFFSET (MusterStats, vulnerabilities.nonmagical) },
};

/* @listed: bits, by MusterAbility */
static void
write_abilities (MusterJsonWriter *writer, const char *key, const int *values, guint listed)
{
  if (listed == 0)
    return;

  muster_json_begin_object (writer, key);
  muster_json_keep_inline (writer);
  for (guint i = 0; i < MUSTER_N_ABILITIES; i++) {
    if (listed >> i & 1)
      muster_json_put_int (writer, ability_keys[i], values[i]);
  }
  muster_json_end (writer);
}

/* Returns: the bits of those that are listed */
static guint
read_abilities (const MusterJson *owner, const char *key, int min, int max, int *values)
{
  MusterJson json = muster_json_member (owner, key);
  guint listed = 0;

  muster_json_open_object (&json, ability_keys);
  for (guint i = 0; i < MUSTER_N_ABILITIES; i++) {
    values[i] = muster_json_get_int (&json, ability_keys[i], min, max, values[i]);
    listed |= (guint) muster_json_has (&json, ability_keys[i]) << i;
  }
  return listed;
}

void
muster_scores_write (MusterJsonWriter *writer, const int scores[MUSTER_N_ABILITIES])
{
  write_abilities (writer, "scores", scores, ALL_ABILITIES);
}

void
muster_scores_read (const MusterJson *owner, int scores[MUSTER_N_ABILITIES])
{
  read_abilities (owner, "scores", 0, MUSTER_MAX_SCORE, scores);
}

static void
write_damage_types (MusterJsonWriter *writer, const char *key, guint32 types)
{
  if (types == 0)
    return;

  muster_json_begin_array (writer, key);
  muster_json_keep_inline (writer);
  for (int type = 0; type < MUSTER_N_DAMAGE_TYPES; type++) {
    if (types >> type & 1)
      muster_json_put_enum (writer, NULL, MUSTER_TYPE_DAMAGE_TYPE, type);
  }
  muster_json_end (writer);
}

static guint32
read_damage_types (const MusterJson *json, const char *key)
{
  MusterJson list = muster_json_member (json, key);
  guint length = muster_json_open_array (&list, MUSTER_N_DAMAGE_TYPES);
  guint32 types = 0;

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    types |= 1U << muster_json_get_enum (&element, NULL, MUSTER_TYPE_DAMAGE_TYPE, 0);
  }
  return types;
}

static void
write_routines (MusterJsonWriter *writer, const GPtrArray *routines)
{
  if (routines->len == 0)
    return;

  muster_json_begin_array (writer, "multiattack");
  muster_json_keep_inline (writer);
  for (guint i = 0; i < routines->len; i++)
    muster_json_put_strings (writer, NULL, g_ptr_array_index (routines, i));
  muster_json_end (writer);
}

static void
read_routines (const MusterJson *json, GPtrArray *routines)
{
  MusterJson list = muster_json_member (json, "multiattack");
  guint length = muster_json_open_array (&list, MUSTER_MAX_ATTACKS);

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);
    GStrv names = muster_json_dup_strings (&element, NULL, MUSTER_MAX_ATTACKS);

    if (names != NULL)
      g_ptr_array_add (routines, names);
  }
}

static void
write_figures (MusterJsonWriter *writer, const MusterStats *stats)
{
  muster_json_put_enum (writer, "size", MUSTER_TYPE_SIZE, stats->size);
  muster_json_put_string (writer, "cr", muster_challenge_to_string (stats->cr));
  muster_json_put_int (writer, "ac", stats->ac);
  muster_json_put_boolean (writer, "shield", stats->shield);
  muster_json_put_int (writer, "hit-dice", stats->hit_dice);
  muster_json_put_int (writer, "hit-points", stats->hit_points);
  muster_json_put_int (writer, "speed", stats->speed);
  muster_format_put_amount (writer, "fly", stats->fly);
  muster_scores_write (writer, stats->scores);
  write_abilities (writer, "saves", stats->saves, stats->listed_saves);
  for (guint i = 0; i < G_N_ELEMENTS (damage_sets); i++)
    write_damage_types (writer, damage_sets[i].key,
                        G_STRUCT_MEMBER (guint32, stats, damage_sets[i].offset));
}

static void
read_challenge (const MusterJson *json, MusterChallenge *challenge)
{
  g_autofree char *text = muster_json_dup_text (json->node, "cr");
  g_autoptr (GError) error = NULL;

  if (muster_json_has (json, "cr") &&
      !muster_challenge_parse (text != NULL ? text : "", challenge, &error))
    muster_json_check (json, "cr", error);
}

static void
read_figures (const MusterJson *json, MusterStats *stats)
{
  stats->size = muster_json_get_enum (json, "size", MUSTER_TYPE_SIZE, stats->size);
  read_challenge (json, &stats->cr);
  stats->ac = muster_json_get_int (json, "ac", 0, MUSTER_MAX_AC, stats->ac);
  stats->shield = muster_json_get_boolean (json, "shield", FALSE);
  stats->hit_dice = muster_json_get_int (json, "hit-dice", 1, MUSTER_MAX_HIT_DICE, stats->hit_dice);
  stats->speed = muster_json_get_int (json, "speed", 0, MUSTER_MAX_FEET, stats->speed);
  stats->fly = muster_json_get_int (json, "fly", 0, MUSTER_MAX_FEET, 0);
  muster_scores_read (json, stats->scores);
  stats->hit_points =
      muster_json_get_int (json, "hit-points", 1, MUSTER_MAX_HIT_POINTS, stats->hit_points);
  stats->listed_saves =
      read_abilities (json, "saves", -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, stats->saves);
  for (guint i = 0; i < G_N_ELEMENTS (damage_sets); i++)
    G_STRUCT_MEMBER (guint32, stats, damage_sets[i].offset) =
        read_damage_types (json, damage_sets[i].key);
}

/* The figures that decide a fight are never defaulted in silence. */
static void
read_doubts (const MusterJson *json, MusterStats *stats)
{
  stats->missing = muster_json_get_flags (json, "missing", MUSTER_TYPE_FIELDS);
  stats->estimated = muster_json_get_flags (json, "estimated", MUSTER_TYPE_FIELDS);
  if (!muster_json_has (json, "cr"))
    stats->missing |= MUSTER_FIELD_CR;
  if (!muster_json_has (json, "ac"))
    stats->missing |= MUSTER_FIELD_AC;
  if (!muster_json_has (json, "hit-dice"))
    stats->missing |= MUSTER_FIELD_HIT_DICE;
  if (!muster_json_has (json, "hit-points"))
    stats->missing |= MUSTER_FIELD_HIT_POINTS;
  if (!muster_json_has (json, "hit-dice") || !muster_json_has (json, "hit-points"))
    muster_stats_estimate_health (stats);
}

void
muster_creature_write (MusterJsonWriter *writer, const char *key, MusterCreature *creature)
{
  const MusterStats *stats = muster_creature_get_stats (creature);

  muster_json_begin_object (writer, key);
  muster_json_put_string (writer, "name", stats->name);
  muster_format_put_text (writer, "type", stats->type);
  write_figures (writer, stats);
  muster_attacks_write (writer, stats->attacks);
  write_routines (writer, stats->routines);
  muster_area_actions_write (writer, stats->area_actions);
  muster_format_put_switch (writer, "caster", stats->caster);
  if (stats->missing != 0)
    muster_json_put_flags (writer, "missing", MUSTER_TYPE_FIELDS, stats->missing);
  if (stats->estimated != 0)
    muster_json_put_flags (writer, "estimated", MUSTER_TYPE_FIELDS, stats->estimated);
  muster_json_end (writer);
}

MusterCreature *
muster_creature_read (const MusterJson *json)
{
  static const char *const keys[] = { "name",
                                      "type",
                                      "size",
                                      "cr",
                                      "ac",
                                      "shield",
                                      "hit-dice",
                                      "hit-points",
                                      "speed",
                                      "fly",
                                      "scores",
                                      "saves",
                                      "resistances",
                                      "nonmagical-resistances",
                                      "immunities",
                                      "nonmagical-immunities",
                                      "vulnerabilities",
                                      "nonmagical-vulnerabilities",
                                      "attacks",
                                      "multiattack",
                                      "area-actions",
                                      "caster",
                                      "missing",
                                      "estimated",
                                      NULL };
  g_autoptr (MusterStats) stats = NULL;
  g_autoptr (GError) error = NULL;

  if (!muster_json_open_object (json, keys))
    return NULL;

  stats = muster_stats_new (muster_format_get_name (json, NULL));
  g_free (stats->type);
  stats->type = g_strdup (muster_json_get_string (json, "type", ""));
  read_figures (json, stats);
  muster_attacks_read (json, stats->attacks);
  read_routines (json, stats->routines);
  muster_area_actions_read (json, stats->area_actions);
  stats->caster = muster_json_get_boolean (json, "caster", FALSE);
  read_doubts (json, stats);

  if (muster_json_ok (json))
    muster_stats_check (stats, &error);
  return muster_json_check (json, NULL, error) ? muster_creature_new (g_steal_pointer (&stats))
                                               : NULL;
}

MusterCreaturePool *
muster_creature_pool_new (MusterBestiary *bestiary)
{
  MusterCreaturePool *self = g_new (MusterCreaturePool, 1);

  self->bestiary = bestiary;
  self->written = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return self;
}

void
muster_creature_pool_free (MusterCreaturePool *self)
{
  g_hash_table_unref (self->written);
  g_free (self);
}

static MusterCreature *
look_up (MusterCreaturePool *self, const MusterJson *json)
{
  const char *name = muster_json_get_string (json, NULL, "");
  g_autoptr (GError) error = NULL;
  MusterCreature *creature = NULL;

  if (self->bestiary != NULL)
    creature = muster_bestiary_lookup (self->bestiary, name, &error);
  else
    muster_json_fail (json, NULL, MUSTER_ERROR_NOT_FOUND,
                      _ ("“%s” must be written out in full here."), name);
  muster_json_check (json, NULL, error);
  return creature;
}

static MusterCreature *
share (MusterCreaturePool *self, MusterCreature *creature)
{
  g_autoptr (MusterJsonWriter) writer = muster_json_writer_new ();
  MusterCreature *twin;

  muster_creature_write (writer, NULL, creature);
  twin = g_hash_table_lookup (self->written, muster_json_writer_get_text (writer));
  if (twin != NULL)
    return twin;

  g_hash_table_insert (self->written, g_strdup (muster_json_writer_get_text (writer)),
                       g_object_ref (creature));
  return creature;
}

MusterCreature *
muster_creature_pool_read (MusterCreaturePool *self, const MusterJson *owner, const char *key)
{
  MusterJson json = muster_json_member (owner, key);
  g_autoptr (MusterCreature) creature = NULL;

  if (muster_json_is_string (&json))
    return look_up (self, &json);

  creature = muster_creature_read (&json);
  return creature != NULL ? share (self, creature) : NULL;
}

GBytes *
muster_creatures_serialize (GPtrArray *creatures, GError **error)
{
  g_autoptr (MusterJsonWriter) writer = muster_format_begin (MUSTER_FORMAT_BESTIARY);

  muster_json_begin_array (writer, "creatures");
  for (guint i = 0; i < creatures->len; i++)
    muster_creature_write (writer, NULL, g_ptr_array_index (creatures, i));
  muster_json_end (writer);
  return muster_format_end (writer, error);
}

static GPtrArray *
read_creatures (const MusterJson *root)
{
  static const char *const keys[] = { MUSTER_FORMAT_KEYS, "creatures", NULL };
  g_autoptr (GPtrArray) creatures = g_ptr_array_new_with_free_func (g_object_unref);
  MusterJson list = muster_json_member (root, "creatures");
  guint length;

  muster_format_open (root, MUSTER_FORMAT_BESTIARY, keys);
  length = muster_json_open_array (&list, G_MAXUINT);
  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);
    MusterCreature *creature = muster_creature_read (&element);

    if (creature != NULL)
      g_ptr_array_add (creatures, creature);
  }
  return muster_json_ok (root) ? g_steal_pointer (&creatures) : NULL;
}

GPtrArray *
muster_creatures_parse (GBytes *bytes, GError **error)
{
  GError *fault = NULL;
  g_autoptr (JsonNode) node = muster_format_parse (bytes, &fault);
  MusterJson root = muster_json_root (node, &fault);
  GPtrArray *creatures = read_creatures (&root);

  if (fault != NULL)
    g_propagate_error (error, fault);
  return creatures;
}

static GPtrArray *
load_srd (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (muster_srd_get_resource (), SRD_RESOURCE,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GPtrArray *creatures = bytes != NULL ? muster_creatures_parse (bytes, &error) : NULL;

  if (creatures == NULL)
    g_error ("The built-in bestiary is broken: %s", error->message);
  return creatures;
}

MusterBestiary *
muster_bestiary_new_built_in (void)
{
  return muster_bestiary_new (load_srd);
}
