/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-document.h"
#include "support/field.h"
#include "tactics/muster-balance.h"

static MusterBattle *
new_clash (const char *rules, int west, int east)
{
  return field_parse (
      "'rules': '%s', 'sides': ["
      "{'name': 'A', 'units': [{'troops': [{'creature': 'Zombie', 'count': %d}], 'at': 'A1'}]},"
      "{'name': 'B', 'units': [{'troops': [{'creature': 'Zombie', 'count': %d}], 'at': 'B1'}]}]",
      rules, west, east);
}

static void
test_pace (void)
{
  g_autoptr (MusterBattle) battle = new_clash ("hit-dice", 300, 300);
  MusterPace pace;

  g_assert_true (muster_balance_find_pace (muster_battle_get_state (battle), &pace, NULL, NULL));
  g_assert_cmpint (pace.value, >, 1);
  g_assert_cmpint (pace.rounds, >=, 5);
  g_assert_cmpint (pace.rounds, <=, 10);
}

/* Like meets like, so only the first blow stands between an even fight and equal numbers. */
static void
test_count (void)
{
  g_autoptr (MusterBattle) battle = new_clash ("battle-rating", 10, 200);
  MusterBalance balance;

  g_assert_true (
      muster_balance_find_count (muster_battle_get_state (battle), 0, 0.5, &balance, NULL, NULL));
  g_assert_cmpint (balance.count, >=, 180);
  g_assert_cmpint (balance.count, <, 210);
  g_assert_cmpfloat_with_epsilon (balance.chance, 0.5, 0.06);
}

static void
test_example_is_a_contest (gconstpointer file)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", file, NULL);
  g_autoptr (MusterDocument) document = muster_document_load (path, field_get_bestiary (), NULL);
  g_autoptr (MusterForecast) forecast =
      muster_forecast_run (muster_battle_get_state (document->battle), &(MusterForecastPlan){ 400 },
                           NULL, NULL, NULL, NULL);

  g_assert_cmpfloat_with_epsilon (muster_forecast_get_chance (forecast, forecast->wins[0], NULL),
                                  0.5, 0.15);
  g_assert_cmpfloat_with_epsilon (muster_forecast_get_rounds (forecast, 0.5), 10, 2.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/pace", test_pace);
  g_test_add_func ("/balance/count", test_count);
  g_test_add_data_func ("/balance/examples/ford", "ford-of-harrow.muster",
                        test_example_is_a_contest);
  g_test_add_data_func ("/balance/examples/siege", "siege-of-greywall.muster",
                        test_example_is_a_contest);
  g_test_add_data_func ("/balance/examples/shield-wall", "shield-wall.muster",
                        test_example_is_a_contest);
  g_test_add_data_func ("/balance/examples/barrow", "barrow-field.muster",
                        test_example_is_a_contest);
  return g_test_run ();
}
