/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-rule-sets.h"
#include "support/field.h"
#include "support/plain-commander.h"
#include "tactics/muster-forecast.h"

#include <time.h>

#define N_FIELDS 8
#define RUNS 400

/* The commander's constants were chosen on seeds below these. */
#define FIRST_SEED 900000
#define N_CHALLENGES 1000

#define FASTEST_PUBLIC 76500.0 /* turns a second, of DnD-battler, which has no map */

/* Returns: unit turns a second, of processor time on one thread and of the clock on more */
static double
measure (MusterRules *rules, guint threads, double *rounds)
{
  double seconds = 0;
  guint64 turns = 0;

  *rounds = 0;
  for (guint32 seed = FIRST_SEED; seed < FIRST_SEED + N_FIELDS; seed++) {
    g_autoptr (MusterState) setup = field_new_mirrored (rules, seed, 12, 24, 16);
    g_autoptr (GTimer) timer = g_timer_new ();
    clock_t start = clock ();
    g_autoptr (MusterForecast) forecast = muster_forecast_run (
        setup, &(MusterForecastPlan){ RUNS, seed, threads }, NULL, NULL, NULL, NULL);

    seconds +=
        threads == 1 ? (double) (clock () - start) / CLOCKS_PER_SEC : g_timer_elapsed (timer, NULL);
    turns += forecast->turns;
    *rounds += (double) muster_forecast_get_rounds (forecast, 0.5) / N_FIELDS;
  }
  return turns / seconds;
}

int
main (void)
{
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    MusterRules *rules = muster_rule_sets_get (i);
    double rounds = 0;
    double one = measure (rules, 1, &rounds);
    double two = measure (rules, 2, &rounds);

    g_print ("%s, 12 units a side on 24 x 16, about %.0f rounds\n", muster_rules_get_title (rules),
             rounds);
    g_print ("  one core: %.2f million unit turns a second (%.0fx the baseline)\n", one / 1e6,
             one / FASTEST_PUBLIC);
    g_print ("  two cores: %.2fx that\n", two / one);
    g_print ("  against walking to the nearest enemy: wins %.1f%% of %d battles\n",
             100 * plain_commander_challenge (rules, FIRST_SEED, N_CHALLENGES), 2 * N_CHALLENGES);
  }
  return 0;
}
