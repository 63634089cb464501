/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-march.h"

#include "battle/muster-movement.h"

/* Turns from the straight way, best first. They are relative, so that no side of the map is
 * favoured. */
static const int veers[] = { 0, 1, -1, 2, -2, 3 };

/* Steps are compared by one number, whose parts weigh in this order. */
#define COST_WEIGHT 8
#define FRIEND_WEIGHT 5
#define OFF_FACING_WEIGHT 2

typedef struct {
  const MusterState *state;
  const MusterPiece *piece;
  const guint16 *field; /* NULL for a flier */
  MusterHex goal;
  gboolean keeps_facing;
} Way;

static int
get_cost (const Way *way, MusterHex hex)
{
  if (way->field == NULL)
    return MUSTER_GROUND_STEP * muster_hex_distance (hex, way->goal);
  return way->field[muster_map_index (way->state->map, hex)];
}

/* Rates each step that loses no ground to speak of; G_MAXINT for the others. */
static void
rate_steps (const Way *way, MusterHex at, MusterDirection straight,
            int ratings[MUSTER_N_DIRECTIONS])
{
  int here = get_cost (way, at);

  for (guint i = 0; i < MUSTER_N_DIRECTIONS; i++) {
    MusterDirection direction = muster_direction_turn (straight, veers[i]);
    MusterHex next = muster_hex_step (at, direction);
    int cost = get_cost (way, next);

    ratings[i] =
        cost > here + 1
            ? G_MAXINT
            : COST_WEIGHT * cost +
                  FRIEND_WEIGHT * (muster_state_get_occupant (way->state, next) != MUSTER_NOBODY) +
                  OFF_FACING_WEIGHT * (way->keeps_facing && direction != way->piece->facing);
  }
}

static guint
find_least (const int ratings[MUSTER_N_DIRECTIONS])
{
  guint least = 0;

  for (guint i = 1; i < MUSTER_N_DIRECTIONS; i++) {
    if (ratings[i] < ratings[least])
      least = i;
  }
  return least;
}

static void
begin (MusterMarch *self, const MusterState *state)
{
  self->n_steps = 0;
  self->end = state->turn.stride.at;
  self->heading = muster_state_get_actor (state)->facing;
  self->at_gate = FALSE;
}

/* Steps beyond the last hex where the move may end are not kept. */
static void
add_step (MusterMarch *self, const MusterState *state, guint step, const MusterStride *stride)
{
  self->steps[step] = stride->at;
  if (muster_movement_check_stop (state, stride) == MUSTER_ALLOWED) {
    self->n_steps = step + 1;
    self->end = stride->at;
  }
}

static gboolean
is_shut_gate (const Way *way, MusterHex hex)
{
  return way->field != NULL && muster_map_get (way->state->map, hex).terrain == MUSTER_TERRAIN_GATE;
}

static gboolean
has_way_on (const Way *way, MusterHex hex)
{
  for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex next = muster_hex_step (hex, direction);

    if (get_cost (way, next) < get_cost (way, hex) &&
        muster_state_get_occupant (way->state, next) == MUSTER_NOBODY)
      return TRUE;
  }
  return FALSE;
}

/* A step aside must not be taken back: in this move or, where moves are short, in the next. */
static gboolean
is_way_round (const MusterMarch *self, const Way *way, guint step, MusterHex next)
{
  if (!muster_state_has (way->state, MUSTER_FEATURE_FEET))
    return muster_map_contains (way->state->map, next) && has_way_on (way, next);
  return !muster_hex_equal (next, step >= 2 ? self->steps[step - 2] : way->state->turn.stride.at);
}

/* Takes the best step that the rules allow. It goes aside only to get round another unit. */
static gboolean
step_on (MusterMarch *self, const Way *way, guint step, gboolean through_friends,
         MusterStride *stride)
{
  MusterDirection straight = muster_hex_direction (stride->at, way->goal);
  int ratings[MUSTER_N_DIRECTIONS];
  gboolean crowded = FALSE;

  rate_steps (way, stride->at, straight, ratings);
  for (guint tried = 0, best = find_least (ratings); ratings[best] != G_MAXINT;
       tried++, best = find_least (ratings)) {
    MusterDirection direction = muster_direction_turn (straight, veers[best]);
    MusterHex next = muster_hex_step (stride->at, direction);
    gboolean taken = muster_state_get_occupant (way->state, next) != MUSTER_NOBODY;

    ratings[best] = G_MAXINT;
    if (step == 0 && tried == 0)
      self->heading = direction;
    if (tried == 0 && is_shut_gate (way, next)) {
      self->at_gate = muster_hex_equal (stride->at, self->end);
      self->gate = next;
      return FALSE;
    }
    if (get_cost (way, next) >= get_cost (way, stride->at) &&
        !(crowded && is_way_round (self, way, step, next)))
      continue;
    if ((!taken || through_friends) &&
        muster_movement_step (way->state, direction, stride) == MUSTER_ALLOWED)
      return TRUE;
    crowded |= taken;
  }
  return FALSE;
}

static gboolean
has_arrived (const MusterMarch *self, const Way *way, int stand_off)
{
  int distance = muster_hex_distance (self->end, way->goal);

  return distance <= 1 || (distance <= stand_off &&
                           muster_map_is_clear_shot (way->state->map, self->end, way->goal));
}

static gboolean
may_meet_gate (const Way *way, MusterHex at)
{
  return way->state->map->n_obstacles > 0 && way->field != NULL &&
         get_cost (way, at) > MUSTER_GROUND_STEP * muster_hex_distance (at, way->goal);
}

/* Returns: FALSE if the last steps were lost because they ended among friends */
static gboolean
follow (MusterMarch *self, const Way *way, int stand_off, gboolean through_friends)
{
  const MusterState *state = way->state;
  MusterStride stride = state->turn.stride;
  int allowance = stride.spent + muster_state_get_movement_left (state);
  guint step = 0;

  begin (self, state);
  for (; step < MUSTER_MAX_MARCH && !has_arrived (self, way, stand_off); step++) {
    gboolean spent = stride.halted || stride.spent >= allowance;

    if ((spent && !may_meet_gate (way, stride.at)) ||
        !step_on (self, way, step, through_friends, &stride))
      break;
    add_step (self, state, step, &stride);
  }
  return step == self->n_steps;
}

void
muster_march_plan_advance (MusterMarch *self, MusterGround *ground, const MusterState *state,
                           MusterHex goal, int stand_off)
{
  const MusterPiece *piece = muster_state_get_actor (state);
  Way way = {
    state,
    piece,
    muster_state_is_flying (state, state->turn.piece)
        ? NULL
        : muster_ground_get_field (ground, state->map, goal, piece->at),
    goal,
    muster_state_has (state, MUSTER_FEATURE_FACING) &&
        piece->formation != MUSTER_FORMATION_SKIRMISH,
  };

  if (!follow (self, &way, stand_off, TRUE))
    follow (self, &way, stand_off, FALSE);
}

static gboolean
step_back (const MusterState *state, MusterHex threat, MusterStride *stride)
{
  MusterDirection away = muster_hex_direction (threat, stride->at);

  for (guint i = 0; i < 3; i++) {
    MusterDirection direction = muster_direction_turn (away, veers[i]);
    MusterHex next = muster_hex_step (stride->at, direction);

    if (muster_hex_distance (next, threat) > muster_hex_distance (stride->at, threat) &&
        muster_state_is_free (state, next, state->turn.piece) &&
        muster_state_count_enemies_at (state, next, muster_state_get_actor (state)->side) == 0 &&
        muster_movement_step (state, direction, stride) == MUSTER_ALLOWED)
      return TRUE;
  }
  return FALSE;
}

void
muster_march_plan_retreat (MusterMarch *self, const MusterState *state, MusterHex threat,
                           int distance)
{
  MusterStride stride = state->turn.stride;

  begin (self, state);
  for (guint step = 0;
       step < MUSTER_MAX_MARCH && muster_hex_distance (stride.at, threat) < distance &&
       step_back (state, threat, &stride);
       step++)
    add_step (self, state, step, &stride);
}

void
muster_march_go (const MusterMarch *self, MusterPlay *play)
{
  if (self->n_steps > 0)
    muster_play_order (
        play, &(MusterOrder){ MUSTER_ORDER_MOVE, .hexes = self->steps, .n_hexes = self->n_steps });
}
