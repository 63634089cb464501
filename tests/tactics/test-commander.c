/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-rule-sets.h"
#include "support/field.h"
#include "support/plain-commander.h"
#include "tactics/muster-commander.h"

#define ORCS "'troops': [{'creature': 'Orc', 'count': 50}]"
#define WOLVES "'troops': [{'creature': 'Dire Wolf', 'count': 20}]"
#define SCOUTS "'troops': [{'creature': 'Scout', 'count': 50}]"
#define COLUMN_D(terrain) \
  "{'at': 'D1', 'terrain': '" terrain "'}, {'at': 'D2', 'terrain': '" terrain \
  "'}, {'at': 'D4', 'terrain': '" terrain "'}"

/* The first unit of @west is to act, on a map of 12 by 5. */
static MusterBattle *
start (const char *rules, const char *hexes, const char *west, const char *east)
{
  MusterBattle *battle = field_parse (
      "'rules': '%s', 'map': {'columns': 12, 'rows': 5, 'hexes': [%s]}, 'sides': ["
      "{'name': 'West', 'units': [{'initiative': 99, %s}]}, {'name': 'East', 'units': [{%s}]}]",
      rules, hexes, west, east);

  muster_roller_init_seeded (muster_battle_get_roller (battle), 1);
  g_assert_true (muster_battle_give (battle, &(MusterOrder){ MUSTER_ORDER_START }, NULL, NULL));
  return battle;
}

static const MusterState *
play (MusterBattle *battle, MusterStintKind kind)
{
  g_autoptr (MusterCommander) commander = muster_commander_new ();
  MusterStint stint = muster_stint_begin (muster_battle_get_state (battle), kind, 1);

  do
    g_assert_true (muster_battle_run (battle, muster_commander_play_turn, commander, NULL, NULL));
  while (muster_stint_goes_on (&stint, muster_battle_get_state (battle)));
  return muster_battle_get_state (battle);
}

/* Returns: the ACTION event of the next turn */
static const MusterEvent *
play_action (MusterBattle *battle)
{
  guint n_events = 0;
  const MusterEvent *events;

  play (battle, MUSTER_STINT_TURN);
  events = muster_entry_get_events (
      muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1), &n_events);
  for (; events->kind != MUSTER_EVENT_ACTION; events++)
    g_assert_cmpuint (--n_events, >, 0);
  return events;
}

static void
test_goes_round_water (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle =
      start (rules, COLUMN_D ("water") ", {'at': 'D3', 'terrain': 'water'}", WOLVES ", 'at': 'C1'",
             WOLVES ", 'at': 'E1'");

  g_assert_cmpint (play (battle, MUSTER_STINT_BATTLE)->winner, >=, 0);
}

static void
test_batters_a_gate (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle = start (
      rules, COLUMN_D ("wall") ", {'at': 'D5', 'terrain': 'wall'}, {'at': 'D3', 'terrain': 'gate'}",
      WOLVES ", 'at': 'A1'", WOLVES ", 'at': 'L1'");
  const MusterState *state = play (battle, MUSTER_STINT_BATTLE);

  g_assert_cmpint (state->winner, >=, 0);
  g_assert_cmpint (muster_map_get (state->map, muster_hex_at (3, 2)).terrain, ==,
                   MUSTER_TERRAIN_ROAD);
}

static void
test_calls_a_draw (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle = start (
      rules,
      COLUMN_D ("water") ", {'at': 'D5', 'terrain': 'water'}, {'at': 'D3', 'terrain': 'water'}",
      WOLVES ", 'at': 'A1'", WOLVES ", 'at': 'L1'");
  const MusterState *state = play (battle, MUSTER_STINT_BATTLE);

  g_assert_cmpint (state->winner, ==, MUSTER_DRAW);
  g_assert_cmpint (state->round, <, 20);
}

static void
test_shoots_and_falls_back (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle =
      start (rules, "", SCOUTS ", 'at': 'F3', 'formation': 'skirmish'",
             "'troops': [{'creature': 'Zombie', 'count': 300}], 'at': 'H3'");

  g_assert_true (muster_battle_give (
      battle, &(MusterOrder){ MUSTER_ORDER_STRENGTH, 1, .amount = -18 }, NULL, NULL));
  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_ATTACK);
  g_assert_cmpint (
      muster_hex_distance (muster_battle_get_state (battle)->pieces[0].at, muster_hex_at (7, 2)), >,
      2);
}

static void
test_holds_a_rampart (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle = start (rules, "{'at': 'A3', 'terrain': 'rampart'}",
                                           WOLVES ", 'at': 'A3'", WOLVES ", 'at': 'L3'");

  play (battle, MUSTER_STINT_ROUNDS);
  g_assert_true (
      muster_hex_equal (muster_battle_get_state (battle)->pieces[0].at, muster_hex_at (0, 2)));
}

static void
test_breathes (gconstpointer rules)
{
  g_autoptr (MusterBattle) battle =
      start (rules, "", "'troops': [{'creature': 'Adult Red Dragon'}], 'at': 'A3'",
             "'troops': [{'creature': 'Orc', 'count': 300}], 'at': 'C3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_AREA);
}

static void
test_beats_a_plain_commander (gconstpointer rules)
{
  g_assert_cmpfloat (plain_commander_challenge (muster_rule_sets_find (rules, NULL), 500000, 300),
                     >=, 0.7);
}

static void
test_picks_the_target_it_can_hurt (void)
{
  g_autoptr (MusterBattle) battle = start (
      "hit-dice", "", ORCS ", 'at': 'C3'",
      "'troops': [{'creature': 'Werewolf', 'count': 5}], 'at': 'D3'}, {" ORCS ", 'at': 'B3'");

  g_assert_cmpint (play_action (battle)->other, ==, 2);
}

static void
test_guards_against_a_charge (void)
{
  g_autoptr (MusterBattle) battle =
      start ("battle-rating", "", WOLVES ", 'at': 'A3'", WOLVES ", 'cavalry': true, 'at': 'D3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_GUARD);
}

static void
test_rushes_a_rampart (void)
{
  g_autoptr (MusterBattle) battle = start ("battle-rating", "{'at': 'G3', 'terrain': 'rampart'}",
                                           WOLVES ", 'at': 'B3'", SCOUTS ", 'at': 'G3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_DASH);
}

static void
test_hunts_down_a_lone_shooter (void)
{
  g_autoptr (MusterBattle) battle = start (
      "battle-rating", "", WOLVES ", 'at': 'B3'}, {" WOLVES ", 'at': 'A3'", SCOUTS ", 'at': 'G3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_DASH);
}

static void
test_defends_when_outmatched (void)
{
  g_autoptr (MusterBattle) battle =
      start ("battle-rating", "", WOLVES ", 'at': 'A3'",
             "'troops': [{'creature': 'Ogre', 'count': 28}], 'at': 'B3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_DEFEND);
}

static void
test_breaks_a_shield_wall (void)
{
  g_autoptr (MusterBattle) battle =
      start ("hit-dice", "",
             "'troops': [{'creature': 'Knight', 'count': 20}], 'mount': 'Warhorse', 'at': 'A3'",
             "'troops': [{'creature': 'Guard', 'count': 100}], 'formation': 'close', 'at': 'E3'");

  g_assert_cmpint (play_action (battle)->action.value, ==, MUSTER_ACTION_BREAKTHROUGH);
}

static void
add_for_both (const char *name, GTestDataFunc test)
{
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    const char *key = muster_rules_get_key (muster_rule_sets_get (i));
    g_autofree char *path = g_strdup_printf ("/commander/%s/%s", name, key);

    g_test_add_data_func (path, key, test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("goes-round-water", test_goes_round_water);
  add_for_both ("batters-a-gate", test_batters_a_gate);
  add_for_both ("calls-a-draw", test_calls_a_draw);
  add_for_both ("shoots-and-falls-back", test_shoots_and_falls_back);
  add_for_both ("holds-a-rampart", test_holds_a_rampart);
  add_for_both ("breathes", test_breathes);
  g_test_add_func ("/commander/picks-the-target-it-can-hurt", test_picks_the_target_it_can_hurt);
  g_test_add_func ("/commander/guards-against-a-charge", test_guards_against_a_charge);
  g_test_add_func ("/commander/rushes-a-rampart", test_rushes_a_rampart);
  g_test_add_func ("/commander/hunts-down-a-lone-shooter", test_hunts_down_a_lone_shooter);
  g_test_add_func ("/commander/defends-when-outmatched", test_defends_when_outmatched);
  g_test_add_func ("/commander/breaks-a-shield-wall", test_breaks_a_shield_wall);
  add_for_both ("beats-a-plain-commander", test_beats_a_plain_commander);
  return g_test_run ();
}
