/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"
#include "tactics/muster-ground.h"

G_BEGIN_DECLS

/* Returns: for how many whole rounds nobody has moved or lost anything */
static inline int
muster_stalemate_count_lull (const MusterState *state)
{
  return state->round - state->stirred_round - 1;
}

/* Whether a piece may still wait for the enemy to come on. If all did, nobody ever would, so a
 * quiet round ends the waiting, as does a late one. */
static inline gboolean
muster_stalemate_allows_waiting (const MusterState *state)
{
  return muster_stalemate_count_lull (state) < 1 && state->round < 30;
}

/* Whether the battle has run too long, or has come to rest where nobody can ever harm anybody. */
gboolean muster_stalemate_is_reached (const MusterState *state, MusterGround *ground);

G_END_DECLS
