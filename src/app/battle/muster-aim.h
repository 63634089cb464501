/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-play.h"

G_BEGIN_DECLS

/* An *aim* is an order that lacks only a hex of the map: its target, place or direction. */

/* Returns: @aim completed by @hex, which it borrows */
MusterOrder muster_aim_complete (const MusterOrder *aim, const MusterState *state,
                                 const MusterHex *hex);
MusterRefusal muster_aim_check_hex (const MusterOrder *aim, const MusterState *state,
                                    MusterHex hex);

/* Returns: (transfer full) (element-type MusterHex): those that the rules accept, nearest first.
 * It is empty for an order that may go to any free hex. */
GArray *muster_aim_list_hexes (const MusterOrder *aim, const MusterState *state);

/* Whether any hex would do, and if none why the nearest would not. An order that needs no hex is
 * checked as it is. */
MusterRefusal muster_aim_check (const MusterOrder *aim, const MusterState *state);

/* Returns: MUSTER_NOBODY if @side has no enemy on the map */
MusterPieceId muster_aim_find_nearest_enemy (const MusterState *state, int side, MusterHex from);

G_END_DECLS
