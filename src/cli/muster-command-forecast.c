/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "cli/muster-terminal.h"
#include "paint/muster-chart.h"
#include "tactics/muster-prospects.h"

#define DEFAULT_RUNS 10000

static char *runs;
static char *seed;
static char *threads;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("runs", 0, &runs, N_ ("How many battles to play; 10000 unless given"), "N"),
  MUSTER_TEXT_OPTION ("seed", 0, &seed, N_ ("Roll the same dice each time"), "N"),
  MUSTER_TEXT_OPTION ("threads", 0, &threads,
                      N_ ("How many threads to use; one a core unless given"), "N"),
  G_OPTION_ENTRY_NULL,
};

static void
write_sides (MusterJsonWriter *json, const MusterForecast *forecast, const MusterState *state)
{
  muster_json_begin_array (json, "sides");
  for (int side = 0; side < (int) state->sides->len; side++) {
    double margin;
    double chance = muster_forecast_get_chance (forecast, forecast->wins[side], &margin);

    muster_json_begin_object (json, NULL);
    muster_json_put_string (json, "name", muster_state_get_side_name (state, side));
    muster_json_put_int (json, "wins", (gint64) forecast->wins[side]);
    muster_json_put_double (json, "chance", chance);
    muster_json_put_double (json, "margin", margin);
    muster_json_end (json);
  }
  muster_json_end (json);
}

static void
write_units (MusterJsonWriter *json, const MusterForecast *forecast, const MusterState *state)
{
  double n_runs = (double) forecast->runs;

  muster_json_begin_array (json, "units");
  for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++) {
    const MusterFate *fate = &forecast->fates[id];

    muster_json_begin_object (json, NULL);
    muster_json_keep_inline (json);
    muster_json_put_string (json, "name", muster_state_get_name (state, id));
    muster_json_put_double (json, "survives", (double) fate->survived / n_runs);
    muster_json_put_double (json, "dead", (double) fate->dead / n_runs);
    muster_json_put_double (json, "lost", fate->lost / n_runs);
    muster_json_end (json);
  }
  muster_json_end (json);
}

static void
write_json (MusterJsonWriter *json, const MusterForecast *forecast, const MusterState *state)
{
  muster_json_begin_object (json, NULL);
  muster_json_put_int (json, "runs", (gint64) forecast->runs);
  muster_json_put_int (json, "turns", (gint64) forecast->turns);
  write_sides (json, forecast, state);
  muster_json_put_int (json, "draws", (gint64) forecast->draws);

  muster_json_begin_object (json, "rounds");
  muster_json_keep_inline (json);
  muster_json_put_int (json, "low", muster_forecast_get_rounds (forecast, 0.05));
  muster_json_put_int (json, "median", muster_forecast_get_rounds (forecast, 0.5));
  muster_json_put_int (json, "high", muster_forecast_get_rounds (forecast, 0.95));
  muster_json_end (json);

  write_units (json, forecast, state);
  muster_json_end (json);
}

static void
add_chance (MusterRuleTable *table, const char *name, const MusterForecast *forecast, guint64 count)
{
  double margin;
  double chance = muster_forecast_get_chance (forecast, count, &margin);
  g_autofree char *figure = muster_percent_with_margin (chance, margin);

  muster_rule_table_add_row (table, name, figure, NULL);
}

static void
print_chances (const MusterForecast *forecast, const MusterState *state)
{
  g_autofree char *title = g_strdup_printf (
      ngettext ("Chance to win, from %s battle", "Chance to win, from %s battles", forecast->runs),
      muster_number ((gint64) forecast->runs).text);
  g_autofree char *length = muster_prospects_describe_length (forecast);
  g_autoptr (MusterRuleTable) table = muster_rule_table_new (title, length);

  for (int side = 0; side < (int) state->sides->len; side++)
    add_chance (table, muster_state_get_side_name (state, side), forecast, forecast->wins[side]);
  if (forecast->draws > 0)
    add_chance (table, _ ("Draw"), forecast, forecast->draws);
  muster_terminal_print_table (table);
}

static void
print_fates (const MusterForecast *forecast, const MusterState *state)
{
  g_autoptr (MusterRuleTable) table = muster_rule_table_new (_ ("Chance to survive"), NULL);

  for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++) {
    g_autofree char *losses = muster_prospects_describe_losses (forecast, state, id);
    double chance = muster_forecast_get_chance (forecast, forecast->fates[id].survived, NULL);

    muster_rule_table_add_row (table, muster_state_get_name (state, id),
                               muster_percent (chance).text, losses, NULL);
  }
  muster_terminal_print_table (table);
}

static gboolean
read_plan (MusterForecastPlan *plan, GError **error)
{
  guint64 n_threads = 0;

  plan->runs = DEFAULT_RUNS;
  if (!muster_option_number ("--runs", runs, 1, MUSTER_MAX_RUNS, &plan->runs, error) ||
      !muster_option_number ("--threads", threads, 1, MUSTER_MAX_THREADS, &n_threads, error))
    return FALSE;

  plan->threads = n_threads;
  return muster_option_seed (seed, &plan->seed, error);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (MusterForecast) forecast = NULL;
  MusterForecastPlan plan;
  const MusterState *state;

  if (!read_plan (&plan, error) ||
      (document = muster_call_load_battle (call, call->arguments[0], error)) == NULL)
    return FALSE;

  state = muster_battle_get_state (document->battle);
  forecast = muster_forecast_run (state, &plan, NULL, NULL, NULL, error);
  if (forecast == NULL)
    return FALSE;

  if (call->json != NULL) {
    write_json (call->json, forecast, state);
  } else {
    print_chances (forecast, state);
    print_fates (forecast, state);
    g_print ("%s\n", muster_forecast_get_assumptions ());
  }

  return TRUE;
}

const MusterCommand muster_forecast_command = {
  .name = "forecast",
  .parameters = N_ ("BATTLE"),
  .summary = N_ ("Play a battle out many times, and give the chances"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
