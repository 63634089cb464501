/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"

G_BEGIN_DECLS

/* Plays turns through the same orders as a person. It keeps what it has worked out about the
 * ground, so keep one for a battle. One thread at a time. */
typedef struct _MusterCommander MusterCommander;

MusterCommander *muster_commander_new (void);
void muster_commander_free (MusterCommander *self);

/* Plays the rest of this turn and ends it, or calls a draw if the battle cannot end. This is a
 * MusterPlayFunc for muster_battle_run(), with the commander as its data. */
MusterRefusal muster_commander_play_turn (MusterPlay *play, gpointer commander);

typedef enum {
  MUSTER_STINT_TURN,
  MUSTER_STINT_SIDE,       /* until a piece of another side is to act */
  MUSTER_STINT_UNTIL_HERO, /* until a lone hero, or a unit with one, is to act */
  MUSTER_STINT_ROUNDS,
  MUSTER_STINT_BATTLE,
} MusterStintKind;

/* How long the computer is to play. */
typedef struct {
  MusterStintKind kind;
  int side;
  int last_round;
} MusterStint;

/* @rounds counts the present one. */
MusterStint muster_stint_begin (const MusterState *state, MusterStintKind kind, int rounds);

/* To be asked after each turn. */
gboolean muster_stint_goes_on (const MusterStint *self, const MusterState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCommander, muster_commander_free)

G_END_DECLS
