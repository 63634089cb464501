/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-map-generator.h"

#include "hex/muster-noise.h"

#include <glib/gi18n.h>
#include <math.h>

/* Each use of chance has its own stream. */
typedef enum {
  LAYER_HEIGHT,
  LAYER_FOREST,
  LAYER_ROUGH,
  LAYER_MARSH,
  LAYER_POND,
  LAYER_RIVER,
  LAYER_ROAD,
  LAYER_FORD,
  N_LAYERS,
} Layer;

/* How much there is of each thing, from 0 to 1. */
typedef struct {
  const char *label;
  double hills;
  int peak;
  double forest;
  double rough;
  double ponds;
} Recipe;

static const Recipe recipes[MUSTER_N_LANDSCAPES] = {
  [MUSTER_LANDSCAPE_OPEN] = { N_ ("Open Country"), 0.36, 2, 0.29, 0.17, 0.13 },
  [MUSTER_LANDSCAPE_RIVER] = { N_ ("River Crossing"), 0.38, 3, 0.32, 0.15, 0 },
  [MUSTER_LANDSCAPE_HILLS] = { N_ ("Hills"), 0.66, 5, 0.27, 0.28, 0 },
  [MUSTER_LANDSCAPE_FOREST] = { N_ ("Deep Forest"), 0.32, 2, 0.55, 0.15, 0.15 },
  [MUSTER_LANDSCAPE_TOWN] = { N_ ("Walled Town"), 0.32, 2, 0.27, 0.17, 0 },
};

#define ROWS_TO_A_ROAD 28
#define ROWS_TO_A_FORD 8
#define DEPLOYMENT_COLUMNS 3
#define RAMPART_HEIGHT 1

typedef struct {
  MusterMap *map;
  const Recipe *recipe;
  guint32 seed;
} Land;

const char *
muster_landscape_label (MusterLandscape landscape)
{
  g_return_val_if_fail (landscape < MUSTER_N_LANDSCAPES, "");

  return _ (recipes[landscape].label);
}

/* Returns: noise whose patches are about @size hexes across */
static double
sample (const Land *land, Layer layer, double x, double y, double size)
{
  guint32 seed = land->seed * N_LAYERS + layer;

  return 0.75 * muster_noise_smooth (x / size, y / size, seed) +
         0.25 * muster_noise_smooth (2.3 * x / size + 17, 2.3 * y / size + 31, seed);
}

static double
sample_hex (const Land *land, Layer layer, MusterHex hex, double size)
{
  return sample (land, layer, hex.q + hex.r / 2.0, hex.r * 0.87, size);
}

static void
set_cell (Land *land, MusterHex hex, MusterTerrain terrain, int height)
{
  if (muster_map_contains (land->map, hex))
    muster_map_paint (&land->map, hex, (MusterCell){ terrain, height });
}

static int
choose_height (const Land *land, MusterHex hex)
{
  double rise = 1 - sample_hex (land, LAYER_HEIGHT, hex, 6) / land->recipe->hills;

  return CLAMP ((int) ceil (rise * land->recipe->peak * 1.2), 0, land->recipe->peak);
}

static MusterTerrain
choose_cover (const Land *land, MusterHex hex, int height)
{
  const Recipe *recipe = land->recipe;
  int column = muster_hex_column (hex);
  gboolean deploys = MIN (column, land->map->columns - 1 - column) < DEPLOYMENT_COLUMNS;
  double thinning = deploys ? 0.7 : 1;
  double wet = height == 0 && !deploys ? sample_hex (land, LAYER_POND, hex, 4) : 1;

  if (wet < recipe->ponds)
    return MUSTER_TERRAIN_WATER;
  if (wet < recipe->ponds * 1.6)
    return MUSTER_TERRAIN_MARSH;
  if (sample_hex (land, LAYER_FOREST, hex, 3.2) < recipe->forest * thinning)
    return MUSTER_TERRAIN_FOREST;
  if (sample_hex (land, LAYER_ROUGH, hex, 2.2) < recipe->rough * thinning)
    return MUSTER_TERRAIN_ROUGH;
  return MUSTER_TERRAIN_PLAIN;
}

static void
cover_land (Land *land)
{
  for (int row = 0; row < land->map->rows; row++) {
    for (int column = 0; column < land->map->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);
      int height = choose_height (land, hex);

      set_cell (land, hex, choose_cover (land, hex, height), height);
    }
  }
}

static void
lower_banks (Land *land, MusterHex river)
{
  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex hex = muster_hex_step (river, direction);
    MusterTerrain terrain = muster_map_get (land->map, hex).terrain;
    gboolean boggy =
        terrain == MUSTER_TERRAIN_PLAIN && sample_hex (land, LAYER_MARSH, hex, 2.5) < 0.3;

    set_cell (land, hex, boggy ? MUSTER_TERRAIN_MARSH : terrain, 0);
  }
}

static double
get_river_column (const Land *land, int row)
{
  double sway = MIN (land->map->columns * 0.4, 22);

  return (land->map->columns - 1) / 2.0 +
         sway * (sample (land, LAYER_RIVER, 0, row, 4 + sway / 2) - 0.5);
}

static void
run_river (Land *land)
{
  int first_ford = 1 + (int) (muster_noise_at (0, LAYER_FORD, land->seed) * 4);
  MusterHex hex = muster_hex_at (get_river_column (land, 0), 0);

  while (muster_map_contains (land->map, hex)) {
    gboolean eastwards = hex.q + hex.r / 2.0 < get_river_column (land, hex.r + 1);
    gboolean shallow = hex.r % ROWS_TO_A_FORD == first_ford;
    MusterHex next = muster_hex_step (hex, eastwards ? MUSTER_DIRECTION_SE : MUSTER_DIRECTION_SW);

    set_cell (land, hex, shallow ? MUSTER_TERRAIN_FORD : MUSTER_TERRAIN_WATER, 0);
    lower_banks (land, hex);
    hex = muster_hex_at (CLAMP (muster_hex_column (next), 0, land->map->columns - 1), next.r);
  }
}

/* The wall is the western part of a ring around a point on the east edge, with stretches of
 * rampart. */
static void
build_town (Land *land)
{
  int depth = MAX (land->map->columns / 3, 2);
  int middle = land->map->rows / 2;
  int radius = MAX (land->map->rows * 3 / 8, 2);

  for (int row = 0; row < land->map->rows; row++) {
    for (int column = 0; column < land->map->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);
      MusterHex heart = muster_hex_at (land->map->columns - 1 - depth + radius, middle);
      int distance = hex.q + hex.r / 2.0 > heart.q + heart.r / 2.0 + radius / 2.0
                         ? ABS (row - middle)
                         : muster_hex_distance (hex, heart);
      int along = ABS (row - middle) < radius ? ABS (row - middle) : column;

      if (distance == radius && along % 4 >= 2)
        set_cell (land, hex, MUSTER_TERRAIN_RAMPART, RAMPART_HEIGHT);
      else if (distance == radius)
        set_cell (land, hex, MUSTER_TERRAIN_WALL, 0);
      else if (distance < radius + 3)
        set_cell (land, hex, MUSTER_TERRAIN_PLAIN, 0);
    }
  }
}

static void
pave (Land *land, MusterHex hex)
{
  MusterCell cell = muster_map_get (land->map, hex);

  if (cell.terrain == MUSTER_TERRAIN_WATER || cell.terrain == MUSTER_TERRAIN_FORD)
    set_cell (land, hex, MUSTER_TERRAIN_BRIDGE, cell.height);
  else if (cell.terrain == MUSTER_TERRAIN_WALL || cell.terrain == MUSTER_TERRAIN_RAMPART)
    set_cell (land, hex, MUSTER_TERRAIN_GATE, cell.height);
  else if (cell.terrain != MUSTER_TERRAIN_BRIDGE && cell.terrain != MUSTER_TERRAIN_GATE)
    set_cell (land, hex, MUSTER_TERRAIN_ROAD, cell.height);
}

static gboolean
is_open (const Land *land, MusterHex hex)
{
  return muster_map_contains (land->map, hex) &&
         muster_map_get (land->map, hex).terrain < MUSTER_TERRAIN_FORD;
}

/* A road wanders about @row, but meets water and walls head on. Every step leads eastwards. */
static void
lay_road (Land *land, int row, double sway)
{
  MusterHex hex = muster_hex_at (0, row);

  while (muster_map_contains (land->map, hex)) {
    double wanted = row + sway * (sample (land, LAYER_ROAD, muster_hex_column (hex), row, 7) - 0.5);
    MusterHex ahead = muster_hex_step (hex, MUSTER_DIRECTION_E);
    MusterHex aside =
        muster_hex_step (hex, wanted < hex.r ? MUSTER_DIRECTION_NE : MUSTER_DIRECTION_SE);
    gboolean turns = fabs (wanted - hex.r) > 0.7 && is_open (land, hex) && is_open (land, aside);

    pave (land, hex);
    hex = turns ? aside : ahead;
  }
}

MusterMap *
muster_map_generate (MusterLandscape landscape, int columns, int rows, int scale, guint32 seed)
{
  Land land = { .seed = seed };
  int n_roads = landscape == MUSTER_LANDSCAPE_TOWN ? 1 : 1 + rows / ROWS_TO_A_ROAD;

  g_return_val_if_fail (landscape < MUSTER_N_LANDSCAPES, NULL);

  land.map = muster_map_new (columns, rows, scale);
  land.recipe = &recipes[landscape];
  cover_land (&land);
  if (landscape == MUSTER_LANDSCAPE_RIVER)
    run_river (&land);
  if (landscape == MUSTER_LANDSCAPE_TOWN)
    build_town (&land);
  for (int i = 0; i < n_roads; i++)
    lay_road (&land, rows * (2 * i + 1) / (2 * n_roads),
              landscape == MUSTER_LANDSCAPE_TOWN ? 0 : 8);
  return land.map;
}
