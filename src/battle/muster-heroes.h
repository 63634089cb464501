/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* Heroes joining units, leaving them, and outliving them. */

MusterRefusal muster_heroes_check_host (const MusterState *state, MusterPieceId hero,
                                        MusterPieceId host);
void muster_heroes_embed (MusterPlay *play, MusterPieceId hero, MusterPieceId host);

/* Puts an embedded hero on @hex, to act from the next round. */
void muster_heroes_release (MusterPlay *play, MusterPieceId hero, MusterHex hex);

/* Leaves the heroes of @host, which has just left the map, standing where it was. */
void muster_heroes_strand (MusterPlay *play, MusterPieceId host);

/* Gives the heroes in @host their area effect for a new turn. */
void muster_heroes_refresh (MusterPlay *play, MusterPieceId host);

MusterRefusal muster_heroes_check_join (const MusterState *state, const MusterOrder *order);
MusterRefusal muster_heroes_check_leave (const MusterState *state, const MusterOrder *order);

G_END_DECLS
