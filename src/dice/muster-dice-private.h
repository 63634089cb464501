/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/muster-dice.h"
#include "dice/muster-term.h"

#include "base/muster-limits.h"

G_BEGIN_DECLS

/* No total, nor any step towards it, lies beyond this. JSON readers hold it exactly. */
#define MUSTER_MAX_TOTAL G_GINT64_CONSTANT (1000000000000000)

/* Each open bracket can leave two values waiting: "1 + 2 * (". */
#define MUSTER_DICE_STACK (2 * MUSTER_MAX_BRACKETS + 3)

typedef struct {
  gint64 min;
  gint64 max;
} MusterRange;

/* The tokens lie in the order written. From @first, their links give the postfix order. */
struct _MusterDice {
  gatomicrefcount references;
  int n_tokens;
  int first;

  gboolean is_tame; /* no explosion, and no division by a roll */
  MusterRange range;

  gboolean is_simple; /* the first token is plain dice, and @bonus is all the rest */
  gint64 bonus;

  char *text; /* (nullable) made when first asked for */
  MusterToken tokens[];
};

static inline const MusterToken *
muster_dice_step (const MusterDice *self, const MusterToken *token)
{
  return token->next < 0 ? NULL : &self->tokens[token->next];
}

/* Returns: (transfer full): an expression with no tokens yet */
MusterDice *muster_dice_alloc (gsize max_tokens);

/* Fills in all that follows from the tokens.
 *
 * Returns: (nullable): the operator that could overflow or divide by zero, if there is one */
const MusterToken *muster_dice_measure (MusterDice *self);

/* Returns: FALSE if the result could lie beyond MUSTER_MAX_TOTAL, or the divisor could be zero */
gboolean muster_range_combine (MusterRange *a, MusterTokenKind operation, MusterRange b);

/* The operands are of ranges that muster_range_combine() accepts. */
gint64 muster_dice_combine (gint64 a, MusterTokenKind operation, gint64 b);

/* @throws: (nullable): what each term showed, in order
 *
 * Returns: (transfer full): the expression set for reading */
char *muster_dice_write (const MusterDice *self, const GPtrArray *throws);

G_END_DECLS
