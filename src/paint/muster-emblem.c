/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/muster-emblem.h"

#include "paint/muster-palette.h"

/* Each is drawn from -1 to 1. */

static void
paint_sword (cairo_t *cr, double angle)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, 0, -1.3);
  cairo_line_to (cr, 0.14, -1.0);
  cairo_line_to (cr, 0.12, 0.6);
  cairo_line_to (cr, -0.12, 0.6);
  cairo_line_to (cr, -0.14, -1.0);
  cairo_fill (cr);
  cairo_move_to (cr, -0.33, 0.64);
  cairo_line_to (cr, 0.33, 0.64);
  cairo_move_to (cr, 0, 0.64);
  cairo_line_to (cr, 0, 1.12);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_swords (cairo_t *cr)
{
  paint_sword (cr, G_PI / 4);
  paint_sword (cr, -G_PI / 4);
}

static void
paint_bow (cairo_t *cr)
{
  cairo_rotate (cr, -G_PI / 4);
  cairo_move_to (cr, -0.2, -1.0);
  cairo_curve_to (cr, 0.6, -0.6, 0.6, 0.6, -0.2, 1.0);
  cairo_stroke (cr);
  cairo_move_to (cr, -0.9, 0);
  cairo_line_to (cr, 0.8, 0);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);
  cairo_move_to (cr, -0.2, -1.0);
  cairo_line_to (cr, -0.62, 0);
  cairo_line_to (cr, -0.2, 1.0);
  cairo_set_line_width (cr, 0.08);
  cairo_stroke (cr);
  cairo_move_to (cr, 1.22, 0);
  cairo_line_to (cr, 0.7, -0.27);
  cairo_line_to (cr, 0.7, 0.27);
  cairo_fill (cr);
}

static void
paint_wand (cairo_t *cr)
{
  cairo_move_to (cr, -0.78, 0.82);
  cairo_line_to (cr, -0.1, 0.12);
  cairo_set_line_width (cr, 0.24);
  cairo_stroke (cr);
  muster_trace_star (cr, 4, 0.28, -0.28, 0.74, 0.24);
  muster_trace_star (cr, 4, -0.58, -0.55, 0.32, 0.11);
  muster_trace_star (cr, 4, 0.62, 0.6, 0.28, 0.1);
  cairo_fill (cr);
}

static void
paint_horse (cairo_t *cr)
{
  cairo_move_to (cr, -0.72, 0.92);
  cairo_curve_to (cr, -0.85, 0.1, -0.62, -0.55, -0.05, -0.72);
  cairo_line_to (cr, 0.1, -1.05);
  cairo_line_to (cr, 0.3, -0.66);
  cairo_curve_to (cr, 0.55, -0.45, 0.72, -0.15, 0.95, 0.12);
  cairo_curve_to (cr, 0.95, 0.32, 0.8, 0.42, 0.62, 0.38);
  cairo_curve_to (cr, 0.48, 0.2, 0.3, 0.18, 0.1, 0.04);
  cairo_curve_to (cr, 0.1, 0.4, 0.48, 0.6, 0.52, 0.92);
  cairo_close_path (cr);
  muster_trace_circle (cr, 0.3, -0.3, 0.09);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}

static void
paint_wing (cairo_t *cr)
{
  cairo_move_to (cr, -0.85, 0.8);
  cairo_curve_to (cr, -1.0, -0.45, -0.1, -0.5, 1.0, -0.9);
  cairo_curve_to (cr, 0.95, -0.5, 0.65, -0.28, 0.15, -0.16);
  cairo_line_to (cr, 0.74, -0.16);
  cairo_curve_to (cr, 0.6, 0.14, 0.3, 0.26, -0.1, 0.28);
  cairo_line_to (cr, 0.38, 0.36);
  cairo_curve_to (cr, 0.1, 0.7, -0.4, 0.55, -0.85, 0.8);
  cairo_fill (cr);
}

static void
paint_star (cairo_t *cr)
{
  muster_trace_star (cr, 5, 0, 0.04, 1.05, 0.44);
  cairo_fill (cr);
}

void
muster_emblem_paint (cairo_t *cr, MusterEmblem emblem, double x, double y, double size)
{
  static void (*const painters[]) (cairo_t * cr) = {
    [MUSTER_EMBLEM_MELEE] = paint_swords, [MUSTER_EMBLEM_RANGED] = paint_bow,
    [MUSTER_EMBLEM_CASTER] = paint_wand,  [MUSTER_EMBLEM_CAVALRY] = paint_horse,
    [MUSTER_EMBLEM_FLYING] = paint_wing,  [MUSTER_EMBLEM_HERO] = paint_star,
  };

  g_return_if_fail (emblem < G_N_ELEMENTS (painters));
  g_return_if_fail (size > 0);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 2, size / 2);
  cairo_set_line_width (cr, 0.2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  painters[emblem](cr);
  cairo_restore (cr);
}
