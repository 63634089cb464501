/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-bestiary.h"

#include "fixtures.h"

static guint n_loads;

static GPtrArray *
load (void)
{
  static const char *const names[] = { "Wolf",        "Orc",  "Dire Wolf", "Werewolf",
                                       "Wolf Spider", "Drow", "Troll" };
  GPtrArray *creatures = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (creatures, creature_new (names[i]));
  n_loads++;
  return creatures;
}

static char *
search (MusterBestiary *bestiary, const char *query)
{
  g_autoptr (GPtrArray) found = muster_bestiary_search (bestiary, query);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    muster_text_join (names, ", ", muster_creature_get_name (found->pdata[i]));
  return g_string_free (names, FALSE);
}

static void
test_lookup (void)
{
  static const char *const cases[][2] = {
    { " ORC ", "Orc" },
    { "Orcs", "Orc" },
    { "dire wolves", "Dire Wolf" },
    { "drows", "Drow" },
  };
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (load);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (
        muster_creature_get_name (muster_bestiary_lookup (bestiary, cases[i][0], NULL)), ==,
        cases[i][1]);
  g_assert_null (muster_bestiary_lookup (bestiary, "Torll", &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, ": Troll"));
}

static void
test_search (void)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new (load);

  assert_text (search (bestiary, "wolf"), "Wolf, Wolf Spider, Dire Wolf, Werewolf");
  assert_text (search (bestiary, "Wolves"), "Wolf, Wolf Spider, Dire Wolf, Werewolf");
  assert_text (search (bestiary, "wo  di"), "Dire Wolf");
  assert_text (search (bestiary, "dragon"), "");
}

static void
test_own_hides_built_in (void)
{
  MusterBestiary *bestiary = muster_bestiary_new (load);
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_changes = 0;

  n_loads = 0;
  count_signal (bestiary, "own-changed", &n_changes);
  g_ptr_array_add (own, creature_new ("ORC"));
  muster_bestiary_add_own (bestiary, own);
  muster_bestiary_add_own (bestiary, own);
  g_assert_cmpuint (n_loads, ==, 0);
  g_assert_cmpuint (n_changes, ==, 1);
  assert_text (search (bestiary, "orc"), "ORC");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (bestiary)), ==, 7);

  muster_bestiary_remove_own (bestiary, own->pdata[0]);
  assert_text (search (bestiary, "orc"), "Orc");
  g_assert_cmpuint (n_loads, ==, 1);
  g_assert_finalize_object (bestiary);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bestiary/lookup", test_lookup);
  g_test_add_func ("/bestiary/search", test_search);
  g_test_add_func ("/bestiary/own-hides-built-in", test_own_hides_built_in);

  return g_test_run ();
}
