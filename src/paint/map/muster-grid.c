/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-grid.h"

#include <math.h>

MusterGrid
muster_grid_fit (const MusterMap *map, double width, double height)
{
  MusterPoint unit = muster_grid_measure (&(MusterGrid){ .hex_width = 1 }, map);
  double hex_width = MIN (width / unit.x, height / unit.y);

  return (MusterGrid){ hex_width, (width - unit.x * hex_width) / 2,
                       (height - unit.y * hex_width) / 2 };
}

MusterPoint
muster_grid_measure (const MusterGrid *self, const MusterMap *map)
{
  return (MusterPoint){ self->hex_width * (map->columns + (map->rows > 1 ? 0.5 : 0)),
                        self->hex_width *
                            ((map->rows - 1) * MUSTER_ROW_HEIGHT + 2 * MUSTER_HEX_RADIUS) };
}

MusterPoint
muster_grid_centre (const MusterGrid *self, MusterHex hex)
{
  return (MusterPoint){ self->x + self->hex_width * (hex.q + hex.r / 2.0 + 0.5),
                        self->y +
                            self->hex_width * (hex.r * MUSTER_ROW_HEIGHT + MUSTER_HEX_RADIUS) };
}

MusterPoint
muster_direction_vector (MusterDirection direction)
{
  MusterHex step = muster_hex_step ((MusterHex){ 0, 0 }, direction);

  return (MusterPoint){ step.q + step.r / 2.0, step.r * MUSTER_ROW_HEIGHT };
}

MusterPoint
muster_grid_corner (const MusterGrid *self, MusterHex hex, MusterDirection direction)
{
  MusterPoint centre = muster_grid_centre (self, hex);
  MusterPoint a = muster_direction_vector (direction);
  MusterPoint b = muster_direction_vector (muster_direction_turn (direction, 1));

  return (MusterPoint){ centre.x + self->hex_width * (a.x + b.x) / 3,
                        centre.y + self->hex_width * (a.y + b.y) / 3 };
}

/* Of the three cube coordinates, the one that rounding moved most follows from the other two. */
static MusterHex
round_hex (double q, double r)
{
  double q_error = fabs (round (q) - q);
  double r_error = fabs (round (r) - r);
  double sum_error = fabs (round (q + r) - (q + r));

  if (q_error > r_error && q_error > sum_error)
    return (MusterHex){ round (q + r) - round (r), round (r) };
  if (r_error > sum_error)
    return (MusterHex){ round (q), round (q + r) - round (q) };
  return (MusterHex){ round (q), round (r) };
}

MusterHex
muster_grid_pick (const MusterGrid *self, const MusterMap *map, double x, double y)
{
  double column = (x - self->x) / self->hex_width - 0.5;
  double row = ((y - self->y) / self->hex_width - MUSTER_HEX_RADIUS) / MUSTER_ROW_HEIGHT;
  MusterHex hex;

  if (!(column > -1 && column < map->columns + 1 && row > -1 && row < map->rows))
    return MUSTER_NOWHERE;

  hex = round_hex (column - row / 2, row);
  return muster_map_contains (map, hex) ? hex : MUSTER_NOWHERE;
}

MusterSpan
muster_grid_span (const MusterGrid *self, const MusterMap *map, cairo_t *cr, double margin)
{
  MusterPoint first = muster_grid_centre (self, muster_hex_at (0, 0));
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = ceil ((left - first.x) / self->hex_width - margin - 0.5);
  right = floor ((right - first.x) / self->hex_width + margin);
  top = ceil (((top - first.y) / self->hex_width - margin) / MUSTER_ROW_HEIGHT);
  bottom = floor (((bottom - first.y) / self->hex_width + margin) / MUSTER_ROW_HEIGHT);
  return (MusterSpan){ CLAMP (left, 0, map->columns), CLAMP (top, 0, map->rows),
                       CLAMP (right, -1, map->columns - 1), CLAMP (bottom, -1, map->rows - 1) };
}

void
muster_grid_trace (const MusterGrid *self, cairo_t *cr, MusterHex hex, double share)
{
  MusterPoint centre = muster_grid_centre (self, hex);

  cairo_new_sub_path (cr);
  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterPoint corner =
        muster_point_mix (centre, muster_grid_corner (self, hex, direction), share);

    cairo_line_to (cr, corner.x, corner.y);
  }
  cairo_close_path (cr);
}

void
muster_trace_bend (cairo_t *cr, MusterPoint corner, MusterPoint to)
{
  MusterPoint from, first, second;

  cairo_get_current_point (cr, &from.x, &from.y);
  first = muster_point_mix (from, corner, 2.0 / 3);
  second = muster_point_mix (to, corner, 2.0 / 3);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}
