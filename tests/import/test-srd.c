/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import-test.h"

#include "files/muster-creature-format.h"

static MusterBestiary *bestiary;

static const MusterStats *
look_up (const char *name)
{
  return muster_creature_get_stats (muster_bestiary_lookup (bestiary, name, NULL));
}

static void
test_whole (void)
{
  g_autoptr (GPtrArray) all = muster_bestiary_search (bestiary, "");
  g_autoptr (GString) shields = g_string_new (NULL);

  g_assert_cmpuint (all->len, ==, 322);
  for (guint i = 0; i < all->len; i++) {
    const MusterStats *stats = muster_creature_get_stats (all->pdata[i]);

    g_assert_cmpint (stats->missing | stats->estimated, ==, 0);
    if (g_str_has_suffix (stats->name, "Dragon") || g_str_has_suffix (stats->name, "Wyrmling"))
      g_assert_cmpuint (stats->area_actions->len, ==, 1);
    if (stats->shield)
      muster_text_join (shields, " ", stats->name);
  }
  g_assert_cmpstr (shields->str, ==,
                   "Azer Bugbear Duergar Gladiator Gnoll Goblin Guard Hobgoblin Lizardfolk");
}

static void
test_figures (void)
{
  assert_sketch (sketch_attacks, look_up ("Orc"),
                 "Greataxe +5 1d12+3 slashing; Javelin thrown 30/120 +5 1d6+3 piercing");
  assert_sketch (sketch_routines, look_up ("Troll"), "Bite+Claw+Claw");
  assert_sketch (sketch_routines, look_up ("Centaur"), "Pike+Hooves; Longbow+Longbow");
  assert_sketch (sketch_area_actions, look_up ("Adult Red Dragon"),
                 "Fire Breath 18d6 fire dex 21 half r5 60ft 1800sq");
  g_assert_true (look_up ("Mage")->caster);
}

static void
test_corrections (void)
{
  g_assert_cmpint (look_up ("Basilisk")->ac, ==, 15);
  g_assert_cmpint (look_up ("Cult Fanatic")->hit_points, ==, 33);
  g_assert_cmpint (((MusterAttack *) look_up ("Kraken")->attacks->pdata[0])->to_hit, ==, 17);
  g_assert_true (
      muster_damage_set_contains (look_up ("Zombie")->immunities, MUSTER_DAMAGE_POISON, FALSE));
  g_assert_null (muster_bestiary_lookup (bestiary, "Carrion Crawler", NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterBestiary) built_in = muster_bestiary_new_built_in ();

  bestiary = built_in;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/srd/whole", test_whole);
  g_test_add_func ("/srd/figures", test_figures);
  g_test_add_func ("/srd/corrections", test_corrections);
  return g_test_run ();
}
