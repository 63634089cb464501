/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-sheet-format.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"
#include "files/muster-attack-format.h"

#include <glib/gi18n.h>

struct _MusterHosts {
  GHashTable *units; /* by muster_name_key(); NULL for a name that two have */
};

static void
read_text (const MusterJson *json, const char *key, char **text)
{
  g_free (*text);
  *text = g_strdup (muster_json_get_string (json, key, ""));
}

static void
write_groups (MusterJsonWriter *writer, const GArray *groups)
{
  muster_json_begin_array (writer, "troops");
  for (guint i = 0; i < groups->len; i++) {
    const MusterGroup *group = &g_array_index (groups, MusterGroup, i);

    muster_json_begin_object (writer, NULL);
    muster_json_put_int (writer, "count", group->count);
    if (group->left_behind != NULL && group->left_behind[0] != NULL)
      muster_json_put_strings (writer, "left-behind", (const char *const *) group->left_behind);
    muster_creature_write (writer, "creature", group->creature);
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

static void
read_group (const MusterJson *json, MusterCreaturePool *pool, MusterUnitSheet *sheet)
{
  static const char *const keys[] = { "creature", "count", "left-behind", NULL };
  MusterCreature *creature;

  muster_json_open_object (json, keys);
  muster_json_require (json, "creature");
  creature = muster_creature_pool_read (pool, json, "creature");
  if (creature == NULL)
    return;

  muster_unit_sheet_add_group (sheet, creature,
                               muster_json_get_int (json, "count", 1, MUSTER_MAX_COUNT, 1));
  g_array_index (sheet->groups, MusterGroup, sheet->groups->len - 1).left_behind =
      muster_json_dup_strings (json, "left-behind", MUSTER_MAX_ATTACKS);
}

static void
read_groups (const MusterJson *json, MusterCreaturePool *pool, MusterUnitSheet *sheet)
{
  MusterJson list = muster_json_member (json, "troops");
  guint length = muster_json_open_array (&list, MUSTER_MAX_GROUPS);

  if (length == 0)
    muster_json_fail (&list, NULL, MUSTER_ERROR_INVALID,
                      _ ("A unit needs troops. Add a creature and a count."));
  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    read_group (&element, pool, sheet);
  }
}

static void
write_commander (MusterJsonWriter *writer, const MusterUnitSheet *sheet)
{
  if (sheet->commander == NULL)
    return;

  muster_json_begin_object (writer, "commander");
  muster_json_keep_inline (writer);
  muster_json_put_string (writer, "name", sheet->commander);
  muster_json_put_int (writer, "charisma", sheet->charisma);
  muster_json_end (writer);
}

static void
read_commander (const MusterJson *unit, MusterUnitSheet *sheet)
{
  static const char *const keys[] = { "name", "charisma", NULL };
  MusterJson json = muster_json_member (unit, "commander");

  if (!muster_json_open_object (&json, keys))
    return;
  read_text (&json, "name", &sheet->commander);
  sheet->charisma = muster_json_get_int (&json, "charisma", 0, MUSTER_MAX_SCORE, sheet->charisma);
}

static void
write_factors (MusterJsonWriter *writer, const GArray *factors)
{
  if (factors->len == 0)
    return;

  muster_json_begin_array (writer, "morale");
  for (guint i = 0; i < factors->len; i++) {
    const MusterFactor *factor = &g_array_index (factors, MusterFactor, i);

    muster_json_begin_object (writer, NULL);
    muster_json_keep_inline (writer);
    muster_json_put_string (writer, "reason", factor->reason);
    muster_json_put_int (writer, "shift", factor->shift);
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

static void
read_factors (const MusterJson *unit, MusterUnitSheet *sheet)
{
  static const char *const keys[] = { "reason", "shift", NULL };
  MusterJson list = muster_json_member (unit, "morale");
  guint length = muster_json_open_array (&list, G_MAXUINT);

  for (guint i = 0; i < length; i++) {
    MusterJson json = muster_json_element (&list, i);

    muster_json_open_object (&json, keys);
    muster_json_require (&json, "shift");
    muster_unit_sheet_add_factor (
        sheet, muster_json_get_string (&json, "reason", ""),
        muster_json_get_int (&json, "shift", -MUSTER_MAX_SHIFT, MUSTER_MAX_SHIFT, 0));
  }
}

void
muster_unit_sheet_write (MusterJsonWriter *writer, const MusterUnitSheet *sheet)
{
  muster_json_put_string (writer, "name", sheet->name);
  write_commander (writer, sheet);
  write_factors (writer, sheet->factors);
  if (sheet->role != MUSTER_ROLE_AUTO)
    muster_json_put_enum (writer, "role", MUSTER_TYPE_ROLE, sheet->role);
  muster_json_put_enum (writer, "formation", MUSTER_TYPE_FORMATION, sheet->formation);
  muster_format_put_switch (writer, "cavalry", sheet->cavalry);
  muster_format_put_amount (writer, "speed", sheet->speed);
  muster_format_put_text (writer, "notes", sheet->notes);
  write_groups (writer, sheet->groups);
  if (sheet->mount != NULL)
    muster_creature_write (writer, "mount", sheet->mount);
}

MusterUnitSheet *
muster_unit_sheet_read (const MusterJson *json, MusterCreaturePool *pool)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (muster_format_get_name (json, ""));

  read_groups (json, pool, sheet);
  g_set_object (&sheet->mount, muster_creature_pool_read (pool, json, "mount"));
  read_commander (json, sheet);
  read_factors (json, sheet);
  sheet->role = muster_json_get_enum (json, "role", MUSTER_TYPE_ROLE, MUSTER_ROLE_AUTO);
  sheet->formation =
      muster_json_get_enum (json, "formation", MUSTER_TYPE_FORMATION, sheet->formation);
  sheet->cavalry = muster_json_get_boolean (json, "cavalry", FALSE);
  sheet->speed = muster_json_get_int (json, "speed", 0, MUSTER_MAX_HEX_SPEED, 0);
  read_text (json, "notes", &sheet->notes);
  if (!muster_json_ok (json))
    return NULL;

  if (*sheet->name == '\0') {
    g_free (sheet->name);
    sheet->name =
        muster_creature_format_plural (g_array_index (sheet->groups, MusterGroup, 0).creature);
  }
  return g_steal_pointer (&sheet);
}

void
muster_hero_sheet_write (MusterJsonWriter *writer, const MusterHeroSheet *sheet, const char *host)
{
  muster_json_put_string (writer, "name", sheet->name);
  muster_format_put_text (writer, "player", sheet->player);
  muster_format_put_text (writer, "class", sheet->class_name);
  muster_json_put_int (writer, "level", sheet->level);
  muster_scores_write (writer, sheet->scores);
  muster_json_put_enum (writer, "primary", MUSTER_TYPE_ABILITY, sheet->primary);
  muster_json_put_enum (writer, "role", MUSTER_TYPE_ROLE, sheet->role);
  muster_json_put_int (writer, "ac", sheet->ac);
  muster_format_put_amount (writer, "hit-points", sheet->hit_points);
  muster_json_put_int (writer, "speed", sheet->speed);
  muster_attacks_write (writer, sheet->attacks);
  muster_json_put_int (writer, "strikes", sheet->n_strikes);
  muster_format_put_text (writer, "notes", sheet->notes);
  muster_format_put_text (writer, "embedded-in", host);
}

MusterHeroSheet *
muster_hero_sheet_read (const MusterJson *json)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new (muster_format_get_name (json, NULL));
  MusterRole role = muster_json_get_enum (json, "role", MUSTER_TYPE_ROLE, MUSTER_ROLE_AUTO);

  read_text (json, "player", &sheet->player);
  muster_hero_sheet_set_class (sheet, muster_json_get_string (json, "class", ""));
  sheet->level = muster_json_get_int (json, "level", 1, MUSTER_MAX_LEVEL, sheet->level);
  muster_scores_read (json, sheet->scores);
  sheet->primary = muster_json_get_enum (json, "primary", MUSTER_TYPE_ABILITY, sheet->primary);
  if (role != MUSTER_ROLE_AUTO)
    sheet->role = role;
  sheet->ac = muster_json_get_int (json, "ac", 0, MUSTER_MAX_AC, sheet->ac);
  sheet->hit_points = muster_json_get_int (json, "hit-points", 0, MUSTER_MAX_HIT_POINTS, 0);
  sheet->speed = muster_json_get_int (json, "speed", 0, MUSTER_MAX_FEET, sheet->speed);
  muster_attacks_read (json, sheet->attacks);
  sheet->n_strikes = muster_json_get_int (json, "strikes", 1, MUSTER_MAX_ATTACKS, sheet->n_strikes);
  read_text (json, "notes", &sheet->notes);
  return muster_json_ok (json) ? g_steal_pointer (&sheet) : NULL;
}

MusterHosts *
muster_hosts_new (void)
{
  MusterHosts *self = g_new (MusterHosts, 1);

  self->units = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
muster_hosts_free (MusterHosts *self)
{
  g_hash_table_unref (self->units);
  g_free (self);
}

static void
add_name (MusterHosts *self, gpointer unit, const char *name)
{
  char *key = muster_name_key (name);
  gboolean is_taken =
      g_hash_table_contains (self->units, key) && g_hash_table_lookup (self->units, key) != unit;

  g_hash_table_insert (self->units, key, is_taken ? NULL : unit);
}

void
muster_hosts_add (MusterHosts *self, gpointer unit, const char *written, const char *given)
{
  add_name (self, unit, written);
  add_name (self, unit, given);
}

gpointer
muster_hosts_read (const MusterHosts *self, const MusterJson *hero)
{
  MusterJson json = muster_json_member (hero, "embedded-in");
  const char *name = muster_json_get_string (&json, NULL, NULL);
  g_autofree char *key = NULL;
  gpointer unit = NULL;

  if (name == NULL)
    return NULL;

  key = muster_name_key (name);
  if (!g_hash_table_lookup_extended (self->units, key, NULL, &unit))
    muster_json_fail (&json, NULL, MUSTER_ERROR_NOT_FOUND,
                      _ ("No unit on the hero’s side is called “%s”. Check the name."), name);
  else if (unit == NULL)
    muster_json_fail (&json, NULL, MUSTER_ERROR_AMBIGUOUS,
                      _ ("“%s” could mean more than one unit. Give them different names."), name);
  return unit;
}
