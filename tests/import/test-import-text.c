/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import-test.h"

#include "base/muster-limits.h"

#include <string.h>

#define NAME "Bog Raider\nMedium humanoid (orc), chaotic evil\n"
#define AC "Armor Class 14 (hide, shield)\n"
#define HP "Hit Points 26 (4d8 + 8)\n"
#define SPEED "Speed 30 ft., swim 20 ft.\n"
#define SCORES "STR DEX CON INT WIS CHA\n15 (+2) 10 (+0) 14 (+2) 8 (−1) 11 (+0) 9 (-1)\n"
#define CR "Challenge 1/2 (100 XP)\n"
#define GAFF \
  "Gaff. Melee Weapon Attack: +4 to hit, reach 10 ft. Hit: 6 (1d8 + 2) piercing damage.\n"
#define ACTIONS "Actions\n" GAFF
#define RAIDER NAME AC HP SPEED SCORES CR ACTIONS

static void
assert_is_raider (const MusterStats *stats)
{
  static const int scores[] = { 15, 10, 14, 8, 11, 9 };

  g_assert_cmpstr (stats->name, ==, "Bog Raider");
  g_assert_cmpstr (stats->type, ==, "humanoid");
  g_assert_cmpint (stats->size, ==, MUSTER_SIZE_MEDIUM);
  g_assert_cmpint (stats->ac, ==, 14);
  g_assert_true (stats->shield);
  g_assert_cmpint (stats->hit_points, ==, 26);
  g_assert_cmpint (stats->hit_dice, ==, 4);
  g_assert_cmpint (stats->speed, ==, 30);
  g_assert_cmpstr (muster_challenge_to_string (stats->cr), ==, "1/2");
  g_assert_cmpmem (stats->scores, sizeof scores, scores, sizeof scores);
  assert_sketch (sketch_attacks, stats, "Gaff +4 1d8+2 piercing");
}

static void
test_layouts (void)
{
  static const char *const layouts[] = {
    RAIDER,
    "\xEF\xBB\xBF\r\n" RAIDER,
    NAME SCORES "Armour Class 14 (shield)\n" HP "Speed 30 ft\nChallenge ½ (100 XP)\n" ACTIONS,
    NAME "Armor Class: 14 (shield)\nHit Points: 26 (4d8+8)\nSpeed: 30\n" SCORES "CR: 0.5\n" GAFF,
    NAME "Armor Class14 (shield)\nHit Points26 (4d8 + 8)\nSpeed30 ft.\n" SCORES
         "Challenge1/2\n" ACTIONS,
    NAME AC HP SPEED "STR\t\n15 (+2)\t\nDEX\t\n10 (+0)\t\nCON\t\n14 (+2)\t\nINT\t\n8 "
                     "(-1)\t\nWIS\t\n11 (+0)\t\nCHA\t\n9 (-1)\t\n" CR ACTIONS,
    NAME "Armor Class\n14 (shield)\nHit Points\n26 (4d8 + 8)\nSpeed\n30 ft.\n" SCORES CR ACTIONS,
    "Bog Raider\nLegacy\nChallenge 1/2\nMedium humanoid\n" AC HP SPEED SCORES ACTIONS,
    "Bog Raider\nSize: Medium\nType: humanoid\n" AC HP SPEED SCORES CR ACTIONS,
    "Bog Raider\n\nMedium or Small Humanoid, Neutral\nAC 14 Initiative +0 (10) HP 26 (4d8 + 8) "
    "Speed 30 ft.\n"
    "12 System Reference Document 5.2.1\n\fMOD SAVE\nStr 15 +2 +2 Int 8 −1 −1\nMOD SAVE\nDex 10 +0 "
    "+0 Wis 11 +0 +0\n"
    "Con 14 +2 +2 Cha 9 −1 −1\nGear Hide, Shield Senses Passive Perception 10 CR 1/2 (XP 100; PB "
    "+2)\n" ACTIONS,
    "Bog Raider Medium humanoid, evil Armor Class 14 (shield) Hit Points 26 (4d8 + 8) Speed 30 ft. "
    "STR 15 DEX 10 CON 14 INT 8 WIS 11 CHA 9 Challenge 1/2 (100 XP) Actions " GAFF,
    "# The Fens\n<!--\n" RAIDER "-->\n___\n> ## Bog Raider\n>*Medium humanoid, evil*\n> ___\n"
    "> - **Armor Class** 14 (shield)\n> - **Hit Points** 26(4d8 + 8)\n> - **Speed** 30ft.\n>___\n"
    ">|STR|DEX|CON|INT|WIS|CHA|\n>|:---:|:---:|\n>|15 (+2)|10 (+0)|14 (+2)|8 (-1)|11 (+0)|9 (-1)|\n"
    "> - **Challenge** 1/2\n> ### Actions\n> " GAFF
    "\nDart Trap. Ranged Weapon Attack: +8 to hit.\n",
    "{{monster,frame\n## Bog Raider\n*Medium humanoid, evil*\n{{stats\n**AC** :: 14\n**HP** :: 26 "
    "(4d8 + 8)\n"
    "**Speed** :: 30 ft.\n| | |MOD|SAVE|\n|:-|:-|\n|Str|15|+2|+2|Dex|10|+0|+0|Con|14|+2|+2|\n"
    "|Int|8|--1|--1|Wis|11|+0|+0|Cha|9|--1|--1|\n**Gear** :: Shield\n**CR** :: "
    "1/2\n}}\n\\column\n### " ACTIONS "}}\n",
    "<h2>Bog Raider</h2><p><i>Medium humanoid</i></p><p><b>Armor Class</b>&nbsp;14 (shield)<br>" HP
        SPEED SCORES CR ACTIONS "</p>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    g_autoptr (MusterImport) import = import_text (layouts[i]);

    g_test_message ("layout %zu", i);
    g_assert_cmpuint (import->creatures->len, ==, 1);
    assert_is_raider (get_stats (import, 0));
    g_assert_cmpuint (import->problems->len, ==, 0);
  }
}

static void
test_hit_points (void)
{
  g_autoptr (MusterImport) plain = import_text (NAME AC "Hit Points: 18 (4d8)\n" CR);
  g_autoptr (MusterImport) scanned = import_text (NAME AC "Hit Points 172 (15dl 2 + 75)\n" CR);
  g_autoptr (MusterImport) bare = import_text (NAME AC "Hit Points 26\n" SCORES CR);

  g_assert_cmpint (get_stats (plain, 0)->hit_points, ==, 18);
  g_assert_cmpint (get_stats (plain, 0)->hit_dice, ==, 4);
  g_assert_cmpint (get_stats (scanned, 0)->hit_dice, ==, 15);
  g_assert_true (has_problem (scanned, "was read as 15d12+75"));

  g_assert_cmpint (get_stats (bare, 0)->hit_dice, ==, 4); /* 26 at 4.5 + 2 a die */
  g_assert_cmpint (get_stats (bare, 0)->estimated, ==, MUSTER_FIELD_HIT_DICE);
  g_assert_cmpint (get_stats (bare, 0)->missing, ==, MUSTER_FIELD_SPEED | MUSTER_FIELD_ATTACKS);
  g_assert_true (has_problem (bare, "Estimated"));
}

static void
test_doubtful_figures_are_not_taken (void)
{
  static const struct {
    const char *text;
    MusterFields field;
  } cases[] = {
    { NAME "Armor Class 1 8\n" HP SPEED SCORES CR, MUSTER_FIELD_AC },
    { NAME "Armor Class 1O\n" HP SPEED SCORES CR, MUSTER_FIELD_AC },
    { NAME "Armor Class 11 + the spell's level\n" HP SPEED SCORES CR, MUSTER_FIELD_AC },
    { NAME "Armor Class 99999999999999\n" HP SPEED SCORES CR, MUSTER_FIELD_AC },
    { NAME AC HP "Speed 3O ft.\n" SCORES CR, MUSTER_FIELD_SPEED },
    { NAME AC HP "Speed 9 m\n" SCORES CR, MUSTER_FIELD_SPEED },
    { NAME AC HP SPEED "STR 1 5 (+2) DEX 10 CON 14 INT 8 WIS 11 CHA 9\n" CR, MUSTER_FIELD_SCORES },
    { NAME AC HP SPEED SCORES "Challenge 1 2 (8,400 XP)\n", MUSTER_FIELD_CR },
    { NAME AC HP SPEED SCORES "Challenge 31\n", MUSTER_FIELD_CR },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterImport) import = import_text (cases[i].text);

    g_test_message ("case %zu", i);
    g_assert_cmpint (get_stats (import, 0)->missing, ==, cases[i].field | MUSTER_FIELD_ATTACKS);
    g_assert_true (has_problem (import, "cannot be read"));
  }
}

static void
test_traits (void)
{
  g_autoptr (MusterImport) import = import_text (
      NAME
      "Armor Class 12 (15 with mage armor)\n" HP "Speed 0 ft., fly 40 ft. (hover)\n" SCORES
      "Saving Throws Dex +3, Wis −1\nDamage Vulnerabilities radiant\n"
      "Damage Resistances cold; piercing and slashing from nonmagical attacks\n"
      "Damage Immunities fire\nCondition Immunities poisoned\n" CR
      "Magic Weapons. Its weapon attacks are magical.\nSpellcasting. It knows shield.\n" ACTIONS);
  const MusterStats *stats = get_stats (import, 0);

  g_assert_cmpint (stats->ac, ==, 12);
  g_assert_false (stats->shield);
  g_assert_true (stats->caster);
  g_assert_cmpint (stats->speed, ==, 0);
  g_assert_cmpint (stats->fly, ==, 40);
  g_assert_cmpint (muster_stats_get_save (stats, MUSTER_ABILITY_DEX), ==, 3);
  g_assert_cmpint (muster_stats_get_save (stats, MUSTER_ABILITY_WIS), ==, -1);
  g_assert_cmphex (stats->resistances.always, ==, 1 << MUSTER_DAMAGE_COLD);
  g_assert_cmphex (stats->resistances.nonmagical, ==,
                   1 << MUSTER_DAMAGE_PIERCING | 1 << MUSTER_DAMAGE_SLASHING);
  g_assert_cmphex (stats->immunities.always, ==, 1 << MUSTER_DAMAGE_FIRE);
  g_assert_cmphex (stats->vulnerabilities.always, ==, 1 << MUSTER_DAMAGE_RADIANT);
  assert_sketch (sketch_attacks, stats, "Gaff magical +4 1d8+2 piercing");
}

static void
test_several (void)
{
  g_autoptr (MusterImport) import = import_text (
      RAIDER "They live in fens.\nHuge Crab\nHuge beast\n" AC HP CR "Sizeless\n" AC HP CR RAIDER);

  g_assert_cmpuint (import->creatures->len, ==, 4);
  assert_is_raider (get_stats (import, 0));
  g_assert_cmpstr (get_stats (import, 1)->name, ==, "Huge Crab");
  g_assert_cmpstr (get_stats (import, 2)->name, ==, "Sizeless");
  g_assert_true (get_stats (import, 2)->missing & MUSTER_FIELD_SIZE);
  g_assert_cmpstr (get_stats (import, 3)->name, ==, "Bog Raider 2");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "No creature" },           { "Dear diary, today I met a goblin.", "No creature" },
    { "[]", "No creature" },         { "{\"name\": \"Orc\",\n \"hit_points\": }", "ine 2" },
    { "Caf\xE9\n" RAIDER, "UTF-8" }, { "Name,AC\n\"Orc,13\nElf,12\n", "Row 2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
    g_autoptr (GError) error = NULL;

    g_assert_null (muster_import_read (bytes, NULL, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
test_limit (void)
{
  gsize size = MUSTER_MAX_FILE_BYTES + 1;
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_malloc0 (size), size);
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_import_read (bytes, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
test_too_many (void)
{
  GString *text = g_string_new ("Name,AC\n");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= 30000; i++)
    g_string_append (text, "Rat,10\n");
  bytes = g_string_free_to_bytes (text);
  g_assert_null (muster_import_read (bytes, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "LORD OF THE FEN", "Lord of the Fen", "0" },
    { "A SH H OUND", "Ash Hound", "0" },
    { "Bone Colossus CR 9", "Bone Colossus", "9" },
    { "Elf Longbowman (CR ½)", "Elf Longbowman", "½" },
    { "Ogre - Challenge 2 (450 XP)", "Ogre", "2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i][0], "\nHuge undead\nAC 12\nHP 9 (2d8)\n", NULL);
    g_autoptr (MusterImport) import = import_text (text);

    g_assert_cmpstr (get_stats (import, 0)->name, ==, cases[i][1]);
    g_assert_cmpstr (muster_challenge_label (get_stats (import, 0)->cr), ==, cases[i][2]);
  }
}

static void
test_row_of_modifiers (void)
{
  g_autoptr (MusterImport) import =
      import_text ("Lancer\nMedium fey\nAC 12\nHP 9 (2d8)\nSTR DEX CON INT WIS CHA\n"
                   "14 14 10 10 12 11\n+2 +2 +0 +0 +1 +0\n");

  g_assert_cmpint (get_stats (import, 0)->scores[MUSTER_ABILITY_CHA], ==, 11);
  g_assert_false (has_problem (import, "disagree"));
}

static void
test_terse_block (void)
{
  g_autoptr (MusterImport) import = import_text (
      "Moss Ape\nLARGE BEAST 450 XP\nAC 13\nHP 51 (6d10 + 18)\nActions\nMultiattack. Two Fist "
      "attacks.\n"
      "Fist. Melee Weapon Attack: +6 to hit, 5 ft., one target, 11 (2d6+4) bludgeoning damage.\n");

  g_assert_cmpstr (get_stats (import, 0)->type, ==, "beast");
  assert_sketch (sketch_routines, get_stats (import, 0), "Fist+Fist");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/text/layouts", test_layouts);
  g_test_add_func ("/import/text/hit-points", test_hit_points);
  g_test_add_func ("/import/text/doubtful-figures", test_doubtful_figures_are_not_taken);
  g_test_add_func ("/import/text/traits", test_traits);
  g_test_add_func ("/import/text/several", test_several);
  g_test_add_func ("/import/text/refusals", test_refusals);
  g_test_add_func ("/import/text/limit", test_limit);
  g_test_add_func ("/import/text/names", test_names);
  g_test_add_func ("/import/text/row-of-modifiers", test_row_of_modifiers);
  g_test_add_func ("/import/text/terse-block", test_terse_block);
  g_test_add_func ("/import/text/too-many", test_too_many);
  return g_test_run ();
}
