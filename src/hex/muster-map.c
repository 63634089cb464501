/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-map.h"

#include "base/muster-fixed.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (MusterTerrain, muster_terrain,
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_ROAD, "road"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_BRIDGE, "bridge"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_FOREST, "forest"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_ROUGH, "rough"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_MARSH, "marsh"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_FORD, "ford"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_RAMPART, "rampart"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_WATER, "water"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_WALL, "wall"),
                    G_DEFINE_ENUM_VALUE (MUSTER_TERRAIN_GATE, "gate"))

const char *
muster_terrain_label (MusterTerrain terrain)
{
  static const char *const labels[] = { N_ ("Plain"), N_ ("Road"),  N_ ("Bridge"), N_ ("Forest"),
                                        N_ ("Rough"), N_ ("Marsh"), N_ ("Ford"),   N_ ("Rampart"),
                                        N_ ("Water"), N_ ("Wall"),  N_ ("Gate") };

  return _ (labels[terrain]);
}

const char *
muster_terrain_effect (MusterTerrain terrain)
{
  if (terrain == MUSTER_TERRAIN_RAMPART)
    return _ ("Difficult; attacks on it have disadvantage, except from a rampart");
  if (terrain == MUSTER_TERRAIN_GATE)
    return _ ("Impassable and blocks shots until opened or battered three times");
  if (muster_terrain_blocks_shots (terrain))
    return _ ("Impassable; blocks shots unless either unit stands higher");
  if (muster_terrain_is_impassable (terrain))
    return _ ("Impassable");
  return muster_terrain_is_difficult (terrain) ? _ ("Difficult") : _ ("Open ground");
}

static gsize
get_cell_bytes (const MusterMap *self)
{
  return muster_map_count_indices (self) * sizeof (MusterCell);
}

MusterMap *
muster_map_new (int columns, int rows, int scale)
{
  MusterMap head = { .columns = columns, .rows = rows, .scale = scale };
  MusterMap *self;

  g_return_val_if_fail (columns >= 1 && columns <= MUSTER_MAX_MAP_SIDE, NULL);
  g_return_val_if_fail (rows >= 1 && rows <= MUSTER_MAX_MAP_SIDE, NULL);
  g_return_val_if_fail (scale >= 1 && scale <= MUSTER_MAX_SCALE, NULL);

  self = g_malloc0 (sizeof head + get_cell_bytes (&head));
  *self = head;
  g_atomic_ref_count_init (&self->references);
  return self;
}

MusterMap *
muster_map_ref (const MusterMap *self)
{
  MusterMap *shared = (MusterMap *) self;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
muster_map_unref (MusterMap *self)
{
  if (g_atomic_ref_count_dec (&self->references))
    g_free (self);
}

gboolean
muster_map_equal (const MusterMap *a, const MusterMap *b)
{
  return a == b || (a->columns == b->columns && a->rows == b->rows && a->scale == b->scale &&
                    memcmp (a->cells, b->cells, get_cell_bytes (a)) == 0);
}

static void
unshare (MusterMap **map)
{
  MusterMap *copy;

  if (g_atomic_ref_count_compare (&(*map)->references, 1))
    return;

  copy = muster_map_new ((*map)->columns, (*map)->rows, (*map)->scale);
  copy->n_obstacles = (*map)->n_obstacles;
  memcpy (copy->cells, (*map)->cells, get_cell_bytes (copy));
  muster_map_unref (*map);
  *map = copy;
}

void
muster_map_paint (MusterMap **map, MusterHex hex, MusterCell cell)
{
  MusterCell *old;

  g_return_if_fail (muster_map_contains (*map, hex));

  unshare (map);
  old = &(*map)->cells[muster_map_index (*map, hex)];
  (*map)->n_obstacles +=
      muster_terrain_blocks_shots (cell.terrain) - muster_terrain_blocks_shots (old->terrain);
  *old = cell;
}

static gboolean
blocks (const MusterMap *self, MusterHex hex, MusterHex from, MusterHex to)
{
  MusterCell cell;

  if (!muster_map_contains (self, hex))
    return FALSE;

  cell = muster_map_get (self, hex);
  return muster_terrain_blocks_shots (cell.terrain) &&
         cell.height >=
             MAX (muster_map_get (self, from).height, muster_map_get (self, to).height) &&
         !muster_hex_equal (hex, from) && !muster_hex_equal (hex, to) &&
         muster_hex_is_crossed (hex, from, to);
}

gboolean
muster_map_is_clear_shot (const MusterMap *self, MusterHex from, MusterHex to)
{
  int q = to.q - from.q;
  int r = to.r - from.r;
  gboolean along_q = ABS (q) >= ABS (r);
  int length = MAX (ABS (q), ABS (r));

  if (self->n_obstacles == 0 || length == 0)
    return TRUE;

  /* At each step along its longer axis, the line can touch only the few hexes nearest to it. */
  for (int step = 0; step <= length; step++) {
    MusterHex near = { from.q + muster_floor_div (q * step, length),
                       from.r + muster_floor_div (r * step, length) };

    for (int aside = -1; aside <= 2; aside++) {
      MusterHex hex = { near.q + (along_q ? 0 : aside), near.r + (along_q ? aside : 0) };

      if (blocks (self, hex, from, to))
        return FALSE;
    }
  }
  return TRUE;
}
