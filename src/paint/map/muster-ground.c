/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-ground.h"

#include "paint/map/muster-lettering.h"
#include "paint/map/muster-survey.h"

#include <math.h>

#define ALPHA_OVER_PICTURE 0.5
#define LEAST_WIDTH_FOR_NAMES 40
#define LEAST_WIDTH_FOR_HEIGHTS 24

static const MusterInk terrain_inks[MUSTER_N_TERRAINS] = {
  [MUSTER_TERRAIN_PLAIN] = MUSTER_INK_GRASS,   [MUSTER_TERRAIN_ROAD] = MUSTER_INK_ROAD,
  [MUSTER_TERRAIN_BRIDGE] = MUSTER_INK_TIMBER, [MUSTER_TERRAIN_FOREST] = MUSTER_INK_LEAF,
  [MUSTER_TERRAIN_ROUGH] = MUSTER_INK_SCREE,   [MUSTER_TERRAIN_MARSH] = MUSTER_INK_BOG,
  [MUSTER_TERRAIN_FORD] = MUSTER_INK_SHALLOWS, [MUSTER_TERRAIN_RAMPART] = MUSTER_INK_STONE_LIGHT,
  [MUSTER_TERRAIN_WATER] = MUSTER_INK_DEEPS,   [MUSTER_TERRAIN_WALL] = MUSTER_INK_STONE,
  [MUSTER_TERRAIN_GATE] = MUSTER_INK_TIMBER,
};

static MusterColour
get_cell_colour (MusterCell cell, MusterLook look)
{
  if (cell.terrain == MUSTER_TERRAIN_PLAIN)
    return muster_height_colour (cell.height, look);
  return muster_ink_colour (terrain_inks[cell.terrain], look);
}

/* On whole pixels, since Cairo is much quicker within such a clip. */
static void
trace_bounds (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterPoint size = muster_grid_measure (grid, self->map);

  cairo_rectangle (cr, round (grid->x), round (grid->y), round (size.x), round (size.y));
}

static void
paint_terrain (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSurvey survey;

  cairo_save (cr);
  survey = muster_survey_begin (cr, self->map, grid, self->look);
  if (self->picture == NULL && !(self->look & MUSTER_LOOK_INK_SAVING))
    muster_survey_paint_grass (&survey);
  muster_survey_paint_hills (&survey);
  muster_survey_paint_cover (&survey);
  muster_survey_paint_roads (&survey);
  muster_survey_paint_water (&survey);
  muster_survey_paint_bridges (&survey);
  muster_survey_paint_trees (&survey);
  muster_survey_paint_walls (&survey);
  cairo_restore (cr);
}

static void
paint_over_picture (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  muster_picture_paint (self->picture, cr, &self->backdrop, grid);
  cairo_push_group (cr);
  paint_terrain (self, cr, grid);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, ALPHA_OVER_PICTURE);
}

/* Each hex draws its eastern edges and the north-western; any other only at the rim of the map. */
static void
trace_edges (const MusterMap *map, cairo_t *cr, const MusterGrid *grid, MusterHex hex)
{
  gboolean joined = FALSE;

  for (int turn = -1; turn < MUSTER_N_DIRECTIONS - 1; turn++) {
    MusterDirection edge = muster_direction_turn (MUSTER_DIRECTION_E, turn);
    MusterPoint from, to;

    if (turn > 1 && muster_map_contains (map, muster_hex_step (hex, edge))) {
      joined = FALSE;
      continue;
    }
    from = muster_grid_corner (grid, hex, muster_direction_turn (edge, -1));
    to = muster_grid_corner (grid, hex, edge);
    if (!joined)
      cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
    joined = TRUE;
  }
}

static void
paint_grid (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSpan span = muster_grid_span (grid, self->map, cr, 0.65);
  gboolean strong = self->look & (MUSTER_LOOK_CONTRAST | MUSTER_LOOK_INK_SAVING);
  double alpha = strong ? 0.55 : CLAMP (grid->hex_width / 150, 0.1, 0.2);

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex);)
    trace_edges (self->map, cr, grid, hex);

  if (self->picture != NULL) {
    muster_stroke_preserve (cr, MUSTER_WHITE, 0.3, 2.4);
    muster_stroke (cr, MUSTER_BLACK, 0.55, 0.9);
  } else {
    muster_stroke (cr, muster_ink_colour (MUSTER_INK_LINE, self->look), alpha,
                   self->look & MUSTER_LOOK_INK_SAVING ? 0.5 : 1);
  }
}

/* Shades the slivers between the outer hexes and the frame, which are not for play. */
static void
paint_rim (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSpan span = muster_grid_span (grid, self->map, cr, 1.7);
  MusterSpan wider = { span.first_column - 1, span.first_row - 1, span.last_column + 1,
                       span.last_row + 1 };
  MusterColour line = muster_ink_colour (MUSTER_INK_LINE, self->look & ~MUSTER_LOOK_DARK);

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&wider, &hex);) {
    if (!muster_map_contains (self->map, hex))
      muster_grid_trace (grid, cr, hex, 1);
  }
  muster_fill (cr, MUSTER_BLACK, self->look & MUSTER_LOOK_INK_SAVING ? 0 : 0.16);
  trace_bounds (self, cr, grid);
  muster_stroke (cr, line, 0.8, 2);
}

static void
paint_names (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSpan span = muster_grid_span (grid, self->map, cr, 0.55);
  g_autoptr (PangoLayout) layout =
      muster_lettering_new (cr, CLAMP (grid->hex_width * 0.125, 8, 14), PANGO_WEIGHT_NORMAL);
  MusterColour ink = muster_ink_colour (MUSTER_INK_LINE, self->look);
  gboolean busy_everywhere = self->picture != NULL || self->look & MUSTER_LOOK_CONTRAST;

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex);) {
    MusterTerrain terrain = muster_map_get (self->map, hex).terrain;
    gboolean busy = busy_everywhere || terrain == MUSTER_TERRAIN_FOREST ||
                    terrain == MUSTER_TERRAIN_RAMPART || muster_terrain_blocks_shots (terrain);
    MusterPoint at = muster_grid_centre (grid, hex);

    at.y -= grid->hex_width * 0.39;
    pango_layout_set_text (layout, muster_hex_name (hex).text, -1);
    if (busy) {
      double half = muster_lettering_get_width (layout) / 2 + 2;
      double height = CLAMP (grid->hex_width * 0.14, 9, 16);

      muster_trace_rounded (cr, at.x - half, at.y - height / 2, 2 * half, height, 3);
      muster_fill (cr, muster_ink_colour (MUSTER_INK_GRASS, self->look), 0.7);
    }
    muster_colour_use (cr, ink, busy ? 0.85 : 0.55);
    muster_lettering_show (layout, cr, at);
  }
}

/* Each is a peak and a figure, at the foot of its hex. */
static void
paint_heights (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSpan span = muster_grid_span (grid, self->map, cr, 0.65);
  double size = CLAMP (grid->hex_width * 0.16, 8, 18);
  g_autoptr (PangoLayout) layout = muster_lettering_new (cr, size, PANGO_WEIGHT_BOLD);
  MusterColour ink = muster_colour_mix (muster_ink_colour (MUSTER_INK_CONTOUR, self->look),
                                        muster_ink_colour (MUSTER_INK_LINE, self->look), 0.3);

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex);) {
    MusterCell cell = muster_map_get (self->map, hex);
    MusterPoint at = muster_grid_centre (grid, hex);

    if (cell.height == 0)
      continue;

    at.y += grid->hex_width * 0.3;
    if (cell.terrain != MUSTER_TERRAIN_PLAIN || self->picture != NULL) {
      muster_trace_rounded (cr, at.x - size * 0.9, at.y - size * 0.6, size * 1.8, size * 1.2, size);
      muster_fill (cr, muster_height_colour (1, self->look), 0.9);
    }
    muster_trace_star (cr, 3, at.x - size * 0.35, at.y + size * 0.12, size * 0.38, size * 0.19);
    muster_fill (cr, ink, 1);
    pango_layout_set_text (layout, (char[]){ '0' + cell.height }, 1);
    muster_lettering_show (layout, cr, (MusterPoint){ at.x + size * 0.36, at.y });
  }
}

static void
begin (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  cairo_save (cr);
  cairo_new_path (cr);
  trace_bounds (self, cr, grid);
  cairo_clip (cr);
  cairo_set_tolerance (cr, 0.2);
}

void
muster_ground_paint (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  begin (self, cr, grid);
  if (self->picture != NULL)
    paint_over_picture (self, cr, grid);
  else
    paint_terrain (self, cr, grid);

  if (grid->hex_width >= MUSTER_DETAIL_SOME)
    paint_grid (self, cr, grid);
  paint_rim (self, cr, grid);
  if (grid->hex_width >= LEAST_WIDTH_FOR_NAMES)
    paint_names (self, cr, grid);
  if (grid->hex_width >= LEAST_WIDTH_FOR_HEIGHTS)
    paint_heights (self, cr, grid);
  cairo_restore (cr);
}

/* Two pixels to a hex, so that odd rows can be set off by one. */
static cairo_surface_t *
make_mosaic (const MusterGround *self, const MusterSpan *span)
{
  int width = 2 * (span->last_column - span->first_column + 1) + 1;
  int height = span->last_row - span->first_row + 1;
  cairo_surface_t *mosaic = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixel = (guint32 *) (gpointer) cairo_image_surface_get_data (mosaic);

  for (int row = span->first_row; row <= span->last_row; row++) {
    for (int x = 0; x < width; x++) {
      int column = MIN (span->first_column + (x - row % 2) / 2, span->last_column);

      *pixel++ =
          get_cell_colour (muster_map_get (self->map, muster_hex_at (column, row)), self->look);
    }
  }
  cairo_surface_mark_dirty (mosaic);
  return mosaic;
}

void
muster_ground_sketch (const MusterGround *self, cairo_t *cr, const MusterGrid *grid)
{
  MusterSpan span = muster_grid_span (grid, self->map, cr, 1);
  cairo_surface_t *mosaic;

  if (span.first_column > span.last_column || span.first_row > span.last_row)
    return;

  mosaic = make_mosaic (self, &span);
  begin (self, cr, grid);
  cairo_translate (cr, grid->x, grid->y + grid->hex_width * MUSTER_HEX_RADIUS / 4);
  cairo_scale (cr, grid->hex_width / 2, grid->hex_width * MUSTER_ROW_HEIGHT);
  cairo_set_source_surface (cr, mosaic, 2 * span.first_column, span.first_row);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (mosaic);
}

void
muster_ground_paint_swatch (cairo_t *cr, MusterCell cell, MusterPoint centre, double hex_width,
                            MusterLook look)
{
  g_autoptr (MusterMap) map = muster_map_new (5, 3, MUSTER_DEFAULT_SCALE);
  MusterHex middle = muster_hex_at (2, 1);
  guint runs_across = MUSTER_BIT (ROAD) | MUSTER_BIT (WALL) | MUSTER_BIT (RAMPART);
  MusterGrid grid = { .hex_width = hex_width };
  MusterPoint offset = muster_grid_centre (&grid, middle);

  for (int step = -2; step <= 2; step++) {
    if (step == 0 || runs_across >> cell.terrain & 1)
      muster_map_paint (&map, muster_hex_at (2 + step, 1), cell);
  }
  grid.x = centre.x - offset.x;
  grid.y = centre.y - offset.y;

  cairo_save (cr);
  muster_grid_trace (&grid, cr, middle, 1);
  cairo_clip (cr);
  paint_terrain (&(MusterGround){ map, look }, cr, &grid);
  muster_grid_trace (&grid, cr, middle, 1);
  muster_stroke (cr, muster_ink_colour (MUSTER_INK_LINE, look), 0.5, 1.5);
  cairo_restore (cr);
}
