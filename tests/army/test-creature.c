/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

static void
test_plurals (void)
{
  static const char *const cases[][2] = {
    { "Orc", "Orcs" },
    { "Dire Wolf", "Dire Wolves" },
    { "Duergar", "Duergar" },
    { "Lizardfolk", "Lizardfolk" },
    { "Swarm of Rats", "Swarms of Rats" },
    { "Harpy", "Harpies" },
    { "Djinni", "Djinn" },
    { "Efreeti", "Efreet" },
    { "Mummy Lord", "Mummy Lords" },
    { "Lich", "Liches" },
    { "Androsphinx", "Androsphinxes" },
    { "Giant Elk", "Giant Elk" },
    { "Succubus/Incubus", "Succubi/Incubi" },
    { "Violet Fungus", "Violet Fungi" },
    { "Rhinoceros", "Rhinoceroses" },
    { "Octopus", "Octopuses" },
    { "Erinyes", "Erinyes" },
    { "Will-o'-Wisp", "Will-o'-Wisps" },
    { "Giant Rat (Diseased)", "Giant Rats (Diseased)" },
    { "Werewolf, Hybrid Form", "Werewolves, Hybrid Form" },
    { "Pikeman", "Pikemen" },
    { "Man-at-Arms", "Men-at-Arms" },
    { "Goblin Shaman", "Goblin Shamans" },
    { "Guard with Pike", "Guards with Pike" },
    { "Peasant Conscripts", "Peasant Conscripts" },
    { "Pikemen", "Pikemen" },
    { "Monkey", "Monkeys" },
    { "Goblin Boss", "Goblin Bosses" },
    { "Vampire Spawn", "Vampire Spawn" },
    { "Ox", "Oxen" },
    { "Орк", "Орк" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterCreature) creature = creature_new (cases[i][0]);

    assert_text (muster_creature_format_plural (creature), cases[i][1]);
  }
}

static void
test_counts (void)
{
  MusterCreature *wolf = creature_new ("Dire Wolf");
  g_autoptr (MusterCreature) foreign = creature_new ("Größling");
  g_autoptr (MusterCreature) numbered = creature_new ("Golem Mk II");

  assert_text (muster_creature_format_count (wolf, 1), "1 dire wolf");
  assert_text (muster_creature_format_count (wolf, 44), "44 dire wolves");
  assert_text (muster_creature_format_count (foreign, 44), "44 × Größling");
  assert_text (muster_creature_format_count (numbered, 2), "2 × Golem Mk II");
  g_assert_finalize_object (wolf);
}

static void
test_challenges (void)
{
  static const char *const good[][2] = {
    { "0.5", "1/2" },   { ".5", "1/2" },  { "½", "1/2" }, { " 1 / 2 ", "1/2" },
    { "0,250", "1/4" }, { "⅛", "1/8" },   { "0", "0" },   { "0.0", "0" },
    { "10", "10" },     { "10.0", "10" }, { "30", "30" },
  };
  static const char *const bad[] = { "", ".", "31", "-1", "1/3", "1.5", "1½", "1 0", "two" };
  MusterChallenge challenge = 0;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++) {
    g_assert_true (muster_challenge_parse (good[i][0], &challenge, NULL));
    g_assert_cmpstr (muster_challenge_to_string (challenge), ==, good[i][1]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (muster_challenge_parse (bad[i], &challenge, NULL));
}

static void
test_copy_is_deep (void)
{
  g_autoptr (MusterStats) stats = muster_stats_new ("Orc");
  g_autoptr (MusterStats) copy = NULL;
  MusterAttack *axe = add_attack (stats->attacks, "Axe", MUSTER_ATTACK_MELEE, "1d12+3");

  g_ptr_array_add (stats->routines, g_strsplit ("Axe Axe", " ", -1));
  copy = muster_stats_copy (stats);
  g_assert_true (muster_stats_equal (stats, copy));
  axe->to_hit = 5;
  g_assert_false (muster_stats_equal (stats, copy));
  assert_text (muster_damage_format (axe->damage), "1d12 + 3 piercing");
}

static void
test_check (void)
{
  g_autoptr (MusterStats) stats = muster_stats_new ("Orc");
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_stats_check (stats, NULL));
  stats->hit_dice = MUSTER_MAX_HIT_DICE + 1;
  g_assert_false (muster_stats_check (stats, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);

  stats->hit_dice = MUSTER_MAX_HIT_DICE;
  g_ptr_array_add (stats->routines, g_strsplit ("Axe Axe", " ", -1));
  g_assert_false (muster_stats_check (stats, NULL));
  add_attack (stats->attacks, "Axe", MUSTER_ATTACK_MELEE, "1d12");
  g_assert_true (muster_stats_check (stats, NULL));
  g_assert_null (muster_damage_parse_dice ("1d6!", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/creature/plurals", test_plurals);
  g_test_add_func ("/creature/counts", test_counts);
  g_test_add_func ("/creature/challenges", test_challenges);
  g_test_add_func ("/creature/copy-is-deep", test_copy_is_deep);
  g_test_add_func ("/creature/check", test_check);

  return g_test_run ();
}
