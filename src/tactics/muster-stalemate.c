/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-stalemate.h"

/* Long enough for those who were holding their ground to have come out. */
#define LULL 3

/* Returns: the hex nearest to @goal that a walker can get to, gates and units aside */
static MusterHex
find_nearest_approach (MusterGround *ground, const MusterMap *map, MusterHex at, MusterHex goal)
{
  const guint16 *field = muster_ground_get_field (ground, map, goal, at);

  while (muster_hex_distance (at, goal) > 1) {
    MusterHex best = at;
    MusterTerrain terrain;

    for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
      if (field[muster_map_index (map, muster_hex_step (at, direction))] <
          field[muster_map_index (map, best)])
        best = muster_hex_step (at, direction);
    }

    terrain = muster_map_get (map, best).terrain;
    if (muster_hex_equal (best, at) ||
        (muster_terrain_is_impassable (terrain) && terrain != MUSTER_TERRAIN_GATE))
      break;
    at = best;
  }
  return at;
}

static gboolean
could_harm (const MusterState *state, MusterGround *ground, MusterPieceId id, MusterPieceId target)
{
  const MusterRulesClass *rules = muster_state_get_rules (state);
  MusterHex goal = state->pieces[target].at;
  MusterHex from = state->pieces[id].at;

  if (muster_state_is_flying (state, id))
    from = muster_hex_step (goal, muster_hex_direction (goal, from));
  else if (rules->get_allowance (state, id, FALSE) > 0)
    from = find_nearest_approach (ground, state->map, from, goal);
  return rules->estimate (state, id, from, target) > 0;
}

static gboolean
could_anybody_harm (const MusterState *state, MusterGround *ground)
{
  for (guint target = 0; target < state->n_pieces; target++) {
    for (guint id = 0; id < state->n_pieces && muster_state_is_on_map (state, target); id++) {
      if (muster_state_is_on_map (state, id) &&
          state->pieces[id].side != state->pieces[target].side &&
          could_harm (state, ground, id, target))
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
muster_stalemate_is_reached (const MusterState *state, MusterGround *ground)
{
  return state->round > MUSTER_MAX_ROUNDS ||
         (muster_stalemate_count_lull (state) >= LULL && !could_anybody_harm (state, ground));
}
