/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* The start of a battle, the order of initiative, rounds, and the end. */

MusterRefusal muster_turns_check_start (const MusterState *state);
void muster_turns_start (MusterPlay *play);

/* Ends this turn and begins the next. */
void muster_turns_advance (MusterPlay *play);

/* Gives a piece that has come on to the map its place in the order, rolling if need be. It acts in
 * this round only if it is @prompt and its place is still to come. */
void muster_turns_admit (MusterPlay *play, MusterPieceId id, gboolean prompt);

void muster_turns_set_initiative (MusterPlay *play, MusterPieceId id, int value);
void muster_turns_reorder (MusterPlay *play, MusterPieceId id, MusterPieceId before);

/* Returns: its place in the order, or the length of the order if it has none */
guint muster_turns_find (const MusterState *state, MusterPieceId id);

/* Declares the winner once one side alone is on the map, and takes that back once it is not. */
void muster_turns_settle (MusterPlay *play);
void muster_turns_declare (MusterPlay *play, int winner);

G_END_DECLS
