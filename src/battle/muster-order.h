/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

G_BEGIN_DECLS

/* Beside each kind: the members of MusterOrder that it reads. */
typedef enum {
  MUSTER_ORDER_START,

  /* For the piece whose turn it is. */
  MUSTER_ORDER_MOVE,   /* hexes: the cheapest way to each in turn */
  MUSTER_ORDER_ATTACK, /* target; text: the name of a MusterVolley, or NULL for the best */
  MUSTER_ORDER_DASH,
  MUSTER_ORDER_DEFEND,
  MUSTER_ORDER_DISENGAGE,
  MUSTER_ORDER_GUARD,
  MUSTER_ORDER_FACE,         /* direction */
  MUSTER_ORDER_FORMATION,    /* formation */
  MUSTER_ORDER_BREAKTHROUGH, /* target */
  MUSTER_ORDER_BATTER,       /* hex */
  MUSTER_ORDER_AREA,         /* piece: the one to act, or a hero in it; target, troop, area, text */
  MUSTER_ORDER_JOIN,         /* target */
  MUSTER_ORDER_LEAVE,        /* piece: the hero; hex */
  MUSTER_ORDER_END,

  /* The GM's rulings, for any piece at any time. Those marked * wait until the battle has begun.
   * Those marked † take a reason in text. */
  MUSTER_ORDER_PLACE,         /* piece, hex; an embedded hero leaves the unit */
  MUSTER_ORDER_TURN,          /* piece, direction */
  MUSTER_ORDER_SET_FORMATION, /* piece, formation */
  MUSTER_ORDER_EMBED,         /* piece: a hero; target */
  MUSTER_ORDER_INITIATIVE,    /* piece, amount */
  MUSTER_ORDER_REORDER,       /* * piece; target: whom it goes before, or nobody to go last */
  MUSTER_ORDER_STRENGTH,      /* *† piece; amount: the change */
  MUSTER_ORDER_KILL,          /* *† piece, troop, amount */
  MUSTER_ORDER_MORALE,        /* *† piece; amount: rungs */
  MUSTER_ORDER_REMOVE,        /* † piece */
  MUSTER_ORDER_RESTORE,       /* *† piece; hex, or MUSTER_NOWHERE for near where it was */
  MUSTER_ORDER_REINFORCE,     /* record, side, hex, direction, hidden; numbers a namesake */
  MUSTER_ORDER_HIDE,          /* piece */
  MUSTER_ORDER_REVEAL,        /* piece */
  MUSTER_ORDER_PAINT,         /* hexes, terrain, height; either may be MUSTER_UNCHANGED */
  MUSTER_ORDER_HOUSE_RULES,   /* house */
  MUSTER_ORDER_NOTE,          /* * text */
  MUSTER_ORDER_DRAW,          /* * */
} MusterOrderKind;

#define MUSTER_UNCHANGED (-1)

/* The rolls of one order that the GM can lean on. */
typedef enum {
  MUSTER_ROLL_OWN,    /* the acting piece's attack or Breakthrough */
  MUSTER_ROLL_OTHER,  /* the target's roll or save; an attack that a move draws */
  MUSTER_ROLL_MORALE, /* any morale check */
} MusterRollPart;

#define MUSTER_N_ROLL_PARTS (MUSTER_ROLL_MORALE + 1)

typedef struct {
  gboolean advantage;
  gboolean disadvantage;
  int bonus;
} MusterLeaning;

typedef struct {
  int caught;
  MusterDamage damage; /* (not owned) */
  gboolean nonmagical;
  MusterAbility save;
  int dc; /* 0 for no save */
  gboolean half;
  const MusterAreaAction *action; /* (nullable): the majority's own, which must then recharge */
} MusterAreaEffect;

/* A plain value that borrows all it points to. */
typedef struct {
  MusterOrderKind kind;
  MusterPieceId piece;
  MusterPieceId target;
  MusterHex hex;
  const MusterHex *hexes;
  guint n_hexes;
  MusterDirection direction;
  MusterFormation formation;
  gint64 amount;
  guint troop;
  int side;
  gboolean hidden;
  int terrain;
  int height;
  const char *text;
  const MusterAreaEffect *area;
  const MusterRecord *record;
  const MusterHouseRules *house;
  const MusterLeaning *leanings; /* (nullable): one for each MusterRollPart */
} MusterOrder;

/* Returns: (transfer full): an order that owns all it points to, to be given again later */
MusterOrder *muster_order_copy (const MusterOrder *self);
void muster_order_free (MusterOrder *self);

static inline gboolean
muster_order_is_ruling (const MusterOrder *self)
{
  return self->kind > MUSTER_ORDER_END;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterOrder, muster_order_free)

G_END_DECLS
