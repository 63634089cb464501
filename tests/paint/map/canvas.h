/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-grid.h"
#include "paint/muster-palette.h"

G_BEGIN_DECLS

#define CANVAS_WIDTH 520
#define CANVAS_HEIGHT 400

/* A context with a transparent picture of its own. */
typedef cairo_t Canvas;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, cairo_destroy)

static inline Canvas *
canvas_new (void)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CANVAS_WIDTH, CANVAS_HEIGHT);
  Canvas *self = cairo_create (surface);

  cairo_surface_destroy (surface);
  return self;
}

static inline guint32
canvas_get (Canvas *self, int x, int y)
{
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (cairo_get_target (self));

  return pixels[y * CANVAS_WIDTH + x];
}

/* Returns: how many pixels differ by more than the smoothing of an edge can explain */
static inline int
canvas_compare (Canvas *a, Canvas *b)
{
  int count = 0;

  g_assert_cmpint (cairo_status (a), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (cairo_status (b), ==, CAIRO_STATUS_SUCCESS);
  for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
    guint32 first = canvas_get (a, i, 0);
    guint32 second = canvas_get (b, i, 0);
    gboolean differs = FALSE;

    for (; first != second; first >>= 8, second >>= 8)
      differs |= ABS ((int) (first & 0xff) - (int) (second & 0xff)) > 40;
    count += differs;
  }
  return count;
}

G_END_DECLS
