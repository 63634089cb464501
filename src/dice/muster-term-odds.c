/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-odds-private.h"

#include <math.h>
#include <string.h>

/* Explosions are followed until the chance of more is below this. */
#define EXPLOSION_TAIL 1e-12L

#define STEPS_PER_LOGARITHM 80

static void
replace (MusterOdds **odds, MusterOdds *next)
{
  muster_odds_free (*odds);
  *odds = next;
}

/* Plain dice */

/* One more die makes each chance the average of a window of the old ones. They are symmetric, and
 * only the rising half is summed: there the running total never loses precision. */
static void
add_plain_die (const double *old, gint64 old_size, int faces, double *next)
{
  gint64 size = old_size + faces - 1;
  double share = 1.0 / faces;
  double window = 0;

  for (gint64 i = 0; i < (size + 1) / 2; i++) {
    window += (i < old_size ? old[i] : 0) - (i >= faces ? old[i - faces] : 0);
    next[i] = next[size - 1 - i] = window < MUSTER_NO_CHANCE ? 0 : window * share;
  }
}

static MusterOdds *
sum_plain (int count, int faces, MusterEffort *effort)
{
  gint64 max = (gint64) count * faces;
  g_autoptr (MusterOdds) sum = NULL;
  g_autoptr (MusterOdds) spare = NULL;

  if (!muster_effort_spend (effort, 0.5 * count * (double) (max - count)))
    return NULL;

  sum = muster_odds_try_new (count, max, effort);
  spare = muster_odds_try_new (count, max, effort);
  if (sum == NULL || spare == NULL)
    return NULL;

  sum->chances[0] = 1;
  for (int i = 0; i < count; i++) {
    MusterOdds *old = sum;

    add_plain_die (old->chances, (gint64) i * (faces - 1) + 1, faces, spare->chances);
    sum = spare;
    spare = old;
  }

  return g_steal_pointer (&sum);
}

/* One die with its modifiers */

static double
reroll_chance (const MusterTerm *term)
{
  int n_rerolled = 0;

  for (int face = 1; face <= term->faces; face++)
    n_rerolled += muster_term_rerolls (term, face);

  return (double) n_rerolled / term->faces;
}

static double
face_chance (const MusterTerm *term, int face, double rerolled)
{
  return (!muster_term_rerolls (term, face) + rerolled) / term->faces;
}

/* @exploding: (out): the chance that a die explodes
 *
 * Returns: the odds of a die that does not */
static MusterOdds *
one_die (const MusterTerm *term, double *exploding, MusterEffort *effort)
{
  int highest = term->faces - term->explodes;
  double rerolled;
  MusterOdds *die;

  if (!muster_effort_spend (effort, 5.0 * term->faces * (term->n_modifiers + 1)))
    return NULL;

  rerolled = reroll_chance (term);
  *exploding = term->explodes ? face_chance (term, term->faces, rerolled) : 0;

  die =
      muster_odds_try_new (muster_term_clamp (term, 1), muster_term_clamp (term, highest), effort);
  for (int face = 1; die != NULL && face <= highest; face++)
    die->chances[muster_term_clamp (term, face) - die->min] +=
        face_chance (term, face, rerolled) / (1 - *exploding);

  return die;
}

static MusterOdds *
sum_all (const MusterOdds *die, int count, MusterEffort *effort)
{
  MusterOdds *sum = muster_odds_try_constant (0, effort);

  for (int bit = g_bit_nth_msf (count, -1); bit >= 0; bit--) {
    replace (&sum, muster_odds_convolve (sum, sum, effort));
    if ((count >> bit) & 1)
      replace (&sum, muster_odds_convolve (sum, die, effort));
  }

  return sum;
}

/* Keeping some of the dice. The faces are dealt out in rising order: row N holds the odds of the
 * sum kept so far, given that N dice have shown the faces so far. Once the last kept place is
 * filled the other dice do not matter, and the sum goes to the last row. */

typedef struct {
  int count;
  MusterKept kept;
  long double *log_factorials;
  MusterOdds **rows; /* 0 to kept.high */
} Deal;

static void
deal_clear (Deal *deal)
{
  for (int i = 0; deal->rows != NULL && i <= deal->kept.high; i++)
    muster_odds_free (deal->rows[i]);
  g_free (deal->rows);
  g_free (deal->log_factorials);
}

static gint64
n_kept_among (const Deal *deal, int n_dealt)
{
  return MAX (n_dealt - deal->kept.low, 0);
}

static gboolean
deal_init (Deal *deal, gint64 n_faces, MusterEffort *effort)
{
  double n_kept = deal->kept.high - deal->kept.low;
  double n_moves = (double) n_faces * deal->kept.high * (deal->kept.high + 3) / 2;
  double n_sums = (double) n_faces * (double) n_faces * (n_kept * n_kept * n_kept - n_kept) / 12;

  if (!muster_effort_spend (effort, n_sums + STEPS_PER_LOGARITHM * (n_moves + deal->count)))
    return FALSE;

  deal->log_factorials = g_new0 (long double, deal->count + 1);
  for (int i = 1; i <= deal->count; i++)
    deal->log_factorials[i] = deal->log_factorials[i - 1] + logl (i);

  deal->rows = g_new0 (MusterOdds *, deal->kept.high + 1);
  for (int i = 0; i <= deal->kept.high; i++)
    if ((deal->rows[i] = muster_odds_try_new (0, n_kept_among (deal, i) * (n_faces - 1), effort)) ==
        NULL)
      return FALSE;

  g_assert (deal->rows[0] != NULL);
  deal->rows[0]->chances[0] = 1;
  return TRUE;
}

/* @face counts from 0, so that no sum in row @from is above its kept dice times @face. */
static void
deal_move (Deal *deal, int from, int to, gint64 face, double chance)
{
  gint64 n_kept = n_kept_among (deal, from);
  const double *source = deal->rows[from]->chances;
  double *target = deal->rows[to]->chances + (n_kept_among (deal, to) - n_kept) * face;

  if (chance < MUSTER_NO_CHANCE)
    chance = 0;

  for (gint64 sum = 0; sum <= n_kept * face; sum++) {
    double moved = source[sum] < MUSTER_NO_CHANCE ? 0 : chance * source[sum];

    target[sum] = from == to ? moved : target[sum] + moved;
  }
}

/* @share: the chance of this face for a die that shows no lower one */
static void
deal_face (Deal *deal, gint64 face, double share)
{
  const long double *factorials = deal->log_factorials;
  long double log_hit = logl (share);
  long double log_miss = log1pl (-share);

  for (int from = deal->kept.high - 1; from >= 0; from--) {
    int left = deal->count - from;
    double none = share < 1 ? exp ((double) (left * log_miss)) : 0;
    double enough = share < 1 ? -expm1 ((double) (left * log_miss)) : 1;

    for (int n = 1; share < 1 && from + n < deal->kept.high; n++) {
      double chance = exp ((double) (factorials[left] - factorials[n] - factorials[left - n] +
                                     n * log_hit + (left - n) * log_miss));

      deal_move (deal, from, from + n, face, chance);
      enough -= chance;
    }

    deal_move (deal, from, deal->kept.high, face, enough);
    deal_move (deal, from, from, face, none);
  }
}

static MusterOdds *
deal_faces (Deal *deal, const MusterOdds *die)
{
  gint64 n_faces = muster_odds_get_size (die);
  gint64 least = die->min * n_kept_among (deal, deal->kept.high);
  double *shares = g_new (double, n_faces);
  long double above = 0;
  MusterOdds *sum;

  for (gint64 i = 0; i < n_faces; i++) {
    gint64 face = n_faces - 1 - i;

    above += die->chances[face];
    shares[face] = (double) (die->chances[face] / above);
  }
  for (gint64 face = 0; face < n_faces; face++)
    deal_face (deal, face, shares[face]);
  g_free (shares);

  sum = g_steal_pointer (&deal->rows[deal->kept.high]);
  sum->min += least;
  sum->max += least;
  return sum;
}

static MusterOdds *
deal_all (const MusterOdds *die, int count, MusterKept kept, MusterEffort *effort)
{
  Deal deal = { count, kept };
  MusterOdds *sum =
      deal_init (&deal, muster_odds_get_size (die), effort) ? deal_faces (&deal, die) : NULL;

  deal_clear (&deal);
  return sum;
}

static MusterOdds *
sum_kept (MusterOdds *die, int count, MusterKept kept, MusterEffort *effort)
{
  MusterOdds *sum;

  if (kept.low == kept.high)
    return muster_odds_try_constant (0, effort);
  if (kept.high - kept.low == count)
    return sum_all (die, count, effort);
  if (kept.high <= count - kept.low)
    return deal_all (die, count, kept, effort);

  /* The kept dice are nearer the top, so there are fewer rows when dealing from there. */
  muster_odds_negate (die);
  sum = deal_all (die, count, (MusterKept){ count - kept.high, count - kept.low }, effort);
  muster_odds_negate (die);
  if (sum != NULL)
    muster_odds_negate (sum);
  return sum;
}

/* Explosions. Each die thrown ends in one that does not explode, so the dice on the table are as
 * many of those as were thrown, and above them some number of highest faces. */

/* Returns: the chance of each number of explosions, from 0 */
static GArray *
count_explosions (const MusterTerm *term, double exploding)
{
  int thrown = muster_term_get_thrown (term);
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (double));
  long double log_chance = thrown * log1pl (-exploding);
  long double rest = 1;

  for (int n = 0; rest >= EXPLOSION_TAIL && thrown + n <= muster_term_get_most_dice (term); n++) {
    double chance = (double) expl (log_chance);

    g_array_append_val (chances, chance);
    rest -= chance;
    log_chance += logl ((long double) exploding * (thrown + n) / (n + 1));
  }

  return chances;
}

static MusterOdds *
explode_all (const MusterTerm *term, const MusterOdds *die, const GArray *explosions,
             MusterEffort *effort)
{
  gint64 top = muster_term_clamp (term, term->faces);
  g_autoptr (MusterOdds) ends = sum_all (die, muster_term_get_thrown (term), effort);
  g_autoptr (MusterOdds) tops = muster_odds_try_new (0, top * (explosions->len - 1), effort);

  for (guint n = 0; tops != NULL && n < explosions->len; n++)
    tops->chances[n * top] = g_array_index (explosions, double, n);

  return muster_odds_convolve (tops, ends, effort);
}

/* Returns: @whole, which may be NULL, with @part added at @weight and moved up by @shift */
static MusterOdds *
blend (const MusterOdds *whole, const MusterOdds *part, gint64 shift, double weight,
       MusterEffort *effort)
{
  gint64 min = whole == NULL ? part->min + shift : MIN (whole->min, part->min + shift);
  gint64 max = whole == NULL ? part->max + shift : MAX (whole->max, part->max + shift);
  MusterOdds *result = muster_odds_try_new (min, max, effort);

  if (result == NULL)
    return NULL;

  if (whole != NULL)
    memcpy (result->chances + (whole->min - min), whole->chances,
            muster_odds_get_size (whole) * sizeof (double));
  for (gint64 i = 0; i < muster_odds_get_size (part); i++)
    result->chances[part->min + shift - min + i] += weight * part->chances[i];

  return result;
}

static MusterOdds *
explode_and_keep (const MusterTerm *term, MusterOdds *die, const GArray *explosions,
                  MusterEffort *effort)
{
  int thrown = muster_term_get_thrown (term);
  gint64 top = muster_term_clamp (term, term->faces);
  g_autoptr (MusterOdds) whole = NULL;

  for (int n = 0; n < (int) explosions->len; n++) {
    MusterKept kept = muster_term_get_kept (term, thrown + n);
    MusterKept ends = { MIN (kept.low, thrown), MIN (kept.high, thrown) };
    int n_tops = (kept.high - kept.low) - (ends.high - ends.low);
    g_autoptr (MusterOdds) part = sum_kept (die, thrown, ends, effort);

    if (part == NULL)
      return NULL;
    replace (&whole,
             blend (whole, part, n_tops * top, g_array_index (explosions, double, n), effort));
  }

  return g_steal_pointer (&whole);
}

MusterOdds *
muster_odds_new_for_term (const MusterTerm *term, MusterEffort *effort)
{
  int thrown = muster_term_get_thrown (term);
  g_autoptr (MusterOdds) die = NULL;
  g_autoptr (GArray) explosions = NULL;
  double exploding;

  if (muster_term_is_plain (term))
    return sum_plain (term->count, term->faces, effort);

  die = one_die (term, &exploding, effort);
  if (die == NULL)
    return NULL;
  if (!term->explodes)
    return sum_kept (die, thrown, muster_term_get_kept (term, thrown), effort);

  explosions = count_explosions (term, exploding);
  if (term->selects || muster_term_leans (term))
    return explode_and_keep (term, die, explosions, effort);
  return explode_all (term, die, explosions, effort);
}
