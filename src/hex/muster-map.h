/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hex/muster-hex.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_TERRAIN_PLAIN,
  MUSTER_TERRAIN_ROAD,
  MUSTER_TERRAIN_BRIDGE,
  MUSTER_TERRAIN_FOREST,
  MUSTER_TERRAIN_ROUGH,
  MUSTER_TERRAIN_MARSH,
  MUSTER_TERRAIN_FORD,
  MUSTER_TERRAIN_RAMPART,
  MUSTER_TERRAIN_WATER,
  MUSTER_TERRAIN_WALL,
  MUSTER_TERRAIN_GATE,
} MusterTerrain;

#define MUSTER_N_TERRAINS (MUSTER_TERRAIN_GATE + 1)
#define MUSTER_TYPE_TERRAIN (muster_terrain_get_type ())
GType muster_terrain_get_type (void);
const char *muster_terrain_label (MusterTerrain terrain);  /* "Forest" */
const char *muster_terrain_effect (MusterTerrain terrain); /* "Difficult" */

static inline gboolean
muster_terrain_is_difficult (MusterTerrain terrain)
{
  return terrain >= MUSTER_TERRAIN_FOREST && terrain <= MUSTER_TERRAIN_RAMPART;
}

static inline gboolean
muster_terrain_is_impassable (MusterTerrain terrain)
{
  return terrain >= MUSTER_TERRAIN_WATER;
}

static inline gboolean
muster_terrain_blocks_shots (MusterTerrain terrain)
{
  return terrain >= MUSTER_TERRAIN_WALL;
}

typedef struct {
  guint8 terrain; /* MusterTerrain */
  guint8 height;
  guint8 blows; /* that a gate has taken */
} MusterCell;

/* The ground. States share a map and copy it to repaint it, so whoever holds a reference may take
 * the same pointer to mean the same ground. */
typedef struct {
  gatomicrefcount references;
  int columns;
  int rows;
  int scale;         /* feet to a hex */
  guint n_obstacles; /* hexes that block shots */
  MusterCell cells[];
} MusterMap;

#define MUSTER_DEFAULT_SCALE 10
#define MUSTER_GATE_BLOWS 3 /* break a gate */

/* Returns: (transfer full): level plain */
MusterMap *muster_map_new (int columns, int rows, int scale);
MusterMap *muster_map_ref (const MusterMap *self);
void muster_map_unref (MusterMap *self);
gboolean muster_map_equal (const MusterMap *a, const MusterMap *b);

/* Sets one cell. If *@map is shared, it is first replaced by a copy. */
void muster_map_paint (MusterMap **map, MusterHex hex, MusterCell cell);

static inline gboolean
muster_map_contains (const MusterMap *self, MusterHex hex)
{
  return (guint) hex.r < (guint) self->rows &&
         (guint) muster_hex_column (hex) < (guint) self->columns;
}

/* Arrays over a map have a border one hex wide, so that a hex's neighbours can be read without a
 * check. The border is plain, and always empty. */
static inline guint
muster_map_count_indices (const MusterMap *self)
{
  return (self->columns + 2) * (self->rows + 2);
}

/* @hex must be on the map or next to it. */
static inline guint
muster_map_index (const MusterMap *self, MusterHex hex)
{
  return (hex.r + 1) * (self->columns + 2) + muster_hex_column (hex) + 1;
}

static inline MusterCell
muster_map_get (const MusterMap *self, MusterHex hex)
{
  return self->cells[muster_map_index (self, hex)];
}

/* Whether no wall or gate blocks a shot between two hexes of the map. */
gboolean muster_map_is_clear_shot (const MusterMap *self, MusterHex from, MusterHex to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterMap, muster_map_unref)

G_END_DECLS
