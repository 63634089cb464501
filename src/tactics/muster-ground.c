/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-ground.h"

#define GATE_COST 12
#define N_BUCKETS 256 /* more than the dearest step */

/* On a large map a search stops this far beyond the hex that was asked about. */
#define SMALL_MAP 4096
#define MARGIN 16

#define MAX_BYTES (48 * 1024 * 1024)
#define MAX_TERRAINS 8 /* a siege goes through one for each set of broken gates */

typedef struct {
  guint radius; /* the costs up to this are final */
  guint16 costs[];
} Field;

typedef struct {
  int columns;
  guint n_indices;
  guint8 *steps;  /* the cost of entering each hex; 0 for the border */
  Field **fields; /* by goal */
} Terrain;

struct _MusterGround {
  MusterMap *map;
  Terrain *terrain; /* that map's */
  GPtrArray *terrains;
  gsize n_bytes;
  GArray *buckets[N_BUCKETS];
};

static void
forget_fields (Terrain *terrain)
{
  for (guint i = 0; i < terrain->n_indices; i++)
    g_clear_pointer (&terrain->fields[i], g_free);
}

static void
terrain_free (gpointer data)
{
  Terrain *terrain = data;

  forget_fields (terrain);
  g_free (terrain->fields);
  g_free (terrain->steps);
  g_free (terrain);
}

MusterGround *
muster_ground_new (void)
{
  MusterGround *self = g_new0 (MusterGround, 1);

  self->terrains = g_ptr_array_new_with_free_func (terrain_free);
  for (guint i = 0; i < N_BUCKETS; i++)
    self->buckets[i] = g_array_new (FALSE, FALSE, sizeof (guint));
  return self;
}

void
muster_ground_free (MusterGround *self)
{
  for (guint i = 0; i < N_BUCKETS; i++)
    g_array_unref (self->buckets[i]);
  g_ptr_array_unref (self->terrains);
  g_clear_pointer (&self->map, muster_map_unref);
  g_free (self);
}

static guint8
get_step_cost (MusterTerrain terrain)
{
  if (terrain == MUSTER_TERRAIN_GATE)
    return GATE_COST;
  if (muster_terrain_is_impassable (terrain))
    return MUSTER_GROUND_BARRED;
  return MUSTER_GROUND_STEP + muster_terrain_is_difficult (terrain);
}

static guint8 *
list_steps (const MusterMap *map)
{
  guint8 *steps = g_new0 (guint8, muster_map_count_indices (map));

  for (int row = 0; row < map->rows; row++) {
    guint first = muster_map_index (map, muster_hex_at (0, row));

    for (guint index = first; index < first + map->columns; index++)
      steps[index] = get_step_cost (map->cells[index].terrain);
  }
  return steps;
}

static Terrain *
find_terrain (MusterGround *self, const MusterMap *map)
{
  g_autofree guint8 *steps = list_steps (map);
  guint n_indices = muster_map_count_indices (map);
  Terrain *terrain;

  for (guint i = 0; i < self->terrains->len; i++) {
    terrain = g_ptr_array_index (self->terrains, i);
    if (terrain->columns == map->columns && terrain->n_indices == n_indices &&
        memcmp (terrain->steps, steps, n_indices) == 0)
      return terrain;
  }

  if (self->terrains->len == MAX_TERRAINS)
    g_ptr_array_remove_index (self->terrains, MAX_TERRAINS - 1);
  terrain = g_new (Terrain, 1);
  *terrain =
      (Terrain){ map->columns, n_indices, g_steal_pointer (&steps), g_new0 (Field *, n_indices) };
  g_ptr_array_add (self->terrains, terrain);
  return terrain;
}

/* Offers the hexes around @index a way through it. Returns: how many took it */
static guint
spread (MusterGround *self, Field *field, guint index, guint cost)
{
  const Terrain *terrain = self->terrain;
  int width = terrain->columns + 2;
  int shift = -(int) (index / width % 2);
  const int offsets[] = {
    -1, 1, shift - width, shift - width + 1, shift + width, shift + width + 1
  };
  guint n_added = 0;

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++) {
    guint next = index + offsets[i];
    guint total = cost + terrain->steps[next];

    if (terrain->steps[next] != 0 && total < field->costs[next]) {
      field->costs[next] = total;
      g_array_append_val (self->buckets[total % N_BUCKETS], next);
      n_added++;
    }
  }
  return n_added;
}

/* Dijkstra's search, with a bucket for each cost. A hex's cost counts the hex itself and not the
 * goal, so that the cheapest neighbour is always the best step. */
static void
search (MusterGround *self, Field *field, guint goal, guint from)
{
  gboolean whole = self->terrain->n_indices <= SMALL_MAP;
  guint n_waiting;
  guint cost = 1;

  memset (field->costs, 0xff, self->terrain->n_indices * sizeof *field->costs);
  field->costs[goal] = 0;
  n_waiting = spread (self, field, goal, 0);
  for (; n_waiting > 0 && (whole || cost <= field->costs[from] + 4U * MARGIN); cost++) {
    GArray *bucket = self->buckets[cost % N_BUCKETS];

    for (guint i = 0; i < bucket->len; i++) {
      guint index = g_array_index (bucket, guint, i);

      if (field->costs[index] == cost)
        n_waiting += spread (self, field, index, cost);
    }
    n_waiting -= bucket->len;
    g_array_set_size (bucket, 0);
  }

  field->radius = n_waiting == 0 ? G_MAXUINT : cost - 1;
  for (guint i = 0; n_waiting > 0 && i < N_BUCKETS; i++)
    g_array_set_size (self->buckets[i], 0);
}

static Field *
add_field (MusterGround *self, guint goal)
{
  gsize n_bytes = sizeof (Field) + self->terrain->n_indices * sizeof (guint16);

  if (self->n_bytes + n_bytes > MAX_BYTES) {
    for (guint i = 0; i < self->terrains->len; i++)
      forget_fields (g_ptr_array_index (self->terrains, i));
    self->n_bytes = 0;
  }
  self->n_bytes += n_bytes;
  self->terrain->fields[goal] = g_malloc0 (n_bytes);
  return self->terrain->fields[goal];
}

const guint16 *
muster_ground_get_field (MusterGround *self, const MusterMap *map, MusterHex goal, MusterHex from)
{
  guint goal_index = muster_map_index (map, goal);
  guint from_index = muster_map_index (map, from);
  Field *field;

  if (map != self->map) {
    g_clear_pointer (&self->map, muster_map_unref);
    self->map = muster_map_ref (map);
    self->terrain = find_terrain (self, map);
  }

  field = self->terrain->fields[goal_index];
  if (field == NULL)
    field = add_field (self, goal_index);
  if (field->radius != G_MAXUINT && field->costs[from_index] + (guint) MARGIN > field->radius)
    search (self, field, goal_index, from_index);
  return field->costs;
}
