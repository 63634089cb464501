/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-rule-sets.h"
#include "support/field.h"
#include "tactics/muster-forecast.h"

#include <math.h>

static MusterForecast *
forecast (const MusterState *state, guint64 runs, guint threads)
{
  return muster_forecast_run (state, &(MusterForecastPlan){ runs, 7, threads }, NULL, NULL, NULL,
                              NULL);
}

static void
assert_within_margin (const MusterForecast *counts, guint64 wins, double exact)
{
  double margin = 0;
  double chance = muster_forecast_get_chance (counts, wins, &margin);

  g_assert_cmpfloat (fabs (chance - exact), <=, margin);
}

static void
test_threads_agree (gconstpointer rules)
{
  g_autoptr (MusterState) setup = field_new_mirrored ((MusterRules *) rules, 3, 5, 16, 12);
  g_autoptr (MusterForecast) one = forecast (setup, 60, 1);
  g_autoptr (MusterForecast) five = forecast (setup, 60, 5);
  gsize size = sizeof *one + one->n_pieces * sizeof (MusterFate);

  g_assert_cmpuint (one->wins[0] + one->wins[1] + one->draws, ==, 60);
  g_assert_cmpmem (one, size, five, size);
}

/* Any loss destroys a unit of BR 2, and an attack between equals wins 190 of the 400 falls. */
static void
test_duel (void)
{
  g_autoptr (MusterBattle) battle =
      field_parse ("'sides': ["
                   "{'name': 'A', 'units': [{'troops': [{'creature': 'Ogre', 'count': 2}], 'at': "
                   "'A1', 'initiative': 2}]},"
                   "{'name': 'B', 'units': [{'troops': [{'creature': 'Ogre', 'count': 2}], 'at': "
                   "'B1', 'initiative': 1}]}]");
  g_autoptr (MusterForecast) counts = forecast (muster_battle_get_state (battle), 20000, 0);
  const double hit = 190.0 / 400;

  assert_within_margin (counts, counts->wins[0], hit / (1 - (1 - hit) * (1 - hit)));
  g_assert_cmpuint (counts->fates[0].survived, ==, counts->wins[0]);
  g_assert_cmpuint (counts->fates[0].dead, ==, 2 * counts->wins[1]);
  g_assert_cmpint (muster_forecast_get_rounds (counts, 0.5), ==, 1);
}

/* Each unit acts just before its twin, or just after. */
static void
give_first_move (MusterState *setup, int side)
{
  guint half = setup->n_pieces / 2;

  for (guint id = 0; id < setup->n_pieces; id++) {
    int initiative = 2 * (id < half ? id : id - half) + (setup->pieces[id].side == side);

    muster_play_order (&(MusterPlay){ setup },
                       &(MusterOrder){ MUSTER_ORDER_INITIATIVE, id, .amount = initiative });
  }
}

static void
test_mirrored_armies_are_even (gconstpointer rules)
{
  g_autoptr (MusterState) setup = field_new_mirrored ((MusterRules *) rules, 11, 4, 16, 12);
  MusterForecast both = { 0 };

  for (int side = 0; side < 2; side++) {
    g_autoptr (MusterForecast) counts = NULL;

    give_first_move (setup, side);
    counts =
        muster_forecast_run (setup, &(MusterForecastPlan){ 500, side }, NULL, NULL, NULL, NULL);
    both.runs += counts->runs;
    both.wins[0] += counts->wins[0];
  }
  assert_within_margin (&both, both.wins[0], 0.5);
}

static void
cancel (const MusterForecast *so_far, gpointer cancellable)
{
  g_assert_cmpuint (so_far->runs, >, 0);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (MusterState) setup = field_new_mirrored (muster_rule_sets_get (0), 3, 5, 16, 12);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_forecast_run (setup, &(MusterForecastPlan){ MUSTER_MAX_RUNS }, cancel,
                                      cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/forecast/threads-agree/battle-rating", muster_rule_sets_get (0),
                        test_threads_agree);
  g_test_add_data_func ("/forecast/threads-agree/hit-dice", muster_rule_sets_get (1),
                        test_threads_agree);
  g_test_add_func ("/forecast/duel", test_duel);
  g_test_add_data_func ("/forecast/mirrored/battle-rating", muster_rule_sets_get (0),
                        test_mirrored_armies_are_even);
  g_test_add_data_func ("/forecast/mirrored/hit-dice", muster_rule_sets_get (1),
                        test_mirrored_armies_are_even);
  g_test_add_func ("/forecast/cancel", test_cancel);
  return g_test_run ();
}
