/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-stronghold.h"

#define NOBODYS (-1)
#define LEAST_POSTS 7   /* fewer is a hut */
#define RAMPART_WORTH 3 /* a rampart is manned before ground this many times nearer to the gate */

typedef struct {
  const MusterMap *map;
  guint8 *outside; /* by the map's index */
  MusterHex gate;  /* where the assault is expected */
} Survey;

static MusterTerrain
get_terrain (const Survey *survey, MusterHex hex)
{
  return muster_map_get (survey->map, hex).terrain;
}

static gboolean
is_defence (MusterTerrain terrain)
{
  return terrain == MUSTER_TERRAIN_RAMPART || muster_terrain_blocks_shots (terrain);
}

static void
reach (Survey *survey, GArray *queue, MusterHex hex)
{
  if (!muster_map_contains (survey->map, hex) || is_defence (get_terrain (survey, hex)) ||
      survey->outside[muster_map_index (survey->map, hex)])
    return;
  survey->outside[muster_map_index (survey->map, hex)] = TRUE;
  g_array_append_val (queue, hex);
}

/* Returns: whether there is an outside at all */
static gboolean
mark_outside (Survey *survey)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MusterHex));

  for (int row = 0; row < survey->map->rows; row++)
    reach (survey, queue, muster_hex_at (0, row));
  for (guint i = 0; i < queue->len; i++)
    for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++)
      reach (survey, queue, muster_hex_step (g_array_index (queue, MusterHex, i), direction));
  return queue->len > 0;
}

/* Any gate is likelier than any wall, and otherwise the nearer to the west the likelier. */
static int
rank_approach (const Survey *survey, MusterHex hex)
{
  int distance = muster_hex_distance (hex, muster_hex_at (0, survey->map->rows / 2));

  if (get_terrain (survey, hex) == MUSTER_TERRAIN_GATE)
    return distance;
  return distance + survey->map->columns + survey->map->rows;
}

static int
rank_post (const Survey *survey, MusterHex hex)
{
  return muster_hex_distance (hex, survey->gate) *
         (get_terrain (survey, hex) == MUSTER_TERRAIN_RAMPART ? 1 : RAMPART_WORTH);
}

static int
compare_posts (gconstpointer a, gconstpointer b, gpointer survey)
{
  return rank_post (survey, *(const MusterHex *) a) - rank_post (survey, *(const MusterHex *) b);
}

/* Returns: how many of the posts are on the ground within */
static guint
list_posts (MusterStronghold *self, Survey *survey)
{
  int best_rank = G_MAXINT;
  guint n_within = 0;

  for (int column = 0; column < survey->map->columns; column++) {
    for (int row = 0; row < survey->map->rows; row++) {
      MusterHex hex = muster_hex_at (column, row);
      MusterTerrain terrain = get_terrain (survey, hex);

      if (survey->outside[muster_map_index (survey->map, hex)])
        continue;
      self->west = MIN (self->west, column);
      if (is_defence (terrain) && rank_approach (survey, hex) < best_rank) {
        best_rank = rank_approach (survey, hex);
        survey->gate = hex;
      }
      if (!muster_terrain_is_impassable (terrain)) {
        g_array_append_val (self->posts, hex);
        n_within += !is_defence (terrain);
      }
    }
  }
  g_array_sort_with_data (self->posts, compare_posts, survey);
  return n_within;
}

static int
find_holder (const MusterState *state, const Survey *survey)
{
  int holder = 1;

  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];

    if (!muster_map_contains (state->map, piece->at))
      continue;
    if (!survey->outside[muster_map_index (state->map, piece->at)])
      return piece->side;
    if (piece->side == holder)
      holder = NOBODYS;
  }
  return holder;
}

MusterStronghold *
muster_stronghold_find (const MusterState *state)
{
  g_autofree guint8 *outside = g_new0 (guint8, muster_map_count_indices (state->map));
  g_autoptr (MusterStronghold) self = g_new (MusterStronghold, 1);
  Survey survey = { state->map, outside };

  self->west = state->map->columns;
  self->posts = g_array_new (FALSE, FALSE, sizeof (MusterHex));
  if (!mark_outside (&survey) || list_posts (self, &survey) < LEAST_POSTS)
    return NULL;
  self->side = find_holder (state, &survey);
  return self->side != NOBODYS ? g_steal_pointer (&self) : NULL;
}

void
muster_stronghold_free (MusterStronghold *self)
{
  g_array_unref (self->posts);
  g_free (self);
}
