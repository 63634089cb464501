/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-picture.h"
#include "paint/muster-palette.h"

G_BEGIN_DECLS

/* A map and how to paint it. It borrows all it points to. */
typedef struct {
  const MusterMap *map;
  MusterLook look;
  MusterPicture *picture;  /* (nullable): terrain is then only a light mark over it */
  MusterBackdrop backdrop; /* where the picture lies; the hash is not read */
} MusterGround;

/* Paints terrain, heights, the grid and the names of hexes, as far as they fall within the clip of
 * @cr, and nothing outside the map. Small hexes get less detail. Parts that are painted one by one
 * join up, and any thread may paint. */
void muster_ground_paint (const MusterGround *self, cairo_t *cr, const MusterGrid *grid);

/* Paints a rough likeness in next to no time, to stand in for the real thing. */
void muster_ground_sketch (const MusterGround *self, cairo_t *cr, const MusterGrid *grid);

/* Paints one hex of @cell, for a legend or a button. */
void muster_ground_paint_swatch (cairo_t *cr, MusterCell cell, MusterPoint centre, double hex_width,
                                 MusterLook look);

G_END_DECLS
