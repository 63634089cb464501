/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each order to the part of the rules that knows it. */

#include "battle/muster-area.h"
#include "battle/muster-heroes.h"
#include "battle/muster-movement.h"
#include "battle/muster-rulings.h"
#include "battle/muster-turns.h"

static MusterRefusal
check_leanings (const MusterOrder *order)
{
  for (guint i = 0; order->leanings != NULL && i < MUSTER_N_ROLL_PARTS; i++) {
    if (order->leanings[i].bonus < -MUSTER_MAX_BONUS || order->leanings[i].bonus > MUSTER_MAX_BONUS)
      return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
  }
  return MUSTER_ALLOWED;
}

static MusterRefusal
check_turn (const MusterOrder *order, const MusterState *state)
{
  if (state->round == 0)
    return MUSTER_REFUSED_NOT_BEGUN;
  if (state->winner != MUSTER_UNDECIDED)
    return MUSTER_REFUSED_OVER;
  if (order->kind != MUSTER_ORDER_END &&
      muster_state_get_actor (state)->status != MUSTER_STATUS_ACTIVE)
    return MUSTER_REFUSED_NOT_ON_MAP;
  return check_leanings (order);
}

static MusterRefusal
check_batter (const MusterOrder *order, const MusterState *state)
{
  gboolean at_gate = muster_map_contains (state->map, order->hex) &&
                     muster_hex_distance (state->turn.stride.at, order->hex) == 1 &&
                     muster_map_get (state->map, order->hex).terrain == MUSTER_TERRAIN_GATE;

  return at_gate ? MUSTER_ALLOWED : MUSTER_REFUSED_NO_GATE;
}

static MusterRefusal
check_action (const MusterOrder *order, const MusterState *state)
{
  if (state->turn.action != MUSTER_ACTION_NONE)
    return MUSTER_REFUSED_ACTED;

  switch (order->kind) {
  case MUSTER_ORDER_DASH:
  case MUSTER_ORDER_DEFEND:
  case MUSTER_ORDER_GUARD:
    return MUSTER_ALLOWED;
  case MUSTER_ORDER_BATTER:
    return check_batter (order, state);
  default:
    return muster_state_get_rules (state)->check (state, order);
  }
}

MusterRefusal
muster_order_check (const MusterOrder *order, const MusterState *state)
{
  MusterRefusal refusal;

  if (order->kind == MUSTER_ORDER_START)
    return muster_turns_check_start (state);
  if (muster_order_is_ruling (order))
    return muster_rulings_check (state, order);

  refusal = check_turn (order, state);
  if (refusal != MUSTER_ALLOWED)
    return refusal;

  switch (order->kind) {
  case MUSTER_ORDER_END:
    return MUSTER_ALLOWED;
  case MUSTER_ORDER_MOVE:
    return muster_movement_check (state, order);
  case MUSTER_ORDER_FACE:
    return muster_state_get_rules (state)->check (state, order);
  case MUSTER_ORDER_AREA:
    return muster_area_check (state, order);
  case MUSTER_ORDER_JOIN:
    return muster_heroes_check_join (state, order);
  case MUSTER_ORDER_LEAVE:
    return muster_heroes_check_leave (state, order);
  default:
    return check_action (order, state);
  }
}

static void
batter (MusterPlay *self, MusterHex gate)
{
  MusterCell cell = muster_map_get (self->state->map, gate);
  gboolean breaks = cell.blows + 1 >= MUSTER_GATE_BLOWS;

  muster_play_take_action (self, MUSTER_ACTION_BATTER, MUSTER_NOBODY);
  muster_play_emit (
      self, &(MusterEvent){ MUSTER_EVENT_PAINT, self->state->turn.piece, MUSTER_NOBODY,
                            .paint = { gate, breaks ? MUSTER_TERRAIN_ROAD : MUSTER_TERRAIN_GATE,
                                       cell.height, breaks ? 0 : cell.blows + 1 } });
}

static void
take_stance (MusterPlay *self, MusterAction action, MusterConditions stance)
{
  muster_play_take_action (self, action, MUSTER_NOBODY);
  muster_play_set_condition (self, self->state->turn.piece, stance, TRUE);
}

static void
execute (MusterPlay *self, const MusterOrder *order)
{
  switch (order->kind) {
  case MUSTER_ORDER_START:
    muster_turns_start (self);
    break;
  case MUSTER_ORDER_END:
    muster_turns_advance (self);
    break;
  case MUSTER_ORDER_DASH:
    muster_play_take_action (self, MUSTER_ACTION_DASH, MUSTER_NOBODY);
    break;
  case MUSTER_ORDER_DEFEND:
    take_stance (self, MUSTER_ACTION_DEFEND, MUSTER_CONDITION_DEFENDING);
    break;
  case MUSTER_ORDER_GUARD:
    take_stance (self, MUSTER_ACTION_GUARD, MUSTER_CONDITION_GUARDING);
    break;
  case MUSTER_ORDER_BATTER:
    batter (self, order->hex);
    break;
  case MUSTER_ORDER_AREA:
    muster_area_execute (self, order);
    break;
  case MUSTER_ORDER_JOIN:
    muster_heroes_embed (self, self->state->turn.piece, order->target);
    break;
  case MUSTER_ORDER_LEAVE:
    muster_heroes_release (self, order->piece, order->hex);
    muster_movement_spring_guards (self, order->piece);
    break;
  default:
    if (muster_order_is_ruling (order))
      muster_rulings_execute (self, order);
    else
      muster_state_get_rules (self->state)->execute (self, order);
  }
}

/* A draw that was called stands until someone new comes on to the map. */
static gboolean
may_change_result (const MusterOrder *order, const MusterState *state)
{
  return state->round > 0 && order->kind != MUSTER_ORDER_END &&
         (state->winner != MUSTER_DRAW || order->kind == MUSTER_ORDER_RESTORE ||
          order->kind == MUSTER_ORDER_REINFORCE);
}

MusterRefusal
muster_play_order (MusterPlay *self, const MusterOrder *order)
{
  /* Checking a move is finding its way, which is not done twice. */
  gboolean is_move = order->kind == MUSTER_ORDER_MOVE;
  MusterRefusal refusal =
      is_move ? check_turn (order, self->state) : muster_order_check (order, self->state);

  if (refusal != MUSTER_ALLOWED)
    return refusal;

  self->leanings = order->leanings;
  if (is_move)
    refusal = muster_movement_execute (self, order);
  else
    execute (self, order);
  self->leanings = NULL;

  if (refusal == MUSTER_ALLOWED && may_change_result (order, self->state))
    muster_turns_settle (self);
  return refusal;
}
