/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army-edit.h"

#include "fixtures.h"

/* Returns: (transfer full): "44+6, 20" */
static char *
join_counts (MusterArmy *army)
{
  g_autoptr (GPtrArray) units = muster_members_list (muster_army_get_units (army));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < units->len; i++) {
    const GArray *groups = muster_unit_get_sheet (units->pdata[i])->groups;

    for (guint j = 0; j < groups->len; j++)
      muster_text_join (text, j > 0 ? "+" : ", ",
                        muster_number (g_array_index (groups, MusterGroup, j).count).text);
  }
  return g_string_free (text, FALSE);
}

static void
test_duplicate (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *orcs = add_unit (army, "Orcs", "Orc", 44);
  MusterUnit *legion = add_unit (army, "Legion 9", "Guard", 10);
  guint n_changes = 0;

  count_signal (army, "changed", &n_changes);
  muster_army_duplicate (army, muster_army_duplicate (army, orcs, NULL), NULL);
  muster_army_duplicate (army, legion, NULL);
  assert_units (army, "Orcs, Orcs 2, Orcs 3, Legion 9, Legion 9 2");
  g_assert_cmpuint (n_changes, ==, 3);
}

static void
test_split (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  g_autoptr (MusterCreature) troll = creature_new ("Troll");
  MusterUnit *fangs = add_unit (army, "Fangs", "Orc", 44);
  MusterHero *hero = add_hero (army, "Brenna", fangs);
  guint n_changes = 0;

  add_unit (army, "Last", "Orc", 1);
  muster_unit_add_troops (fangs, troll, 2, NULL);
  count_signal (army, "changed", &n_changes);
  g_assert_false (muster_army_split (army, fangs, 47, NULL));
  g_assert_true (muster_army_split (army, fangs, 3, NULL));
  assert_units (army, "Fangs, Fangs 2, Fangs 3, Last");
  assert_text (join_counts (army), "15+1, 15, 14+1, 1");
  g_assert_true (muster_hero_get_host (hero) == fangs);
  g_assert_cmpuint (n_changes, ==, 1);
}

static void
test_merge (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *fangs = add_unit (army, "Fangs", "Orc", 44);
  MusterUnit *more = add_unit (army, "More", "Orc", 6);
  MusterHero *hero = add_hero (army, "Brenna", more);

  g_object_set (more, "notes", "Hungry", NULL);
  g_assert_true (muster_army_merge (army, fangs, more, NULL));
  g_assert_true (muster_army_merge (army, fangs, add_unit (army, "", "Troll", 6), NULL));
  assert_text (join_counts (army), "50+6");
  g_assert_true (muster_hero_get_host (hero) == fangs);
  g_assert_cmpstr (muster_unit_get_sheet (fangs)->notes, ==, "Hungry");
}

static void
test_refused_merge_changes_nothing (void)
{
  g_autoptr (MusterArmy) army = muster_army_new ("Horde");
  MusterUnit *fangs = add_unit (army, "Fangs", "Orc", 44);
  MusterUnit *host = add_unit (army, "Host", "Orc", MUSTER_MAX_COUNT);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (fangs));

  sheet->mount = creature_new ("Worg");
  g_assert_false (muster_army_merge (army, fangs, muster_army_add_unit (army, sheet, NULL), NULL));
  g_assert_false (muster_army_merge (army, fangs, host, NULL));
  assert_text (join_counts (army), "44, 100000, 44");
}

static void
test_copy_in (void)
{
  g_autoptr (MusterArmy) from = muster_army_new ("From");
  g_autoptr (MusterArmy) to = muster_army_new ("To");
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  g_autoptr (GPtrArray) heroes = NULL;

  add_unit (to, "Pikes", "Guard", 1);
  g_ptr_array_add (members, add_unit (from, "Pikes", "Guard", 100));
  g_ptr_array_add (members, add_hero (from, "Brenna", members->pdata[0]));
  g_ptr_array_add (members, add_hero (from, "Mirel", add_unit (from, "Stay", "Mage", 1)));
  g_assert_true (muster_army_copy_in (to, members, NULL));

  assert_units (to, "Pikes, Pikes 2");
  heroes = muster_members_list (muster_army_get_heroes (to));
  g_assert_cmpstr (muster_member_get_name (muster_hero_get_host (heroes->pdata[0])), ==, "Pikes 2");
  g_assert_null (muster_hero_get_host (heroes->pdata[1]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/army-edit/duplicate", test_duplicate);
  g_test_add_func ("/army-edit/split", test_split);
  g_test_add_func ("/army-edit/merge", test_merge);
  g_test_add_func ("/army-edit/refused-merge-changes-nothing", test_refused_merge_changes_nothing);
  g_test_add_func ("/army-edit/copy-in", test_copy_in);

  return g_test_run ();
}
