/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/muster-palette.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>
#include <math.h>

static void
trace_polygon (cairo_t *cr, int n_corners, double radius, double first_angle)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++) {
    double angle = first_angle + 2 * G_PI * i / n_corners;

    cairo_line_to (cr, radius * cos (angle), radius * sin (angle));
  }
  cairo_close_path (cr);
}

static void
trace_disc (cairo_t *cr)
{
  muster_trace_circle (cr, 0, 0, 1);
}

static void
trace_square (cairo_t *cr)
{
  muster_trace_rounded (cr, -0.9, -0.9, 1.8, 1.8, 0.2);
}

static void
trace_diamond (cairo_t *cr)
{
  cairo_rotate (cr, G_PI / 4);
  muster_trace_rounded (cr, -0.87, -0.87, 1.74, 1.74, 0.2);
}

static void
trace_shield (cairo_t *cr)
{
  cairo_move_to (cr, -0.92, -0.9);
  cairo_line_to (cr, 0.92, -0.9);
  cairo_curve_to (cr, 0.98, 0.2, 0.7, 0.8, 0, 1.15);
  cairo_curve_to (cr, -0.7, 0.8, -0.98, 0.2, -0.92, -0.9);
  cairo_close_path (cr);
}

static void
trace_hexagon (cairo_t *cr)
{
  trace_polygon (cr, 6, 1.1, 0);
}

static void
trace_pentagon (cairo_t *cr)
{
  trace_polygon (cr, 5, 1.13, -G_PI / 2);
}

static const struct {
  MusterColour on_light;
  MusterColour on_dark;
  void (*trace) (cairo_t *cr);
  const char *label;
} sides[MUSTER_MAX_SIDES] = {
  { 0xb5352a, 0xcb4335, trace_square, N_ ("red square") },
  { 0x1d5aa8, 0x2f72c8, trace_disc, N_ ("blue circle") },
  { 0x9c5c00, 0xa86800, trace_diamond, N_ ("ochre diamond") },
  { 0x763a9e, 0x9150bd, trace_shield, N_ ("purple shield") },
  { 0x08706a, 0x0e827b, trace_hexagon, N_ ("teal hexagon") },
  { 0x3b3f4a, 0x666c7b, trace_pentagon, N_ ("grey pentagon") },
};

static double
get_channel (MusterColour colour, int shift)
{
  return colour >> shift & 0xff;
}

void
muster_colour_use (cairo_t *cr, MusterColour colour, double alpha)
{
  cairo_set_source_rgba (cr, get_channel (colour, 16) / 255, get_channel (colour, 8) / 255,
                         get_channel (colour, 0) / 255, alpha);
}

MusterColour
muster_colour_mix (MusterColour from, MusterColour to, double share)
{
  MusterColour mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8) {
    double channel = get_channel (from, shift) * (1 - share) + get_channel (to, shift) * share;

    mixed |= (MusterColour) lrint (channel) << shift;
  }
  return mixed;
}

MusterColour
muster_side_colour (int side, MusterLook look)
{
  g_return_val_if_fail (side >= 0 && side < MUSTER_MAX_SIDES, MUSTER_BLACK);

  if (look & MUSTER_LOOK_DARK)
    return sides[side].on_dark;
  if (look & MUSTER_LOOK_CONTRAST)
    return muster_colour_mix (sides[side].on_light, MUSTER_BLACK, 0.2);
  return sides[side].on_light;
}

const char *
muster_side_shape_label (int side)
{
  g_return_val_if_fail (side >= 0 && side < MUSTER_MAX_SIDES, "");

  return _ (sides[side].label);
}

void
muster_side_trace (cairo_t *cr, int side, double x, double y, double radius)
{
  g_return_if_fail (side >= 0 && side < MUSTER_MAX_SIDES);
  g_return_if_fail (radius > 0);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  sides[side].trace (cr);
  cairo_restore (cr);
}

void
muster_trace_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = MIN (radius, MIN (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI / 2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI / 2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI / 2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
}

void
muster_trace_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
muster_trace_star (cairo_t *cr, int n_points, double x, double y, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++) {
    double radius = i % 2 == 0 ? outer : inner;
    double angle = G_PI * i / n_points;

    cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
  }
  cairo_close_path (cr);
}

void
muster_fill (cairo_t *cr, MusterColour colour, double alpha)
{
  muster_colour_use (cr, colour, alpha);
  cairo_fill (cr);
}

void
muster_stroke (cairo_t *cr, MusterColour colour, double alpha, double width)
{
  muster_colour_use (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
muster_stroke_preserve (cairo_t *cr, MusterColour colour, double alpha, double width)
{
  muster_colour_use (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}
