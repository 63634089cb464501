/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-mapping.h"

static const MusterMapping mappings[] = {
  { MUSTER_PART_STR, "Abilities.Str" },
  { MUSTER_PART_DEX, "Abilities.Dex" },
  { MUSTER_PART_CON, "Abilities.Con" },
  { MUSTER_PART_INT, "Abilities.Int" },
  { MUSTER_PART_WIS, "Abilities.Wis" },
  { MUSTER_PART_CHA, "Abilities.Cha" },
  { MUSTER_PART_SIZE, "Type" },
  { MUSTER_PART_TYPE, "Type" },
  { MUSTER_PART_AC, "AC.Value" },
  { MUSTER_PART_GEAR, "AC.Notes" },
  { MUSTER_PART_HIT_POINTS, "HP.Value" },
  { MUSTER_PART_HIT_DICE, "HP.Notes" },
  { MUSTER_PART_SPEED, "Speed" },
  { MUSTER_PART_CR, "Challenge" },
  { MUSTER_PART_RESISTANCES, "DamageResistances" },
  { MUSTER_PART_IMMUNITIES, "DamageImmunities" },
  { MUSTER_PART_VULNERABILITIES, "DamageVulnerabilities" },
  { 0 },
};

static gboolean
detect (JsonNode *record)
{
  /* A backup holds the players' characters too. */
  return (muster_json_find_object (record, "HP") || muster_json_find_object (record, "AC")) &&
         !g_str_equal (muster_mapping_get_string (record, "Player"), "player");
}

static void
read_saves (MusterDraft *draft, JsonNode *record)
{
  g_autoptr (GPtrArray) saves = muster_mapping_list (record, "Saves");
  g_autoptr (GString) text = g_string_new (NULL);
  int bonus;

  for (guint i = 0; i < saves->len; i++)
    if (muster_json_find_int (saves->pdata[i], "Modifier", &bonus))
      g_string_append_printf (text, "%s %d, ", muster_mapping_get_string (saves->pdata[i], "Name"),
                              bonus);
  muster_draft_read (draft, MUSTER_PART_SAVES, text->str);
}

static void
read_actions (MusterDraft *draft, JsonNode *record)
{
  g_autoptr (GPtrArray) actions = muster_mapping_list (record, "Actions");

  for (guint i = 0; i < actions->len; i++) {
    const char *name = muster_mapping_get_string (actions->pdata[i], "Name");
    const char *usage = muster_mapping_get_string (actions->pdata[i], "Usage");
    g_autofree char *title = *usage ? g_strdup_printf ("%s (%s)", name, usage) : g_strdup (name);

    muster_draft_read_action (draft, title, muster_json_find_string (actions->pdata[i], "Content"));
  }
}

static void
read_record (MusterDraft *draft, JsonNode *record, GHashTable *siblings)
{
  muster_mapping_apply (draft, record, mappings);
  read_saves (draft, record);
  muster_mapping_read_entries (draft, muster_json_find (record, "Traits"), "Name", "Content",
                               muster_draft_read_trait);
  read_actions (draft, record);
}

const MusterJsonFormat muster_format_improved_initiative = { "Improved Initiative", "Name", detect,
                                                             read_record };
