/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-map-generator.h"

/* Whether a unit on foot can go from the west edge to the east. */
static gboolean
can_cross (const MusterMap *map, gboolean gates_open)
{
  g_autofree gboolean *seen = g_new0 (gboolean, muster_map_count_indices (map));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MusterHex));

  for (int row = 0; row < map->rows; row++)
    g_array_append_vals (queue, (MusterHex[]){ muster_hex_at (0, row) }, 1);

  for (guint i = 0; i < queue->len; i++) {
    MusterHex hex = g_array_index (queue, MusterHex, i);
    MusterTerrain terrain = muster_map_get (map, hex).terrain;

    if (!muster_map_contains (map, hex) || seen[muster_map_index (map, hex)] ||
        (muster_terrain_is_impassable (terrain) && !(gates_open && terrain == MUSTER_TERRAIN_GATE)))
      continue;
    if (muster_hex_column (hex) == map->columns - 1)
      return TRUE;

    seen[muster_map_index (map, hex)] = TRUE;
    for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++)
      g_array_append_vals (queue, (MusterHex[]){ muster_hex_step (hex, direction) }, 1);
  }
  return FALSE;
}

static int
count_terrain (const MusterMap *map, MusterTerrain terrain)
{
  int count = 0;

  for (int row = 0; row < map->rows; row++) {
    for (int column = 0; column < map->columns; column++)
      count += muster_map_get (map, muster_hex_at (column, row)).terrain == terrain;
  }
  return count;
}

static void
test_passable (void)
{
  static const int sizes[][3] = { { 1, 1, 5 },    { 2, 1, 5 },   { 3, 9, 20 },   { 12, 10, 40 },
                                  { 24, 16, 40 }, { 60, 3, 20 }, { 200, 200, 1 } };

  for (int landscape = 0; landscape < MUSTER_N_LANDSCAPES; landscape++) {
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
      for (int seed = 0; seed < sizes[i][2]; seed++) {
        g_autoptr (MusterMap) map =
            muster_map_generate (landscape, sizes[i][0], sizes[i][1], 10, seed);

        g_assert_true (can_cross (map, landscape == MUSTER_LANDSCAPE_TOWN));
      }
    }
  }
}

static void
test_seeded (void)
{
  for (int landscape = 0; landscape < MUSTER_N_LANDSCAPES; landscape++) {
    g_autoptr (MusterMap) map = muster_map_generate (landscape, 24, 16, 30, 7);
    g_autoptr (MusterMap) again = muster_map_generate (landscape, 24, 16, 30, 7);
    g_autoptr (MusterMap) other = muster_map_generate (landscape, 24, 16, 30, 8);

    g_assert_true (muster_map_equal (map, again));
    g_assert_false (muster_map_equal (map, other));
    g_assert_cmpint (map->scale, ==, 30);
  }
}

static void
test_features (void)
{
  for (int seed = 0; seed < 40; seed++) {
    g_autoptr (MusterMap) river = muster_map_generate (MUSTER_LANDSCAPE_RIVER, 24, 16, 10, seed);
    g_autoptr (MusterMap) town = muster_map_generate (MUSTER_LANDSCAPE_TOWN, 24, 16, 10, seed);

    g_assert_cmpint (count_terrain (river, MUSTER_TERRAIN_BRIDGE), ==, 1);
    g_assert_cmpint (count_terrain (river, MUSTER_TERRAIN_FORD), >=, 1);
    g_assert_cmpint (count_terrain (town, MUSTER_TERRAIN_GATE), ==, 1);
    g_assert_cmpint (count_terrain (town, MUSTER_TERRAIN_RAMPART), >=, 4);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map-generator/passable", test_passable);
  g_test_add_func ("/map-generator/seeded", test_seeded);
  g_test_add_func ("/map-generator/features", test_features);
  return g_test_run ();
}
