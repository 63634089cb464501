/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-balance.h"

G_BEGIN_DECLS

/* Forecasts and balance on a thread, with a copy of the state.
 *
 * The callbacks come on the main thread, and never once @cancellable is cancelled. So the owner of
 * @data need only cancel before it goes. Results are borrowed, and are NULL with an @error. */

/* Called about ten times a second with what is known so far, and last with @is_done. */
typedef void (*MusterForecastFunc) (const MusterForecast *forecast, gboolean is_done,
                                    const GError *error, gpointer data);
typedef void (*MusterPaceFunc) (const MusterPace *pace, const GError *error, gpointer data);
typedef void (*MusterCountFunc) (const MusterBalance *balance, const GError *error, gpointer data);

void muster_plan_forecast (const MusterState *state, const MusterForecastPlan *plan,
                           GCancellable *cancellable, MusterForecastFunc callback, gpointer data);
void muster_plan_pace (const MusterState *setup, GCancellable *cancellable, MusterPaceFunc callback,
                       gpointer data);
void muster_plan_count (const MusterState *setup, MusterPieceId id, double chance,
                        GCancellable *cancellable, MusterCountFunc callback, gpointer data);

/* Cancels and clears *@cancellable, which may be NULL. */
void muster_plan_cancel (GCancellable **cancellable);

/* The same, and then makes it anew. Returns: (transfer none): the new one */
GCancellable *muster_plan_renew (GCancellable **cancellable);

G_END_DECLS
