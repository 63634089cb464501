/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-grid.h"
#include "paint/muster-palette.h"

G_BEGIN_DECLS

/* What the painters of the ground share. It is for this folder only. */

typedef enum {
  MUSTER_INK_GRASS,
  MUSTER_INK_MEADOW,
  MUSTER_INK_TUFT,
  MUSTER_INK_FOOTHILL,
  MUSTER_INK_SUMMIT,
  MUSTER_INK_CONTOUR,
  MUSTER_INK_UNDERGROWTH,
  MUSTER_INK_LEAF_SHADE,
  MUSTER_INK_LEAF,
  MUSTER_INK_LEAF_LIGHT,
  MUSTER_INK_SCREE,
  MUSTER_INK_BOG,
  MUSTER_INK_REED,
  MUSTER_INK_SAND,
  MUSTER_INK_SHORE,
  MUSTER_INK_SHALLOWS,
  MUSTER_INK_WATER,
  MUSTER_INK_DEEPS,
  MUSTER_INK_FOAM,
  MUSTER_INK_ROAD,
  MUSTER_INK_VERGE,
  MUSTER_INK_TIMBER,
  MUSTER_INK_TIMBER_SHADE,
  MUSTER_INK_STONE_LIGHT,
  MUSTER_INK_STONE,
  MUSTER_INK_STONE_SHADE,
  MUSTER_INK_LINE,
  MUSTER_N_INKS,
} MusterInk;

/* The least widths of a hex at which there is so much detail. */
#define MUSTER_DETAIL_SOME 11
#define MUSTER_DETAIL_FINE 26

/* The part of a map that is being painted. The painters' unit of length is the width of a hex. */
typedef struct {
  cairo_t *cr;
  const MusterMap *map;
  MusterLook look;
  double hex_width; /* as it will be seen */
  MusterSpan near;  /* the hexes whose own marks may show */
  MusterSpan wide;  /* those that shape what shows, some of them off the map */
  guint16 terrains; /* bits: the terrains among those */
  int summit;       /* and their greatest height */
  MusterPoint top_left;
  MusterPoint bottom_right;
} MusterSurvey;

/* Scales @cr to the painters' unit. */
MusterSurvey muster_survey_begin (cairo_t *cr, const MusterMap *map, const MusterGrid *grid,
                                  MusterLook look);

MusterColour muster_ink_colour (MusterInk ink, MusterLook look);
MusterColour muster_height_colour (int height, MusterLook look);
void muster_survey_fill (const MusterSurvey *self, MusterInk ink);
void muster_survey_stroke (const MusterSurvey *self, MusterInk ink, double width);

/* Past its edge the map goes on as it ended. */
MusterCell muster_survey_get (const MusterSurvey *self, MusterHex hex);

#define MUSTER_BIT(terrain) (1U << MUSTER_TERRAIN_##terrain)
#define MUSTER_WET (MUSTER_BIT (WATER) | MUSTER_BIT (BRIDGE) | MUSTER_BIT (FORD))

static inline gboolean
muster_survey_is (const MusterSurvey *self, MusterHex hex, guint terrains)
{
  return (terrains >> muster_survey_get (self, hex).terrain & 1) != 0;
}

/* Steps @hex through the near hexes that have one of @terrains, from MUSTER_NOWHERE. */
gboolean muster_survey_next (const MusterSurvey *self, guint terrains, MusterHex *hex);

/* Whether anything within @radius of @point can show. */
gboolean muster_survey_shows (const MusterSurvey *self, MusterPoint point, double radius);

MusterPoint muster_survey_centre (MusterHex hex);

/* Returns: the place of the @index-th of @count things strewn over @hex */
MusterPoint muster_survey_strew (MusterHex hex, int index, int count);

/* A region is every hex whose level is at least 1. A level below 0 draws the outline further from
 * that hex, so that the contours of a cliff lie side by side. */
typedef int (*MusterLevelFunc) (const MusterSurvey *survey, MusterHex hex, int data);

/* Adds a rounded outline of a region to the path, @inset inside its hexes. */
void muster_survey_trace (const MusterSurvey *self, MusterLevelFunc level, int data, double inset);

/* Fills the region of @terrains. */
void muster_survey_flood (const MusterSurvey *self, guint terrains, MusterInk ink, double inset);

/* The layers, from the bottom up. */
void muster_survey_paint_grass (const MusterSurvey *self);
void muster_survey_paint_hills (const MusterSurvey *self);
void muster_survey_paint_cover (const MusterSurvey *self);
void muster_survey_paint_roads (const MusterSurvey *self);
void muster_survey_paint_water (const MusterSurvey *self);
void muster_survey_paint_bridges (const MusterSurvey *self);
void muster_survey_paint_trees (const MusterSurvey *self);
void muster_survey_paint_walls (const MusterSurvey *self);

G_END_DECLS
