/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The damage that an attack does on average: exactly, to choose between attacks, and roughly, for
 * the commander, who asks millions of times. */

#include "rules/hit-dice/muster-hd-private.h"

/* The most ways for the parts of a blow to fall that are worth going through one by one. */
#define MAX_FALLS 5000

/* What is taken off small volleys cannot go below 0, which the mean alone would not show. */
static double
get_mean_above (const MusterOdds *odds, double share, double rest)
{
  double mean = 0;

  for (gint64 value = odds->max; value >= odds->min && value * share + rest > 0; value--)
    mean += odds->chances[value - odds->min] * (value * share + rest);
  return mean;
}

/* Leaves out the rounding of each step. */
static double
estimate_strike (const MusterHdAim *aim, const MusterHdStrike *strike)
{
  const MusterScaling *scaling = &strike->scaling;
  double plain = scaling->chart_addend;
  double critical = scaling->chart_addend;
  int hits = 0;
  int criticals = 0;

  for (guint i = strike->blow->n_parts; i-- > 0;) {
    const MusterBlowPart *part = &strike->blow->parts[i];
    double share = muster_casualties_resist (aim->defences, part->type, strike->magical, 2) *
                   scaling->chart_percent * (1.0 / 200);

    if (i == 0 && scaling->chart_addend != 0 && part->odds != NULL)
      plain = get_mean_above (part->odds, share, plain);
    else
      plain += part->mean * share;
    critical += part->doubled_mean * share;
  }

  plain = MAX (0, plain);
  muster_hd_count_hits (aim, strike, &hits, &criticals);
  return ((hits - criticals) * plain + criticals * MAX (plain, critical)) *
         (scaling->formation_percent * scaling->multiplier) * (1.0 / (100 * MUSTER_D20_WAYS));
}

/* Whether rounding down, or the floor of 0, can make the true mean differ from the estimate. */
static gboolean
is_rounded (const MusterHdAim *aim, const MusterHdStrike *strike)
{
  const MusterScaling *scaling = &strike->scaling;

  for (guint i = 0; i < strike->blow->n_parts; i++) {
    const MusterBlowPart *part = &strike->blow->parts[i];

    if (part->odds->min < 0 ||
        muster_damage_set_contains (aim->defences->resistances, part->type, strike->magical))
      return TRUE;
  }
  return scaling->chart_addend != 0 || scaling->chart_percent % 100 != 0 ||
         scaling->formation_percent % 100 != 0;
}

static gboolean
has_few_falls (const MusterBlow *blow)
{
  gint64 falls = 1;

  for (guint i = 0; i < blow->n_parts && falls <= MAX_FALLS; i++) {
    const MusterBlowPart *part = &blow->parts[i];

    if (part->odds == NULL || part->doubled_odds == NULL)
      return FALSE;
    falls *= MAX (2, part->doubled_odds->max - part->doubled_odds->min + 1);
  }
  return falls <= MAX_FALLS;
}

/* Returns: the mean of a hit whose parts before @index have come to @sum */
static double
get_hit_mean (const MusterHdAim *aim, const MusterHdStrike *strike, gboolean critical, guint index,
              gint64 sum)
{
  const MusterBlowPart *part = &strike->blow->parts[index];
  const MusterOdds *odds = critical ? part->doubled_odds : part->odds;
  gboolean is_last = index + 1 == strike->blow->n_parts;
  double mean = 0;

  for (gint64 value = odds->min; value <= odds->max; value++) {
    gint64 total =
        sum + muster_casualties_resist (aim->defences, part->type, strike->magical, value);

    mean += odds->chances[value - odds->min] *
            (is_last ? (double) muster_hd_scale (&strike->scaling, total)
                     : get_hit_mean (aim, strike, critical, index + 1, total));
  }
  return mean;
}

static double
weigh_strike (const MusterHdAim *aim, const MusterHdStrike *strike)
{
  int hits = 0;
  int criticals = 0;

  if (strike->blow->n_parts == 0 || !has_few_falls (strike->blow) || !is_rounded (aim, strike))
    return estimate_strike (aim, strike);

  muster_hd_count_hits (aim, strike, &hits, &criticals);
  return ((hits - criticals) * get_hit_mean (aim, strike, FALSE, 0, 0) +
          criticals * get_hit_mean (aim, strike, TRUE, 0, 0)) *
         strike->scaling.multiplier / MUSTER_D20_WAYS;
}

double
muster_hd_get_mean (const MusterHdAim *aim, const MusterVolley *volley, MusterHdPrecision precision)
{
  double each = 0;
  double mean = 0;

  for (guint i = 0; i < volley->n_strikes; i++) {
    if (i == 0 || volley->strikes[i] != volley->strikes[i - 1]) {
      MusterHdStrike strike = muster_hd_plan_strike (aim, volley->strikes[i]);

      each = precision == MUSTER_HD_EXACT ? weigh_strike (aim, &strike)
                                          : estimate_strike (aim, &strike);
    }
    mean += each;
  }
  return mean;
}
