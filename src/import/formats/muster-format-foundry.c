/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-foundry.h"

#include "base/muster-enum.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"
#include "import/prose/muster-pattern.h"

#include <glib/gi18n.h>
#include <string.h>

static const MusterMapping mappings[] = {
  { MUSTER_PART_STR, "abilities.str.value" },
  { MUSTER_PART_DEX, "abilities.dex.value" },
  { MUSTER_PART_CON, "abilities.con.value" },
  { MUSTER_PART_INT, "abilities.int.value" },
  { MUSTER_PART_WIS, "abilities.wis.value" },
  { MUSTER_PART_CHA, "abilities.cha.value" },
  { MUSTER_PART_TYPE, "details.type.custom" },
  { MUSTER_PART_TYPE, "details.type.value" },
  { MUSTER_PART_HIT_POINTS, "attributes.hp.max" },
  { MUSTER_PART_HIT_POINTS, "attributes.hp.value" },
  { MUSTER_PART_HIT_DICE, "attributes.hp.formula" },
  { MUSTER_PART_CR, "details.cr" },
  { 0 },
};

JsonNode *
muster_foundry_get_system (JsonNode *document)
{
  JsonNode *system = muster_json_find (document, "system");

  return system ? system : muster_json_find (document, "data");
}

static gboolean
detect (JsonNode *record)
{
  return muster_json_find_object (muster_foundry_get_system (record), "abilities") != NULL;
}

int
muster_foundry_get_modifier (const MusterFoundryActor *self, const char *key)
{
  int ability;

  if (g_str_equal (key, "spellcasting"))
    key = muster_mapping_get_string (self->system, "attributes.spellcasting");
  if (!muster_enum_from_nick (MUSTER_TYPE_ABILITY, key, &ability, NULL))
    return 0;
  return muster_score_modifier (self->draft->stats->scores[ability]);
}

char *
muster_foundry_resolve (const MusterFoundryActor *self, const char *formula, int modifier)
{
  MUSTER_PATTERN (term, "\\G[ (]*(?:\\+|(-))?[ +]*(-)? *(?:(\\d*d\\d+)|(\\d+)|(@mod)"
                        "|(@(?:attributes\\.)?prof)|@abilities\\.(\\w+)\\.mod)"
                        "(?: *\\[[^\\]]*\\])?[ )]*(?=[+-]|$)");
  g_autoptr (GString) sum = g_string_new (NULL);
  gint64 constant = 0;
  int end = 0;

  for (GMatchInfo *match = muster_pattern_match (&term, formula); match;
       muster_match_next (&match)) {
    int sign = muster_match_has (match, 1) != muster_match_has (match, 2) ? -1 : 1;
    g_autofree char *dice = g_match_info_fetch (match, 3);
    g_autofree char *ability = g_match_info_fetch (match, 7);

    if (muster_match_has (match, 3))
      g_string_append_printf (sum, "%s%s%s",
                              sign < 0       ? "-"
                              : sum->len > 0 ? "+"
                                             : "",
                              g_ascii_isdigit (*dice) ? "" : "1", dice);
    else if (muster_match_has (match, 4))
      constant += (gint64) sign * muster_match_int (match, 4);
    else if (muster_match_has (match, 7))
      constant += (gint64) sign * muster_foundry_get_modifier (self, ability);
    else
      constant += (gint64) sign * (muster_match_has (match, 5) ? modifier : self->proficiency);
    end = muster_match_end (match, 0);
  }

  if (formula[end + strspn (formula + end, " ")] || ABS (constant) > MUSTER_MAX_DAMAGE) {
    muster_draft_report (self->draft, _ ("The formula “%s” cannot be read, and was left out."),
                         formula);
    return NULL;
  }
  if (constant != 0 || sum->len == 0)
    g_string_append_printf (sum, sum->len > 0 ? "%+d" : "%d", (int) constant);
  return g_string_free (g_steal_pointer (&sum), FALSE);
}

int
muster_foundry_evaluate (const MusterFoundryActor *self, const char *formula, int modifier)
{
  g_autofree char *sum = muster_foundry_resolve (self, formula ? formula : "", modifier);
  gint64 value = 0;

  if (sum && !g_ascii_string_to_signed (sum, 10, G_MININT, G_MAXINT, &value, NULL))
    muster_draft_report (self->draft, _ ("The formula “%s” cannot be read, and was left out."),
                         formula);
  return (int) value;
}

static int
get_proficiency (JsonNode *system)
{
  double cr = 0;

  muster_json_find_number (system, "details.cr", &cr);
  return ((int) CLAMP (cr, 1, 30) + 7) / 4;
}

static void
read_size (MusterDraft *draft, JsonNode *system)
{
  static const char *const codes[MUSTER_N_SIZES] = { "tiny", "sm", "med", "lg", "huge", "grg" };
  const char *code = muster_mapping_get_string (system, "traits.size");

  for (MusterSize size = 0; size < MUSTER_N_SIZES; size++)
    if (g_str_equal (code, codes[size]))
      code = muster_enum_to_nick (MUSTER_TYPE_SIZE, size);
  muster_draft_read (draft, MUSTER_PART_SIZE, code);
}

static void
read_speed (MusterDraft *draft, JsonNode *system)
{
  JsonNode *movement = muster_json_find (system, "attributes.movement");
  const char *units = muster_mapping_get_string (movement, "units");

  if (*units && !g_str_equal (units, "ft"))
    muster_draft_report (draft, _ ("Its speed is not in feet."));
  else if (muster_json_find (movement, "speeds"))
    muster_mapping_read_speed (draft, muster_json_find (movement, "speeds"));
  else if (movement)
    muster_mapping_read_speed (draft, movement);
  else
    muster_mapping_read_speed (draft, muster_json_find (system, "attributes.speed"));
}

static void
read_saves (const MusterFoundryActor *self)
{
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++) {
    const char *key = muster_enum_to_nick (MUSTER_TYPE_ABILITY, ability);
    JsonNode *entry = muster_json_find (muster_json_find (self->system, "abilities"), key);

    if (muster_mapping_get_int (entry, "proficient", 0) > 0)
      muster_draft_set_save (self->draft, ability,
                             muster_foundry_get_modifier (self, key) + self->proficiency);
  }
}

static void
read_damage_set (MusterDraft *draft, MusterPart part, JsonNode *set)
{
  g_autofree char *types = muster_mapping_flatten (muster_json_find (set, "value"));
  g_autofree char *bypasses = muster_mapping_flatten (muster_json_find (set, "bypasses"));
  g_autoptr (GString) text = g_string_new (types);

  g_string_replace (text, "physical", "nonmagical bludgeoning, piercing, slashing", 1);
  g_string_append_printf (text, " %s; %s", strstr (bypasses, "mgc") ? "nonmagical" : "",
                          muster_mapping_get_string (set, "custom"));
  muster_draft_read (draft, part, text->str);
}

/* Returns: (nullable): the figures of the shield, or else of the armour, that the actor wears */
static JsonNode *
find_worn (const MusterFoundryActor *self, gboolean shield, const char **kind)
{
  static const char *const armours[] = { "light", "medium", "heavy", "natural", NULL };

  for (guint i = 0; i < self->items->len; i++) {
    JsonNode *item = muster_foundry_get_system (self->items->pdata[i]);

    if (!(*kind = muster_json_find_string (item, "armor.type")))
      *kind = muster_mapping_get_string (item, "type.value");
    if (g_str_equal (muster_mapping_get_string (self->items->pdata[i], "type"), "equipment") &&
        muster_json_find_true (item, "equipped") &&
        (shield ? g_str_equal (*kind, "shield") : g_strv_contains (armours, *kind)))
      return item;
  }
  return NULL;
}

static int
get_protection (JsonNode *item, int fallback)
{
  return muster_mapping_get_int (item, "armor.value", fallback) +
         muster_mapping_get_int (item, "armor.magicalBonus", 0);
}

static int
get_armoured_ac (const MusterFoundryActor *self)
{
  const char *kind = "";
  JsonNode *armour = find_worn (self, FALSE, &kind);
  int dex = muster_foundry_get_modifier (self, "dex");

  if (armour && g_str_equal (kind, "heavy"))
    return get_protection (armour, 10);
  return get_protection (armour, 10) + MIN (dex, muster_mapping_get_int (armour, "armor.dex", dex));
}

/* Returns: the AC before any shield, or 0 if it is not known. Mage armour, a spell, is left out. */
static int
get_base_ac (const MusterFoundryActor *self, JsonNode *ac, const char *calculation)
{
  static const char *const formulas[][2] = {
    { "mage", "10 + @abilities.dex.mod" },
    { "draconic", "13 + @abilities.dex.mod" },
    { "unarmoredMonk", "10 + @abilities.dex.mod + @abilities.wis.mod" },
    { "unarmoredBarb", "10 + @abilities.dex.mod + @abilities.con.mod" },
    { "unarmoredBard", "10 + @abilities.dex.mod + @abilities.cha.mod" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    if (g_str_equal (calculation, formulas[i][0]))
      return muster_foundry_evaluate (self, formulas[i][1], 0);
  if (g_str_equal (calculation, "custom"))
    return muster_foundry_evaluate (self, muster_json_find_string (ac, "formula"), 0);
  if (g_str_equal (calculation, "default"))
    return get_armoured_ac (self);
  return muster_mapping_get_int (ac, "flat", muster_mapping_get_int (ac, "value", 0));
}

static void
read_ac (const MusterFoundryActor *self)
{
  JsonNode *ac = muster_json_find (self->system, "attributes.ac");
  const char *calculation = muster_mapping_get_string (ac, "calc");
  const char *kind;
  JsonNode *shield = find_worn (self, TRUE, &kind);
  int value = get_base_ac (self, ac, calculation);
  g_autofree char *text = NULL;

  if (value <= 0)
    return;
  if (shield && *calculation && !g_str_equal (calculation, "flat"))
    value += get_protection (shield, 2);
  text = g_strdup_printf (shield ? "%d (shield)" : "%d", value);
  muster_draft_read (self->draft, MUSTER_PART_AC, text);
}

static void
read_record (MusterDraft *draft, JsonNode *record, GHashTable *siblings)
{
  JsonNode *system = muster_foundry_get_system (record);
  g_autoptr (GPtrArray) items = muster_mapping_list (record, "items");
  MusterFoundryActor self = { draft, system, items, get_proficiency (system) };

  if (*muster_mapping_get_string (system, "details.type.swarm"))
    muster_draft_read (draft, MUSTER_PART_TYPE, "swarm");
  muster_mapping_apply (draft, system, mappings);
  muster_draft_read (draft, MUSTER_PART_TYPE, muster_json_find_string (system, "details.type"));
  read_size (draft, system);
  read_speed (draft, system);
  read_saves (&self);
  read_ac (&self);
  read_damage_set (draft, MUSTER_PART_RESISTANCES, muster_json_find (system, "traits.dr"));
  read_damage_set (draft, MUSTER_PART_IMMUNITIES, muster_json_find (system, "traits.di"));
  read_damage_set (draft, MUSTER_PART_VULNERABILITIES, muster_json_find (system, "traits.dv"));
  for (guint i = 0; i < items->len; i++)
    muster_foundry_read_item (&self, items->pdata[i]);
}

const MusterJsonFormat muster_format_foundry = { "Foundry VTT", "name", detect, read_record };
