/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hex/muster-map.h"

#include <cairo.h>

G_BEGIN_DECLS

/* In hex widths: from a hex's centre to a corner, and from one row to the next. */
#define MUSTER_HEX_RADIUS 0.57735026918962576
#define MUSTER_ROW_HEIGHT 0.86602540378443865

typedef struct {
  double x;
  double y;
} MusterPoint;

/* Returns: @from, taken @share of the way to @to */
static inline MusterPoint
muster_point_mix (MusterPoint from, MusterPoint to, double share)
{
  return (MusterPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* The one mapping between hexes and pixels or points. */
typedef struct {
  double hex_width; /* from one centre to the next; 72 prints at an inch a hex */
  double x;         /* the top left corner of the box around the map */
  double y;
} MusterGrid;

/* Columns and rows, both ends included. It is empty if a last is before its first. */
typedef struct {
  int first_column;
  int first_row;
  int last_column;
  int last_row;
} MusterSpan;

/* Steps @hex through @self row by row, from MUSTER_NOWHERE. Returns: FALSE after the last */
static inline gboolean
muster_span_next (const MusterSpan *self, MusterHex *hex)
{
  if (hex->r < self->first_row)
    *hex = muster_hex_at (self->first_column, self->first_row);
  else if (muster_hex_column (*hex) < self->last_column)
    hex->q++;
  else
    *hex = muster_hex_at (self->first_column, hex->r + 1);
  return hex->r <= self->last_row && self->first_column <= self->last_column;
}

/* Returns: the grid that centres the whole of @map in a box at 0, 0 */
MusterGrid muster_grid_fit (const MusterMap *map, double width, double height);

/* Returns: the width and height of the box around @map */
MusterPoint muster_grid_measure (const MusterGrid *self, const MusterMap *map);

MusterPoint muster_grid_centre (const MusterGrid *self, MusterHex hex);

/* Returns: the corner of @hex that is anticlockwise from its edge in @direction */
MusterPoint muster_grid_corner (const MusterGrid *self, MusterHex hex, MusterDirection direction);

/* Returns: the hex of @map under a point, or MUSTER_NOWHERE */
MusterHex muster_grid_pick (const MusterGrid *self, const MusterMap *map, double x, double y);

/* Returns: the hexes of @map whose centres are within @margin hex widths of the clip of @cr */
MusterSpan muster_grid_span (const MusterGrid *self, const MusterMap *map, cairo_t *cr,
                             double margin);

/* Adds the outline of @hex to the path, at @share of its size. */
void muster_grid_trace (const MusterGrid *self, cairo_t *cr, MusterHex hex, double share);

/* Goes on from the current point to @to, in a curve that cuts @corner. */
void muster_trace_bend (cairo_t *cr, MusterPoint corner, MusterPoint to);

/* Returns: a step of length 1 */
MusterPoint muster_direction_vector (MusterDirection direction);

G_END_DECLS
