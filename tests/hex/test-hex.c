/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-map.h"

static MusterHex
hex (const char *name)
{
  MusterHex parsed;

  g_assert_true (muster_hex_parse (name, &parsed, NULL));
  return parsed;
}

static void
test_neighbours (void)
{
  static const char *const rings[][MUSTER_N_DIRECTIONS + 1] = {
    { "D3", "C2", "B2", "B3", "B4", "C4", "C3" },
    { "D4", "D3", "C3", "B4", "C5", "D5", "C4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rings); i++) {
    MusterHex centre = hex (rings[i][MUSTER_N_DIRECTIONS]);

    for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
      g_assert_true (
          muster_hex_equal (muster_hex_step (centre, direction), hex (rings[i][direction])));
      g_assert_cmpint (muster_hex_distance (centre, hex (rings[i][direction])), ==, 1);
      g_assert_cmpint (muster_hex_direction (centre, hex (rings[i][direction])), ==, direction);
    }
  }
}

static void
test_names (void)
{
  static const char *const good[] = { "A1", "Z9", "AA10", "AZ1", "BA2", "GR200" };
  static const char *const bad[] = {
    "", "A", "3", "A0", "A201", "GS1", "A1 ", "A-1", "ZZZZZZZZZZ1"
  };
  MusterHex parsed;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
    MusterHexName name = muster_hex_name (hex (good[i]));

    g_assert_cmpstr (name.text, ==, good[i]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (muster_hex_parse (bad[i], &parsed, NULL));
  g_assert_true (muster_hex_equal (hex ("aa3"), muster_hex_at (26, 2)));
}

static void
test_walls (void)
{
  g_autoptr (MusterMap) map = muster_map_new (6, 6, MUSTER_DEFAULT_SCALE);

  muster_map_paint (&map, hex ("C3"), (MusterCell){ MUSTER_TERRAIN_WALL, 1 });
  g_assert_false (muster_map_is_clear_shot (map, hex ("B3"), hex ("D3")));
  g_assert_true (muster_map_is_clear_shot (map, hex ("B3"), hex ("C2"))); /* along its edge */

  muster_map_paint (&map, hex ("D3"), (MusterCell){ .height = 1 });
  g_assert_false (muster_map_is_clear_shot (map, hex ("B3"), hex ("D3")));
  muster_map_paint (&map, hex ("D3"), (MusterCell){ .height = 2 });
  g_assert_true (muster_map_is_clear_shot (map, hex ("B3"), hex ("D3")));
}

static void
test_no_wall_on_the_line_is_missed (void)
{
  g_autoptr (MusterMap) map = muster_map_new (11, 11, MUSTER_DEFAULT_SCALE);
  MusterHex wall = hex ("F6");

  muster_map_paint (&map, wall, (MusterCell){ MUSTER_TERRAIN_GATE });
  for (int pair = 0; pair < 121 * 121; pair++) {
    MusterHex from = muster_hex_at (pair % 11, pair / 11 % 11);
    MusterHex to = muster_hex_at (pair / 121 % 11, pair / 121 / 11);

    if (!muster_hex_equal (from, wall) && !muster_hex_equal (to, wall))
      g_assert_cmpint (muster_map_is_clear_shot (map, from, to), ==,
                       !muster_hex_is_crossed (wall, from, to));
  }
}

static void
test_painting_leaves_sharers_alone (void)
{
  g_autoptr (MusterMap) map = muster_map_new (2, 2, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterMap) shared = muster_map_ref (map);

  muster_map_paint (&map, hex ("B2"), (MusterCell){ MUSTER_TERRAIN_FOREST });
  g_assert_cmpint (muster_map_get (map, hex ("B2")).terrain, ==, MUSTER_TERRAIN_FOREST);
  g_assert_cmpint (muster_map_get (shared, hex ("B2")).terrain, ==, MUSTER_TERRAIN_PLAIN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hex/neighbours", test_neighbours);
  g_test_add_func ("/hex/names", test_names);
  g_test_add_func ("/hex/walls", test_walls);
  g_test_add_func ("/hex/no-wall-on-the-line-is-missed", test_no_wall_on_the_line_is_missed);
  g_test_add_func ("/hex/painting-leaves-sharers-alone", test_painting_leaves_sharers_alone);
  return g_test_run ();
}
