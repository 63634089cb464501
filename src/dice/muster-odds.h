/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/muster-dice.h"

G_BEGIN_DECLS

/* An exact distribution over whole numbers. */
typedef struct {
  gint64 min;
  gint64 max;
  double chances[]; /* of min, min + 1 ... max */
} MusterOdds;

/* Returns: (transfer full) (nullable): NULL with MUSTER_ERROR_LIMIT where the work would take
 * over a second */
MusterOdds *muster_odds_new_for_dice (const MusterDice *dice, GError **error);

/* Returns: (transfer full): every chance 0, for the caller to fill in */
MusterOdds *muster_odds_new (gint64 min, gint64 max);

/* Returns: (transfer full) (nullable): the odds of the sum of two independent values, or NULL as
 * for muster_odds_new_for_dice() */
MusterOdds *muster_odds_add (const MusterOdds *a, const MusterOdds *b, GError **error);

void muster_odds_free (MusterOdds *self);

double muster_odds_get_mean (const MusterOdds *self);

/* Returns: the chance of a value from @low to @high, which may lie outside the distribution */
double muster_odds_get_chance (const MusterOdds *self, gint64 low, gint64 high);

/* Returns: the least value that, with all below it, has at least the chance @share */
gint64 muster_odds_get_quantile (const MusterOdds *self, double share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterOdds, muster_odds_free)

G_END_DECLS
