/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-dice-private.h"

#include "base/muster-text.h"

#include <stdlib.h>

#define FEW_DICE 16

typedef struct {
  int first; /* as thrown */
  int face;  /* after a reroll */
  int value; /* after min and max */
  gboolean is_rerolled;
  gboolean is_kept;
} Die;

static Die
settle_die (const MusterTerm *term, MusterRoller *roller, int first)
{
  gboolean is_rerolled = muster_term_rerolls (term, first);
  int face = is_rerolled ? muster_roller_die (roller, term->faces) : first;

  return (Die){ first, face, muster_term_clamp (term, face), is_rerolled, TRUE };
}

/* @scratch and @dice have room for the term's most dice.
 *
 * Returns: how many there are */
static int
throw_dice (const MusterTerm *term, MusterRoller *roller, int *scratch, Die *dice)
{
  int n_dice = muster_term_get_thrown (term);

  muster_roller_faces (roller, n_dice, term->faces, scratch);
  for (int i = 0; i < n_dice; i++)
    dice[i] = settle_die (term, roller, scratch[i]);

  for (int i = 0; term->explodes && i < n_dice && n_dice < muster_term_get_most_dice (term); i++)
    if (dice[i].face == term->faces)
      dice[n_dice++] = settle_die (term, roller, muster_roller_die (roller, term->faces));

  return n_dice;
}

static int
compare_dice (gconstpointer a, gconstpointer b)
{
  const Die *first = *(Die *const *) a;
  const Die *second = *(Die *const *) b;

  if (first->value != second->value)
    return first->value - second->value;
  return (first < second) - (first > second);
}

static void
mark_kept_by_sorting (Die *dice, int n_dice, MusterKept kept)
{
  g_autofree Die **sorted = g_new (Die *, n_dice);

  for (int i = 0; i < n_dice; i++)
    sorted[i] = &dice[i];
  qsort (sorted, n_dice, sizeof (Die *), compare_dice);

  for (int place = 0; place < n_dice; place++)
    sorted[place]->is_kept = place >= kept.low && place < kept.high;
}

/* For a handful of dice, counting the lower ones is several times quicker than a sort. */
static void
mark_kept_by_counting (Die *dice, int n_dice, MusterKept kept)
{
  for (int i = 0; i < n_dice; i++) {
    int place = 0;

    for (int j = 0; j < n_dice; j++)
      place += dice[j].value - (j > i) < dice[i].value;
    dice[i].is_kept = (place >= kept.low) & (place < kept.high);
  }
}

static char *
write_dice (const MusterTerm *term, const Die *dice, int n_dice)
{
  GString *text = g_string_new (NULL);

  for (const Die *die = dice; die < dice + n_dice; die++) {
    g_string_append_printf (text, "%s%s%d", die > dice ? ", " : "", die->is_kept ? "" : "[",
                            die->first);
    if (die->is_rerolled)
      g_string_append_printf (text, "→%d", die->face);
    if (term->explodes && die->face == term->faces)
      g_string_append_c (text, '!');
    if (die->value != die->face)
      g_string_append_printf (text, "→%d", die->value);
    if (!die->is_kept)
      g_string_append_c (text, ']');
  }

  return g_string_free (text, FALSE);
}

static gint64
roll_into (const MusterTerm *term, MusterRoller *roller, GPtrArray *throws, int *scratch, Die *dice)
{
  int n_dice = throw_dice (term, roller, scratch, dice);
  MusterKept kept = muster_term_get_kept (term, n_dice);
  gint64 sum = 0;

  if (kept.high - kept.low < n_dice)
    (n_dice <= FEW_DICE ? mark_kept_by_counting : mark_kept_by_sorting) (dice, n_dice, kept);

  for (int i = 0; i < n_dice; i++)
    sum += (gint64) dice[i].is_kept * dice[i].value;

  if (throws != NULL)
    g_ptr_array_add (throws, write_dice (term, dice, n_dice));
  return sum;
}

static gint64
roll_each_die (const MusterTerm *term, MusterRoller *roller, GPtrArray *throws)
{
  int most = muster_term_get_most_dice (term);

  if (most <= FEW_DICE) {
    int scratch[FEW_DICE];
    Die dice[FEW_DICE];

    return roll_into (term, roller, throws, scratch, dice);
  }

  g_autofree int *scratch = g_new (int, most);
  g_autofree Die *dice = g_new (Die, most);

  return roll_into (term, roller, throws, scratch, dice);
}

static gint64
roll_plain (const MusterTerm *term, MusterRoller *roller, GPtrArray *throws)
{
  MusterRoller again = *roller;
  gint64 sum = muster_roller_sum (roller, term->count, term->faces);

  /* A copy of the roller throws the same dice, this time to see their faces. */
  if (term->count > 1 && muster_roller_has_sum_next (&again))
    g_ptr_array_add (throws, g_strconcat ("= ", muster_number (sum).text, NULL));
  else
    roll_each_die (term, &again, throws);

  return sum;
}

static gint64
roll_term (const MusterTerm *term, MusterRoller *roller, GPtrArray *throws)
{
  if (!muster_term_is_plain (term))
    return roll_each_die (term, roller, throws);
  if (throws != NULL)
    return roll_plain (term, roller, throws);
  return muster_roller_sum (roller, term->count, term->faces);
}

static gint64
roll_tokens (const MusterDice *self, MusterRoller *roller, GPtrArray *throws)
{
  gint64 stack[MUSTER_DICE_STACK];
  int depth = 0;

  for (const MusterToken *token = &self->tokens[self->first]; token != NULL;
       token = muster_dice_step (self, token)) {
    if (token->kind == MUSTER_TOKEN_NUMBER) {
      stack[depth++] = token->value;
    } else if (token->kind == MUSTER_TOKEN_DICE) {
      stack[depth++] = roll_term (token, roller, throws);
    } else if (token->kind == MUSTER_TOKEN_NEGATE) {
      g_assert (depth >= 1);
      stack[depth - 1] = -stack[depth - 1];
    } else {
      g_assert (depth >= 2);
      depth--;
      stack[depth - 1] = muster_dice_combine (stack[depth - 1], token->kind, stack[depth]);
    }
  }

  return stack[0];
}

static gint64
roll_with_account (const MusterDice *self, MusterRoller *roller, char **account)
{
  g_autoptr (GPtrArray) throws = g_ptr_array_new_with_free_func (g_free);
  gint64 total = roll_tokens (self, roller, throws);

  *account = muster_dice_write (self, throws);
  return total;
}

gint64
muster_dice_roll (const MusterDice *self, MusterRoller *roller, char **account)
{
  if (account != NULL)
    return roll_with_account (self, roller, account);
  if (self->is_simple)
    return muster_roller_sum (roller, self->tokens[0].count, self->tokens[0].faces) + self->bonus;
  return roll_tokens (self, roller, NULL);
}
