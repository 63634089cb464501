/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Open5e, versions 1 and 2. Its structured attacks are often wrong, so only the prose is read. */

#include "import/formats/muster-mapping.h"

static const MusterMapping mappings[] = {
  { MUSTER_PART_SIZE, "size" },
  { MUSTER_PART_TYPE, "type" },
  { MUSTER_PART_AC, "armor_class" },
  { MUSTER_PART_GEAR, "armor_desc" },
  { MUSTER_PART_GEAR, "armor_detail" },
  { MUSTER_PART_HIT_POINTS, "hit_points" },
  { MUSTER_PART_HIT_DICE, "hit_dice" },
  { MUSTER_PART_CR, "challenge_rating" },
  { MUSTER_PART_CR, "challenge_rating_text" },
  { MUSTER_PART_CR, "challenge_rating_decimal" },
  { MUSTER_PART_CR, "cr" },
  { MUSTER_PART_SAVES, "saving_throws" },
  { MUSTER_PART_RESISTANCES, "resistances_and_immunities.damage_resistances_display" },
  { MUSTER_PART_RESISTANCES, "resistances_and_immunities.damage_resistances" },
  { MUSTER_PART_RESISTANCES, "damage_resistances" },
  { MUSTER_PART_IMMUNITIES, "resistances_and_immunities.damage_immunities_display" },
  { MUSTER_PART_IMMUNITIES, "resistances_and_immunities.damage_immunities" },
  { MUSTER_PART_IMMUNITIES, "damage_immunities" },
  { MUSTER_PART_VULNERABILITIES, "resistances_and_immunities.damage_vulnerabilities_display" },
  { MUSTER_PART_VULNERABILITIES, "resistances_and_immunities.damage_vulnerabilities" },
  { MUSTER_PART_VULNERABILITIES, "damage_vulnerabilities" },
  { 0 },
};

static gboolean
detect (JsonNode *record)
{
  static const char *const marks[] = { "slug", "ability_scores", "armor_desc", "armor_detail" };
  gboolean is_creature = muster_format_dnd5eapi.detect (record);

  for (guint i = 0; is_creature && i < G_N_ELEMENTS (marks); i++)
    if (muster_json_find (record, marks[i]))
      return TRUE;

  /* The data that both tools began with has its speeds as text. */
  return is_creature && muster_json_find_string (record, "speed");
}

static void
read_saves (MusterDraft *draft, JsonNode *record)
{
  static const char *const keys[] = { "strength_save",     "dexterity_save", "constitution_save",
                                      "intelligence_save", "wisdom_save",    "charisma_save" };
  int bonus;

  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++)
    if (muster_json_find_int (record, keys[ability], &bonus))
      muster_draft_set_save (draft, ability, bonus);
}

static int
compare_order (gconstpointer a, gconstpointer b)
{
  return muster_mapping_get_int (*(JsonNode *const *) a, "order_in_statblock", 0) -
         muster_mapping_get_int (*(JsonNode *const *) b, "order_in_statblock", 0);
}

static char *
dup_title (JsonNode *action)
{
  const char *name = muster_mapping_get_string (action, "name");
  const char *limit = muster_mapping_get_string (action, "usage_limits.type");

  if (g_str_equal (limit, "RECHARGE_ON_ROLL") || g_str_equal (limit, "RECHARGE"))
    return g_strdup_printf ("%s (Recharge %d)", name,
                            muster_mapping_get_int (action, "usage_limits.param", 6));
  return g_strconcat (name, *limit ? " (1/Day)" : "", NULL);
}

/* Version 2 lists every kind of action together, in alphabetical order. */
static void
read_actions (MusterDraft *draft, JsonNode *record)
{
  g_autoptr (GPtrArray) actions = muster_mapping_list (record, "actions");

  g_ptr_array_sort (actions, compare_order);
  for (guint i = 0; i < actions->len; i++) {
    const char *kind = muster_json_find_string (actions->pdata[i], "action_type");
    g_autofree char *title = dup_title (actions->pdata[i]);

    if (!kind || g_str_equal (kind, "ACTION"))
      muster_draft_read_action (draft, title, muster_json_find_string (actions->pdata[i], "desc"));
  }
}

static void
read_record (MusterDraft *draft, JsonNode *record, GHashTable *siblings)
{
  muster_mapping_apply (draft, record, mappings);
  muster_mapping_read_scores (draft, record, "%s");
  muster_mapping_read_scores (draft, record, "ability_scores.%s");
  muster_mapping_read_speed (draft, muster_json_find (record, "speed"));
  read_saves (draft, record);
  muster_mapping_read_entries (draft, muster_json_find (record, "special_abilities"), "name",
                               "desc", muster_draft_read_trait);
  muster_mapping_read_entries (draft, muster_json_find (record, "traits"), "name", "desc",
                               muster_draft_read_trait);
  read_actions (draft, record);
}

const MusterJsonFormat muster_format_open5e = { "Open5e", "name", detect, read_record };
