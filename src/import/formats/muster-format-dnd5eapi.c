/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-mapping.h"

static const MusterMapping mappings[] = {
  { MUSTER_PART_SIZE, "size" },
  { MUSTER_PART_TYPE, "type" },
  { MUSTER_PART_GEAR, "gear" },
  { MUSTER_PART_HIT_POINTS, "hit_points" },
  { MUSTER_PART_HIT_DICE, "hit_dice" },
  { MUSTER_PART_HIT_DICE, "hit_points_roll" },
  { MUSTER_PART_CR, "challenge_rating" },
  { MUSTER_PART_RESISTANCES, "damage_resistances" },
  { MUSTER_PART_IMMUNITIES, "damage_immunities" },
  { MUSTER_PART_VULNERABILITIES, "damage_vulnerabilities" },
  { 0 },
};

static gboolean
detect (JsonNode *record)
{
  return muster_json_find (record, "armor_class") || muster_json_find (record, "hit_points") ||
         muster_json_find (record, "challenge_rating");
}

static void
read_armour_entry (JsonNode *entry, GString *text)
{
  g_autofree char *value = muster_json_dup_text (entry, "value");
  g_autofree char *worn = muster_mapping_flatten (muster_json_find (entry, "armor"));
  gboolean is_armour = g_str_equal (muster_mapping_get_string (entry, "type"), "armor");

  if (value && (text->len == 0 || is_armour))
    g_string_printf (text, "%s (%s, %s)", value, worn, muster_mapping_get_string (entry, "desc"));
}

/* Of several entries the first is the plain AC, and a later one of armour adds the shield. The
 * others are for spells and conditions. */
static void
read_ac (MusterDraft *draft, JsonNode *record)
{
  g_autoptr (GPtrArray) entries = muster_mapping_list (record, "armor_class");
  g_autofree char *number = muster_json_dup_text (record, "armor_class");
  g_autoptr (GString) text = g_string_new (number);

  for (guint i = 0; i < entries->len; i++)
    read_armour_entry (entries->pdata[i], text);
  muster_draft_read (draft, MUSTER_PART_AC, text->str);
}

static void
read_saves (MusterDraft *draft, JsonNode *record)
{
  g_autoptr (GPtrArray) entries = muster_mapping_list (record, "proficiencies");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++) {
    const char *name = muster_json_find_string (entries->pdata[i], "proficiency.name");
    int bonus;

    name = name ? name : muster_mapping_get_string (entries->pdata[i], "name");
    if (g_str_has_prefix (name, "Saving") &&
        muster_json_find_int (entries->pdata[i], "value", &bonus))
      g_string_append_printf (text, "%s %d, ", name, bonus);
  }
  muster_draft_read (draft, MUSTER_PART_SAVES, text->str);
}

static char *
dup_title (JsonNode *action)
{
  const char *name = muster_mapping_get_string (action, "name");
  int face;

  if (muster_json_find_int (action, "usage.min_value", &face))
    return g_strdup_printf ("%s (Recharge %d)", name, face);
  return g_strconcat (name, muster_json_find (action, "usage") ? " (1/Day)" : "", NULL);
}

static void
read_record (MusterDraft *draft, JsonNode *record, GHashTable *siblings)
{
  g_autoptr (GPtrArray) actions = muster_mapping_list (record, "actions");

  muster_mapping_apply (draft, record, mappings);
  muster_mapping_read_scores (draft, record, "%s");
  muster_mapping_read_speed (draft, muster_json_find (record, "speed"));
  read_ac (draft, record);
  read_saves (draft, record);
  muster_mapping_read_entries (draft, muster_json_find (record, "special_abilities"), "name",
                               "desc", muster_draft_read_trait);

  for (guint i = 0; i < actions->len; i++) {
    g_autofree char *title = dup_title (actions->pdata[i]);

    muster_draft_read_action (draft, title, muster_json_find_string (actions->pdata[i], "desc"));
  }
}

const MusterJsonFormat muster_format_dnd5eapi = { "dnd5eapi", "name", detect, read_record };
