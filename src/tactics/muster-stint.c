/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-commander.h"

MusterStint
muster_stint_begin (const MusterState *state, MusterStintKind kind, int rounds)
{
  return (MusterStint){
    .kind = kind,
    .side = state->round > 0 ? muster_state_get_actor (state)->side : 0,
    .last_round = MAX (1, state->round) + CLAMP (rounds, 1, MUSTER_MAX_ROUNDS) - 1,
  };
}

gboolean
muster_stint_goes_on (const MusterStint *self, const MusterState *state)
{
  if (!muster_state_is_in_play (state))
    return FALSE;

  switch (self->kind) {
  case MUSTER_STINT_SIDE:
    return muster_state_get_actor (state)->side == self->side;
  case MUSTER_STINT_UNTIL_HERO:
    return !muster_piece_is_hero (muster_state_get_actor (state)) &&
           muster_state_get_actor (state)->n_heroes == 0;
  case MUSTER_STINT_ROUNDS:
    return state->round <= self->last_round;
  default:
    return self->kind == MUSTER_STINT_BATTLE;
  }
}
