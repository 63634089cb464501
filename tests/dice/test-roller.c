/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-roller.h"

/* The reference implementation of xoshiro256++ gives these from the state 1, 2, 3, 4. A die of
 * 65,536 faces shows their top 16 bits. */
static void
test_reference (void)
{
  static const guint64 outputs[] = {
    41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205U,
  };
  MusterRoller roller = { .state = { 1, 2, 3, 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (outputs); i++)
    g_assert_cmpint (muster_roller_die (&roller, 65536), ==, (outputs[i] >> 48) + 1);

  muster_roller_init_seeded (&roller, 0);
  g_assert_cmphex (roller.state[0], ==, 0xe220a8397b1dcdafU);
}

static void
test_fair (void)
{
  int counts[20] = { 0 };
  double chi_squared = 0;
  MusterRoller roller;

  muster_roller_init_seeded (&roller, 7);
  for (int i = 0; i < 200000; i++)
    counts[muster_roller_die (&roller, 20) - 1]++;
  for (int i = 0; i < 20; i++)
    chi_squared += (counts[i] - 10000.0) * (counts[i] - 10000.0) / 10000;

  g_assert_cmpfloat (chi_squared, <, 43.8); /* one in a thousand, at 19 degrees of freedom */
}

static void
test_ran_out (void)
{
  const MusterTyped typed[] = { { 3 } };
  MusterRoller roller;

  muster_roller_init_typed (&roller, typed, 0);
  g_assert_cmpint (muster_roller_sum (&roller, 3, 6), ==, 3);
  muster_roller_die (&roller, 20);
  g_assert_cmpint (roller.fault, ==, MUSTER_ROLLER_RAN_OUT);
  g_assert_cmpint (roller.wanted_count, ==, 3);
  g_assert_cmpint (roller.wanted_faces, ==, 6);
  g_assert_true (roller.sum_will_do);

  muster_roller_init_typed (&roller, typed, 1);
  muster_roller_sum (&roller, 3, 6);
  g_assert_cmpint (roller.wanted_count, ==, 2);
  g_assert_false (roller.sum_will_do);
  g_assert_false (muster_roller_check (&roller, FALSE, NULL));
}

static void
test_impossible (void)
{
  static const MusterTyped cases[] = { { 0 }, { 7 }, { -1 }, { 1, TRUE }, { 13, TRUE } };
  const MusterTyped sum = { 7, TRUE };
  MusterRoller roller;
  int shown[2];

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    muster_roller_init_typed (&roller, &cases[i], 1);
    muster_roller_sum (&roller, 2, 6);
    g_assert_cmpint (roller.fault, ==, MUSTER_ROLLER_IMPOSSIBLE);
    g_assert_false (muster_roller_check (&roller, FALSE, NULL));
  }

  muster_roller_init_typed (&roller, &sum, 1);
  muster_roller_faces (&roller, 2, 20, shown);
  g_assert_cmpint (roller.fault, ==, MUSTER_ROLLER_IMPOSSIBLE);
}

static void
test_left_over (void)
{
  const MusterTyped typed[] = { { 3 }, { 4 } };
  MusterRoller roller;

  muster_roller_init_typed (&roller, typed, 2);
  g_assert_cmpint (muster_roller_die (&roller, 6), ==, 3);
  g_assert_true (muster_roller_check (&roller, FALSE, NULL));
  g_assert_false (muster_roller_check (&roller, TRUE, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roller/reference", test_reference);
  g_test_add_func ("/roller/fair", test_fair);
  g_test_add_func ("/roller/ran-out", test_ran_out);
  g_test_add_func ("/roller/impossible", test_impossible);
  g_test_add_func ("/roller/left-over", test_left_over);
  return g_test_run ();
}
