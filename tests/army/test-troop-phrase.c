/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-troop-phrase.h"

#include "fixtures.h"

static void
test_read (void)
{
  static const struct {
    const char *text;
    const char *words;
    int count;
  } cases[] = {
    { "44 orc", "orc", 44 },
    { " 44orc ", "orc", 44 },
    { "44x orc", "orc", 44 },
    { "44 × dire wolf", "dire wolf", 44 },
    { "2 xorn", "xorn", 2 },
    { "orc 44", "orc", 44 },
    { "orc x44", "orc", 44 },
    { "sphinx 2", "sphinx", 2 },
    { "1,200 guards", "guards", 1200 },
    { "100000 rat", "rat", 100000 },
    { "troll", "troll", 1 },
    { "44", "", 44 },
    { "", "", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    int count = 0;

    assert_text (muster_troop_phrase_parse (cases[i].text, &count, NULL), cases[i].words);
    g_assert_cmpint (count, ==, cases[i].count);
  }
}

static void
test_refused (void)
{
  static const char *const cases[] = { "0 orc", "-3 orc", "1.5 orc", "100001 orc",
                                       "99999999999999999999999 orc" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    int count = 0;

    g_assert_null (muster_troop_phrase_parse (cases[i], &count, &error));
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/troop-phrase/read", test_read);
  g_test_add_func ("/troop-phrase/refused", test_refused);

  return g_test_run ();
}
