/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files-support.h"

#include "files/muster-creature-format.h"

#define CREATURE(members) ARMY ("'units': [{'troops': [{'creature': {'name': 'X', " members "}}]}]")

static const MusterUnitSheet *
get_unit (const MusterDocument *document, guint position)
{
  g_autoptr (MusterUnit) unit =
      g_list_model_get_item (muster_army_get_units (document->army), position);

  return muster_unit_get_sheet (unit);
}

static MusterCreature *
get_creature (const MusterDocument *document, guint position)
{
  return g_array_index (get_unit (document, position)->groups, MusterGroup, 0).creature;
}

static MusterHero *
get_hero (const MusterDocument *document)
{
  g_autoptr (MusterHero) hero = g_list_model_get_item (muster_army_get_heroes (document->army), 0);

  return hero;
}

static const char full_army[] =
    ARMY ("'name': 'Pike & Shot <b> 100%', 'budget': 90, 'banner': 2, 'units': ["
          "{'name': 'Пики', 'commander': {'name': 'Ilse', 'charisma': 16}, 'role': 'MELEE',"
          " 'morale': [{'reason': 'Paid', 'shift': 1}], 'formation': 'Close', 'cavalry': true,"
          " 'speed': 4, 'notes': 'one\\ntwo', 'mount': 'warhorse',"
          " 'troops': [{'count': 6.0, 'creature': 'GUARD', 'left-behind': ['Spear']}]}],"
          "'heroes': [{'name': 'Brenna', 'player': 'Sam', 'class': 'wizard', 'level': 5,"
          " 'scores': {'int': 18}, 'strikes': 2, 'embedded-in': 'пики',"
          " 'attacks': [{'name': 'Dart', 'kind': 'thrown', 'damage': [{'dice': '1d4 + 2'}]}]}]");

static void
test_hand_written (void)
{
  g_autoptr (MusterDocument) document = make_document (full_army);
  const MusterUnitSheet *unit = get_unit (document, 0);
  const MusterHeroSheet *hero = muster_hero_get_sheet (get_hero (document));

  g_assert_cmpstr (muster_creature_get_name (get_creature (document, 0)), ==, "Guard");
  g_assert_cmpint (g_array_index (unit->groups, MusterGroup, 0).count, ==, 6);
  g_assert_cmpstr (muster_creature_get_name (unit->mount), ==, "Warhorse");
  g_assert_cmpint (unit->charisma, ==, 16);
  g_assert_cmpint (unit->formation, ==, MUSTER_FORMATION_CLOSE);
  g_assert_cmpint (hero->primary, ==, MUSTER_ABILITY_INT);
  g_assert_cmpint (hero->scores[MUSTER_ABILITY_STR], ==, 10);
  g_assert_true (muster_unit_get_sheet (muster_hero_get_host (get_hero (document))) == unit);
}

static void
test_round_trip (void)
{
  g_autoptr (MusterDocument) document = make_document (full_army);
  g_autoptr (MusterDocument) again = reopen (document);

  g_assert_cmpstr (muster_army_get_name (again->army), ==, "Pike & Shot <b> 100%");
  g_assert_cmpint (muster_army_get_budget (again->army), ==, 90);
  g_assert_cmpuint (muster_army_get_banner (again->army), ==, 2);
  g_assert_true (muster_unit_sheet_equal (get_unit (document, 0), get_unit (again, 0)));
  g_assert_true (muster_hero_sheet_equal (muster_hero_get_sheet (get_hero (document)),
                                          muster_hero_get_sheet (get_hero (again))));
  g_assert_nonnull (muster_hero_get_host (get_hero (again)));
}

static void
test_bestiary_round_trip (void)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  g_autoptr (GPtrArray) creatures = muster_bestiary_search (bestiary, "");
  g_autoptr (GBytes) bytes = muster_creatures_serialize (creatures, NULL);
  g_autoptr (GPtrArray) again = muster_creatures_parse (bytes, NULL);

  g_assert_cmpuint (again->len, ==, 322);
  for (guint i = 0; i < again->len; i++)
    g_assert_true (muster_creature_equal (creatures->pdata[i], again->pdata[i]));
}

static void
test_defaults (void)
{
  g_autoptr (MusterDocument) document = make_document (
      CREATURE ("'hit-dice': 4, 'scores': {'con': 12}, 'attacks': [{'name': 'Bow', 'bow': true}]"));
  const MusterStats *stats = muster_creature_get_stats (get_creature (document, 0));
  const MusterAttack *bow = stats->attacks->pdata[0];

  g_assert_cmpstr (muster_army_get_name (document->army), ==, "Unnamed");
  g_assert_cmpint (stats->hit_points, ==, 22);
  g_assert_cmpint (stats->missing, ==, MUSTER_FIELD_CR | MUSTER_FIELD_AC);
  g_assert_cmpint (stats->estimated, ==, MUSTER_FIELD_HIT_POINTS);
  g_assert_cmpint (bow->kind, ==, MUSTER_ATTACK_RANGED);
  g_assert_cmpint (bow->long_range, ==, 320);
}

static void
test_challenge (void)
{
  static const char *const texts[] = { CREATURE ("'cr': 0.5"), CREATURE ("'cr': '1/2'"),
                                       CREATURE ("'cr': '½'") };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (MusterDocument) document = make_document (texts[i]);

    g_assert_cmpstr (
        muster_challenge_to_string (muster_creature_get_stats (get_creature (document, 0))->cr), ==,
        "1/2");
  }
}

#define NAMESAKES "'units': [" UNIT ("Orcs", "Orc", 1) ", " UNIT ("orcs", "Orc", 2) "]"

static void
test_namesakes (void)
{
  g_autoptr (MusterDocument) document =
      make_document (ARMY (NAMESAKES ", 'heroes': [{'name': 'H', 'embedded-in': 'Orcs 2'}]"));
  g_autoptr (MusterDocument) again = reopen (document);

  g_assert_cmpstr (get_unit (document, 1)->name, ==, "orcs 2");
  g_assert_true (muster_unit_get_sheet (muster_hero_get_host (get_hero (document))) ==
                 get_unit (document, 1));
  g_assert_true (get_creature (again, 0) == get_creature (again, 1));
  assert_refused (ARMY (NAMESAKES ", 'heroes': [{'name': 'H', 'embedded-in': 'Orcs'}]"),
                  MUSTER_ERROR_AMBIGUOUS, "heroes[0].embedded-in");
}

static void
test_refusals (void)
{
  static const struct {
    const char *text;
    MusterError code;
    const char *words;
  } cases[] = {
    { ARMY ("'unit': []"), MUSTER_ERROR_INVALID, "“unit” is unknown" },
    { ARMY ("'units': [{'troops': [{'creature': 'Orc', 'cuont': 3}]}]"), MUSTER_ERROR_INVALID,
      "units[0].troops[0].cuont" },
    { ARMY ("'units': {}"), MUSTER_ERROR_INVALID, "units: This must be a list" },
    { ARMY ("'units': [null]"), MUSTER_ERROR_INVALID, "units[0]" },
    { ARMY ("'units': [{'name': 'A'}]"), MUSTER_ERROR_INVALID, "units[0].troops" },
    { ARMY ("'units': [" UNIT ("A", "Orc", 0) "]"), MUSTER_ERROR_INVALID, "count" },
    { ARMY ("'units': [" UNIT ("A", "Orc", 2.5) "]"), MUSTER_ERROR_INVALID, "whole number" },
    { ARMY ("'budget': '40'"), MUSTER_ERROR_INVALID,
      "budget: This must be a number, without quot" },
    { ARMY ("'units': [" UNIT ("A", "Orc", 1e30) "]"), MUSTER_ERROR_INVALID, "100000" },
    { ARMY ("'units': [" UNIT ("A", "Orck", 1) "]"), MUSTER_ERROR_NOT_FOUND, "troops[0].creature" },
    { ARMY ("'heroes': [{'level': 2}]"), MUSTER_ERROR_INVALID, "heroes[0].name" },
    { ARMY ("'heroes': [{'name': 'H', 'embedded-in': 'A'}]"), MUSTER_ERROR_NOT_FOUND, "“A”" },
    { CREATURE ("'size': 'big'"), MUSTER_ERROR_INVALID, "gargantuan" },
    { CREATURE ("'cr': 31"), MUSTER_ERROR_INVALID, "creature.cr" },
    { CREATURE ("'multiattack': [['Bite']]"), MUSTER_ERROR_NOT_FOUND, "Bite" },
    { CREATURE ("'attacks': [{'name': 'A', 'damage': [{'dice': '2d6+'}]}]"), MUSTER_ERROR_INVALID,
      "damage[0].dice" },
    { "{'format': 'muster-army', 'version': 2, 'novelty': 1}", MUSTER_ERROR_TOO_NEW, "version 2" },
    { "{'monster': []}", MUSTER_ERROR_INVALID, "muster-army" },
    { "Dear diary", MUSTER_ERROR_INVALID, "nor a roster" },
    { "", MUSTER_ERROR_INVALID, "empty" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, cases[i].code, cases[i].words);
}

static void
test_roster (void)
{
  g_autoptr (MusterDocument) document =
      make_document ("[Draft]\nUnit;Creature;Count;Colour\nFangs;Orcs;44;red\n");

  g_assert_cmpstr (get_unit (document, 0)->name, ==, "Fangs");
  g_assert_cmpuint (document->warnings->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/army-format/hand-written", test_hand_written);
  g_test_add_func ("/army-format/round-trip", test_round_trip);
  g_test_add_func ("/army-format/bestiary-round-trip", test_bestiary_round_trip);
  g_test_add_func ("/army-format/defaults", test_defaults);
  g_test_add_func ("/army-format/challenge", test_challenge);
  g_test_add_func ("/army-format/namesakes", test_namesakes);
  g_test_add_func ("/army-format/refusals", test_refusals);
  g_test_add_func ("/army-format/roster", test_roster);
  return g_test_run ();
}
