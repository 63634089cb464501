/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"
#include "tactics/muster-commander.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_MODE_SETUP,
  MUSTER_MODE_PLAY,
  MUSTER_MODE_OVER,
  MUSTER_MODE_AIMING,   /* an order waits for its hex */
  MUSTER_MODE_ASKING,   /* an order waits for the table's dice */
  MUSTER_MODE_COMPUTER, /* the computer is playing */
  MUSTER_MODE_PAST,     /* looking back through the log */
} MusterMode;

#define MUSTER_TYPE_SESSION (muster_session_get_type ())

/* The GM's hand on a battle: all that the widgets share and that is not history. Every order from
 * the window goes through here.
 *
 * Signals:
 * - changed (): the battle, the mode or a choice has changed.
 * - refused (const char *reason): an order changed nothing. */
G_DECLARE_FINAL_TYPE (MusterSession, muster_session, MUSTER, SESSION, GObject)

MusterSession *muster_session_new (MusterBattle *battle);

MusterBattle *muster_session_get_battle (MusterSession *self);
MusterMode muster_session_get_mode (MusterSession *self);

/* Returns: the state to show, which is an earlier one in MUSTER_MODE_PAST */
const MusterState *muster_session_get_state (MusterSession *self);

/* Whether orders are taken: nothing is under way, and the present is shown. */
gboolean muster_session_is_ready (MusterSession *self);

/* Gives the orders as one step of undo, asking for table dice if need be. */
void muster_session_give (MusterSession *self, const MusterOrder *orders, guint n_orders);

/* Leaves MUSTER_MODE_AIMING, _ASKING, _COMPUTER or _PAST. Returns: whether it was in one */
gboolean muster_session_cancel (MusterSession *self);

/* In MUSTER_MODE_ASKING: answers muster_battle_get_need(). */
void muster_session_answer (MusterSession *self, const MusterTyped *dice, guint n_dice);

void muster_session_let_computer_play (MusterSession *self, MusterStintKind kind, int rounds);

/* Shows the state after the first @position entries. */
void muster_session_look_back (MusterSession *self, guint position);
guint muster_session_get_position (MusterSession *self);

/* Keeps copies of @orders until a hex of the map completes the first. @prompt tells the GM so. */
void muster_session_aim (MusterSession *self, const MusterOrder *orders, guint n_orders,
                         const char *prompt);

/* Gives @completed in place of any aim, and then the rest of those orders. */
void muster_session_give_aimed (MusterSession *self, const MusterOrder *completed);
const MusterOrder *muster_session_get_aim (MusterSession *self); /* (nullable) */
const char *muster_session_get_prompt (MusterSession *self);

void muster_session_select (MusterSession *self, MusterPieceId id);
MusterPieceId muster_session_get_selected (MusterSession *self);

/* Returns: the selected piece, or else the one to act, or else MUSTER_NOBODY */
MusterPieceId muster_session_get_subject (MusterSession *self);

/* Choices for the turn. The weapon, "" for the best, lasts until it ends, and the leanings until
 * dice are rolled. */
const char *muster_session_get_weapon (MusterSession *self);
void muster_session_set_weapon (MusterSession *self, const char *name);
const MusterLeaning *muster_session_get_leanings (MusterSession *self);
void muster_session_set_leaning (MusterSession *self, MusterRollPart part, MusterLeaning leaning);

/* Returns: an order of the piece to act with those choices, which it borrows */
MusterOrder muster_session_make_order (MusterSession *self, MusterOrderKind kind);

G_END_DECLS
