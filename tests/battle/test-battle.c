/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-area.h"
#include "battle/muster-setup.h"
#include "rules/muster-rule-sets.h"
#include "support/field.h"

#define GIVE(battle, ...) \
  g_assert_true (muster_battle_give ((battle), &(MusterOrder){ __VA_ARGS__ }, NULL, NULL))

enum {
  ORCS,
  GUARDS
};

static MusterBattle *
new_duel (void)
{
  return field_parse (
      "'sides': [{'name': 'A', 'units': [{'troops': [{'creature': 'Orc', 'count': 100}], 'at': "
      "'A1', 'initiative': 20}]},"
      "{'name': 'B', 'units': [{'troops': [{'creature': 'Guard', 'count': 400}], 'at': 'B1'}]}]");
}

static const MusterEvent *
get_last_contest (MusterBattle *battle)
{
  guint n_events = 0;
  const MusterEvent *events = muster_entry_get_events (
      muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1), &n_events);

  while (events->kind != MUSTER_EVENT_CONTEST)
    events++;
  return events;
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_undo_runs_through_the_setup (void)
{
  g_autoptr (MusterBattle) battle = new_duel ();
  guint n_discards = 0;

  g_signal_connect_swapped (battle, "discarding", G_CALLBACK (count), &n_discards);
  GIVE (battle, MUSTER_ORDER_PLACE, ORCS, .hex = muster_hex_at (4, 4));
  g_assert_cmpuint (muster_battle_count_entries (battle), ==, 0);
  GIVE (battle, MUSTER_ORDER_START);

  muster_battle_undo (battle);
  g_assert_cmpuint (n_discards, ==, 0);
  muster_battle_undo (battle);
  g_assert_cmpuint (n_discards, ==, 1);
  g_assert_cmpint (muster_battle_get_state (battle)->pieces[ORCS].at.r, ==, 0);
  g_assert_false (muster_battle_can_undo (battle));

  muster_battle_redo (battle);
  muster_battle_redo (battle);
  g_assert_cmpint (muster_battle_get_state (battle)->round, ==, 1);
  g_assert_cmpint (muster_battle_get_state (battle)->pieces[ORCS].at.r, ==, 4);
}

static void
test_rolls_afresh_after_undo (void)
{
  g_autoptr (MusterBattle) battle = new_duel ();
  guint faces_seen = 0;

  muster_roller_init_seeded (muster_battle_get_roller (battle), 1);
  GIVE (battle, MUSTER_ORDER_START);
  for (guint i = 0; i < 400; i++) {
    GIVE (battle, MUSTER_ORDER_ATTACK, .target = GUARDS);
    faces_seen |= 1U << (get_last_contest (battle)->contest.attack.face - 1);
    muster_battle_undo (battle);
  }
  g_assert_cmphex (faces_seen, ==, 0xfffff);
}

static void
test_waits_for_the_table (void)
{
  g_autoptr (MusterBattle) battle = new_duel ();
  g_autoptr (GArray) typed = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
  g_autoptr (GError) error = NULL;
  const MusterOrder attack = { MUSTER_ORDER_ATTACK, .target = GUARDS };
  MusterRoller next;

  GIVE (battle, MUSTER_ORDER_START);
  muster_battle_set_side_rolls (battle, 1, TRUE);
  next = *muster_battle_get_roller (battle);

  g_assert_false (muster_battle_give (battle, &attack, typed, &error));
  g_assert_error (error, MUSTER_REFUSAL, MUSTER_REFUSED_NEEDS_DICE);
  g_assert_cmpstr (muster_battle_get_need (battle)->question, ==, "Guards: d20 + 20");
  g_assert_cmpuint (muster_battle_get_position (battle), ==, 1);

  g_array_append_vals (typed, &(MusterTyped){ 20 }, 1);
  g_assert_true (muster_battle_give (battle, &attack, typed, NULL));
  g_assert_cmpint (get_last_contest (battle)->contest.attack.face, ==,
                   muster_roller_die (&next, 20));
  g_assert_true (get_last_contest (battle)->contest.defence.typed);
}

static void
test_picture_undoes_with_its_setup (void)
{
  g_autoptr (MusterBattle) battle = new_duel ();
  char hash[] = "harrow";

  muster_battle_set_backdrop (battle, &(MusterBackdrop){ hash });
  GIVE (battle, MUSTER_ORDER_PLACE, ORCS, .hex = muster_hex_at (4, 4));
  muster_battle_set_setup (battle, muster_state_copy (muster_battle_get_setup (battle)));
  muster_battle_set_backdrop (battle, NULL);

  muster_battle_undo (battle);
  g_assert_cmpstr (muster_battle_get_backdrop (battle)->hash, ==, hash);
  muster_battle_redo (battle);
  g_assert_null (muster_battle_get_backdrop (battle)->hash);
}

/* 28 kills each of 20 orcs, worth 0.2; half of it takes 14/15 of that. They save on a 14. */
static void
test_foresees_an_area_effect (void)
{
  g_autoptr (MusterBattle) battle = new_duel ();
  g_autoptr (MusterDice) dice = muster_damage_parse_dice ("8d6", NULL);
  MusterAreaEffect fireball = {
    20, { dice, MUSTER_DAMAGE_FIRE }, .save = MUSTER_ABILITY_DEX, .dc = 15, .half = TRUE
  };
  MusterAreaOutlook outlook;

  GIVE (battle, MUSTER_ORDER_START);
  outlook = muster_area_foresee (
      muster_battle_get_state (battle),
      &(MusterOrder){ MUSTER_ORDER_AREA, MUSTER_NOBODY, ORCS, .area = &fireball });
  g_assert_cmpint (outlook.rolled, ==, 28);
  g_assert_cmpint (outlook.loss, ==, 4);
  g_assert_cmpint (outlook.loss_if_saved, ==, 3);
  g_assert_cmpfloat_with_epsilon (outlook.save_chance, 0.35, 1e-12);
}

static void
test_announces_once_when_frozen (void)
{
  MusterBattle *battle = new_duel ();
  guint n_changes = 0;
  guint n_rounds = 0;

  g_signal_connect_swapped (battle, "changed", G_CALLBACK (count), &n_changes);
  g_signal_connect_swapped (battle, "notify::round", G_CALLBACK (count), &n_rounds);
  muster_battle_freeze (battle);
  GIVE (battle, MUSTER_ORDER_START);
  GIVE (battle, MUSTER_ORDER_DEFEND);
  muster_battle_thaw (battle);
  GIVE (battle, MUSTER_ORDER_END);

  g_assert_cmpuint (n_changes, ==, 2);
  g_assert_cmpuint (n_rounds, ==, 1);
  g_assert_finalize_object (battle);
}

static void
test_update_keeps_the_deployment (void)
{
  g_autoptr (MusterBattle) battle = field_parse (
      "'sides': [{'name': 'A', 'units': ["
      "{'name': 'Fangs', 'troops': [{'creature': 'Orc'}], 'at': 'C7', 'source': {'id': 'horde'}},"
      "{'name': 'Gone', 'troops': [{'creature': 'Orc'}], 'source': {'id': 'horde'}}],"
      "'heroes': [{'name': 'Ally', 'embedded-in': 'Fangs'}]}, {'name': 'B'}]");
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (muster_battle_get_state (battle));
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("Fangs");
  g_autoptr (MusterState) state = NULL;

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (field_get_bestiary (), "Orc", NULL),
                               50);
  muster_army_add_unit (army, sheet, NULL);
  muster_setup_update_army (setup, army, "horde");
  state = muster_setup_build (setup, NULL);

  g_assert_cmpuint (state->n_pieces, ==, 2);
  g_assert_cmpint (state->pieces[0].living, ==, 50);
  g_assert_true (muster_hex_equal (state->pieces[0].at, muster_hex_at (2, 6)));
  g_assert_cmpint (state->pieces[1].host, ==, 0);
}

static void
test_deploys_sides_apart (void)
{
  g_autoptr (MusterMap) map = muster_map_new (24, 16, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterSetup) setup =
      muster_setup_new (muster_rule_sets_get (0), muster_house_rules_get_default (), map);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("Orcs");

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (field_get_bestiary (), "Orc", NULL),
                               50);
  for (int side = 0; side < MUSTER_MAX_SIDES; side++) {
    g_autoptr (MusterState) state = NULL;

    muster_setup_add_side (setup, "Side");
    for (guint i = 0; i < 5; i++)
      muster_setup_add_unit (setup, side, sheet, NULL, NULL);
    state = muster_setup_build (setup, NULL);

    g_assert_cmpint (state != NULL, ==, side > 0);
    for (guint id = 0; state != NULL && id < state->n_pieces; id++)
      g_assert_false (muster_state_is_engaged (state, id));
  }
}

/* A wall from north to south down column 12, with a gate and one rampart. */
static void
test_deploys_within_walls (void)
{
  static const char *const creatures[] = { "Guard", "Scout", "Guard", "Scout" };
  g_autoptr (MusterMap) map = muster_map_new (16, 9, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterSetup) setup = NULL;
  g_autoptr (MusterState) state = NULL;

  for (int row = 0; row < map->rows; row++)
    muster_map_paint (&map, muster_hex_at (12, row), (MusterCell){ MUSTER_TERRAIN_WALL });
  muster_map_paint (&map, muster_hex_at (12, 4), (MusterCell){ MUSTER_TERRAIN_GATE });
  muster_map_paint (&map, muster_hex_at (12, 2), (MusterCell){ MUSTER_TERRAIN_RAMPART });
  setup = muster_setup_new (muster_rule_sets_get (0), muster_house_rules_get_default (), map);
  for (int side = 0; side < 2; side++) {
    muster_setup_add_side (setup, "Side");
    for (guint i = 0; i < G_N_ELEMENTS (creatures); i++) {
      g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (creatures[i]);

      muster_unit_sheet_add_group (
          sheet, muster_bestiary_lookup (field_get_bestiary (), creatures[i], NULL), 50);
      muster_setup_add_unit (setup, side, sheet, NULL, NULL);
    }
  }
  state = muster_setup_build (setup, NULL);

  for (guint id = 0; id < state->n_pieces; id++)
    g_assert_cmpint (muster_hex_column (state->pieces[id].at) >= 12, ==, state->pieces[id].side);
  g_assert_cmpint (muster_hex_distance (state->pieces[4].at, muster_hex_at (12, 4)), ==, 1);
  g_assert_true (muster_hex_equal (state->pieces[5].at, muster_hex_at (12, 2)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle/undo-runs-through-the-setup", test_undo_runs_through_the_setup);
  g_test_add_func ("/battle/rolls-afresh-after-undo", test_rolls_afresh_after_undo);
  g_test_add_func ("/battle/waits-for-the-table", test_waits_for_the_table);
  g_test_add_func ("/battle/picture-undoes-with-its-setup", test_picture_undoes_with_its_setup);
  g_test_add_func ("/battle/foresees-an-area-effect", test_foresees_an_area_effect);
  g_test_add_func ("/battle/announces-once-when-frozen", test_announces_once_when_frozen);
  g_test_add_func ("/battle/update-keeps-the-deployment", test_update_keeps_the_deployment);
  g_test_add_func ("/battle/deploys-sides-apart", test_deploys_sides_apart);
  g_test_add_func ("/battle/deploys-within-walls", test_deploys_within_walls);
  return g_test_run ();
}
