/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

static void
test_names_stay_apart (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *first = add_unit (army, "", "Orc", 44);
  MusterUnit *second = add_unit (army, "orcs", "Orc", 44);

  add_hero (army, "Orcs", NULL);
  assert_units (army, "Orcs, orcs 2");
  assert_heroes (army, "Orcs 3");

  muster_army_rename (army, first, " Fangs ");
  muster_army_rename (army, first, "Fangs");
  muster_army_rename (army, second, "Fangs");
  assert_units (army, "Fangs, Fangs 2");
  muster_army_rename (army, second, " ");
  assert_units (army, "Fangs, Orcs");
}

static void
test_changed_once_for_each_edit (void)
{
  MusterArmy *army = muster_army_new ("Horde");
  g_autoptr (MusterUnit) unit = g_object_ref (add_unit (army, "Fangs", "Orc", 44));
  MusterHero *hero = add_hero (army, "Brenna", unit);
  guint n_changes = 0;

  count_signal (army, "changed", &n_changes);
  g_object_set (army, "name", "Horde", "budget", 0, "banner", 0, NULL);
  muster_army_move (army, unit, 5);
  g_assert_cmpuint (n_changes, ==, 0);
  g_object_set (unit, "notes", "Hungry", NULL);
  g_assert_cmpuint (n_changes, ==, 1);

  muster_army_remove (army, unit);
  g_object_set (unit, "notes", "Gone", NULL);
  g_assert_cmpuint (n_changes, ==, 2);
  g_assert_null (muster_hero_get_host (hero));
  g_assert_finalize_object (army);
}

static void
test_move (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *a = add_unit (army, "A", "Orc", 1);

  add_unit (army, "B", "Orc", 1);
  add_unit (army, "C", "Orc", 1);
  muster_army_move (army, a, 1);
  assert_units (army, "B, A, C");
  muster_army_move (army, a, G_MAXUINT);
  assert_units (army, "B, C, A");
}

static void
test_copy (void)
{
  MusterArmy *army = muster_army_new ("Horde");
  g_autoptr (MusterArmy) copy = NULL;
  g_autoptr (MusterUnit) unit = NULL;
  g_autoptr (GPtrArray) embedded = NULL;

  add_hero (army, "Brenna", add_unit (army, "Fangs", "Orc", 44));
  muster_army_set_budget (army, 50);
  copy = muster_army_copy (army);
  g_assert_finalize_object (army);

  unit = g_list_model_get_item (muster_army_get_units (copy), 0);
  embedded = muster_army_list_embedded (copy, unit);
  g_assert_cmpuint (embedded->len, ==, 1);
  g_assert_cmpint (muster_army_get_budget (copy), ==, 50);
}

static void
test_limit (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");

  for (guint i = 0; i < MUSTER_MAX_UNITS; i++)
    g_assert_nonnull (add_unit (army, "Orcs", "Orc", 1));
  g_assert_null (add_unit (army, "Orcs", "Orc", 1));
  g_assert_nonnull (add_hero (army, "Brenna", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/army/names-stay-apart", test_names_stay_apart);
  g_test_add_func ("/army/changed-once-for-each-edit", test_changed_once_for_each_edit);
  g_test_add_func ("/army/move", test_move);
  g_test_add_func ("/army/copy", test_copy);
  g_test_add_func ("/army/limit", test_limit);

  return g_test_run ();
}
