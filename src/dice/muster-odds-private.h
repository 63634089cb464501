/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/muster-odds.h"
#include "dice/muster-term.h"

G_BEGIN_DECLS

/* A chance below this is taken as 0. The product of two others is then never subnormal, which
 * processors are very slow at. */
#define MUSTER_NO_CHANCE 1e-150

/* The work still allowed, in steps of about half a nanosecond. It is counted and not timed, so that
 * the same dice are refused on every machine. The functions that take it return NULL once it is
 * spent, and when they are handed NULL. */
typedef struct {
  double steps;
} MusterEffort;

#define MUSTER_EFFORT_INIT \
  { \
    1.6e9 \
  }

static inline gboolean
muster_effort_spend (MusterEffort *self, double steps)
{
  self->steps -= steps;
  return self->steps >= 0;
}

static inline gint64
muster_odds_get_size (const MusterOdds *self)
{
  return self->max - self->min + 1;
}

MusterOdds *muster_odds_try_new (gint64 min, gint64 max, MusterEffort *effort);
MusterOdds *muster_odds_try_constant (gint64 value, MusterEffort *effort);
MusterOdds *muster_odds_convolve (const MusterOdds *a, const MusterOdds *b, MusterEffort *effort);
MusterOdds *muster_odds_new_for_term (const MusterTerm *term, MusterEffort *effort);

/* Turns @self into the odds of its negative. */
void muster_odds_negate (MusterOdds *self);

/* Returns: @odds, having set @error if they are NULL */
MusterOdds *muster_odds_or_error (MusterOdds *odds, GError **error);

G_END_DECLS
