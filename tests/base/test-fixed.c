/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-fixed.h"

static void
test_rounds_down (void)
{
  g_assert_cmpint (muster_floor_div (7, 2), ==, 3);
  g_assert_cmpint (muster_floor_div (-1, 2), ==, -1);
  g_assert_cmpint (muster_floor_div (-4, 2), ==, -2);
  g_assert_cmpint (muster_floor_div (7, -2), ==, -4);
  g_assert_cmpint (muster_fixed_floor (3280), ==, 32);
}

static void
test_format (void)
{
  static const struct {
    MusterFixed value;
    const char *text;
  } cases[] = { { 260, "2.6" }, { 1400, "14" }, { 5, "0.05" }, { -25, "−0.25" }, { 0, "0" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = muster_fixed_format (cases[i].value);

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fixed/rounds-down", test_rounds_down);
  g_test_add_func ("/fixed/format", test_format);
  return g_test_run ();
}
