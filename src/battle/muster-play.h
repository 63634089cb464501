/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"
#include "battle/muster-order.h"
#include "battle/muster-refusal.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_PURPOSE_INITIATIVE,
  MUSTER_PURPOSE_ATTACK,
  MUSTER_PURPOSE_DEFENCE,
  MUSTER_PURPOSE_DAMAGE,
  MUSTER_PURPOSE_MORALE,
  MUSTER_PURPOSE_SAVE,
  MUSTER_PURPOSE_BREAKTHROUGH,
  MUSTER_PURPOSE_RECHARGE,
} MusterPurpose;

/* The real dice of the people at the table, for one order. */
typedef struct {
  MusterRoller roller; /* typed; its fault says what is wanted */
  guint sides;         /* bits: the sides that roll their own */
  GHashTable *heroes;  /* (nullable): the names of heroes who do */

  /* Once the roller has a fault: who rolls, for what, and "Brenna: d20 + 9". Free the strings. */
  char *question;
  char *purpose;
} MusterTable;

/* Where orders are carried out: a state, its dice and, unless this is a forecast, its history. */
typedef struct {
  MusterState *state;
  MusterRoller *roller;
  MusterTable *table;            /* (nullable) */
  MusterEntry *entry;            /* (nullable): takes the events */
  const MusterLeaning *leanings; /* (nullable): those of the order being carried out */
  gboolean by_gm;
} MusterPlay;

/* Whether @order would be accepted now. Rolls nothing. */
MusterRefusal muster_order_check (const MusterOrder *order, const MusterState *state);

/* Carries out @order, or refuses it and changes nothing. */
MusterRefusal muster_play_order (MusterPlay *self, const MusterOrder *order);

/* The rest is for the rules. */

void muster_play_emit (MusterPlay *self, const MusterEvent *event);
void muster_play_set_condition (MusterPlay *self, MusterPieceId id, MusterConditions which,
                                gboolean on);
void muster_play_take_action (MusterPlay *self, MusterAction action, MusterPieceId target);
void muster_play_halt (MusterPlay *self);

/* Adds what the GM gave to this part of the order. @leanings may be NULL. */
static inline void
muster_d20_lean (MusterD20 *roll, const MusterLeaning *leanings, MusterRollPart part)
{
  if (leanings == NULL)
    return;

  roll->gm_bonus = leanings[part].bonus;
  roll->edges |= leanings[part].advantage ? MUSTER_EDGE_GM_FAVOURS : 0;
  roll->edges |= leanings[part].disadvantage ? MUSTER_EDGE_GM_HINDERS : 0;
}

/* Fills in the faces of @roll, whose modifiers are set. */
void muster_play_roll_d20 (MusterPlay *self, MusterPieceId id, MusterPurpose purpose,
                           MusterD20 *roll);

int muster_play_roll_die (MusterPlay *self, MusterPieceId id, MusterPurpose purpose, int faces);

/* @account: (inout): gains these dice, if there is a history to read it */
gint64 muster_play_roll_dice (MusterPlay *self, MusterPieceId id, MusterPurpose purpose,
                              const MusterDice *dice, GString **account);

/* Whether the piece's dice are typed in. */
gboolean muster_play_is_typed (const MusterPlay *self, MusterPieceId id);

G_END_DECLS
