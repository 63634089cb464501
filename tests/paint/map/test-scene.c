/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas.h"
#include "skirmish.h"

#include "paint/map/muster-replay.h"

static const MusterGrid grid = { .hex_width = 64 };

/* Piece 0 is on B2 and the enemy's piece 2 on E2. */
static MusterBattle *
begin (void)
{
  g_autoptr (MusterMap) map = muster_map_new (7, 6, 10);
  MusterHex hexes[] = { muster_hex_at (1, 1), muster_hex_at (1, 4), muster_hex_at (4, 1),
                        muster_hex_at (5, 4) };

  return begin_skirmish ("hit-dice", map, hexes, G_N_ELEMENTS (hexes));
}

static void
note_damage (MusterHex hex, gboolean ground, gpointer notes)
{
  if (notes != NULL && !muster_hex_equal (hex, MUSTER_NOWHERE) &&
      strstr (((GString *) notes)->str, muster_hex_name (hex).text) == NULL)
    g_string_append_printf (notes, "%s%s ", muster_hex_name (hex).text, ground ? " ground" : "");
}

static void
assert_damage (MusterScene *scene, MusterBattle *battle, MusterOrder order, const char *expected)
{
  g_string_truncate (scene->data, 0);
  give_order (battle, order);
  muster_scene_set_state (scene, muster_battle_get_state (battle));
  g_assert_cmpstr (((GString *) scene->data)->str, ==, expected);
}

static void
test_damage (void)
{
  g_autoptr (MusterBattle) battle = begin ();
  g_autoptr (GString) notes = g_string_new (NULL);
  MusterHex c2 = muster_hex_at (2, 1);
  MusterHex a1 = muster_hex_at (0, 0);
  MusterScene scene;

  muster_scene_init (&scene, note_damage, notes);
  muster_scene_set_state (&scene, muster_battle_get_state (battle));
  assert_damage (&scene, battle, (MusterOrder){ MUSTER_ORDER_NOTE, .text = "Rain" }, "");
  assert_damage (&scene, battle, (MusterOrder){ MUSTER_ORDER_MOVE, .hexes = &c2, .n_hexes = 1 },
                 "B2 C2 ");
  assert_damage (&scene, battle, (MusterOrder){ MUSTER_ORDER_STRENGTH, .piece = 2, .amount = -9 },
                 "E2 ");
  assert_damage (&scene, battle,
                 (MusterOrder){ MUSTER_ORDER_PAINT, .hexes = &a1, .n_hexes = 1,
                                .terrain = MUSTER_TERRAIN_WATER },
                 "A1 ground ");
  assert_damage (&scene, battle, (MusterOrder){ MUSTER_ORDER_END }, "C2 B5 ");
  muster_scene_clear (&scene);
}

static Canvas *
paint_for (MusterBattle *battle, const MusterAudience *audience)
{
  Canvas *canvas = canvas_new ();
  MusterScene scene;

  muster_scene_init (&scene, note_damage, NULL);
  muster_scene_set_audience (&scene, audience);
  muster_scene_set_state (&scene, muster_battle_get_state (battle));
  muster_scene_paint (&scene, canvas, &grid);
  muster_scene_clear (&scene);
  return canvas;
}

/* Whether @audience can see that @order was given. */
static gboolean
shows (MusterBattle *battle, const MusterAudience *audience, MusterOrder order)
{
  g_autoptr (Canvas) before = paint_for (battle, audience);
  g_autoptr (Canvas) after = NULL;

  give_order (battle, order);
  after = paint_for (battle, audience);
  return canvas_compare (before, after) > 0;
}

static void
test_hidden (void)
{
  g_autoptr (MusterBattle) battle = begin ();
  MusterAudience players = { .players = TRUE };
  MusterHex c2 = muster_hex_at (2, 1);
  g_autofree char *told = NULL;
  g_autofree char *known = NULL;

  g_assert_true (shows (battle, NULL, (MusterOrder){ MUSTER_ORDER_HIDE, .piece = 0 }));
  g_assert_false (
      shows (battle, &players, (MusterOrder){ MUSTER_ORDER_MOVE, .hexes = &c2, .n_hexes = 1 }));
  g_assert_null (muster_replay_new (get_last_entry (battle), &players, FALSE));

  told = muster_audience_describe_hex (&players, muster_battle_get_state (battle), c2);
  known = muster_audience_describe_hex (NULL, muster_battle_get_state (battle), c2);
  g_assert_cmpstr (told, ==, "C2, Plain");
  g_assert_true (g_pattern_match_simple ("C2, Plain, Watch, West, 220*hidden", known));
}

static void
test_hidden_hero_adds_nothing (void)
{
  g_autoptr (MusterBattle) battle = begin ();
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Spy");
  g_autoptr (MusterRecord) record = muster_record_new_for_hero (sheet, NULL, NULL, NULL);
  MusterPieceId spy = (int) muster_battle_get_state (battle)->n_pieces;
  MusterAudience players = { .players = TRUE };

  give_order (battle, (MusterOrder){ MUSTER_ORDER_REINFORCE, .hex = MUSTER_NOWHERE,
                                     .record = record, .hidden = TRUE });
  g_assert_false (shows (battle, &players, (MusterOrder){ MUSTER_ORDER_EMBED, spy, 0 }));
  g_assert_true (shows (battle, &players, (MusterOrder){ MUSTER_ORDER_REVEAL, spy }));
}

static void
test_disclosure (void)
{
  g_autoptr (MusterBattle) battle = begin ();
  MusterAudience words = { TRUE, 1 << 0, MUSTER_DISCLOSE_WORDS };
  MusterAudience nothing = { TRUE, 1 << 0, MUSTER_DISCLOSE_NOTHING };
  g_autofree char *strength = NULL;

  g_assert_true (
      shows (battle, &nothing, (MusterOrder){ MUSTER_ORDER_STRENGTH, .piece = 0, .amount = -1 }));
  g_assert_false (
      shows (battle, &words, (MusterOrder){ MUSTER_ORDER_STRENGTH, .piece = 2, .amount = -20 }));
  g_assert_true (
      shows (battle, &words, (MusterOrder){ MUSTER_ORDER_STRENGTH, .piece = 2, .amount = -90 }));
  strength = muster_audience_format_strength (&words, muster_battle_get_state (battle), 2);
  g_assert_cmpstr (strength, ==, "Bloodied");
  g_assert_false (
      shows (battle, &nothing, (MusterOrder){ MUSTER_ORDER_STRENGTH, .piece = 2, .amount = -100 }));
}

static void
test_token_tells (void)
{
  static const MusterOrder orders[] = {
    { MUSTER_ORDER_DEFEND },
    { MUSTER_ORDER_TURN, .direction = MUSTER_DIRECTION_SW },
    { MUSTER_ORDER_SET_FORMATION, .formation = MUSTER_FORMATION_CLOSE },
    { MUSTER_ORDER_SET_FORMATION, .formation = MUSTER_FORMATION_SKIRMISH },
    { MUSTER_ORDER_END },
    { MUSTER_ORDER_GUARD },
  };
  g_autoptr (MusterBattle) battle = begin ();

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    g_assert_true (shows (battle, NULL, orders[i]));
}

/* The cache repaints only so far around a token. */
static void
test_token_extent (void)
{
  static const double widths[] = { 5, 15, 24, 33, 64, 200 };
  g_autoptr (Canvas) blank = canvas_new ();

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++) {
    g_autoptr (Canvas) canvas = canvas_new ();
    int extent = (int) (widths[i] * MUSTER_TOKEN_EXTENT) + 2;

    for (int side = 0; side < MUSTER_MAX_SIDES; side++) {
      MusterToken token = {
        "The Most Honourable Company of Pike & Shot",
        side,
        side,
        MUSTER_SIZE_GARGANTUAN,
        .strength = 9999999,
        .n_heroes = 1,
        .conditions = MUSTER_CONDITION_DEFENDING | MUSTER_CONDITION_GUARDING,
        TRUE,
        side,
        TRUE,
        side % MUSTER_N_FORMATIONS,
      };

      muster_token_paint (&token, canvas, (MusterPoint){ 200, 200 }, widths[i], MUSTER_LOOK_LIGHT);
    }
    cairo_set_operator (canvas, CAIRO_OPERATOR_CLEAR);
    cairo_rectangle (canvas, 200 - extent, 200 - extent, 2 * extent, 2 * extent);
    cairo_fill (canvas);
    g_assert_cmpint (canvas_compare (canvas, blank), ==, 0);
  }
}

static void
test_replay (void)
{
  g_autoptr (MusterBattle) battle = begin ();
  MusterHex d2 = muster_hex_at (3, 1);
  MusterAudience gm = { 0 };
  g_autoptr (MusterReplay) replay = NULL;

  give_order (battle, (MusterOrder){ MUSTER_ORDER_MOVE, .hexes = &d2, .n_hexes = 1 });
  replay = muster_replay_new (get_last_entry (battle), &gm, FALSE);
  g_assert_cmpuint (muster_replay_count_effects (replay), ==, 2);
  g_assert_cmpint (muster_replay_get_walker (replay, 0), ==, 0);
  g_assert_cmpint (muster_replay_get_walker (replay, 1), ==, MUSTER_NOBODY);
  g_assert_true (muster_replay_is_over (replay, 1));

  /* With reduced motion nothing walks. */
  g_assert_null (muster_replay_new (get_last_entry (battle), &gm, TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/damage", test_damage);
  g_test_add_func ("/scene/hidden", test_hidden);
  g_test_add_func ("/scene/hidden-hero-adds-nothing", test_hidden_hero_adds_nothing);
  g_test_add_func ("/scene/disclosure", test_disclosure);
  g_test_add_func ("/scene/token-tells", test_token_tells);
  g_test_add_func ("/scene/token-extent", test_token_extent);
  g_test_add_func ("/scene/replay", test_replay);
  return g_test_run ();
}
