/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-plan-tasks.h"

typedef struct {
  MusterState *state;
  GCallback callback;
  gpointer data;

  MusterForecastPlan plan;
  MusterForecast *forecast;
  MusterPace pace;
  MusterPieceId id;
  double chance;
  MusterBalance balance;
  GError *error;
} Job;

typedef struct {
  GTask *task;
  MusterForecast *forecast;
} Report;

static void
job_free (Job *job)
{
  muster_state_free (job->state);
  g_clear_pointer (&job->forecast, muster_forecast_free);
  g_clear_error (&job->error);
  g_free (job);
}

static void
start (const Job *job, GCancellable *cancellable, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, NULL);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), (GDestroyNotify) job_free);
  g_task_run_in_thread (task, work);
}

/* Returns: (nullable): NULL if nobody waits for it any longer */
static const Job *
get_wanted_job (gpointer task)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (task)) ? NULL
                                                                    : g_task_get_task_data (task);
}

static void
deliver_report (gpointer data)
{
  g_autofree Report *report = data;
  g_autoptr (GTask) task = report->task;
  g_autoptr (MusterForecast) forecast = report->forecast;
  const Job *job = get_wanted_job (task);

  if (job != NULL && !g_task_get_completed (task))
    ((MusterForecastFunc) job->callback) (forecast, FALSE, NULL, job->data);
}

static void
report_progress (const MusterForecast *so_far, gpointer task)
{
  const Report report = { g_object_ref (task), muster_forecast_copy (so_far) };

  g_idle_add_once (deliver_report, g_memdup2 (&report, sizeof report));
}

static void
work_forecast (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->forecast =
      muster_forecast_run (job->state, &job->plan, report_progress, task, cancellable, &job->error);
  g_task_return_boolean (task, TRUE);
}

static void
deliver_forecast (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Job *job = get_wanted_job (result);

  if (job != NULL)
    ((MusterForecastFunc) job->callback) (job->forecast, TRUE, job->error, job->data);
}

void
muster_plan_forecast (const MusterState *state, const MusterForecastPlan *plan,
                      GCancellable *cancellable, MusterForecastFunc callback, gpointer data)
{
  start (&(Job){ muster_state_copy (state), G_CALLBACK (callback), data, .plan = *plan },
         cancellable, work_forecast, deliver_forecast);
}

static void
work_pace (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean (
      task, muster_balance_find_pace (job->state, &job->pace, cancellable, &job->error));
}

static void
deliver_pace (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Job *job = get_wanted_job (result);

  if (job != NULL)
    ((MusterPaceFunc) job->callback) (job->error == NULL ? &job->pace : NULL, job->error,
                                      job->data);
}

void
muster_plan_pace (const MusterState *setup, GCancellable *cancellable, MusterPaceFunc callback,
                  gpointer data)
{
  start (&(Job){ muster_state_copy (setup), G_CALLBACK (callback), data }, cancellable, work_pace,
         deliver_pace);
}

static void
work_count (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_boolean (task, muster_balance_find_count (job->state, job->id, job->chance,
                                                          &job->balance, cancellable, &job->error));
}

static void
deliver_count (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Job *job = get_wanted_job (result);

  if (job != NULL)
    ((MusterCountFunc) job->callback) (job->error == NULL ? &job->balance : NULL, job->error,
                                       job->data);
}

void
muster_plan_count (const MusterState *setup, MusterPieceId id, double chance,
                   GCancellable *cancellable, MusterCountFunc callback, gpointer data)
{
  start (
      &(Job){ muster_state_copy (setup), G_CALLBACK (callback), data, .id = id, .chance = chance },
      cancellable, work_count, deliver_count);
}

void
muster_plan_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

GCancellable *
muster_plan_renew (GCancellable **cancellable)
{
  muster_plan_cancel (cancellable);
  return *cancellable = g_cancellable_new ();
}
