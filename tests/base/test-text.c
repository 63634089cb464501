/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "base/muster-text.h"

static void
test_check_names_the_line (void)
{
  static const char latin1[] = "Unit\nK\xe4mpfer\n";
  g_autoptr (GError) error = NULL;

  g_assert_false (muster_text_check (latin1, sizeof latin1 - 1, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
  g_assert_true (g_str_has_prefix (error->message, "Line 2 "));
}

static void
test_key_of_broken_text (void)
{
  g_autofree char *key = muster_name_key ("K\xa4MPFER");

  g_assert_cmpstr (key, ==, "k\ufffdmpfer");
}

static void
test_numbers_namesakes (void)
{
  static const char *const cases[][2] = {
    { "Orcs", "Orcs" },   { "Orcs 3", "Orcs 3" }, { "ORCS", "ORCS 2" },
    { "Orcs", "Orcs 4" }, { "Öre", "Öre" },       { "o\u0308re", "o\u0308re 2" },
  };
  g_autoptr (MusterNames) names = muster_names_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *claimed = muster_names_claim (names, cases[i][0]);

    g_assert_cmpstr (claimed, ==, cases[i][1]);
  }
}

static void
test_signs (void)
{
  g_autofree char *text =
      g_strconcat (muster_number (-2).text, muster_signed (0).text, muster_addend (-3).text, NULL);

  g_assert_cmpstr (text, ==, "−2+0 − 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/check-names-the-line", test_check_names_the_line);
  g_test_add_func ("/text/numbers-namesakes", test_numbers_namesakes);
  g_test_add_func ("/text/signs", test_signs);
  g_test_add_func ("/text/key-of-broken-text", test_key_of_broken_text);
  return g_test_run ();
}
