/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MUSTER_MAX_RUNS 10000000
#define MUSTER_MAX_THREADS 256

/* Sums over all runs, for one piece. */
typedef struct {
  guint64 survived; /* still on the map, or embedded, at the end */
  guint64 dead;     /* members, from the position forecast */
  double lost;      /* strength, likewise; from whole numbers, so threads cannot change it */
} MusterFate;

/* Counts from many battles, each played to its end by the commander. */
typedef struct {
  guint64 runs;
  guint64 turns;
  guint64 wins[MUSTER_MAX_SIDES];
  guint64 draws;
  guint64 rounds[MUSTER_MAX_ROUNDS + 1]; /* how many ended in each round */
  guint n_pieces;
  MusterFate fates[];
} MusterForecast;

typedef struct {
  guint64 runs;
  guint64 seed;
  guint threads; /* 0 for every core */
} MusterForecastPlan;

/* Called on the thread that runs the forecast, about ten times a second. */
typedef void (*MusterForecastProgress) (const MusterForecast *so_far, gpointer data);

/* Blocks until done. A battle that has not begun is started anew for each run.
 *
 * Returns: (transfer full) (nullable): NULL if it was cancelled, or the battle cannot start */
MusterForecast *muster_forecast_run (const MusterState *state, const MusterForecastPlan *plan,
                                     MusterForecastProgress progress, gpointer data,
                                     GCancellable *cancellable, GError **error);

MusterForecast *muster_forecast_copy (const MusterForecast *self);
void muster_forecast_free (MusterForecast *self);

/* @margin: (out) (optional): half the width of the 95% interval */
double muster_forecast_get_chance (const MusterForecast *self, guint64 count, double *margin);

/* Returns: the round by which @share of the runs had ended: 0.5 for the median */
int muster_forecast_get_rounds (const MusterForecast *self, double share);

/* Returns: a translated sentence on what every forecast assumes */
const char *muster_forecast_get_assumptions (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterForecast, muster_forecast_free)

G_END_DECLS
