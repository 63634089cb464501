/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-marks.h"

#include "paint/map/muster-lettering.h"

#include <math.h>

#define GOLD 0xf5b50a
#define BLUE 0x1c71d8

typedef struct {
  const MusterScene *scene;
  cairo_t *cr;
  const MusterGrid *grid;
  MusterSpan span;
} Marking;

static double
get_line_width (const MusterGrid *grid)
{
  return CLAMP (grid->hex_width * 0.045, 1.2, 5);
}

static gboolean
is_marked (const Marking *self, MusterHex hex, MusterMark marks)
{
  return (self->scene->marks[muster_map_index (self->scene->ground.map, hex)] & marks) != 0;
}

static void
trace_hexes (const Marking *self, MusterMark mark, MusterMark unless, double share)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&self->span, &hex);) {
    if (is_marked (self, hex, mark) && !is_marked (self, hex, unless))
      muster_grid_trace (self->grid, self->cr, hex, share);
  }
}

/* The edges between hexes with @mark and those with none of @inside. */
static void
trace_border (const Marking *self, MusterMark mark, MusterMark inside)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&self->span, &hex);) {
    for (int edge = 0; edge < MUSTER_N_DIRECTIONS && is_marked (self, hex, mark); edge++) {
      MusterPoint from = muster_grid_corner (self->grid, hex, muster_direction_turn (edge, -1));
      MusterPoint to = muster_grid_corner (self->grid, hex, edge);

      if (!is_marked (self, muster_hex_step (hex, edge), inside)) {
        cairo_move_to (self->cr, from.x, from.y);
        cairo_line_to (self->cr, to.x, to.y);
      }
    }
  }
}

/* Strokes the path in @colour on a wider line of @halo, so that it shows on any ground. */
static void
stroke_haloed (cairo_t *cr, MusterColour colour, MusterColour halo, double width)
{
  muster_stroke_preserve (cr, halo, 0.75, width + 2);
  muster_stroke (cr, colour, 1, width);
}

static void
paint_reach (const Marking *self)
{
  gboolean dark = (self->scene->ground.look & MUSTER_LOOK_DARK) != 0;
  double width = get_line_width (self->grid) * 0.7;
  MusterColour line = dark ? 0xbfe0ff : BLUE;
  MusterColour tint = self->scene->ground.look == MUSTER_LOOK_LIGHT ? MUSTER_WHITE
                      : dark                                        ? 0xcfe6ff
                                                                    : 0x62a0ea;
  cairo_t *cr = self->cr;

  trace_hexes (self, MUSTER_MARK_DASH, MUSTER_MARK_REACH, 0.93);
  muster_fill (cr, tint, dark ? 0.08 : 0.18);
  trace_hexes (self, MUSTER_MARK_REACH, 0, 0.93);
  muster_fill (cr, tint, dark ? 0.22 : 0.42);

  cairo_set_dash (cr, (double[]){ self->grid->hex_width * MUSTER_HEX_RADIUS / 8 }, 1,
                  self->grid->hex_width * MUSTER_HEX_RADIUS / 16);
  trace_border (self, MUSTER_MARK_DASH, MUSTER_MARK_DASH | MUSTER_MARK_REACH | MUSTER_MARK_ACTING);
  muster_stroke (cr, line, 0.8, width * 0.8);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  trace_border (self, MUSTER_MARK_REACH, MUSTER_MARK_REACH | MUSTER_MARK_ACTING);
  muster_stroke (cr, line, 1, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

static void
paint_ring (const Marking *self, MusterMark mark, MusterColour colour, double alpha, double dash)
{
  cairo_t *cr = self->cr;
  double width = get_line_width (self->grid);

  trace_hexes (self, mark, mark == MUSTER_MARK_SELECTED ? MUSTER_MARK_ACTING : 0, 0.95);
  muster_colour_use (cr, colour, alpha);
  cairo_fill_preserve (cr);
  muster_stroke_preserve (cr, MUSTER_WHITE, 0.8, width + 1.5);
  dash *= self->grid->hex_width * MUSTER_HEX_RADIUS * 0.95;
  cairo_set_dash (cr, (double[]){ dash * 0.65, dash * 0.35 }, dash > 0 ? 2 : 0, dash * 0.325);
  muster_stroke (cr, colour, 1, width);
}

void
muster_marks_paint (const MusterScene *scene, cairo_t *cr, const MusterGrid *grid)
{
  Marking self = { scene, cr, grid, muster_grid_span (grid, scene->ground.map, cr, 0.9) };

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_reach (&self);
  paint_ring (&self, MUSTER_MARK_SELECTED, BLUE, 0.2, 0);
  paint_ring (&self, MUSTER_MARK_TARGET, MUSTER_DANGER, 0.2, 1);
  paint_ring (&self, MUSTER_MARK_ACTING, GOLD, 0.55, 0);
  cairo_restore (cr);
}

void
muster_marks_paint_cursor (cairo_t *cr, const MusterGrid *grid, const MusterHex *hexes,
                           guint n_hexes, gboolean filled)
{
  for (guint i = 0; i < n_hexes; i++)
    muster_grid_trace (grid, cr, hexes[i], 1);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (filled)
    muster_fill (cr, BLUE, 0.4);
  else
    stroke_haloed (cr, MUSTER_WHITE, MUSTER_SLATE, get_line_width (grid) * 0.5);
}

static void
paint_arrowhead (cairo_t *cr, MusterPoint from, MusterPoint tip, double size, MusterColour colour)
{
  cairo_save (cr);
  cairo_translate (cr, tip.x, tip.y);
  cairo_rotate (cr, atan2 (tip.y - from.y, tip.x - from.x));
  cairo_move_to (cr, size * 0.5, 0);
  cairo_line_to (cr, -size * 0.6, size * 0.6);
  cairo_line_to (cr, -size * 0.6, -size * 0.6);
  cairo_close_path (cr);
  muster_stroke_preserve (cr, MUSTER_WHITE, 0.75, 2);
  muster_fill (cr, colour, 1);
  cairo_restore (cr);
}

void
muster_marks_paint_path (cairo_t *cr, const MusterGrid *grid, MusterHex from, const GArray *path,
                         const char *cost)
{
  MusterPoint before = muster_grid_centre (grid, from);
  MusterPoint corner = muster_grid_centre (grid, g_array_index (path, MusterStride, 0).at);
  MusterPoint start = muster_point_mix (before, corner, 0.5);
  MusterPill pill = { CLAMP (grid->hex_width * 0.17, 11, 15), MUSTER_WHITE, MUSTER_SLATE,
                      MUSTER_WHITE };

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, start.x, start.y);
  for (guint i = 1; i < path->len; i++) {
    MusterPoint next = muster_grid_centre (grid, g_array_index (path, MusterStride, i).at);

    muster_trace_bend (cr, corner, muster_point_mix (corner, next, 0.5));
    before = corner;
    corner = next;
  }
  cairo_line_to (cr, corner.x, corner.y);
  stroke_haloed (cr, BLUE, MUSTER_WHITE, get_line_width (grid) * 1.4);
  paint_arrowhead (cr, before, corner, get_line_width (grid) * 4.5, BLUE);

  /* The label goes on the side that the path does not come from. */
  corner.y += (before.y < corner.y ? 1 : -1) * (grid->hex_width * 0.2 + pill.size * 0.7);
  if (cost != NULL)
    muster_pill_paint (&pill, cr, corner, cost);
}

void
muster_marks_paint_burst (cairo_t *cr, MusterPoint at, double radius, double alpha)
{
  muster_trace_star (cr, 8, at.x, at.y, radius, radius * 0.55);
  muster_stroke_preserve (cr, MUSTER_WHITE, alpha, 2.5);
  muster_fill (cr, MUSTER_DANGER, alpha);
  muster_trace_star (cr, 8, at.x, at.y, radius * 0.5, radius * 0.25);
  muster_fill (cr, 0xffe066, alpha);
}

void
muster_marks_paint_threat (cairo_t *cr, const MusterGrid *grid, MusterHex by, MusterHex at)
{
  MusterPoint from = muster_grid_centre (grid, by);
  MusterPoint to = muster_grid_centre (grid, at);
  MusterPoint start = muster_point_mix (from, to, 0.33);
  MusterPoint end = muster_point_mix (from, to, 0.66);

  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  stroke_haloed (cr, MUSTER_DANGER, MUSTER_WHITE, get_line_width (grid));
  muster_marks_paint_burst (cr, end, MAX (grid->hex_width * 0.16, 5), 1);
}

void
muster_marks_paint_aim (cairo_t *cr, const MusterGrid *grid, MusterHex from, MusterHex to)
{
  MusterPoint a = muster_grid_centre (grid, from);
  MusterPoint b = muster_grid_centre (grid, to);
  double length = hypot (b.x - a.x, b.y - a.y) / grid->hex_width;
  MusterPoint start = muster_point_mix (a, b, 0.3 / length);
  MusterPoint end = muster_point_mix (b, a, 0.38 / length);
  MusterPoint peak = muster_point_mix (start, end, 0.5);
  double width = get_line_width (grid);

  peak.y -= MIN ((length - 1) * 0.35, 1.4) * grid->hex_width;
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, (double[]){ width * 1.5, width * 2.5 }, length > 1.5 ? 2 : 0, 0);
  cairo_move_to (cr, start.x, start.y);
  muster_trace_bend (cr, peak, end);
  stroke_haloed (cr, MUSTER_DANGER, MUSTER_WHITE, width);
  cairo_restore (cr);
  paint_arrowhead (cr, peak, end, width * 4, MUSTER_DANGER);
}
