/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import-test.h"

#define GAFF "Melee Weapon Attack: +4 to hit, reach 10 ft. Hit: 6 (1d8 + 2) piercing damage."
#define SPIT \
  "Dexterity Saving Throw: DC 12, each creature in a 20-foot Cone. Failure: 7 (2d6) Acid damage. " \
  "Success: Half damage."
#define LONG_SCORES \
  "'strength': 15, 'dexterity': 10, 'constitution': 14, 'intelligence': 8, 'wisdom': 11, " \
  "'charisma': 9"

#define FOUNDRY_ACTOR(ac) \
  "'abilities': {'str': {'value': 15, 'proficient': 1}, 'dex': {'value': 10}, 'con': {'value': " \
  "14}," \
  " 'int': {'value': 8}, 'wis': {'value': 11}, 'cha': {'value': 9}}," \
  "'attributes': {'ac': " ac ", 'hp': {'max': 26, 'formula': '4d8 + 8'}, 'spellcasting': 'int'," \
  " 'movement': {'walk': 30, 'fly': 0, 'units': 'ft'}}," \
  "'details': {'cr': 0.5, 'type': {'value': 'humanoid'}}," \
  "'traits': {'size': 'med', 'dr': {'value': ['cold', 'slashing'], 'bypasses': ['mgc']}}"

/* The same creature, as each tool writes it. */
static const char *const raiders[][2] = {
  { "dnd5eapi",
    "{'name': 'Raider', 'size': 'Medium', 'type': 'humanoid', 'hit_points': 26, 'hit_dice': '4d8',"
    " 'armor_class': [{'type': 'natural', 'value': 12}, {'type': 'armor', 'value': 14, 'armor': "
    "[{'name': 'Shield'}]},"
    " {'type': 'spell', 'value': 19}], 'speed': {'walk': '30 ft.'}, 'challenge_rating': "
    "0.5, " LONG_SCORES ","
    " 'proficiencies': [{'value': 4, 'proficiency': {'name': 'Saving Throw: STR'}}],"
    " 'damage_resistances': ['cold', 'slashing from nonmagical weapons'],"
    " 'actions': [{'name': 'Multiattack', 'desc': 'It makes two gaff attacks.'}, {'name': 'Gaff', "
    "'desc': '" GAFF "'},"
    " {'name': 'Spit', 'usage': {'min_value': 5}, 'desc': '" SPIT "'}]}" },
  { "Open5e", "{'count': 1, 'results': [{'slug': 'raider', 'name': 'Raider', 'size': 'Medium', "
              "'type': 'Humanoid',"
              " 'armor_class': 14, 'armor_desc': 'hide, shield', 'hit_points': 26, 'hit_dice': "
              "'4d8+8', 'speed': {'swim': 20, 'walk': 30},"
              " 'challenge_rating': '1/2', " LONG_SCORES
              ", 'strength_save': 4, 'wisdom_save': null, 'special_abilities': '',"
              " 'damage_resistances': 'cold; slashing from nonmagical attacks',"
              " 'actions': [{'name': 'Multiattack', 'desc': 'It makes two gaff attacks.'},"
              " {'name': 'Gaff', 'desc': '" GAFF
              "', 'damage_dice': '9d9'}, {'name': 'Spit (Recharge 5-6)', 'desc': '" SPIT "'}]}]}" },
  { "Open5e",
    "{'name': 'Raider', 'size': {'key': 'medium', 'name': 'Medium'}, 'type': {'name': 'Humanoid'}, "
    "'armor_class': 14,"
    " 'armor_detail': 'shield', 'hit_points': 26, 'hit_dice': '4d8+8', 'speed': {'unit': 'feet', "
    "'walk': 30.0},"
    " 'challenge_rating_decimal': '0.500', 'ability_scores': {" LONG_SCORES
    "}, 'saving_throws': {'strength': 4},"
    " 'resistances_and_immunities': {'damage_resistances_display': 'cold; slashing from nonmagical "
    "attacks'},"
    " 'actions': [{'name': 'Gaff', 'action_type': 'ACTION', 'order_in_statblock': 1, 'desc': '" GAFF
    "'},"
    " {'name': 'Kick', 'action_type': 'LEGENDARY_ACTION', 'desc': '" GAFF "'},"
    " {'name': 'Multiattack', 'action_type': 'ACTION', 'order_in_statblock': 0, 'desc': 'It makes "
    "two Gaff attacks.'},"
    " {'name': 'Spit', 'usage_limits': {'type': 'RECHARGE_ON_ROLL', 'param': 5}, 'desc': '" SPIT
    "'}]}" },
  { "Improved Initiative", "{'Creatures.x1': {'Name': 'Raider', 'Type': 'Medium humanoid (orc), "
                           "evil', 'HP': {'Value': 26, 'Notes': '(4d8+8)'},"
                           " 'AC': {'Value': 14, 'Notes': '(shield)'}, 'Speed': ['30 ft.', 'swim "
                           "20 ft.'], 'Challenge': '1/2',"
                           " 'Abilities': {'Str': 15, 'Dex': 10, 'Con': 14, 'Int': 8, 'Wis': 11, "
                           "'Cha': 9}, 'Saves': [{'Name': 'Str', 'Modifier': 4}],"
                           " 'DamageResistances': ['cold', 'slashing from nonmagical weapons'],"
                           " 'Actions': [{'Name': 'Multiattack', 'Content': 'It makes two gaff "
                           "attacks.'}, {'Name': 'Gaff', 'Content': '" GAFF "'},"
                           " {'Name': 'Spit', 'Usage': 'Recharge 5-6', 'Content': '" SPIT "'}]}}" },
  { "5etools",
    "{'object': [{'name': 'Door', 'hp': 9, 'str': 1}],"
    " 'monster': [{'name': 'Raider', 'size': ['S', 'M'], 'type': {'type': 'humanoid'}, 'cr': "
    "{'cr': '1/2', 'lair': '1'},"
    " 'ac': [{'ac': 14, 'from': ['{@item shield|phb}']}, {'ac': 17, 'condition': 'with {@spell "
    "barkskin}'}],"
    " 'hp': {'average': 26, 'formula': '4d8 + 8'}, 'speed': {'walk': 30}, 'save': {'str': '+4'},"
    " 'str': 15, 'dex': 10, 'con': 14, 'int': 8, 'wis': 11, 'cha': 9,"
    " 'resist': ['cold', {'resist': ['slashing'], 'note': 'from nonmagical attacks'}],"
    " 'action': [{'name': 'Multiattack', 'entries': ['It makes two gaff attacks.']},"
    " {'name': 'Gaff', 'entries': ['{@atk mw} {@hit 4} to hit, reach 10 ft. {@h}6 ({@damage 1d8 + "
    "2}) piercing damage.']},"
    " {'name': 'Spit {@recharge 5}', 'entries': ['{@actSave dex} {@dc 12}, each creature in a "
    "20-foot"
    " {@variantrule Cone [Area]|X|Cone}. {@actSaveFail} 7 ({@damage 2d6}) Acid damage. "
    "{@actSaveSuccess} Half damage.']}]}]}" },
  { "Foundry VTT",
    "{'name': 'Raider', 'data': {" FOUNDRY_ACTOR (
        "{'calc': 'default'}") "}, 'items': ["
                               "{'name': 'Hide', 'type': 'equipment', 'data': {'equipped': true, "
                               "'armor': {'type': 'medium', 'value': 12, 'dex': 2}}},"
                               "{'name': 'Shield', 'type': 'equipment', 'data': {'equipped': true, "
                               "'armor': {'type': 'shield', 'value': 2}}},"
                               "{'name': 'Multiattack', 'type': 'feat', 'data': {'description': "
                               "{'value': '<p>It makes two gaff attacks.</p>'}}},"
                               "{'name': 'Gaff', 'type': 'weapon', 'data': {'actionType': 'mwak', "
                               "'activation': {'type': 'action'}, 'proficient': true,"
                               " 'range': {'value': 10}, 'damage': {'parts': [['1d8 + @mod', "
                               "'piercing']]}}},"
                               "{'name': 'Spit', 'type': 'feat', 'data': {'actionType': 'save', "
                               "'activation': {'type': 'action'}, 'recharge': {'value': 5},"
                               " 'description': {'value': 'A save means half damage.'}, 'target': "
                               "{'type': 'cone', 'value': 20},"
                               " 'save': {'ability': 'dex', 'dc': 12, 'scaling': 'flat'}, "
                               "'damage': {'parts': [['2d6', 'acid']]}}}]}" },
  { "Foundry VTT",
    "{'name': 'Raider', 'system': {" FOUNDRY_ACTOR (
        "{'calc': 'natural', 'flat': 12}") "}, 'items': ["
                                           "{'name': 'Shield', 'type': 'equipment', 'system': "
                                           "{'equipped': true, 'type': {'value': 'shield'}, "
                                           "'armor': {'value': 2}}},"
                                           "{'name': 'Multiattack', 'type': 'feat', 'system': "
                                           "{'description': {'value': 'The [[lookup @name]] makes "
                                           "two [[/item .g1]] attacks.'}}},"
                                           "{'name': 'Gaff', '_id': 'g1', 'type': 'weapon', "
                                           "'system': {'type': {'value': 'martialM'},"
                                           " 'damage': {'base': {'number': 1, 'denomination': 8, "
                                           "'types': ['piercing']}},"
                                           " 'activities': {'a': {'type': 'attack', 'activation': "
                                           "{'type': 'action'}, 'damage': {'includeBase': "
                                           "true}}}}},"
                                           "{'name': 'Spit', 'type': 'feat', 'system': {'uses': "
                                           "{'recovery': [{'period': 'recharge', 'formula': '5'}]},"
                                           " 'activities': {'a': {'type': 'save', 'activation': "
                                           "{'type': 'action'}, 'target': {'template': {'type': "
                                           "'cone', 'size': '20'}},"
                                           " 'save': {'ability': ['dex'], 'dc': {'calculation': "
                                           "'con'}},"
                                           " 'damage': {'onSave': 'half', 'parts': [{'number': 2, "
                                           "'denomination': 6, 'types': ['acid']}]}}}}}]}" },
  { "Spreadsheet",
    "My monsters\n\nname;Size;Type;Armour Class;Hit "
    "Points;Speed;CR;STR;DEX;CON;INT;WIS;CHA;Saves;Resistances;Actions\n"
    "Raider;medium;humanoid;14 (shield);26 (4d8+8);30;0,5;15.0;10;14;8;11;9;Str +4;'cold; "
    "nonmagical slashing';"
    "Multiattack. It makes two gaff attacks. Gaff. " GAFF " Spit (Recharge 5-6). " SPIT "\n" },
};

static void
test_same_creature (void)
{
  static const int scores[] = { 15, 10, 14, 8, 11, 9 };

  for (gsize i = 0; i < G_N_ELEMENTS (raiders); i++) {
    g_autoptr (MusterImport) import = import_json (raiders[i][1]);
    const MusterStats *stats = get_stats (import, 0);

    g_test_message ("%zu: %s", i, raiders[i][0]);
    g_assert_cmpstr (import->format, ==, raiders[i][0]);
    g_assert_cmpstr (stats->name, ==, "Raider");
    g_assert_cmpstr (stats->type, ==, "humanoid");
    g_assert_cmpint (stats->size, ==, MUSTER_SIZE_MEDIUM);
    g_assert_cmpstr (muster_challenge_to_string (stats->cr), ==, "1/2");
    g_assert_cmpint (stats->ac, ==, 14);
    g_assert_true (stats->shield);
    g_assert_false (stats->caster);
    g_assert_cmpint (stats->hit_dice, ==, 4);
    g_assert_cmpint (stats->hit_points, ==, 26);
    g_assert_cmpint (stats->speed, ==, 30);
    g_assert_cmpmem (stats->scores, sizeof scores, scores, sizeof scores);
    g_assert_cmpint (muster_stats_get_save (stats, MUSTER_ABILITY_STR), ==, 4);
    g_assert_cmphex (stats->resistances.always, ==, 1 << MUSTER_DAMAGE_COLD);
    g_assert_cmphex (stats->resistances.nonmagical, ==, 1 << MUSTER_DAMAGE_SLASHING);
    assert_sketch (sketch_attacks, stats, "Gaff +4 1d8+2 piercing");
    assert_sketch (sketch_routines, stats, "Gaff+Gaff");
    assert_sketch (sketch_area_actions, stats, "Spit 2d6 acid dex 12 half r5 20ft 200sq");
    g_assert_cmpuint (import->problems->len, ==, 0);
  }
}

static void
test_bad_creatures_do_not_stop_the_rest (void)
{
  g_autoptr (MusterImport) import = import_json (
      "[{'name': 'First', 'hit_points': 5}, 7, {'name': 'Husk', 'armor_class': 'none'},"
      " {'name': 'Odd', 'hit_points': 5, 'actions': [3, {'name': 4}], 'speed': [[]], 'size': {}},"
      " {'name': 'Own', 'hit-dice': 3}, {'name': 'Wrong', 'hit-dice': 3, 'colour': 'red'}]");

  g_assert_cmpuint (import->creatures->len, ==, 3);
  g_assert_cmpstr (get_stats (import, 1)->name, ==, "Odd");
  g_assert_cmpint (get_stats (import, 2)->hit_dice, ==, 3);
  g_assert_true (has_problem (import, "Entry 2 was skipped"));
  g_assert_true (has_problem (import, "Husk: Skipped"));
  g_assert_true (has_problem (import, "Wrong: Skipped"));
}

static void
test_5etools_copies (void)
{
  g_autoptr (MusterImport) import = import_json (
      "[{'name': 'Boss', 'cr': '2', '_copy': {'name': 'Thrall', '_mod': {'action': {'mode': "
      "'replaceArr',"
      " 'replace': 'Fist', 'items': {'name': 'Gaff', 'entries': ['" GAFF "']}}}}},"
      " {'name': 'Thrall', 'cr': '1', 'ac': [12], 'action': [{'name': 'Fist', 'entries': ['" GAFF
      "']}]},"
      " {'name': 'Stray', '_copy': {'name': 'Elsewhere'}},"
      " {'name': 'Yin', '_copy': {'name': 'Yang'}}, {'name': 'Yang', '_copy': {'name': 'Yin'}}]");

  g_assert_cmpuint (import->creatures->len, ==, 2);
  g_assert_cmpint (get_stats (import, 0)->ac, ==, 12);
  g_assert_cmpstr (muster_challenge_to_string (get_stats (import, 0)->cr), ==, "2");
  assert_sketch (sketch_attacks, get_stats (import, 0), "Gaff +4 1d8+2 piercing");
  assert_sketch (sketch_attacks, get_stats (import, 1), "Fist +4 1d8+2 piercing");
  g_assert_true (has_problem (import, "“Elsewhere”, which is not in the file"));
}

static void
test_foundry_weapons (void)
{
  g_autoptr (MusterImport) import = import_json (
      "{'name': 'Duellist', 'system': {'abilities': {'str': {'value': 8}, 'dex': {'value': 16}}, "
      "'details': {'cr': 5}},"
      " 'items': [{'name': 'Dirk', 'type': 'weapon', 'system': {'actionType': 'mwak', "
      "'magicalBonus': 1,"
      " 'properties': ['fin', 'thr', 'mgc'], 'range': {'value': 20, 'long': 60}, 'damage': "
      "{'parts': [['1d4 + @mod', 'piercing']]}}},"
      " {'name': 'Club', 'type': 'weapon', 'system': {'actionType': 'mwak', 'proficient': 0,"
      " 'damage': {'parts': [['1d4 + @mod', 'bludgeoning'], ['floor(@level / 2)', 'fire']]}}}]}\n"
      "{'name': 'Second', 'system': {'abilities': {}, 'details': {'cr': 1}}}\n");

  assert_sketch (sketch_attacks, get_stats (import, 0),
                 "Dirk thrown 20/60 magical +7 1d4+4 piercing; Club -1 1d4-1 bludgeoning");
  g_assert_true (has_problem (import, "floor(@level / 2)"));
  g_assert_cmpstr (get_stats (import, 1)->name, ==, "Second");
}

static void
test_sheet_attacks (void)
{
  g_autoptr (MusterImport) columns =
      import_json ("Monster\tAC\tAttack\tTo Hit\tDamage\tDamage "
                   "Type\tRange\nScout\t12\tShortbow\t4\t1d6+2\tpiercing\t80/320\n");
  g_autoptr (MusterImport) battler =
      import_json ("name,ac,hp,level,hd,attack_parameters\n'Hag, Old',12,20,3,8,'[[''claw'', 5, 3, "
                   "6, 6], [''claw'', 5, 3, 6, 6]]'\n");

  assert_sketch (sketch_attacks, get_stats (columns, 0), "Shortbow bow 80/320 +4 1d6+2 piercing");
  g_assert_cmpstr (get_stats (battler, 0)->name, ==, "Hag, Old");
  g_assert_cmpint (get_stats (battler, 0)->hit_dice, ==, 3);
  assert_sketch (sketch_attacks, get_stats (battler, 0), "claw +5 2d6+3 untyped");
  assert_sketch (sketch_routines, get_stats (battler, 0), "claw+claw");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/formats/same-creature", test_same_creature);
  g_test_add_func ("/import/formats/bad-creatures", test_bad_creatures_do_not_stop_the_rest);
  g_test_add_func ("/import/formats/5etools-copies", test_5etools_copies);
  g_test_add_func ("/import/formats/foundry-weapons", test_foundry_weapons);
  g_test_add_func ("/import/formats/sheet-attacks", test_sheet_attacks);
  return g_test_run ();
}
