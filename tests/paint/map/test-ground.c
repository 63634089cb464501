/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "canvas.h"

#include "base/muster-error.h"
#include "hex/muster-noise.h"
#include "paint/map/muster-ground.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Returns: (transfer full): every terrain beside every other, in clumps and alone */
static MusterMap *
make_jumble (void)
{
  MusterMap *map = muster_map_new (40, 30, 10);
  MusterSpan span = { 0, 0, 39, 29 };

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex);) {
    MusterCell cell = { muster_noise_at (hex.q / 2, hex.r, 1) * MUSTER_N_TERRAINS,
                        muster_noise_at (hex.q, hex.r / 2, 2) * 4 };

    muster_map_paint (&map, hex, cell);
  }
  return map;
}

static void
test_parts_join (void)
{
  static const double widths[] = { 8, 20, 64 };
  g_autoptr (MusterMap) map = make_jumble ();

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++) {
    g_autoptr (Canvas) whole = canvas_new ();
    g_autoptr (Canvas) parts = canvas_new ();
    MusterGrid grid = { widths[i], 5, 9 };

    muster_ground_paint (&(MusterGround){ map }, whole, &grid);
    for (int part = 0; part < 16; part++) {
      cairo_rectangle (parts, part % 4 * 130, (part >> 2) * 100, 130, 100);
      cairo_clip (parts);
      muster_ground_paint (&(MusterGround){ map }, parts, &grid);
      cairo_reset_clip (parts);
    }
    g_assert_cmpint (canvas_compare (whole, parts), <, 20);
    g_assert_cmphex (canvas_get (whole, 2, 2), ==, 0);
    g_assert_cmphex (canvas_get (whole, 6, 10) >> 24, ==, 0xff);
  }
}

static Canvas *
paint_cell (MusterCell cell, MusterLook look)
{
  g_autoptr (MusterMap) map = muster_map_new (3, 3, 10);
  Canvas *canvas = canvas_new ();

  muster_map_paint (&map, muster_hex_at (1, 1), cell);
  muster_ground_paint (&(MusterGround){ map, look }, canvas, &(MusterGrid){ .hex_width = 72 });
  return canvas;
}

static void
test_terrains_differ (void)
{
  static const MusterLook looks[] = { MUSTER_LOOK_LIGHT, MUSTER_LOOK_DARK, MUSTER_LOOK_INK_SAVING };

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++) {
    g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

    g_ptr_array_add (seen, paint_cell ((MusterCell){ .height = 1 }, looks[i]));
    g_ptr_array_add (seen, paint_cell ((MusterCell){ MUSTER_TERRAIN_GATE, .blows = 1 }, looks[i]));
    for (int terrain = 0; terrain < MUSTER_N_TERRAINS; terrain++) {
      Canvas *canvas = paint_cell ((MusterCell){ terrain }, looks[i]);

      for (guint other = 0; other < seen->len; other++)
        g_assert_cmpint (canvas_compare (canvas, seen->pdata[other]), >, 40);
      g_ptr_array_add (seen, canvas);
    }
  }
}

/* Returns: (transfer full): red on the left and blue on the right */
static GBytes *
make_picture (int width, int height, const char *format)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (pixbuf, 0, 0, width / 2, height);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static void
test_picture_placed (void)
{
  g_autoptr (GBytes) bytes = make_picture (1200, 600, "png");
  g_autoptr (MusterPicture) picture = muster_picture_new (bytes, NULL);
  g_autoptr (MusterMap) map = muster_map_new (6, 3, 10);
  g_autoptr (Canvas) canvas = canvas_new ();
  MusterGround ground = { map, MUSTER_LOOK_LIGHT, picture, { NULL, 200, 170, 100, 110 } };

  /* C1 lies on the picture's pixel 500, and D1 on 700. */
  muster_ground_paint (&ground, canvas, &(MusterGrid){ .hex_width = 30 });
  g_assert_cmpint (muster_picture_get_width (picture), ==, 1200);
  g_assert_cmphex (canvas_get (canvas, 75, 17), ==, 0xffff0000);
  g_assert_cmphex (canvas_get (canvas, 105, 17), ==, 0xff0000ff);
}

static void
assert_refused (GBytes *bytes, MusterError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_picture_new (bytes, &error));
  g_assert_error (error, MUSTER_ERROR, (int) code);
  g_bytes_unref (bytes);
}

static void
test_picture_refused (void)
{
  g_autoptr (GBytes) png = make_picture (64, 64, "png");
  gsize size;
  guint8 *jpeg = g_bytes_unref_to_data (make_picture (64, 64, "jpeg"), &size);
  gsize frame = 0;

  assert_refused (g_bytes_new_static ("", 0), MUSTER_ERROR_INVALID);
  assert_refused (g_bytes_new_static ("a map of Harrow", 15), MUSTER_ERROR_INVALID);
  assert_refused (g_bytes_new_from_bytes (png, 0, 30), MUSTER_ERROR_INVALID);

  /* Its header now says 10,001 by 10,000. */
  while (jpeg[frame] != 0xff || jpeg[frame + 1] != 0xc0)
    frame++;
  memcpy (jpeg + frame + 5, (guint8[]){ 0x27, 0x10, 0x27, 0x11 }, 4);
  assert_refused (g_bytes_new_take (jpeg, size), MUSTER_ERROR_LIMIT);
}

static void
test_picture_shrunk (void)
{
  g_autoptr (GBytes) bytes = make_picture (1000, 500, "png");
  double scale = 0;
  g_autoptr (GBytes) small = muster_picture_shrink (bytes, 2500, &scale, NULL);
  g_autoptr (MusterPicture) picture = muster_picture_new (small, NULL);

  g_assert_cmpuint (g_bytes_get_size (small), <=, 2500);
  g_assert_cmpfloat (scale, <, 1);
  g_assert_cmpfloat_with_epsilon (muster_picture_get_width (picture), 1000 * scale, 1e-6);
  g_assert_null (muster_picture_shrink (bytes, 10, &scale, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/parts-join", test_parts_join);
  g_test_add_func ("/ground/terrains-differ", test_terrains_differ);
  g_test_add_func ("/ground/picture/placed", test_picture_placed);
  g_test_add_func ("/ground/picture/refused", test_picture_refused);
  g_test_add_func ("/ground/picture/shrunk", test_picture_shrunk);
  return g_test_run ();
}
