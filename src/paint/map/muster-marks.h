/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-movement.h"
#include "paint/map/muster-scene.h"

G_BEGIN_DECLS

/* What the map draws to guide the GM. */

#define MUSTER_DANGER 0xd21f2c

/* Paints the scene's marks within the clip of @cr. */
void muster_marks_paint (const MusterScene *scene, cairo_t *cr, const MusterGrid *grid);

/* Outlines @hexes, or with @filled tints them. */
void muster_marks_paint_cursor (cairo_t *cr, const MusterGrid *grid, const MusterHex *hexes,
                                guint n_hexes, gboolean filled);

/* @path: (element-type MusterStride): at least one step, the first of them next to @from
 * @cost: (nullable): shown at its end */
void muster_marks_paint_path (cairo_t *cr, const MusterGrid *grid, MusterHex from,
                              const GArray *path, const char *cost);

/* An attack from @by on a piece that passes @at. */
void muster_marks_paint_threat (cairo_t *cr, const MusterGrid *grid, MusterHex by, MusterHex at);

void muster_marks_paint_aim (cairo_t *cr, const MusterGrid *grid, MusterHex from, MusterHex to);

/* A flash where a blow lands, @radius to its points. */
void muster_marks_paint_burst (cairo_t *cr, MusterPoint at, double radius, double alpha);

G_END_DECLS
