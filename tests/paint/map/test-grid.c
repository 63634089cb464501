/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-grid.h"

#include <math.h>

static const double zooms[] = { 0.5, 4.7, 31, 72, 200 };

static void
test_neighbours (void)
{
  g_autoptr (MusterMap) map = muster_map_new (200, 200, 10);

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    MusterGrid grid = { zooms[i], -37, 11 };

    for (int row = 150; row <= 151; row++) {
      MusterHex hex = muster_hex_at (170, row);
      MusterPoint centre = muster_grid_centre (&grid, hex);

      for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
        double angle = direction * G_PI / 3;
        MusterHex picked = muster_grid_pick (&grid, map, centre.x + zooms[i] * cos (angle),
                                             centre.y - zooms[i] * sin (angle));

        g_assert_true (muster_hex_equal (picked, muster_hex_step (hex, direction)));
        g_assert_cmpint (muster_hex_distance (hex, picked), ==, 1);
      }
    }
  }
}

static void
test_corners (void)
{
  g_autoptr (MusterMap) map = muster_map_new (7, 6, 10);
  MusterGrid grid = { 50, 3, -8 };
  MusterSpan span = { 0, 0, 6, 5 };
  int count = 0;

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex); count++) {
    for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
      MusterPoint centre = muster_grid_centre (&grid, hex);
      MusterPoint inside =
          muster_point_mix (centre, muster_grid_corner (&grid, hex, direction), 0.99);
      MusterPoint outside = muster_point_mix (centre, inside, 1.03);

      g_assert_true (muster_hex_equal (muster_grid_pick (&grid, map, inside.x, inside.y), hex));
      g_assert_false (muster_hex_equal (muster_grid_pick (&grid, map, outside.x, outside.y), hex));
    }
  }
  g_assert_cmpint (count, ==, 42);
}

static void
test_off_the_map (void)
{
  static const MusterPoint points[] = { { 1, 1 }, { -5, 30 }, { 10, 72 }, { 1e12, 1e12 } };
  g_autoptr (MusterMap) map = muster_map_new (7, 6, 10);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++) {
    MusterHex hex =
        muster_grid_pick (&(MusterGrid){ .hex_width = 50 }, map, points[i].x, points[i].y);

    g_assert_true (muster_hex_equal (hex, MUSTER_NOWHERE));
  }
}

static void
test_fit (void)
{
  g_autoptr (MusterMap) map = muster_map_new (10, 2, 10);
  MusterGrid grid = muster_grid_fit (map, 1050, 1000);

  g_assert_cmpfloat_with_epsilon (grid.hex_width, 100, 1e-9);
  g_assert_cmpfloat_with_epsilon (grid.x, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (2 * grid.y + muster_grid_measure (&grid, map).y, 1000, 1e-9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/neighbours-at-any-zoom", test_neighbours);
  g_test_add_func ("/grid/corners", test_corners);
  g_test_add_func ("/grid/off-the-map", test_off_the_map);
  g_test_add_func ("/grid/fit", test_fit);
  return g_test_run ();
}
