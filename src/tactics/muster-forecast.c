/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-forecast.h"

#include "tactics/muster-commander.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdatomic.h>

/* Threads are started for a slice of time and then joined. Between slices nothing else is running,
 * so their counts are summed without a lock. */
#define SLICE (100 * G_TIME_SPAN_MILLISECOND)

#define TURNS_BETWEEN_CHECKS 256
#define Z_95 1.959964

typedef struct {
  const MusterState *state;
  const MusterForecastPlan *plan;
  GCancellable *cancellable;
  gint64 deadline;
  atomic_uint_fast64_t next_run;
} Work;

typedef struct {
  Work *work;
  MusterCommander *commander;
  MusterForecast *counts;
  GThread *thread;
} Worker;

static gsize
get_size (guint n_pieces)
{
  return sizeof (MusterForecast) + n_pieces * sizeof (MusterFate);
}

static MusterForecast *
forecast_new (guint n_pieces)
{
  MusterForecast *self = g_malloc0 (get_size (n_pieces));

  self->n_pieces = n_pieces;
  return self;
}

MusterForecast *
muster_forecast_copy (const MusterForecast *self)
{
  return g_memdup2 (self, get_size (self->n_pieces));
}

void
muster_forecast_free (MusterForecast *self)
{
  g_free (self);
}

static void
count_run (MusterForecast *self, const MusterState *before, const MusterState *after)
{
  self->runs++;
  self->rounds[MIN (after->round, MUSTER_MAX_ROUNDS)]++;
  if (after->winner == MUSTER_DRAW)
    self->draws++;
  else
    self->wins[after->winner]++;

  for (guint id = 0; id < self->n_pieces; id++) {
    self->fates[id].survived += after->pieces[id].status <= MUSTER_STATUS_EMBEDDED;
    self->fates[id].dead += before->pieces[id].living - after->pieces[id].living;
    self->fates[id].lost += before->pieces[id].strength - after->pieces[id].strength;
  }
}

static void
add_counts (MusterForecast *self, const MusterForecast *part)
{
  self->runs += part->runs;
  self->turns += part->turns;
  self->draws += part->draws;
  for (guint side = 0; side < MUSTER_MAX_SIDES; side++)
    self->wins[side] += part->wins[side];
  for (guint round = 0; round <= MUSTER_MAX_ROUNDS; round++)
    self->rounds[round] += part->rounds[round];
  for (guint id = 0; id < self->n_pieces; id++) {
    self->fates[id].survived += part->fates[id].survived;
    self->fates[id].dead += part->fates[id].dead;
    self->fates[id].lost += part->fates[id].lost;
  }
}

/* A run's dice depend on its number alone, so it does not matter which thread plays it. */
static void
play_run (Worker *worker, guint64 run)
{
  const Work *work = worker->work;
  g_autoptr (MusterState) state = muster_state_copy (work->state);
  MusterRoller roller;
  MusterPlay play = { state, &roller };

  muster_roller_init_seeded (&roller,
                             work->plan->seed * G_GUINT64_CONSTANT (0xd1342543de82ef95) + run);
  if (state->round == 0)
    muster_play_order (&play, &(MusterOrder){ MUSTER_ORDER_START });

  while (state->winner == MUSTER_UNDECIDED) {
    if (++worker->counts->turns % TURNS_BETWEEN_CHECKS == 0 &&
        g_cancellable_is_cancelled (work->cancellable))
      return;
    muster_commander_play_turn (&play, worker->commander);
  }
  count_run (worker->counts, work->state, state);
}

static gpointer
work_slice (gpointer data)
{
  Worker *worker = data;
  Work *work = worker->work;

  do {
    guint64 run = atomic_fetch_add (&work->next_run, 1);

    if (run >= work->plan->runs)
      break;
    play_run (worker, run);
  } while (g_get_monotonic_time () < work->deadline &&
           !g_cancellable_is_cancelled (work->cancellable));
  return NULL;
}

/* Returns: (transfer full): all the counts so far */
static MusterForecast *
run_slice (Work *work, Worker *workers, guint n_workers)
{
  MusterForecast *total = forecast_new (work->state->n_pieces);

  work->deadline = g_get_monotonic_time () + SLICE;
  for (guint i = 1; i < n_workers; i++)
    workers[i].thread = g_thread_try_new ("forecast", work_slice, &workers[i], NULL);
  work_slice (&workers[0]);

  for (guint i = 0; i < n_workers; i++) {
    if (workers[i].thread != NULL)
      g_thread_join (workers[i].thread);
    add_counts (total, workers[i].counts);
  }
  return total;
}

static gboolean
check_start (const MusterState *state, GError **error)
{
  MusterRefusal refusal = state->round > 0
                              ? MUSTER_ALLOWED
                              : muster_order_check (&(MusterOrder){ MUSTER_ORDER_START }, state);

  if (refusal != MUSTER_ALLOWED)
    g_set_error_literal (error, MUSTER_REFUSAL, refusal, muster_refusal_explain (refusal));
  return refusal == MUSTER_ALLOWED;
}

MusterForecast *
muster_forecast_run (const MusterState *state, const MusterForecastPlan *plan,
                     MusterForecastProgress progress, gpointer data, GCancellable *cancellable,
                     GError **error)
{
  guint n_workers = plan->threads > 0 ? plan->threads : g_get_num_processors ();
  Work work = { state, plan, cancellable };
  g_autoptr (MusterForecast) total = NULL;
  g_autofree Worker *workers = NULL;

  g_return_val_if_fail (plan->runs >= 1 && plan->runs <= MUSTER_MAX_RUNS, NULL);

  if (!check_start (state, error))
    return NULL;

  n_workers = CLAMP (n_workers, 1, MIN (plan->runs, MUSTER_MAX_THREADS));
  workers = g_new (Worker, n_workers);
  for (guint i = 0; i < n_workers; i++)
    workers[i] = (Worker){ &work, muster_commander_new (), forecast_new (state->n_pieces) };

  do {
    if (total != NULL && progress != NULL)
      progress (total, data);
    g_clear_pointer (&total, muster_forecast_free);
    total = run_slice (&work, workers, n_workers);
  } while (total->runs < plan->runs && !g_cancellable_is_cancelled (cancellable));

  for (guint i = 0; i < n_workers; i++) {
    muster_commander_free (workers[i].commander);
    muster_forecast_free (workers[i].counts);
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&total);
}

/* Wilson's interval, which unlike the usual one does not shrink to nothing at 0% and 100%. It is
 * lopsided, and the margin is its longer side. */
double
muster_forecast_get_chance (const MusterForecast *self, guint64 count, double *margin)
{
  double runs = MAX (1, self->runs);
  double chance = count / runs;
  double pull = Z_95 * Z_95 / runs;

  if (margin != NULL)
    *margin = (pull * fabs (0.5 - chance) + sqrt (pull * (chance * (1 - chance) + pull / 4))) /
              (1 + pull);
  return chance;
}

int
muster_forecast_get_rounds (const MusterForecast *self, double share)
{
  guint64 ended = 0;

  for (int round = 0; round < MUSTER_MAX_ROUNDS; round++) {
    ended += self->rounds[round];
    if (ended > 0 && ended >= share * self->runs)
      return round;
  }
  return self->runs > 0 ? MUSTER_MAX_ROUNDS : 0;
}

const char *
muster_forecast_get_assumptions (void)
{
  return _ ("The computer plays every side, heroes use no spells, and the GM makes no rulings.");
}
