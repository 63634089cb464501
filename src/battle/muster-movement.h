/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* An attack that a move would draw. */
typedef struct {
  MusterPieceId by;
  MusterHex at; /* where the mover would be */
  MusterOccasion occasion;
} MusterThreat;

/* @path: (element-type MusterStride): from muster_reach_get_path()
 *
 * Returns: (transfer full) (element-type MusterThreat): in the order in which they would come */
GArray *muster_movement_list_threats (const MusterState *state, const GArray *path);

/* The rest is for the rules and the commander. */

/* Whether the piece to act may be on @hex at all, if only in passing. @difficult is the ground's.
 */
MusterRefusal muster_movement_check_entry (const MusterState *state, MusterHex hex,
                                           gboolean *difficult);

/* Why the piece, or with MUSTER_NOBODY any piece, could not be put on @hex. */
MusterRefusal muster_movement_check_landing (const MusterState *state, MusterHex hex,
                                             MusterPieceId id);

/* Whether enemies would hold the piece to act in place on @hex. */
static inline gboolean
muster_movement_is_pinned (const MusterState *state, MusterHex hex)
{
  return muster_state_has (state, MUSTER_FEATURE_PINNING) &&
         state->turn.action != MUSTER_ACTION_DISENGAGE &&
         muster_state_count_enemies_at (state, hex, muster_state_get_actor (state)->side) > 0;
}

/* Takes @stride one hex on, if the rules let the piece to act. */
MusterRefusal muster_movement_step (const MusterState *state, MusterDirection direction,
                                    MusterStride *stride);
MusterRefusal muster_movement_check_stop (const MusterState *state, const MusterStride *stride);

MusterRefusal muster_movement_check (const MusterState *state, const MusterOrder *order);
MusterRefusal muster_movement_execute (MusterPlay *play, const MusterOrder *order);

/* Lets those who guard the hex that @id has just entered strike. */
void muster_movement_spring_guards (MusterPlay *play, MusterPieceId id);

G_END_DECLS
