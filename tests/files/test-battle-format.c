/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files-support.h"

#include "base/muster-error.h"
#include "battle/muster-log.h"

#define ORCS(members) "{'name': 'Orcs', 'troops': [{'creature': 'Orc', 'count': 44}]" members "}"
#define SIDES \
  "'sides': [{'units': [" ORCS (", 'at': 'A1'") "]}, {'units': [" ORCS (", 'at': 'H3'") "]}]"
#define EVENT(members) BATTLE (SIDES ", 'history': {'entries': [[{" members "}]]}")

static const char full_battle[] = BATTLE (
    "'name': 'The Ford', 'rules': 'Hit-Dice', 'house-rules': {'ratings': {'1/2': 0.35}},"
    "'map': {'columns': 12, 'rows': 10, 'scale': 5,"
    "        'hexes': [{'at': 'e4', 'terrain': 'forest', 'height': 1}]},"
    "'table-dice': {'sides': [1], 'heroes': ['Brenna']},"
    "'sides': [{'name': 'Horde', 'units': [" ORCS (
        ", 'at': 'C3', 'facing': 'ne', 'initiative': -2") "]},"
                                                          " {'name': 'Horde', 'heroes': "
                                                          "[{'name': 'Brenna', 'embedded-in': "
                                                          "'Orcs'}],"
                                                          "  'units': [" ORCS (
                                                              ", 'hidden': true, 'formation': "
                                                              "'close', 'source': {'army': "
                                                              "'Old', 'id': '../x', "
                                                              "'formation': 'open'}") "]}]");

static void
assert_survives (const MusterDocument *document)
{
  g_autoptr (MusterDocument) again = reopen (document);
  g_autoptr (GBytes) first = serialize (document);
  g_autoptr (GBytes) second = serialize (again);
  g_autofree char *log = muster_log_to_markdown (document->battle);
  g_autofree char *log_again = muster_log_to_markdown (again->battle);

  g_assert_true (muster_state_equal (muster_battle_get_state (document->battle),
                                     muster_battle_get_state (again->battle)));
  g_assert_cmpstr (log, ==, log_again);
  g_assert_true (g_bytes_equal (first, second));
}

static void
test_set_up (void)
{
  g_autoptr (MusterDocument) written = make_document (full_battle);
  g_autoptr (MusterDocument) document = reopen (written);
  const MusterState *state = muster_battle_get_state (document->battle);
  const MusterPiece *pieces = state->pieces;

  g_assert_cmpstr (muster_rules_get_key (state->rules), ==, "hit-dice");
  g_assert_cmpint (state->house.ratings[3], ==, 35);
  g_assert_cmpint (state->map->scale, ==, 5);
  g_assert_cmpint (muster_map_get (state->map, muster_hex_at (4, 3)).terrain, ==,
                   MUSTER_TERRAIN_FOREST);
  g_assert_cmpstr (muster_state_get_side_name (state, 1), ==, "Horde 2");
  g_assert_cmpstr (muster_hex_name (pieces[0].at).text, ==, "C3");
  g_assert_cmpint (pieces[0].facing, ==, MUSTER_DIRECTION_NE);
  g_assert_cmpint (pieces[0].initiative, ==, -2);
  g_assert_cmpstr (pieces[1].record->name, ==, "Orcs 2");
  g_assert_cmpstr (pieces[1].record->unit->name, ==, "Orcs");
  g_assert_cmpstr (pieces[1].record->army, ==, "Old");
  g_assert_cmpint (pieces[1].formation, ==, MUSTER_FORMATION_CLOSE);
  g_assert_cmpint (pieces[1].record->unit->formation, ==, MUSTER_FORMATION_OPEN);
  g_assert_true (muster_piece_has (&pieces[1], MUSTER_CONDITION_HIDDEN));
  g_assert_cmpint (pieces[2].host, ==, 1);
  g_assert_true (muster_battle_get_side_rolls (document->battle, 1));
  g_assert_true (muster_battle_get_hero_rolls (document->battle, "Brenna"));
  assert_survives (written);
}

static void
give (MusterBattle *battle, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_battle_give (battle, &order, NULL, &error);
  g_assert_no_error (error);
}

static void
give_rulings (MusterBattle *battle)
{
  const MusterState *setup = muster_battle_get_setup (battle);
  MusterHouseRules house = setup->house;
  MusterHex hex = muster_hex_at (11, 0);

  house.rout_dc++;
  give (battle, (MusterOrder){ MUSTER_ORDER_HOUSE_RULES, .house = &house });
  give (battle, (MusterOrder){ MUSTER_ORDER_NOTE, .text = "\"Rain\"\n" });
  give (battle, (MusterOrder){ MUSTER_ORDER_HIDE, .piece = 0 });
  give (battle, (MusterOrder){ MUSTER_ORDER_KILL, .piece = 1, .amount = 3, .text = "Plague" });
  give (battle, (MusterOrder){ MUSTER_ORDER_PAINT, .hexes = &hex, .n_hexes = 1,
                               .terrain = MUSTER_TERRAIN_GATE, .height = 2 });
  give (battle, (MusterOrder){ MUSTER_ORDER_REINFORCE, .record = setup->pieces[0].record,
                               .hex = muster_hex_at (12, 0) });
  give (battle,
        (MusterOrder){ MUSTER_ORDER_REINFORCE, .record = setup->pieces[setup->n_pieces - 1].record,
                       .side = 1, .hex = muster_hex_at (13, 0) });
}

static void
test_history (gconstpointer rules)
{
  g_autoptr (MusterDocument) document = make_battle (rules, 3, 40);
  g_autoptr (MusterDocument) again = NULL;

  muster_roller_init_seeded (muster_battle_get_roller (document->battle), 1);
  play_turns (document->battle, 2);
  give_rulings (document->battle);
  play_turns (document->battle, 200);
  assert_survives (document);

  muster_battle_undo (document->battle);
  again = reopen (document);
  muster_battle_redo (document->battle);
  muster_battle_redo (again->battle);
  g_assert_true (muster_state_equal (muster_battle_get_state (document->battle),
                                     muster_battle_get_state (again->battle)));

  g_assert_true (muster_document_fold (document));
  assert_survives (document);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {

    { BATTLE (SIDES ", 'map': {'columns': 3}"), "Orcs 2" },
    { BATTLE (SIDES ", 'map': {'hexes': [{'at': 'Z99'}]}"), "map.hexes[0].at: Z99 is off the map" },
    { BATTLE (SIDES ", 'house-rules': {'ratings': {'31': 1}}"), "house-rules.ratings.31" },
    { BATTLE (SIDES ", 'backdrop': {'hex-width': 9, 'row-height': 9, 'hash': '../../notes'}"),
      "backdrop.hash" },
    { BATTLE (SIDES ", 'history': {'position': -1}"), "history.position" },
    { BATTLE (SIDES ", 'history': {'entries': [[]]}"), "entries[0]: This entry has no events" },
    { EVENT ("'event': 'dance'"), "history.entries[0][0].event" },
    { EVENT ("'event': 'round', 'to': 'A1'"), "“to” is unknown" },
    { EVENT ("'event': 'enter'"), "“unit” or “hero”" },
    { EVENT ("'event': 'condition', 'piece': 0, 'which': ['asleep']"), "which[0]" },
    { EVENT ("'event': 'face', 'piece': 7"), "history" },
    { EVENT ("'event': 'place', 'piece': 0, 'from': 'A1', 'to': 'GR200'"), "history" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], MUSTER_ERROR_INVALID, cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle-format/set-up", test_set_up);
  g_test_add_data_func ("/battle-format/history/battle-rating", "battle-rating", test_history);
  g_test_add_data_func ("/battle-format/history/hit-dice", "hit-dice", test_history);
  g_test_add_func ("/battle-format/refusals", test_refusals);
  return g_test_run ();
}
