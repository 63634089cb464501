/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-setup-format.h"

#include "base/muster-text.h"
#include "battle/muster-setup.h"
#include "files/muster-house-rules-format.h"
#include "files/muster-map-format.h"
#include "files/muster-record-format.h"
#include "rules/muster-rule-sets.h"

#include <glib/gi18n.h>

#define PLACEMENT_KEYS MUSTER_RECORD_KEYS, "at", "facing", "initiative", "hidden"

/* One side, as it is being read. */
typedef struct {
  MusterSetup *setup;
  MusterCreaturePool *pool;
  MusterHosts *hosts; /* of MusterRecord */
  int number;
} Side;

static void
write_placement (MusterJsonWriter *writer, const MusterPlacement *placement)
{
  muster_json_begin_object (writer, NULL);
  muster_record_write (writer, placement->record, placement->formation,
                       placement->host != NULL ? placement->host->name : NULL);
  if (placement->record->hero != NULL &&
      placement->formation != muster_record_get_formation (placement->record))
    muster_json_put_enum (writer, "formation", MUSTER_TYPE_FORMATION, placement->formation);
  if (placement->host == NULL)
    muster_hex_write (writer, "at", placement->at);
  if (placement->has_facing)
    muster_json_put_enum (writer, "facing", MUSTER_TYPE_DIRECTION, placement->facing);
  if (placement->has_initiative)
    muster_json_put_int (writer, "initiative", placement->initiative);
  muster_format_put_switch (writer, "hidden", placement->hidden);
  muster_json_end (writer);
}

static void
write_placements (MusterJsonWriter *writer, const MusterSetup *setup, int side, gboolean heroes)
{
  muster_json_begin_array (writer, heroes ? "heroes" : "units");
  for (guint i = 0; i < setup->placements->len; i++) {
    const MusterPlacement *placement = g_ptr_array_index (setup->placements, i);

    if (placement->side == side && (placement->record->hero != NULL) == heroes)
      write_placement (writer, placement);
  }
  muster_json_end (writer);
}

void
muster_setup_write (MusterJsonWriter *writer, const MusterState *state)
{
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (state);

  muster_json_put_string (writer, "rules", muster_rules_get_key (setup->rules));
  muster_house_rules_write (writer, &setup->house);
  muster_map_write (writer, setup->map);
  muster_json_begin_array (writer, "sides");
  for (guint side = 0; side < setup->sides->len; side++) {
    muster_json_begin_object (writer, NULL);
    muster_json_put_string (writer, "name", g_ptr_array_index (setup->sides, side));
    write_placements (writer, setup, side, FALSE);
    write_placements (writer, setup, side, TRUE);
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

/* The set-up numbers a namesake by its sheet's name, but a stored one has its number already. */
static MusterPlacement *
add_record (const Side *side, const MusterRecord *record)
{
  MusterPlacement *placement = g_new0 (MusterPlacement, 1);
  g_autofree char *name = muster_names_claim (side->setup->names, record->name);

  if (g_str_equal (name, record->name))
    placement->record = muster_record_ref (record);
  else if (record->unit != NULL)
    placement->record =
        muster_record_new_for_unit (record->unit, name, record->army, record->origin);
  else
    placement->record =
        muster_record_new_for_hero (record->hero, name, record->army, record->origin);
  placement->side = side->number;
  g_ptr_array_add (side->setup->placements, placement);
  return placement;
}

static MusterPlacement *
read_placement (const MusterJson *json, const Side *side, const MusterRecord *record)
{
  MusterPlacement *placement = add_record (side, record);

  placement->at = muster_hex_read (json, "at");
  placement->has_facing = muster_json_has (json, "facing");
  placement->facing =
      muster_json_get_enum (json, "facing", MUSTER_TYPE_DIRECTION, MUSTER_DIRECTION_E);
  placement->formation = muster_json_get_enum (json, "formation", MUSTER_TYPE_FORMATION,
                                               muster_record_get_formation (record));
  placement->has_initiative = muster_json_has (json, "initiative");
  placement->initiative =
      muster_json_get_int (json, "initiative", -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, 0);
  placement->hidden = muster_json_get_boolean (json, "hidden", FALSE);
  return placement;
}

static void
read_unit (const MusterJson *json, const Side *side)
{
  static const char *const keys[] = { MUSTER_UNIT_KEYS, PLACEMENT_KEYS, NULL };
  g_autoptr (MusterRecord) record =
      muster_json_open_object (json, keys) ? muster_record_read_unit (json, side->pool) : NULL;

  if (record != NULL) {
    MusterRecord *placed = read_placement (json, side, record)->record;

    muster_hosts_add (side->hosts, placed, record->name, placed->name);
  }
}

static void
read_hero (const MusterJson *json, const Side *side)
{
  static const char *const keys[] = { MUSTER_HERO_KEYS, PLACEMENT_KEYS, "formation", NULL };
  g_autoptr (MusterRecord) record =
      muster_json_open_object (json, keys) ? muster_record_read_hero (json) : NULL;

  if (record != NULL)
    read_placement (json, side, record)->host = muster_hosts_read (side->hosts, json);
}

static void
read_side (const MusterJson *json, MusterSetup *setup, MusterNames *side_names,
           MusterCreaturePool *pool)
{
  static const char *const keys[] = { "name", "units", "heroes", NULL };
  g_autoptr (MusterHosts) hosts = muster_hosts_new ();
  /* Not translated, since scripts name the sides. */
  g_autofree char *fallback = g_strdup_printf ("Side %u", setup->sides->len + 1);
  g_autofree char *name = muster_names_claim (side_names, muster_format_get_name (json, fallback));
  MusterJson units = muster_json_member (json, "units");
  MusterJson heroes = muster_json_member (json, "heroes");
  guint n_units = muster_json_open_array (&units, MUSTER_MAX_UNITS);
  guint n_heroes = muster_json_open_array (&heroes, MUSTER_MAX_HEROES);
  Side side = { setup, pool, hosts };

  muster_json_open_object (json, keys);
  side.number = muster_setup_add_side (setup, name);
  for (guint i = 0; i < n_units; i++) {
    MusterJson element = muster_json_element (&units, i);

    read_unit (&element, &side);
  }
  for (guint i = 0; i < n_heroes; i++) {
    MusterJson element = muster_json_element (&heroes, i);

    read_hero (&element, &side);
  }
}

static MusterRules *
read_rules (const MusterJson *root)
{
  const char *key = muster_json_get_string (root, "rules", NULL);
  g_autoptr (GError) error = NULL;
  MusterRules *rules = key != NULL ? muster_rule_sets_find (key, &error) : NULL;

  muster_json_check (root, "rules", error);
  return rules != NULL ? rules : muster_rule_sets_get (0);
}

static MusterSetup *
read_field (const MusterJson *root)
{
  MusterRules *rules = read_rules (root);
  g_autoptr (MusterMap) map = muster_map_read (root);
  MusterHouseRules house;

  muster_house_rules_read (root, &house);
  return muster_setup_new (rules, &house, map);
}

MusterState *
muster_setup_read (const MusterJson *root, MusterCreaturePool *pool)
{
  g_autoptr (MusterSetup) setup = read_field (root);
  g_autoptr (MusterNames) side_names = muster_names_new ();
  g_autoptr (GError) error = NULL;
  MusterJson sides = muster_json_member (root, "sides");
  guint n_sides = muster_json_open_array (&sides, MUSTER_MAX_SIDES);
  MusterState *state;

  for (guint i = 0; i < n_sides; i++) {
    MusterJson element = muster_json_element (&sides, i);

    read_side (&element, setup, side_names, pool);
  }

  state = muster_json_ok (root) ? muster_setup_build (setup, &error) : NULL;
  muster_json_check (&sides, NULL, error);
  return state;
}
