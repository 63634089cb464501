/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

static void
test_class_proposes (void)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Mirel");

  muster_hero_sheet_set_class (sheet, "WIZARD");
  g_assert_cmpint (sheet->primary, ==, MUSTER_ABILITY_INT);
  g_assert_cmpint (sheet->role, ==, MUSTER_ROLE_CASTER);
  muster_hero_sheet_set_class (sheet, "Witch");
  g_assert_cmpstr (muster_hero_sheet_get_class_label (sheet), ==, "Witch");
  g_assert_cmpint (sheet->role, ==, MUSTER_ROLE_CASTER);
}

static void
test_as_creature (void)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Brenna");
  g_autoptr (MusterCreature) creature = NULL;
  const MusterStats *stats = NULL;
  const MusterAttack *attack = NULL;

  muster_hero_sheet_set_class (sheet, "fighter");
  sheet->level = 5;
  sheet->scores[MUSTER_ABILITY_STR] = 18;
  sheet->scores[MUSTER_ABILITY_CON] = 14;
  sheet->n_strikes = 2;
  creature = muster_hero_sheet_to_creature (sheet);
  stats = muster_creature_get_stats (creature);
  attack = stats->attacks->pdata[0];

  g_assert_true (muster_stats_check (stats, NULL));
  g_assert_cmpint (stats->hit_dice, ==, 5);
  g_assert_cmpint (stats->hit_points, ==, 12 + 4 * 8);
  g_assert_cmpint (attack->to_hit, ==, 3 + 4);
  assert_text (muster_damage_format (attack->damage), "1d8 + 4 slashing");
  g_assert_cmpuint (g_strv_length (stats->routines->pdata[0]), ==, 2);
}

static void
test_cantrip_grows (void)
{
  static const int dice_at[][2] = {
    { 4, 1 }, { 5, 2 }, { 10, 2 }, { 11, 3 }, { 17, 4 }, { 20, 4 }
  };
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Mirel");

  sheet->role = MUSTER_ROLE_CASTER;
  for (guint i = 0; i < G_N_ELEMENTS (dice_at); i++) {
    g_autoptr (MusterAttack) attack = NULL;

    sheet->level = dice_at[i][0];
    attack = muster_hero_sheet_suggest_attack (sheet);
    g_assert_cmpfloat (muster_attack_get_mean (attack, TRUE), ==, 5.5 * dice_at[i][1]);
  }
}

static void
test_notifies_only_on_change (void)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new ("Brenna");
  MusterHero *hero = muster_hero_new (sheet);
  guint n_all = 0;

  count_signal (hero, "notify", &n_all);
  g_object_set (hero, "level", 1, "wis", 10, "host", NULL, NULL);
  g_assert_cmpuint (n_all, ==, 0);
  g_object_set (hero, "wis", 16, NULL);
  g_assert_cmpuint (n_all, ==, 2);
  g_assert_cmpint (muster_hero_get_sheet (hero)->scores[MUSTER_ABILITY_WIS], ==, 16);
  g_assert_finalize_object (hero);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hero/class-proposes", test_class_proposes);
  g_test_add_func ("/hero/as-creature", test_as_creature);
  g_test_add_func ("/hero/cantrip-grows", test_cantrip_grows);
  g_test_add_func ("/hero/notifies-only-on-change", test_notifies_only_on_change);

  return g_test_run ();
}
