/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-dice-private.h"
#include "dice/muster-odds-private.h"

#define STEPS_PER_PAIR 10

/* For products and quotients, which have no shortcut. */
static MusterOdds *
combine_pairs (const MusterOdds *a, MusterTokenKind operation, const MusterOdds *b,
               MusterEffort *effort)
{
  MusterRange range = { a->min, a->max };
  MusterOdds *result;

  if (!muster_range_combine (&range, operation, (MusterRange){ b->min, b->max }) ||
      !muster_effort_spend (effort, STEPS_PER_PAIR * (double) muster_odds_get_size (a) *
                                        (double) muster_odds_get_size (b)))
    return NULL;

  result = muster_odds_try_new (range.min, range.max, effort);
  for (gint64 x = a->min; result != NULL && x <= a->max; x++)
    for (gint64 y = b->min; y <= b->max; y++)
      result->chances[muster_dice_combine (x, operation, y) - range.min] +=
          a->chances[x - a->min] * b->chances[y - b->min];

  return result;
}

static MusterOdds *
pop (GPtrArray *stack)
{
  return g_ptr_array_steal_index (stack, stack->len - 1);
}

static MusterOdds *
operate (GPtrArray *stack, MusterTokenKind operation, MusterEffort *effort)
{
  g_autoptr (MusterOdds) b = pop (stack);
  g_autoptr (MusterOdds) a = NULL;

  if (operation == MUSTER_TOKEN_NEGATE || operation == MUSTER_TOKEN_SUBTRACT)
    muster_odds_negate (b);
  if (operation == MUSTER_TOKEN_NEGATE)
    return g_steal_pointer (&b);

  a = pop (stack);
  if (operation == MUSTER_TOKEN_ADD || operation == MUSTER_TOKEN_SUBTRACT)
    return muster_odds_convolve (a, b, effort);
  return combine_pairs (a, operation, b, effort);
}

static MusterOdds *
work_out (const MusterToken *token, GPtrArray *stack, MusterEffort *effort)
{
  if (token->kind == MUSTER_TOKEN_NUMBER)
    return muster_odds_try_constant (token->value, effort);
  if (token->kind == MUSTER_TOKEN_DICE)
    return muster_odds_new_for_term (token, effort);
  return operate (stack, token->kind, effort);
}

MusterOdds *
muster_odds_new_for_dice (const MusterDice *dice, GError **error)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_odds_free);
  MusterEffort effort = MUSTER_EFFORT_INIT;

  for (const MusterToken *token = &dice->tokens[dice->first]; token != NULL;
       token = muster_dice_step (dice, token)) {
    MusterOdds *odds = muster_odds_or_error (work_out (token, stack, &effort), error);

    if (odds == NULL)
      return NULL;
    g_ptr_array_add (stack, odds);
  }

  return pop (stack);
}
