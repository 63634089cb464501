/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A sheet of creatures, one a row. There is no standard, so each figure has several headings. */

#include "import/formats/muster-mapping.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"
#include "import/muster-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#define NAME_KEYS "name creature monster creaturename monstername"
#define BATTLER_KEY "attackparameters"

static const char *const part_keys[MUSTER_N_PARTS] = {
  [MUSTER_PART_STR] = "str strength",
  [MUSTER_PART_DEX] = "dex dexterity",
  [MUSTER_PART_CON] = "con constitution",
  [MUSTER_PART_INT] = "int intelligence",
  [MUSTER_PART_WIS] = "wis wisdom",
  [MUSTER_PART_CHA] = "cha charisma",
  [MUSTER_PART_SIZE] = "size meta",
  [MUSTER_PART_TYPE] = "type creaturetype monstertype meta racealignment race",
  [MUSTER_PART_AC] = "ac armorclass armourclass armor armour",
  [MUSTER_PART_GEAR] = "gear armourname armorname armordesc armortype equipment",
  [MUSTER_PART_HIT_POINTS] = "hp hitpoints averagehp avghp maxhp health",
  [MUSTER_PART_HIT_DICE] = "hitdice hd hpdice hpformula hitpointsroll",
  [MUSTER_PART_SPEED] = "speed speeds walk walkspeed walkingspeed movement",
  [MUSTER_PART_CR] = "cr challenge challengerating challengexp",
  [MUSTER_PART_SAVES] = "savingthrows saves savthrows",
  [MUSTER_PART_RESISTANCES] = "damageresistances resistances",
  [MUSTER_PART_IMMUNITIES] = "damageimmunities immunities",
  [MUSTER_PART_VULNERABILITIES] = "damagevulnerabilities vulnerabilities",
};

typedef enum {
  EXTRA_NAME,
  EXTRA_FLY,
  EXTRA_TRAITS,
  EXTRA_ACTIONS,
  EXTRA_TO_HIT,
  EXTRA_DAMAGE,
  EXTRA_DAMAGE_TYPE,
  EXTRA_RANGE,
  EXTRA_BATTLER,
  N_EXTRAS,
} Extra;

static const char *const extra_keys[N_EXTRAS] = {
  NAME_KEYS,
  "fly flyspeed flyingspeed",
  "traits specialabilities",
  "actions attacks attack attackname weapon fulltext",
  "tohit attackbonus",
  "damage damagedice dmg",
  "damagetype",
  "range",
  BATTLER_KEY,
};

typedef struct {
  const MusterSheet *sheet;
  guint row;
  int parts[MUSTER_N_PARTS];
  int extras[N_EXTRAS];
} Reader;

static gboolean
is_header (const char *const *keys)
{
  return muster_sheet_find_column (keys, NAME_KEYS) >= 0 &&
         (muster_sheet_find_column (keys, part_keys[MUSTER_PART_AC]) >= 0 ||
          muster_sheet_find_column (keys, part_keys[MUSTER_PART_HIT_POINTS]) >= 0 ||
          muster_sheet_find_column (keys, part_keys[MUSTER_PART_CR]) >= 0);
}

gboolean
muster_import_detect_sheet (GBytes *bytes)
{
  return muster_sheet_detect (bytes, is_header);
}

static const char *
get_extra (const Reader *self, Extra extra)
{
  return muster_sheet_get (self->sheet, self->row, self->extras[extra]);
}

static void
place_columns (Reader *self)
{
  g_auto (GStrv) header = muster_sheet_dup_keys (self->sheet, 0);
  const char *const *keys = (const char *const *) header;

  for (MusterPart part = 0; part < MUSTER_N_PARTS; part++)
    self->parts[part] = muster_sheet_find_column (keys, part_keys[part]);
  for (Extra extra = 0; extra < N_EXTRAS; extra++)
    self->extras[extra] = muster_sheet_find_column (keys, extra_keys[extra]);

  /* DnD-battler's "hd" is the size of the die. */
  if (self->extras[EXTRA_BATTLER] >= 0)
    self->parts[MUSTER_PART_HIT_DICE] = muster_sheet_find_column (keys, "level");
}

/* An attack of DnD-battler's is [name, to hit, bonus, die, die...]. */
static char *
word_battler_attack (JsonNode *attack)
{
  g_autoptr (GPtrArray) values = muster_mapping_list (attack, NULL);
  g_autoptr (GString) dice = g_string_new (NULL);
  int bonus = muster_mapping_get_int (attack, "2", 0);

  for (guint i = 3, count = 1; i < values->len; i++, count++) {
    int faces = muster_mapping_get_int (values->pdata[i], NULL, 0);

    if (i + 1 < values->len && muster_mapping_get_int (values->pdata[i + 1], NULL, 0) == faces)
      continue;
    if (faces > 0)
      g_string_append_printf (dice, dice->len > 0 ? "+%ud%d" : "%ud%d", count, faces);
    count = 0;
  }
  if (bonus != 0 || dice->len == 0)
    g_string_append_printf (dice, dice->len > 0 ? "%+d" : "%d", bonus);
  return g_strdup_printf ("Attack: %+d to hit. Hit: %s damage.",
                          muster_mapping_get_int (attack, "1", 0), dice->str);
}

/* The list is all that the creature does in a turn, so an attack may come twice. */
static void
read_battler_attacks (MusterDraft *draft, const char *cell)
{
  g_autoptr (JsonNode) root = muster_json_parse (cell, strlen (cell), NULL);
  g_autoptr (GPtrArray) attacks = muster_mapping_list (root, NULL);
  g_autoptr (MusterNames) names = muster_names_new ();
  g_autoptr (GString) routine = g_string_new ("It makes");

  for (guint i = 0; i < MIN (attacks->len, MUSTER_MAX_ATTACKS); i++) {
    const char *name = muster_mapping_get_string (attacks->pdata[i], "0");
    g_autofree char *text = word_battler_attack (attacks->pdata[i]);

    if (!muster_json_find (attacks->pdata[i], "2"))
      continue;
    g_string_append_printf (routine, " and one %s attack", name);
    if (!muster_names_contains (names, name))
      muster_draft_read_action (draft, name, text);
    g_free (muster_names_claim (names, name));
  }
  if (attacks->len > 1)
    muster_draft_read_action (draft, "Multiattack", routine->str);
}

static void
read_attacks (const Reader *self, MusterDraft *draft)
{
  const char *range = get_extra (self, EXTRA_RANGE);
  const char *to_hit = get_extra (self, EXTRA_TO_HIT);
  g_autofree char *text = NULL;

  if (*get_extra (self, EXTRA_BATTLER)) {
    read_battler_attacks (draft, get_extra (self, EXTRA_BATTLER));
  } else if (*to_hit) {
    text = g_strdup_printf ("Attack: %s to hit, %s%s. Hit: %s %s damage.", to_hit,
                            g_ascii_strtoll (range, NULL, 10) > 15 ? "range " : "", range,
                            get_extra (self, EXTRA_DAMAGE), get_extra (self, EXTRA_DAMAGE_TYPE));
    muster_draft_read_action (draft, get_extra (self, EXTRA_ACTIONS), text);
  } else {
    muster_format_read_entries (draft, get_extra (self, EXTRA_ACTIONS));
  }
}

static void
read_row (const Reader *self, MusterImport *import)
{
  MusterDraft *draft = muster_draft_new (import, get_extra (self, EXTRA_NAME));

  for (MusterPart part = 0; part < MUSTER_N_PARTS; part++) {
    const char *cell = muster_sheet_get (self->sheet, self->row, self->parts[part]);
    g_autofree char *speeds = NULL;

    if (part == MUSTER_PART_SPEED && *cell && *get_extra (self, EXTRA_FLY))
      speeds = g_strdup_printf ("%s, fly %s", cell, get_extra (self, EXTRA_FLY));
    muster_draft_read (draft, part, speeds ? speeds : cell);
  }
  muster_format_read_entries (draft, get_extra (self, EXTRA_TRAITS));
  read_attacks (self, draft);
  muster_draft_finish (draft);
}

void
muster_format_read_sheet (MusterImport *import, const char *text, gsize length, GError **error)
{
  g_autoptr (MusterSheet) sheet = muster_sheet_read (text, length, is_header, error);
  Reader self = { sheet };

  if (!sheet || !muster_format_check_count (sheet->rows->len - 1, error))
    return;
  import->format = _ ("Spreadsheet");
  place_columns (&self);
  for (self.row = 1; self.row < sheet->rows->len; self.row++) {
    const char *name = get_extra (&self, EXTRA_NAME);

    if (*name && !muster_sheet_is_total (name))
      read_row (&self, import);
    else
      muster_import_add_problem (import, NULL, _ ("Row %u names no creature, and was ignored."),
                                 g_array_index (sheet->rows, MusterRow, self.row).number);
  }
}
