/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-forecast.h"

G_BEGIN_DECLS

/* Both take the state of round 0, and block while they run forecasts. */

typedef struct {
  int value;  /* for muster_rules_get_pace_option() */
  int rounds; /* the median with it */
} MusterPace;

/* Finds the pace that comes nearest to five to ten rounds of fighting. It is the present one if
 * that will do. */
gboolean muster_balance_find_pace (const MusterState *setup, MusterPace *pace,
                                   GCancellable *cancellable, GError **error);

typedef struct {
  int count;
  double chance; /* with that count: far from the one asked for, if no count gives it */
} MusterBalance;

/* Finds how many the first group of unit @id needs for its side to win with @chance. */
gboolean muster_balance_find_count (const MusterState *setup, MusterPieceId id, double chance,
                                    MusterBalance *balance, GCancellable *cancellable,
                                    GError **error);

/* Returns: (transfer full) (nullable): @setup with that count */
MusterState *muster_balance_with_count (const MusterState *setup, MusterPieceId id, int count,
                                        GError **error);

G_END_DECLS
