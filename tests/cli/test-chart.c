/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/muster-chart.h"

static MusterHistogram *
chart (const char *text, guint max_bars)
{
  g_autoptr (MusterDice) dice = muster_dice_parse (text, NULL);
  g_autoptr (MusterOdds) odds = muster_odds_new_for_dice (dice, NULL);

  return muster_histogram_new (odds, max_bars);
}

static void
test_percent (void)
{
  g_assert_cmpstr (muster_percent (0).text, ==, "0%");
  g_assert_cmpstr (muster_percent (1e-9).text, ==, "<0.1%");
  g_assert_cmpstr (muster_percent (0.025).text, ==, "2.5%");
  g_assert_cmpstr (muster_percent (0.3625).text, ==, "36%");
  g_assert_cmpstr (muster_percent (0.9975).text, !=, "100%");
  g_assert_cmpstr (muster_percent (0.99999).text, ==, ">99.9%");
  g_assert_cmpstr (muster_percent (1).text, ==, "100%");
}

static void
test_a_bar_a_value (void)
{
  g_autoptr (MusterHistogram) sum = chart ("2d6", 60);
  g_autoptr (MusterHistogram) tens = chart ("1d10x10", 60);

  g_assert_cmpuint (sum->n_bars, ==, 11);
  g_assert_cmpfloat_with_epsilon (muster_histogram_find (sum, 7)->at_least, 21.0 / 36, 1e-12);
  g_assert_null (muster_histogram_find (sum, 13));
  g_assert_cmpint (muster_histogram_pick (sum, 1)->low, ==, 12);

  g_assert_cmpuint (tens->n_bars, ==, 10);
  g_assert_cmpint (tens->bars[9].high, ==, 100);
}

static void
test_wide (void)
{
  g_autoptr (MusterHistogram) histogram = chart ("100d20", 60);
  double total = 0;

  g_assert_cmpuint (histogram->n_bars, <=, 60);
  g_assert_cmpint (histogram->bars[0].low, >, 700);
  for (guint i = 0; i < histogram->n_bars; i++)
    total += histogram->bars[i].chance;
  g_assert_cmpfloat_with_epsilon (total, 1, 2e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/percent", test_percent);
  g_test_add_func ("/chart/a-bar-a-value", test_a_bar_a_value);
  g_test_add_func ("/chart/wide", test_wide);
  return g_test_run ();
}
