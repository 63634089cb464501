/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army-history.h"

#include "fixtures.h"

static void
test_same_objects_come_back (void)
{
  MusterArmy *army = muster_army_new ("Horde");
  MusterUnit *fangs = add_unit (army, "Fangs", "Orc", 44);
  MusterHero *hero = add_hero (army, "Brenna", fangs);
  MusterArmyHistory *history = muster_army_history_new (army);

  g_assert_false (muster_army_history_can_undo (history));
  muster_army_remove (army, fangs);
  g_assert_true (muster_army_history_undo (history) == fangs);
  g_assert_true (muster_hero_get_host (hero) == fangs);
  assert_text (muster_member_suggest_name (fangs), "Orcs");
  muster_army_history_redo (history);
  assert_units (army, "");

  muster_army_history_undo (history);
  add_unit (army, "Fangs", "Orc", 1);
  assert_units (army, "Fangs, Fangs 2");
  g_assert_false (muster_army_history_can_redo (history));
  g_assert_finalize_object (history);
  g_assert_finalize_object (army);
}

static void
test_run_of_typing (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *a = add_unit (army, "A", "Orc", 1);
  MusterUnit *b = add_unit (army, "B", "Orc", 1);
  g_autoptr (MusterArmyHistory) history = muster_army_history_new (army);

  muster_army_history_set_typing (history, TRUE);
  muster_army_rename (army, a, "Ax");
  muster_army_rename (army, a, "Axe");
  muster_army_history_set_typing (history, TRUE);
  muster_army_rename (army, a, "Axes");
  muster_army_rename (army, b, "Bo");
  muster_army_rename (army, b, "Bows");
  add_unit (army, "C", "Orc", 1);

  muster_army_history_undo (history);
  assert_units (army, "Axes, Bows");
  muster_army_history_undo (history);
  assert_units (army, "Axes, B");
  muster_army_history_undo (history);
  assert_units (army, "Axe, B");
  muster_army_history_undo (history);
  assert_units (army, "A, B");
  g_assert_false (muster_army_history_can_undo (history));
}

static void
test_depth (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  g_autoptr (MusterArmyHistory) history = muster_army_history_new (army);
  guint n_notified = 0;

  count_signal (history, "notify", &n_notified);
  for (int budget = 1; budget <= MUSTER_ARMY_HISTORY_DEPTH + 5; budget++)
    muster_army_set_budget (army, budget);
  g_assert_cmpuint (n_notified, ==, 1);

  while (muster_army_history_can_undo (history))
    muster_army_history_undo (history);
  g_assert_cmpint (muster_army_get_budget (army), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/army-history/same-objects-come-back", test_same_objects_come_back);
  g_test_add_func ("/army-history/run-of-typing", test_run_of_typing);
  g_test_add_func ("/army-history/depth", test_depth);

  return g_test_run ();
}
