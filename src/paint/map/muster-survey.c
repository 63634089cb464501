/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-survey.h"

#include "base/muster-limits.h"
#include "hex/muster-noise.h"

#include <math.h>

#define WIDE_MARGIN 2
#define WOBBLE 0.11    /* of an outline's corners */
#define SMOOTHING 0.06 /* takes the zigzag out of a straight run of hexes */
#define CLIFF_STEP 0.05
#define MAX_CLIFF_STEPS 4

static const MusterGrid unit_grid = { .hex_width = 1 };

static const struct {
  MusterColour light;
  MusterColour dark;
  gboolean is_line; /* so it stays strong where the ground is made pale */
} inks[MUSTER_N_INKS] = {
  [MUSTER_INK_GRASS] = { 0xcbd9a0, 0x36452f },
  [MUSTER_INK_MEADOW] = { 0xc3d497, 0x32422c },
  [MUSTER_INK_TUFT] = { 0xa3b875, 0x48593c },
  [MUSTER_INK_FOOTHILL] = { 0xdbdda3, 0x465036 },
  [MUSTER_INK_SUMMIT] = { 0xc08c5c, 0x8a6a48 },
  [MUSTER_INK_CONTOUR] = { 0x87683a, 0xb39f72, TRUE },
  [MUSTER_INK_UNDERGROWTH] = { 0x98b877, 0x253a25 },
  [MUSTER_INK_LEAF_SHADE] = { 0x35603a, 0x122416, TRUE },
  [MUSTER_INK_LEAF] = { 0x578c4c, 0x35683c },
  [MUSTER_INK_LEAF_LIGHT] = { 0x80ad5e, 0x5c9152 },
  [MUSTER_INK_SCREE] = { 0xcdc2a0, 0x4c4839 },
  [MUSTER_INK_BOG] = { 0xa7c2a0, 0x2b443e },
  [MUSTER_INK_REED] = { 0x4f6e3d, 0x7c9a68, TRUE },
  [MUSTER_INK_SAND] = { 0xe6dfb4, 0x55553d },
  [MUSTER_INK_SHORE] = { 0x5d8ea3, 0x16293a, TRUE },
  [MUSTER_INK_SHALLOWS] = { 0xb0d8de, 0x3d6675 },
  [MUSTER_INK_WATER] = { 0x84bcdc, 0x2b5272 },
  [MUSTER_INK_DEEPS] = { 0x72aed6, 0x244867 },
  [MUSTER_INK_FOAM] = { 0xdff0f8, 0x6494b5 },
  [MUSTER_INK_ROAD] = { 0xecd9ae, 0x7d6d50 },
  [MUSTER_INK_VERGE] = { 0xab9062, 0x29261b, TRUE },
  [MUSTER_INK_TIMBER] = { 0xc79a62, 0x8c6a42 },
  [MUSTER_INK_TIMBER_SHADE] = { 0x5e4024, 0x2b1d10, TRUE },
  [MUSTER_INK_STONE_LIGHT] = { 0xe0ddd4, 0x96958f },
  [MUSTER_INK_STONE] = { 0xa5a29b, 0x686867 },
  [MUSTER_INK_STONE_SHADE] = { 0x4e4d4c, 0x1c1d20, TRUE },
  [MUSTER_INK_LINE] = { 0x2f3a1e, 0xdfe8cc, TRUE },
};

MusterColour
muster_ink_colour (MusterInk ink, MusterLook look)
{
  gboolean dark = (look & MUSTER_LOOK_DARK) != 0;
  MusterColour colour = dark ? inks[ink].dark : inks[ink].light;

  if (look & MUSTER_LOOK_INK_SAVING)
    return muster_colour_mix (colour, MUSTER_WHITE, inks[ink].is_line ? 0.2 : 0.78);
  if (look & MUSTER_LOOK_CONTRAST && ink <= MUSTER_INK_TUFT)
    return muster_colour_mix (colour, dark ? MUSTER_BLACK : MUSTER_WHITE, 0.55);
  return colour;
}

MusterColour
muster_height_colour (int height, MusterLook look)
{
  if (height == 0)
    return muster_ink_colour (MUSTER_INK_GRASS, look);
  return muster_colour_mix (muster_ink_colour (MUSTER_INK_FOOTHILL, look),
                            muster_ink_colour (MUSTER_INK_SUMMIT, look),
                            pow ((height - 1.0) / (MUSTER_MAX_HEIGHT - 1), 0.8));
}

MusterSurvey
muster_survey_begin (cairo_t *cr, const MusterMap *map, const MusterGrid *grid, MusterLook look)
{
  MusterSurvey self = { cr, map, look, grid->hex_width, muster_grid_span (grid, map, cr, 0.85) };
  MusterSpan shown = muster_grid_span (grid, map, cr, 0);

  self.wide = (MusterSpan){ shown.first_column - WIDE_MARGIN, shown.first_row - WIDE_MARGIN,
                            shown.last_column + WIDE_MARGIN, shown.last_row + WIDE_MARGIN };
  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&self.wide, &hex);) {
    MusterCell cell = muster_survey_get (&self, hex);

    self.terrains |= 1U << cell.terrain;
    self.summit = MAX (self.summit, cell.height);
  }

  cairo_translate (cr, grid->x, grid->y);
  cairo_scale (cr, grid->hex_width, grid->hex_width);
  cairo_clip_extents (cr, &self.top_left.x, &self.top_left.y, &self.bottom_right.x,
                      &self.bottom_right.y);
  return self;
}

void
muster_survey_fill (const MusterSurvey *self, MusterInk ink)
{
  muster_fill (self->cr, muster_ink_colour (ink, self->look), 1);
}

void
muster_survey_stroke (const MusterSurvey *self, MusterInk ink, double width)
{
  muster_stroke (self->cr, muster_ink_colour (ink, self->look), 1, width);
}

MusterCell
muster_survey_get (const MusterSurvey *self, MusterHex hex)
{
  int column = CLAMP (muster_hex_column (hex), 0, self->map->columns - 1);

  return muster_map_get (self->map, muster_hex_at (column, CLAMP (hex.r, 0, self->map->rows - 1)));
}

gboolean
muster_survey_next (const MusterSurvey *self, guint terrains, MusterHex *hex)
{
  while (self->terrains & terrains && muster_span_next (&self->near, hex)) {
    if (terrains >> muster_map_get (self->map, *hex).terrain & 1)
      return TRUE;
  }
  return FALSE;
}

gboolean
muster_survey_shows (const MusterSurvey *self, MusterPoint point, double radius)
{
  return point.x + radius > self->top_left.x && point.x - radius < self->bottom_right.x &&
         point.y + radius > self->top_left.y && point.y - radius < self->bottom_right.y;
}

MusterPoint
muster_survey_centre (MusterHex hex)
{
  return muster_grid_centre (&unit_grid, hex);
}

/* A sunflower's spiral spreads any number evenly. */
MusterPoint
muster_survey_strew (MusterHex hex, int index, int count)
{
  MusterPoint centre = muster_survey_centre (hex);
  double angle = 2.4 * index + 2 * G_PI * muster_noise_at (hex.q, hex.r, 1) +
                 0.5 * muster_noise_at (hex.q, hex.r, 2 + index);
  double distance = 0.41 * sqrt ((index + 0.3) / count);

  return (MusterPoint){ centre.x + distance * cos (angle), centre.y + distance * sin (angle) };
}

/* The levels of the wide span, with a border that is outside the region. */
typedef struct {
  const MusterSpan *span;
  int width;
  gint8 *levels;
  guint8 *traced; /* bits: directions */
} Region;

static int
region_index (const Region *region, MusterHex hex)
{
  return (hex.r - region->span->first_row + 1) * region->width + muster_hex_column (hex) -
         region->span->first_column + 1;
}

static int
region_level (const Region *region, MusterHex hex)
{
  return region->levels[region_index (region, hex)];
}

/* Goes anticlockwise from one edge of the region to the next. Returns: the corner between them */
static MusterPoint
turn_corner (const Region *region, MusterHex *hex, MusterDirection *edge, double inset)
{
  MusterHex outside = muster_hex_step (*hex, *edge);
  MusterHex ahead = muster_hex_step (*hex, muster_direction_turn (*edge, 1));
  MusterPoint corner = muster_grid_corner (&unit_grid, *hex, *edge);
  int x = lrint (corner.x * 2);
  int y = lrint (corner.y * 2 / MUSTER_HEX_RADIUS);
  int drop = -MIN (region_level (region, outside), region_level (region, ahead));

  inset += CLIFF_STEP * MIN (drop, MAX_CLIFF_STEPS);
  if (region_level (region, ahead) > 0) {
    corner = muster_point_mix (corner, muster_survey_centre (outside),
                               (SMOOTHING - inset) / MUSTER_HEX_RADIUS);
    *hex = ahead;
    *edge = muster_direction_turn (*edge, -1);
  } else {
    corner = muster_point_mix (corner, muster_survey_centre (*hex),
                               (SMOOTHING + inset) / MUSTER_HEX_RADIUS);
    *edge = muster_direction_turn (*edge, 1);
  }
  return (MusterPoint){ corner.x + WOBBLE * (muster_noise_at (x, y, 1) - 0.5),
                        corner.y + WOBBLE * (muster_noise_at (x, y, 2) - 0.5) };
}

static void
trace_loop (const MusterSurvey *self, Region *region, MusterHex hex, MusterDirection edge,
            double inset)
{
  MusterPoint before = turn_corner (region, &hex, &edge, inset);
  MusterPoint corner = turn_corner (region, &hex, &edge, inset);
  MusterPoint start = muster_point_mix (before, corner, 0.5);

  cairo_move_to (self->cr, start.x, start.y);
  while (!(region->traced[region_index (region, hex)] >> edge & 1)) {
    MusterPoint next, middle;

    region->traced[region_index (region, hex)] |= 1 << edge;
    next = turn_corner (region, &hex, &edge, inset);
    middle = muster_point_mix (corner, next, 0.5);
    if (self->hex_width >= MUSTER_DETAIL_SOME)
      muster_trace_bend (self->cr, corner, middle);
    else
      cairo_line_to (self->cr, middle.x, middle.y);
    corner = next;
  }
  cairo_close_path (self->cr);
}

void
muster_survey_trace (const MusterSurvey *self, MusterLevelFunc level, int data, double inset)
{
  const MusterSpan *span = &self->wide;
  int width = span->last_column - span->first_column + 3;
  int size = width * (span->last_row - span->first_row + 3);
  g_autofree gint8 *levels = g_new0 (gint8, size);
  g_autofree guint8 *traced = g_new0 (guint8, size);
  Region region = { span, width, levels, traced };

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (span, &hex);)
    levels[region_index (&region, hex)] = level (self, hex, data);

  /* Every loop has an edge that faces east. */
  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (span, &hex);) {
    int index = region_index (&region, hex);

    if (levels[index] > 0 && levels[index + 1] <= 0 && !(traced[index] >> MUSTER_DIRECTION_E & 1))
      trace_loop (self, &region, hex, MUSTER_DIRECTION_E, inset);
  }
}

static int
get_terrain_level (const MusterSurvey *self, MusterHex hex, int terrains)
{
  return muster_survey_is (self, hex, terrains);
}

void
muster_survey_flood (const MusterSurvey *self, guint terrains, MusterInk ink, double inset)
{
  if (!(self->terrains & terrains))
    return;

  muster_survey_trace (self, get_terrain_level, terrains, inset);
  muster_survey_fill (self, ink);
}
