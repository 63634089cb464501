/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-odds-private.h"

#include "base/muster-error.h"

#include <glib/gi18n.h>

/* What a value costs to allocate and pass over. It also holds memory to about 200 MB. */
#define STEPS_PER_VALUE 60

MusterOdds *
muster_odds_new (gint64 min, gint64 max)
{
  MusterOdds *self;

  g_return_val_if_fail (min <= max, NULL);

  self = g_malloc0 (sizeof (MusterOdds) + (max - min + 1) * sizeof (double));
  self->min = min;
  self->max = max;
  return self;
}

void
muster_odds_free (MusterOdds *self)
{
  g_free (self);
}

MusterOdds *
muster_odds_try_new (gint64 min, gint64 max, MusterEffort *effort)
{
  if (!muster_effort_spend (effort, STEPS_PER_VALUE * (double) (max - min + 1)))
    return NULL;
  return muster_odds_new (min, max);
}

MusterOdds *
muster_odds_try_constant (gint64 value, MusterEffort *effort)
{
  MusterOdds *self = muster_odds_try_new (value, value, effort);

  if (self != NULL)
    self->chances[0] = 1;
  return self;
}

MusterOdds *
muster_odds_or_error (MusterOdds *odds, GError **error)
{
  if (odds == NULL)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                         _ ("The exact odds would take too long. Try fewer or smaller dice."));
  return odds;
}

/* The part of a distribution between its negligible tails. */
typedef struct {
  gint64 start;
  gint64 length;
  gint64 n_possible;
} Body;

static Body
find_body (const MusterOdds *self)
{
  Body body = { 0 };

  for (gint64 i = 0; i < muster_odds_get_size (self); i++) {
    if (self->chances[i] < MUSTER_NO_CHANCE)
      continue;
    if (body.n_possible++ == 0)
      body.start = i;
    body.length = i - body.start + 1;
  }

  return body;
}

static void
add_scaled (double *restrict to, const double *restrict from, gint64 length, double scale)
{
  for (gint64 i = 0; i < length; i++)
    to[i] += scale * from[i];
}

static MusterOdds *
convolve_bodies (const MusterOdds *outer, Body rows, const MusterOdds *inner, Body row,
                 MusterEffort *effort)
{
  MusterOdds *sum;

  if (!muster_effort_spend (effort, (double) rows.n_possible * (double) row.length))
    return NULL;

  sum = muster_odds_try_new (outer->min + inner->min, outer->max + inner->max, effort);
  for (gint64 i = rows.start; sum != NULL && i < rows.start + rows.length; i++)
    if (outer->chances[i] >= MUSTER_NO_CHANCE)
      add_scaled (sum->chances + i + row.start, inner->chances + row.start, row.length,
                  outer->chances[i]);

  return sum;
}

MusterOdds *
muster_odds_convolve (const MusterOdds *a, const MusterOdds *b, MusterEffort *effort)
{
  Body body_a, body_b;

  if (a == NULL || b == NULL)
    return NULL;

  /* The outer loop skips impossible values, so it takes the one with more gaps. */
  body_a = find_body (a);
  body_b = find_body (b);
  if (body_a.n_possible * body_b.length <= body_b.n_possible * body_a.length)
    return convolve_bodies (a, body_a, b, body_b, effort);
  return convolve_bodies (b, body_b, a, body_a, effort);
}

MusterOdds *
muster_odds_add (const MusterOdds *a, const MusterOdds *b, GError **error)
{
  MusterEffort effort = MUSTER_EFFORT_INIT;

  return muster_odds_or_error (muster_odds_convolve (a, b, &effort), error);
}

void
muster_odds_negate (MusterOdds *self)
{
  gint64 min = self->min;

  for (gint64 i = 0, j = self->max - min; i < j; i++, j--) {
    double chance = self->chances[i];

    self->chances[i] = self->chances[j];
    self->chances[j] = chance;
  }

  self->min = -self->max;
  self->max = -min;
}

double
muster_odds_get_mean (const MusterOdds *self)
{
  long double moment = 0;
  long double total = 0;

  /* Dividing by the total takes out the rounding that all the chances share. */
  for (gint64 i = 0; i < muster_odds_get_size (self); i++) {
    moment += (long double) i * self->chances[i];
    total += self->chances[i];
  }

  return (double) (self->min + (total > 0 ? moment / total : 0));
}

double
muster_odds_get_chance (const MusterOdds *self, gint64 low, gint64 high)
{
  double chance = 0;

  for (gint64 value = MAX (low, self->min); value <= MIN (high, self->max); value++)
    chance += self->chances[value - self->min];

  return MIN (chance, 1);
}

gint64
muster_odds_get_quantile (const MusterOdds *self, double share)
{
  double chance = 0;

  for (gint64 value = self->min; value < self->max; value++) {
    chance += self->chances[value - self->min];
    if (chance >= share)
      return value;
  }

  return self->max;
}
