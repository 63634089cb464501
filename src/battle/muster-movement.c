/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-movement.h"

#include "battle/muster-reach.h"
#include "battle/muster-turns.h"

MusterRefusal
muster_movement_check_entry (const MusterState *state, MusterHex hex, gboolean *difficult)
{
  MusterTerrain terrain;
  MusterPieceId occupant;

  if (!muster_map_contains (state->map, hex))
    return MUSTER_REFUSED_OFF_MAP;

  occupant = muster_state_get_occupant (state, hex);
  if (occupant != MUSTER_NOBODY &&
      state->pieces[occupant].side != muster_state_get_actor (state)->side)
    return MUSTER_REFUSED_OCCUPIED;

  terrain = muster_map_get (state->map, hex).terrain;
  *difficult = muster_terrain_is_difficult (terrain);
  if ((*difficult || muster_terrain_is_impassable (terrain)) &&
      muster_state_is_flying (state, state->turn.piece))
    *difficult = FALSE;
  else if (muster_terrain_is_impassable (terrain))
    return MUSTER_REFUSED_IMPASSABLE;
  return MUSTER_ALLOWED;
}

MusterRefusal
muster_movement_check_landing (const MusterState *state, MusterHex hex, MusterPieceId id)
{
  if (muster_state_is_free (state, hex, id))
    return MUSTER_ALLOWED;
  if (!muster_map_contains (state->map, hex))
    return MUSTER_REFUSED_OFF_MAP;
  return muster_state_get_occupant (state, hex) != MUSTER_NOBODY ? MUSTER_REFUSED_OCCUPIED
                                                                 : MUSTER_REFUSED_IMPASSABLE;
}

MusterRefusal
muster_movement_step (const MusterState *state, MusterDirection direction, MusterStride *stride)
{
  MusterRefusal refusal;

  if (stride->halted)
    return MUSTER_REFUSED_HALTED;

  refusal = muster_state_get_rules (state)->step (state, direction, stride);
  if (refusal == MUSTER_ALLOWED) {
    stride->at = muster_hex_step (stride->at, direction);
    stride->run_length = direction == stride->run_direction ? stride->run_length + 1 : 1;
    stride->run_direction = direction;
  }
  return refusal;
}

MusterRefusal
muster_movement_check_stop (const MusterState *state, const MusterStride *stride)
{
  const MusterRulesClass *rules = muster_state_get_rules (state);
  MusterPieceId occupant = muster_state_get_occupant (state, stride->at);

  if (occupant != MUSTER_NOBODY && occupant != state->turn.piece)
    return MUSTER_REFUSED_OCCUPIED;
  return rules->check_stop != NULL ? rules->check_stop (state, stride) : MUSTER_ALLOWED;
}

/* The steps of a move. Nearly all are short, and a forecast makes millions of them. */
typedef struct {
  guint n_steps;
  MusterStride first[16];
  GArray *rest;
} Route;

static void
route_append (Route *route, const MusterStride *stride)
{
  if (route->n_steps < G_N_ELEMENTS (route->first)) {
    route->first[route->n_steps++] = *stride;
    return;
  }
  if (route->rest == NULL)
    route->rest = g_array_new (FALSE, FALSE, sizeof (MusterStride));
  g_array_append_val (route->rest, *stride);
  route->n_steps++;
}

static const MusterStride *
route_get (const Route *route, guint step)
{
  if (step < G_N_ELEMENTS (route->first))
    return &route->first[step];
  return &g_array_index (route->rest, MusterStride, step - G_N_ELEMENTS (route->first));
}

static MusterRefusal
explain_unreachable (const MusterState *state, const MusterStride *stride, MusterHex hex)
{
  gboolean difficult = FALSE;
  MusterRefusal refusal = muster_movement_check_entry (state, hex, &difficult);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (muster_movement_is_pinned (state, stride->at))
    return MUSTER_REFUSED_ENGAGED;
  return stride->halted ? MUSTER_REFUSED_HALTED : MUSTER_REFUSED_TOO_FAR;
}

static MusterRefusal
search_leg (const MusterState *state, MusterHex hex, MusterStride *stride, Route *route)
{
  g_autoptr (MusterReach) reach = muster_reach_new (state, stride);
  g_autoptr (GArray) path = muster_reach_get_path (reach, hex);

  if (path == NULL)
    return explain_unreachable (state, stride, hex);

  for (guint i = 0; i < path->len; i++) {
    *stride = g_array_index (path, MusterStride, i);
    route_append (route, stride);
  }
  return MUSTER_ALLOWED;
}

/* No way round is ever cheaper than the one step to an adjacent hex. */
static MusterRefusal
plan_leg (const MusterState *state, MusterHex hex, MusterStride *stride, Route *route)
{
  if (muster_hex_distance (stride->at, hex) != 1)
    return search_leg (state, hex, stride, route);
  if (muster_movement_step (state, muster_hex_direction (stride->at, hex), stride) !=
      MUSTER_ALLOWED)
    return explain_unreachable (state, stride, hex);

  route_append (route, stride);
  return MUSTER_ALLOWED;
}

static MusterRefusal
plan (const MusterState *state, const MusterOrder *order, Route *route)
{
  MusterStride stride = state->turn.stride;

  route->n_steps = 0;
  route->rest = NULL;
  for (guint i = 0; i < order->n_hexes; i++) {
    MusterRefusal refusal = plan_leg (state, order->hexes[i], &stride, route);

    if (refusal != MUSTER_ALLOWED)
      return refusal;
  }
  return route->n_steps == 0 ? MUSTER_REFUSED_ALREADY_THERE
                             : muster_movement_check_stop (state, &stride);
}

static gboolean
can_react (const MusterState *state, const MusterPiece *piece, MusterOccasion occasion)
{
  if (occasion == MUSTER_OCCASION_GUARD && !muster_piece_has (piece, MUSTER_CONDITION_GUARDING))
    return FALSE;
  return !muster_piece_has (piece, MUSTER_CONDITION_REACTED) &&
         (!muster_state_has (state, MUSTER_FEATURE_WEAPONS) ||
          muster_piece_get_majority (piece)->arms.has_melee);
}

/* Finds, in the order of initiative, the enemies around @at who would strike a piece of @side. For
 * one that is leaving, those are the ones that do not also touch @next. */
static guint
find_strikers (const MusterState *state, int side, MusterHex at, MusterHex next,
               MusterOccasion occasion, MusterPieceId strikers[MUSTER_N_DIRECTIONS])
{
  guint n_strikers = 0;

  if (muster_state_count_enemies_at (state, at, side) == 0)
    return 0;

  for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex hex = muster_hex_step (at, direction);
    MusterPieceId id = muster_state_get_occupant (state, hex);
    guint place = n_strikers;

    if (id == MUSTER_NOBODY || state->pieces[id].side == side ||
        !can_react (state, &state->pieces[id], occasion) ||
        (occasion == MUSTER_OCCASION_LEAVING && muster_hex_distance (hex, next) == 1))
      continue;

    for (; place > 0 &&
           muster_turns_find (state, strikers[place - 1]) > muster_turns_find (state, id);
         place--)
      strikers[place] = strikers[place - 1];
    strikers[place] = id;
    n_strikers++;
  }
  return n_strikers;
}

static gboolean
provokes (const MusterState *state)
{
  return muster_state_has (state, MUSTER_FEATURE_REACTIONS) &&
         state->turn.action != MUSTER_ACTION_DISENGAGE;
}

static void
draw_strikes (MusterPlay *play, MusterPieceId id, MusterHex next, MusterOccasion occasion)
{
  const MusterState *state = play->state;
  MusterPieceId strikers[MUSTER_N_DIRECTIONS];
  guint n_strikers =
      find_strikers (state, state->pieces[id].side, state->pieces[id].at, next, occasion, strikers);

  for (guint i = 0; i < n_strikers && muster_state_is_on_map (state, id); i++) {
    if (occasion == MUSTER_OCCASION_GUARD)
      muster_play_set_condition (play, strikers[i], MUSTER_CONDITION_GUARDING, FALSE);
    if (muster_state_has (state, MUSTER_FEATURE_REACTIONS))
      muster_play_set_condition (play, strikers[i], MUSTER_CONDITION_REACTED, TRUE);
    muster_state_get_rules (state)->react (play, strikers[i], id, occasion);
  }
}

void
muster_movement_spring_guards (MusterPlay *play, MusterPieceId id)
{
  draw_strikes (play, id, MUSTER_NOWHERE, MUSTER_OCCASION_GUARD);
}

static void
walk (MusterPlay *play, const Route *route)
{
  const MusterState *state = play->state;
  MusterPieceId id = state->turn.piece;

  for (guint i = 0; i < route->n_steps && muster_state_is_on_map (state, id); i++) {
    const MusterStride *stride = route_get (route, i);

    if (provokes (state))
      draw_strikes (play, id, stride->at, MUSTER_OCCASION_LEAVING);
    if (!muster_state_is_on_map (state, id))
      return;

    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_STEP, id, MUSTER_NOBODY,
                                            .step = { state->pieces[id].at, *stride } });
    muster_movement_spring_guards (play, id);
  }
}

MusterRefusal
muster_movement_check (const MusterState *state, const MusterOrder *order)
{
  Route route;
  MusterRefusal refusal = plan (state, order, &route);

  g_clear_pointer (&route.rest, g_array_unref);
  return refusal;
}

MusterRefusal
muster_movement_execute (MusterPlay *play, const MusterOrder *order)
{
  Route route;
  MusterRefusal refusal = plan (play->state, order, &route);

  if (refusal == MUSTER_ALLOWED)
    walk (play, &route);
  g_clear_pointer (&route.rest, g_array_unref);
  return refusal;
}

/* Each enemy strikes at most once in a move. */
static void
add_threats (const MusterState *state, MusterHex at, MusterHex next, MusterOccasion occasion,
             GArray *threats)
{
  MusterPieceId strikers[MUSTER_N_DIRECTIONS];
  guint n_strikers =
      find_strikers (state, muster_state_get_actor (state)->side, at, next, occasion, strikers);

  for (guint i = 0; i < n_strikers; i++) {
    MusterThreat threat = { strikers[i], at, occasion };
    guint earlier = 0;

    while (earlier < threats->len && g_array_index (threats, MusterThreat, earlier).by != threat.by)
      earlier++;
    if (earlier == threats->len)
      g_array_append_val (threats, threat);
  }
}

GArray *
muster_movement_list_threats (const MusterState *state, const GArray *path)
{
  GArray *threats = g_array_new (FALSE, FALSE, sizeof (MusterThreat));
  MusterHex at = state->turn.stride.at;

  for (guint i = 0; i < path->len; i++) {
    MusterHex next = g_array_index (path, MusterStride, i).at;

    if (provokes (state))
      add_threats (state, at, next, MUSTER_OCCASION_LEAVING, threats);
    add_threats (state, next, MUSTER_NOWHERE, MUSTER_OCCASION_GUARD, threats);
    at = next;
  }
  return threats;
}
