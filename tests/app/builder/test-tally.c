/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-tally.h"

static MusterUnit *
add_unit (MusterArmy *army, MusterLibrary *library, const char *creature, int count)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");

  muster_unit_sheet_add_group (
      sheet, muster_bestiary_lookup (muster_library_get_bestiary (library), creature, NULL), count);
  return muster_army_add_unit (army, sheet, NULL);
}

static gint64
get_total (MusterTally *tally)
{
  return muster_tally_get_totals (tally)->strengths[MUSTER_BUDGET_RULES];
}

/* A level 5 fighter of Strength 18 is BR 9, and adds half of that to a unit of archers. */
static void
test_follows_a_hero (void)
{
  g_autoptr (MusterLibrary) library = muster_library_new (g_get_user_data_dir ());
  g_autoptr (MusterArmy) army = muster_army_new ("Host");
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Brenna");
  MusterTally *tally = muster_tally_new (army, library);
  MusterUnit *bugbears = add_unit (army, library, "Bugbear", 12);
  MusterUnit *scouts = add_unit (army, library, "Scout", 100);
  MusterHero *hero = muster_army_add_hero (army, sheet, NULL);
  guint stamp = 0;

  g_object_set (hero, "level", 5, "str", 18, NULL);
  g_assert_cmpint (get_total (tally), ==, 6 + 20 + 9);
  muster_hero_set_host (hero, bugbears);
  g_assert_cmpint (get_total (tally), ==, 15 + 20);
  muster_hero_set_host (hero, scouts);
  g_assert_cmpint (get_total (tally), ==, 6 + 24);
  g_assert_cmpint (muster_tally_get_totals (tally)->count, ==, 113);

  stamp = muster_tally_get_stamp (tally, bugbears);
  g_object_set (hero, "level", 6, NULL);
  g_assert_cmpint (get_total (tally), ==, 6 + 25);
  muster_army_remove (army, hero);
  g_assert_cmpint (get_total (tally), ==, 6 + 20);
  g_assert_cmpuint (muster_tally_get_stamp (tally, bugbears), ==, stamp);
  g_assert_finalize_object (tally);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/tally/follows-a-hero", test_follows_a_hero);

  return g_test_run ();
}
