/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* Every hex that the piece to act can get to, and the cheapest way there. It holds on to nothing
 * of the state. */
typedef struct _MusterReach MusterReach;

/* @from: (nullable): where the move has come to; NULL for where the piece is now */
MusterReach *muster_reach_new (const MusterState *state, const MusterStride *from);

/* Returns: (nullable): the reach that a Dash would give, or NULL if it cannot Dash */
MusterReach *muster_reach_new_dashing (const MusterState *state);
void muster_reach_free (MusterReach *self);

/* Returns: (transfer none) (element-type MusterHex): where a move may end */
const GArray *muster_reach_get_hexes (const MusterReach *self);

/* Whether a move may end on @hex, and what it costs to get there. @cost is optional. */
gboolean muster_reach_contains (const MusterReach *self, MusterHex hex, int *cost);

/* Returns: (transfer full) (nullable) (element-type MusterStride): each step on the way to @hex */
GArray *muster_reach_get_path (const MusterReach *self, MusterHex hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReach, muster_reach_free)

G_END_DECLS
