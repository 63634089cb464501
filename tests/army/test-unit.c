/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

static MusterUnitSheet *
scouts_new (MusterAttackKind kind, const char *far_dice)
{
  MusterStats *stats = muster_stats_new ("Scout");
  MusterUnitSheet *sheet = muster_unit_sheet_new ("Scouts");
  g_autoptr (MusterCreature) scout = NULL;

  add_attack (stats->attacks, "Near", MUSTER_ATTACK_MELEE, "1d6+2");
  add_attack (stats->attacks, "Far", kind, far_dice);
  scout = muster_creature_new (stats);
  muster_unit_sheet_add_group (sheet, scout, 10);
  return sheet;
}

static void
test_role (void)
{
  g_autoptr (MusterUnitSheet) archers = scouts_new (MUSTER_ATTACK_RANGED, "1d8+2");
  g_autoptr (MusterUnitSheet) even = scouts_new (MUSTER_ATTACK_RANGED, "1d6+2");
  g_autoptr (MusterUnitSheet) throwers = scouts_new (MUSTER_ATTACK_THROWN, "1d8+2");

  g_assert_cmpint (muster_unit_sheet_get_role (archers), ==, MUSTER_ROLE_RANGED);
  g_assert_cmpint (muster_unit_sheet_get_role (even), ==, MUSTER_ROLE_MELEE);
  g_assert_cmpint (muster_unit_sheet_get_role (throwers), ==, MUSTER_ROLE_MELEE);

  muster_group_set_carries (&g_array_index (archers->groups, MusterGroup, 0), "Far", FALSE);
  g_assert_cmpint (muster_unit_sheet_get_role (archers), ==, MUSTER_ROLE_MELEE);
  archers->role = MUSTER_ROLE_CASTER;
  g_assert_cmpint (muster_unit_sheet_get_role (archers), ==, MUSTER_ROLE_CASTER);
}

static void
test_majority (void)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");
  g_autoptr (GArray) merged = NULL;

  add_group (sheet, "Troll", 6);
  add_group (sheet, "Orc", 6);
  assert_text (muster_unit_sheet_suggest_name (sheet), "Trolls");

  add_group (sheet, "Orc", 1);
  muster_group_set_carries (&g_array_index (sheet->groups, MusterGroup, 2), "Javelin", FALSE);
  assert_text (muster_unit_sheet_suggest_name (sheet), "Orcs");
  merged = muster_unit_sheet_merge_groups (sheet);
  g_assert_cmpuint (merged->len, ==, 2);
  g_assert_cmpint (g_array_index (merged, MusterGroup, 1).count, ==, 7);
  g_assert_false (muster_group_carries (&g_array_index (merged, MusterGroup, 1), "Javelin"));
}

static void
test_morale (void)
{
  static const int ladder[] = { -10, -8, -4, -2, 0, 2, 4, 8, 10 };
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");

  for (int rung = -MUSTER_TOP_RUNG; rung <= MUSTER_TOP_RUNG; rung++)
    g_assert_cmpint (muster_rung_morale (rung, 0), ==, ladder[rung + MUSTER_TOP_RUNG]);
  g_assert_cmpint (muster_rung_morale (3, 5), ==, 10);

  /* The net number counts, not the order. */
  muster_unit_sheet_add_factor (sheet, "Zeal", 6);
  g_assert_cmpint (muster_unit_sheet_get_rung (sheet), ==, 4);
  muster_unit_sheet_add_factor (sheet, "Hunger", -3);
  g_assert_cmpint (muster_unit_sheet_get_rung (sheet), ==, 3);
}

static void
test_notifies_only_on_change (void)
{
  g_autoptr (MusterUnitSheet) sheet = scouts_new (MUSTER_ATTACK_RANGED, "1d8");
  g_autoptr (MusterUnitSheet) copy = muster_unit_sheet_copy (sheet);
  MusterUnit *unit = muster_unit_new (sheet);
  guint n_all = 0;
  guint n_formation = 0;

  count_signal (unit, "notify", &n_all);
  count_signal (unit, "notify::formation", &n_formation);
  muster_unit_set_sheet (unit, copy);
  g_object_set (unit, "formation", MUSTER_FORMATION_OPEN, "notes", "", NULL);
  g_assert_cmpuint (n_all, ==, 0);

  g_object_set (unit, "formation", MUSTER_FORMATION_CLOSE, NULL);
  g_assert_cmpuint (n_formation, ==, 1);
  g_assert_cmpuint (n_all, ==, 2);
  g_assert_cmpint (muster_unit_get_sheet (unit)->formation, ==, MUSTER_FORMATION_CLOSE);
  g_assert_cmpint (sheet->formation, ==, MUSTER_FORMATION_OPEN);
  g_assert_finalize_object (unit);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unit/role", test_role);
  g_test_add_func ("/unit/majority", test_majority);
  g_test_add_func ("/unit/morale", test_morale);
  g_test_add_func ("/unit/notifies-only-on-change", test_notifies_only_on_change);

  return g_test_run ();
}
