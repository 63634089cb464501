/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-dice-private.h"

#include "base/muster-fixed.h"

#include <string.h>

MusterDice *
muster_dice_alloc (gsize max_tokens)
{
  MusterDice *self = g_malloc (sizeof (MusterDice) + max_tokens * sizeof (MusterToken));

  *self = (MusterDice){ .first = -1 };
  g_atomic_ref_count_init (&self->references);
  return self;
}

MusterDice *
muster_dice_ref (MusterDice *self)
{
  g_atomic_ref_count_inc (&self->references);
  return self;
}

static gboolean
has_words (const MusterToken *token)
{
  return token->kind == MUSTER_TOKEN_LABEL || token->kind == MUSTER_TOKEN_COMMENT;
}

void
muster_dice_unref (MusterDice *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  for (int i = 0; i < self->n_tokens; i++)
    if (has_words (&self->tokens[i]))
      g_free (self->tokens[i].words);
  g_free (self->text);
  g_free (self);
}

gint64
muster_dice_combine (gint64 a, MusterTokenKind operation, gint64 b)
{
  switch (operation) {
  case MUSTER_TOKEN_ADD:
    return a + b;
  case MUSTER_TOKEN_SUBTRACT:
    return a - b;
  case MUSTER_TOKEN_MULTIPLY:
    return a * b;
  default:
    return muster_floor_div (a, b);
  }
}

static gint64
magnitude (MusterRange range)
{
  return MAX (-range.min, range.max);
}

gboolean
muster_range_combine (MusterRange *a, MusterTokenKind operation, MusterRange b)
{
  MusterRange result = { G_MAXINT64, G_MININT64 };

  if (operation == MUSTER_TOKEN_DIVIDE && b.min <= 0 && b.max >= 0)
    return FALSE;
  if (operation == MUSTER_TOKEN_MULTIPLY &&
      magnitude (*a) > MUSTER_MAX_TOTAL / MAX (magnitude (b), 1))
    return FALSE;

  for (int corner = 0; corner < 4; corner++) {
    gint64 value =
        muster_dice_combine (corner & 1 ? a->min : a->max, operation, corner & 2 ? b.min : b.max);

    result = (MusterRange){ MIN (result.min, value), MAX (result.max, value) };
  }

  *a = result;
  return magnitude (result) <= MUSTER_MAX_TOTAL;
}

static MusterRange
term_range (const MusterTerm *term)
{
  MusterKept fewest = muster_term_get_kept (term, muster_term_get_thrown (term));
  MusterKept most =
      term->explodes ? muster_term_get_kept (term, muster_term_get_most_dice (term)) : fewest;

  return (MusterRange){ (gint64) (fewest.high - fewest.low) * muster_term_clamp (term, 1),
                        (gint64) (most.high - most.low) * muster_term_clamp (term, term->faces) };
}

/* Nearly all damage is NdM + K, which the forecast rolls millions of times. */
static void
find_simple (MusterDice *self)
{
  const MusterToken *tokens = self->tokens;

  if (tokens[0].kind != MUSTER_TOKEN_DICE || !muster_term_is_plain (&tokens[0]))
    return;

  if (self->n_tokens == 3 && tokens[2].kind == MUSTER_TOKEN_NUMBER &&
      (tokens[1].kind == MUSTER_TOKEN_ADD || tokens[1].kind == MUSTER_TOKEN_SUBTRACT))
    self->bonus = muster_dice_combine (0, tokens[1].kind, tokens[2].value);
  else if (self->n_tokens != 1)
    return;

  self->is_simple = TRUE;
}

const MusterToken *
muster_dice_measure (MusterDice *self)
{
  MusterRange stack[MUSTER_DICE_STACK];
  int depth = 0;

  self->is_tame = TRUE;
  for (const MusterToken *token = &self->tokens[self->first]; token != NULL;
       token = muster_dice_step (self, token)) {
    if (token->kind == MUSTER_TOKEN_NUMBER) {
      stack[depth++] = (MusterRange){ token->value, token->value };
    } else if (token->kind == MUSTER_TOKEN_DICE) {
      stack[depth++] = term_range (token);
      self->is_tame &= !token->explodes;
    } else if (token->kind == MUSTER_TOKEN_NEGATE) {
      g_assert (depth >= 1);
      stack[depth - 1] = (MusterRange){ -stack[depth - 1].max, -stack[depth - 1].min };
    } else {
      g_assert (depth >= 2);
      depth--;
      self->is_tame &= token->kind != MUSTER_TOKEN_DIVIDE || stack[depth].min == stack[depth].max;
      if (!muster_range_combine (&stack[depth - 1], token->kind, stack[depth]))
        return token;
    }
  }

  self->range = stack[0];
  find_simple (self);
  return NULL;
}

/* Returns: (nullable): NULL if the doubled dice could overflow or divide by zero */
static MusterDice *
try_doubling (const MusterDice *self)
{
  g_autoptr (MusterDice) doubled = muster_dice_alloc (self->n_tokens);

  doubled->first = self->first;
  doubled->n_tokens = self->n_tokens;
  memcpy (doubled->tokens, self->tokens, self->n_tokens * sizeof (MusterToken));

  for (MusterToken *token = doubled->tokens; token < doubled->tokens + self->n_tokens; token++) {
    if (token->kind == MUSTER_TOKEN_DICE)
      token->count *= 2;
    else if (token->kind >= MUSTER_TOKEN_KEEP_HIGHEST && token->kind <= MUSTER_TOKEN_DROP_LOWEST)
      token->value *= 2;
    else if (has_words (token))
      token->words = g_strdup (token->words);
  }

  return muster_dice_measure (doubled) == NULL ? g_steal_pointer (&doubled) : NULL;
}

MusterDice *
muster_dice_new_doubled (const MusterDice *self)
{
  MusterDice *doubled = try_doubling (self);

  return doubled != NULL ? doubled : muster_dice_ref ((MusterDice *) self);
}

gboolean
muster_dice_is_within (const MusterDice *self, gint64 limit)
{
  g_autoptr (MusterDice) doubled = NULL;

  if (!self->is_tame || magnitude (self->range) > limit)
    return FALSE;

  doubled = try_doubling (self);
  return doubled != NULL && magnitude (doubled->range) / 2 <= limit;
}

static double
reroll_gain (const MusterTerm *term)
{
  double gain = 0;

  for (int i = 1; i <= term->n_modifiers; i++)
    if (term[i].kind == MUSTER_TOKEN_REROLL)
      gain += ((term->faces + 1) / 2.0 - (double) term[i].value) / term->faces;

  return gain;
}

/* Takes the dice to be spread evenly over the faces, as they are on average. */
static double
term_mean (const MusterTerm *term)
{
  int thrown = muster_term_get_thrown (term);
  MusterKept kept = muster_term_get_kept (term, thrown);
  double face =
      reroll_gain (term) + 0.5 + term->faces * (kept.low + kept.high + 1.0) / (2 * (thrown + 1));
  double least = muster_term_clamp (term, 1);
  double most = muster_term_clamp (term, term->faces);
  double sum = CLAMP (face, least, most) * (kept.high - kept.low);

  return term->explodes ? sum * term->faces / (term->faces - 1) : sum;
}

static double
combine_means (double a, MusterTokenKind operation, double b)
{
  switch (operation) {
  case MUSTER_TOKEN_ADD:
    return a + b;
  case MUSTER_TOKEN_SUBTRACT:
    return a - b;
  case MUSTER_TOKEN_MULTIPLY:
    return a * b;
  default:
    /* Rounding down loses the average remainder. */
    return ABS (b) < 1 ? a : a / b - (ABS (b) - 1) / (2 * ABS (b));
  }
}

double
muster_dice_get_mean (const MusterDice *self)
{
  double stack[MUSTER_DICE_STACK];
  int depth = 0;

  if (self->is_simple)
    return (double) (self->range.min + self->range.max) / 2;

  for (const MusterToken *token = &self->tokens[self->first]; token != NULL;
       token = muster_dice_step (self, token)) {
    if (token->kind == MUSTER_TOKEN_NUMBER) {
      stack[depth++] = (double) token->value;
    } else if (token->kind == MUSTER_TOKEN_DICE) {
      stack[depth++] = term_mean (token);
    } else if (token->kind == MUSTER_TOKEN_NEGATE) {
      g_assert (depth >= 1);
      stack[depth - 1] = -stack[depth - 1];
    } else {
      g_assert (depth >= 2);
      depth--;
      stack[depth - 1] = combine_means (stack[depth - 1], token->kind, stack[depth]);
    }
  }

  return CLAMP (stack[0], (double) self->range.min, (double) self->range.max);
}
