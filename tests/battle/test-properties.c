/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays random orders under random house rules, and checks what must hold whatever they are. */

#include "battle/muster-area.h"
#include "battle/muster-log.h"
#include "battle/muster-reach.h"
#include "files/muster-document.h"
#include "rules/muster-rule-sets.h"
#include "support/field.h"
#include "tactics/muster-commander.h"

#include <glib/gstdio.h>

#define N_BATTLES 12
#define N_ORDERS 400

static const char three_sides[] =
    "'map': {'columns': 7, 'rows': 7, 'hexes': [{'at': 'D3', 'terrain': 'gate'}, {'at': 'D4', "
    "'terrain': 'wall'},"
    "  {'at': 'E5', 'terrain': 'rampart', 'height': 2}, {'at': 'B5', 'terrain': 'water'}, {'at': "
    "'C2', 'terrain': 'forest'}]},"
    "'sides': ["
    " {'name': 'A', 'units': [{'name': 'Fangs', 'troops': [{'creature': 'Orc', 'count': 44}, "
    "{'creature': 'Troll', 'count': 2}]},"
    "   {'troops': [{'creature': 'Goblin', 'count': 30}], 'mount': 'Worg'}, {'troops': "
    "[{'creature': 'Young Red Dragon'}]}],"
    "  'heroes': [{'name': 'Vask', 'class': 'wizard', 'level': 9, 'embedded-in': 'Fangs'}]},"
    " {'name': 'B', 'units': [{'name': 'Watch', 'troops': [{'creature': 'Guard', 'count': 200}], "
    "'formation': 'close'},"
    "   {'troops': [{'creature': 'Scout', 'count': 60}]}],"
    "  'heroes': [{'name': 'Brenna', 'level': 9, 'embedded-in': 'Watch'}, {'name': 'Oskar', "
    "'level': 3, 'embedded-in': 'Watch'},"
    "   {'name': 'Tam', 'class': 'ranger', 'level': 12}]},"
    " {'name': 'C', 'units': [{'troops': [{'creature': 'Rat', 'count': 101}]}, {'troops': "
    "[{'creature': 'Veteran', 'count': 6}]}]}]";

typedef struct {
  GRand *rand;
  MusterBattle *battle;
  MusterCommander *commander;
  MusterDice *fireball;

  /* What the order in hand points to. */
  MusterHex hexes[2];
  MusterAreaEffect area;
  MusterHouseRules house;
  MusterLeaning leanings[MUSTER_N_ROLL_PARTS];
} Game;

static int
pick (Game *game, int least, int most)
{
  return g_rand_int_range (game->rand, least, most + 1);
}

static void
pick_house_rules (Game *game, gboolean with_figures)
{
  guint n_options = 0;
  const MusterHouseOption *options = muster_house_options (&n_options);

  game->house = muster_battle_get_state (game->battle)->house;
  for (guint i = 0; i < n_options; i++) {
    if (pick (game, 0, 1) && (with_figures || !options[i].sets_figures))
      muster_house_option_set (&options[i], &game->house,
                               pick (game, options[i].min, MIN (options[i].max, 4)));
  }
}

static MusterHex
pick_hex_near (Game *game, MusterHex hex)
{
  for (int steps = pick (game, 1, 2); steps > 0; steps--)
    hex = muster_hex_step (hex, pick (game, 0, MUSTER_N_DIRECTIONS - 1));
  return hex;
}

static MusterOrderKind
pick_kind (Game *game)
{
  static const MusterOrderKind common[] = { MUSTER_ORDER_MOVE, MUSTER_ORDER_ATTACK,
                                            MUSTER_ORDER_END };

  if (pick (game, 0, 5) == 0)
    return pick (game, MUSTER_ORDER_PLACE,
                 pick (game, 0, 3) == 0 ? MUSTER_ORDER_DRAW : MUSTER_ORDER_NOTE);
  return pick (game, 0, 1) ? common[pick (game, 0, 2)]
                           : (MusterOrderKind) pick (game, MUSTER_ORDER_START, MUSTER_ORDER_END);
}

/* Legal or not. */
static MusterOrder
pick_order (Game *game)
{
  const MusterState *state = muster_battle_get_state (game->battle);
  MusterHex near = muster_state_is_on_map (state, state->turn.piece) ? state->turn.stride.at
                                                                     : muster_hex_at (3, 3);
  MusterOrder order = { pick_kind (game), .hexes = game->hexes, .area = &game->area,
                        .house = &game->house, .leanings = game->leanings };

  order.piece = pick (game, -1, state->n_pieces - 1);
  order.target = pick (game, -1, state->n_pieces - 1);
  order.hex = game->hexes[0] = pick_hex_near (game, near);
  game->hexes[1] = pick_hex_near (game, order.hex);
  order.n_hexes = pick (game, 1, 2);
  order.direction = pick (game, 0, MUSTER_N_DIRECTIONS - 1);
  order.formation = pick (game, 0, MUSTER_N_FORMATIONS - 1);
  order.amount = pick (game, -9, 9);
  order.troop = pick (game, 0, 3) == 0;
  order.side = pick (game, 0, 3);
  order.hidden = pick (game, 0, 1);
  order.terrain = pick (game, MUSTER_UNCHANGED, MUSTER_N_TERRAINS - 1);
  order.height = pick (game, MUSTER_UNCHANGED, 2);
  order.text = order.kind != MUSTER_ORDER_ATTACK ? "Why <not>" : NULL;
  order.record = state->pieces[pick (game, 0, state->n_pieces - 1)].record;
  game->area = (MusterAreaEffect){ pick (game, 1, 12),
                                   { game->fireball, MUSTER_DAMAGE_FIRE },
                                   .save = MUSTER_ABILITY_DEX,
                                   .dc = 15,
                                   .half = TRUE };
  game->leanings[pick (game, 0, MUSTER_N_ROLL_PARTS - 1)] =
      (MusterLeaning){ pick (game, 0, 3) == 0, pick (game, 0, 3) == 0, pick (game, -2, 2) };
  pick_house_rules (game, FALSE);
  return order;
}

static void
assert_sound (const MusterState *state)
{
  guint n_occupied = 0;
  guint n_active = 0;

  for (guint index = 0; index < muster_map_count_indices (state->map); index++)
    n_occupied += state->occupants[index] != MUSTER_NOBODY;

  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];

    if (piece->status == MUSTER_STATUS_ACTIVE) {
      n_active++;
      g_assert_cmpint (muster_state_get_occupant (state, piece->at), ==, id);
      g_assert_cmpint (piece->living, >, 0);
    } else if (piece->status == MUSTER_STATUS_EMBEDDED) {
      g_assert_true (muster_state_is_on_map (state, piece->host));
    }
  }
  g_assert_cmpuint (n_occupied, ==, n_active);
}

static void
assert_reach_is_what_is_accepted (const MusterState *state)
{
  g_autoptr (MusterReach) reach = muster_reach_new (state, NULL);

  for (int row = 0; row < state->map->rows; row++) {
    for (int column = 0; column < state->map->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);
      MusterRefusal refusal = muster_order_check (
          &(MusterOrder){ MUSTER_ORDER_MOVE, .hexes = &hex, .n_hexes = 1 }, state);

      g_assert_cmpint (refusal == MUSTER_ALLOWED, ==, muster_reach_contains (reach, hex, NULL));
    }
  }
}

static void
assert_odds_are_whole (const MusterState *state, const MusterOrder *order)
{
  g_autoptr (MusterPreview) preview = muster_preview_new (state, order);
  double total = 0;

  for (guint i = 0; preview != NULL && i < preview->outcomes->len; i++)
    total += g_array_index (preview->outcomes, MusterOutcome, i).chance;
  g_assert_cmpfloat_with_epsilon (total, preview != NULL, 1e-9);
}

static void
assert_undoes (MusterBattle *battle, const MusterState *before)
{
  g_autoptr (MusterState) after = muster_state_copy (muster_battle_get_state (battle));

  muster_battle_undo (battle);
  g_assert_true (muster_state_equal (muster_battle_get_state (battle), before));
  muster_battle_redo (battle);
  g_assert_true (muster_state_equal (muster_battle_get_state (battle), after));
}

static void
play_one (Game *game)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (game->battle));
  guint position = muster_battle_get_position (game->battle);
  MusterOrder order = pick_order (game);

  assert_odds_are_whole (before, &order);
  if (pick (game, 0, 7) == 0) {
    assert_reach_is_what_is_accepted (before);
    g_assert_cmpint (
        muster_battle_run (game->battle, muster_commander_play_turn, game->commander, NULL, NULL),
        ==, muster_state_is_in_play (before));
  } else {
    g_assert_cmpint (muster_battle_give (game->battle, &order, NULL, NULL), ==,
                     muster_order_check (&order, before) == MUSTER_ALLOWED);
  }

  assert_sound (muster_battle_get_state (game->battle));
  if (muster_battle_get_position (game->battle) > position)
    assert_undoes (game->battle, before);
  else
    g_assert_true (muster_state_equal (muster_battle_get_state (game->battle), before));
}

static void
assert_reopens (MusterBattle *battle)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "battle.muster", NULL);
  g_autoptr (MusterDocument) opened = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *log = muster_log_to_markdown (battle);
  g_autofree char *log_again = NULL;

  muster_document_save (&(MusterDocument){ .battle = battle }, path, &error);
  g_assert_no_error (error);
  opened = muster_document_load (path, NULL, &error);
  g_assert_no_error (error);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));

  g_assert_true (muster_state_equal (muster_battle_get_state (opened->battle),
                                     muster_battle_get_state (battle)));
  log_again = muster_log_to_markdown (opened->battle);
  g_assert_cmpstr (log_again, ==, log);
}

static void
assert_folds (MusterBattle *battle)
{
  g_autoptr (MusterState) before = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (MusterState) replayed = NULL;

  muster_battle_fold (battle, muster_battle_get_position (battle) * 3 / 4);
  replayed = muster_battle_look_back (battle, muster_battle_get_position (battle));
  g_assert_true (muster_state_equal (replayed, before));
  assert_reopens (battle);
}

static void
test_random_orders (gconstpointer rules)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 1000 : N_BATTLES); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (MusterBattle) battle =
        field_parse ("'rules': '%s', %s", (const char *) rules, three_sides);
    g_autoptr (MusterCommander) commander = muster_commander_new ();
    g_autoptr (MusterDice) fireball = muster_dice_parse ("8d6", NULL);
    Game game = { rand, battle, commander, fireball };

    g_test_message ("seed %u", seed);
    muster_roller_init_seeded (muster_battle_get_roller (battle), seed);
    pick_house_rules (&game, TRUE);
    g_assert_true (muster_battle_give (
        battle, &(MusterOrder){ MUSTER_ORDER_HOUSE_RULES, .house = &game.house }, NULL, NULL));
    g_assert_true (muster_battle_give (battle, &(MusterOrder){ MUSTER_ORDER_START }, NULL, NULL));

    for (guint i = 0; i < N_ORDERS; i++)
      play_one (&game);
    for (guint id = 0; id < muster_battle_get_state (battle)->n_pieces; id++)
      muster_profile_free (muster_profile_new (muster_battle_get_state (battle), id));
    assert_reopens (battle);
    assert_folds (battle);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/properties/battle-rating", "battle-rating", test_random_orders);
  g_test_add_data_func ("/properties/hit-dice", "hit-dice", test_random_orders);
  return g_test_run ();
}
