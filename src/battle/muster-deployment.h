/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-play.h"

G_BEGIN_DECLS

/* Draws up @waiting, pieces that are not yet on the map, in their sides' lines: melee in front with
 * cavalry on the wings, and the rest behind.
 *
 * @waiting: (element-type MusterPieceId)
 *
 * Returns: FALSE if the map has no room for them all */
gboolean muster_deploy (MusterPlay *play, const GArray *waiting);

/* Returns: the way from the middle of @side to the middle of its enemies */
MusterDirection muster_deploy_find_front (const MusterState *state, int side);

G_END_DECLS
