/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each edge of each table in docs/rules.md, and the largest figures that the limits allow. */

#include "scene.h"

#include "tactics/muster-commander.h"

#define BR "battle-rating"
#define HD "hit-dice"
#define ENEMY "unit Blue Foe H8 1 Levy\n"

/* A unit of a count of one creature, which has these members beside its name. */
#define UNIT_OF(count, members) \
  "unit Red Own C3 [{'count': " count ", 'creature': {'name': 'X', " members "}}]\n"

static void
test_challenge (void)
{
  static const char *const fractions[] = { "0", "1/8", "1/4", "1/2", "1" };
  static const int of_a_hundred[] = { 0, 5, 10, 20, 50 };
  static const int from_two[] = { 1,  2,  3,  4,  5,  6,  8,  10, 12, 16, 18, 22, 26, 30, 34,
                                  38, 42, 46, 50, 54, 58, 62, 66, 70, 74, 78, 82, 86, 90 };

  for (guint i = 0; i < G_N_ELEMENTS (fractions); i++)
    scene_check (BR, UNIT_OF ("100", "'cr': '%s'") ENEMY "? Own br=%d", fractions[i],
                 of_a_hundred[i]);
  for (guint i = 0; i < G_N_ELEMENTS (from_two); i++)
    scene_check (BR, UNIT_OF ("1", "'cr': '%u'") ENEMY "? Own br=%d", i + 2, from_two[i]);
}

static void
test_ladder (void)
{
  static const struct {
    int rungs, charisma, morale;
  } cases[] = {
    { -5, 10, -10 }, { -4, 10, -10 }, { -3, 10, -8 }, { -2, 10, -4 }, { -1, 10, -2 },
    { 1, 10, 2 },    { 2, 10, 4 },    { 3, 10, 8 },   { 4, 10, 10 },  { 5, 10, 10 },
    { 3, 16, 10 },   { 5, 9, 9 },     { -3, 1, -10 }, { -5, 12, -9 }, { 1, 11, 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    scene_check (BR,
                 "unit Red Own C3 1 Levy | 'morale': [{'reason': 'X', 'shift': %d}], "
                 "'commander': {'charisma': %d}\n" ENEMY "? Own morale=%d initiative=%d",
                 cases[i].rungs, cases[i].charisma, cases[i].morale, 10 + cases[i].morale);
}

static void
test_sizes (void)
{
  static const struct {
    const char *size;
    int constitution, space, hit_points;
  } cases[] = {
    { "tiny", 10, 1, 50 },   { "small", 10, 1, 75 },   { "medium", 10, 1, 100 },
    { "large", 10, 4, 125 }, { "huge", 10, 9, 150 },   { "gargantuan", 10, 16, 250 },
    { "medium", 9, 1, 90 },  { "medium", 11, 1, 100 }, { "huge", 30, 9, 250 },
    { "tiny", 4, 1, 20 },    { "tiny", 2, 1, 10 },     { "tiny", 1, 1, 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    scene_check (HD,
                 UNIT_OF ("100", "'size': '%s', 'hit-dice': 1, 'scores': {'con': %d}") ENEMY
                 "? Own space=%d hp=%d",
                 cases[i].size, cases[i].constitution, 100 * cases[i].space, cases[i].hit_points);
}

/* Against 100 of AC 10: the least face that hits, and what a 3 on the d6 comes to. */
static void
test_melee_chart (void)
{
  static const struct {
    int least, most, face, damage;
  } columns[] = {
    { 1, 149, 10, 3 },     { 150, 199, 9, 4 },    { 200, 299, 8, 6 },
    { 300, 399, 7, 9 },    { 400, 499, 6, 12 },   { 500, 999, 5, 15 },
    { 1000, 1499, 4, 30 }, { 1500, 1999, 3, 45 }, { 2000, 100000, 2, 60 },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (columns); i++)
    scene_check (HD,
                 "unit Red Own C3 %d Levy\nunit Blue Foe D3 100 Levy\nbegin\n"
                 "attack Foe @ %d\n? Foe hp=100\nundo\nattack Foe @ %d 3\n? Foe hp=%d",
                 i % 2 == 0 ? columns[i / 2].least : columns[i / 2].most, columns[i / 2].face - 1,
                 columns[i / 2].face, 100 - columns[i / 2].damage);
}

/* What a roll of 8 comes to. The ratio never helps a shot to hit. */
static void
test_ranged_chart (void)
{
  static const struct {
    int least, most, damage;
  } columns[] = {
    { 1, 10, 3 },     { 11, 20, 5 },    { 21, 50, 8 },       { 51, 100, 16 },
    { 101, 200, 24 }, { 201, 500, 32 }, { 501, 100000, 40 },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (columns); i++)
    scene_check (HD,
                 "unit Red Own C3 %d Archer\nunit Blue Foe E3 100 Levy\nbegin\n"
                 "attack Foe @ 9\n? Foe hp=100\nundo\nattack Foe @ 10 8\n? Foe hp=%d",
                 i % 2 == 0 ? columns[i / 2].least : columns[i / 2].most,
                 100 - columns[i / 2].damage);
}

/* The least d20 that breaks through a target which rolls 10. */
static void
test_breakthrough_modifiers (void)
{
  static const struct {
    const char *own, *creature, *theirs;
    int face;
  } cases[] = {
    { "open", "Levy", "open", 11 },      { "close", "Levy", "open", 11 },
    { "skirmish", "Levy", "open", 13 },  { "open", "Levy", "skirmish", 9 },
    { "open", "Levy", "close", 13 },     { "open", "Shieldman", "close", 15 },
    { "open", "Shieldman", "open", 11 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    scene_check (HD,
                 "unit Red Own B3 10 Shieldman | 'formation': '%s'\n"
                 "unit Blue Foe D3 10 %s | 'formation': '%s'\nbegin\nmove C3\n"
                 "breakthrough Foe @ %d 10\n? Own at=C3\nundo\n"
                 "breakthrough Foe @ %d 10\n? Own at=E3",
                 cases[i].own, cases[i].creature, cases[i].theirs, cases[i].face - 1,
                 cases[i].face);
}

static void
test_terrain (void)
{
  static const char *const open[] = { "plain", "road", "bridge" };
  static const char *const difficult[] = { "forest", "rough", "marsh", "ford", "rampart" };
  static const char *const impassable[] = { "water", "wall", "gate" };

#define GROUND(creature) \
  "unit Red Own C3 1 " creature "\n" ENEMY "paint D3 terrain %s height 9\nbegin\n"

  for (guint i = 0; i < G_N_ELEMENTS (open); i++) {
    scene_check (BR, GROUND ("Levy") "dash\nmove D3 E3", open[i]);
    scene_check (HD, GROUND ("Levy") "move D3\n? left=20", open[i]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (difficult); i++) {
    scene_check (BR, GROUND ("Levy") "dash\nmove D3\n! halted move E3", difficult[i]);
    scene_check (HD, GROUND ("Levy") "move D3\n? left=10", difficult[i]);
    scene_check (BR, GROUND ("Flier") "move D3 E3", difficult[i]);
    scene_check (HD, GROUND ("Flier") "move D3\n? left=40", difficult[i]);
  }
  for (guint i = 0; i < 2 * G_N_ELEMENTS (impassable); i++) {
    scene_check (i % 2 == 0 ? BR : HD, GROUND ("Levy") "! impassable move D3", impassable[i / 2]);
    scene_check (i % 2 == 0 ? BR : HD, GROUND ("Flier") "move D3\nmove E3", impassable[i / 2]);
  }
}

static double
sum_chances (const MusterPreview *preview, MusterTone least)
{
  double sum = 0;

  for (guint i = 0; i < preview->outcomes->len; i++) {
    const MusterOutcome *outcome = &g_array_index (preview->outcomes, MusterOutcome, i);

    sum += outcome->tone >= least ? outcome->chance : 0;
  }
  return sum;
}

/* Out of the 400 falls of two d20. */
static void
test_leads (void)
{
  static const struct {
    int lead, wins, heavy;
    gboolean foregone;
  } cases[] = {
    { 0, 190, 45 },         { 5, 280, 105 },        { 10, 345, 190 },
    { 19, 399, 334 },       { 20, 400, 345, TRUE }, { -18, 1, 0 },
    { 29, 400, 399, TRUE }, { 30, 400, 400, TRUE }, { -19, 0, 0, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script = g_strdup_printf (
        "unit Red Own C3 %d Levy\nunit Blue Foe D3 50 Levy\nbegin", 50 + cases[i].lead);
    g_autoptr (MusterBattle) battle = scene_play (BR, script);
    g_autoptr (MusterPreview) preview = muster_preview_new (
        muster_battle_get_state (battle), &(MusterOrder){ MUSTER_ORDER_ATTACK, .target = 1 });

    g_assert_cmpfloat_with_epsilon (sum_chances (preview, MUSTER_TONE_NOTHING), 1, 1e-9);
    g_assert_cmpfloat_with_epsilon (400 * sum_chances (preview, MUSTER_TONE_SOME), cases[i].wins,
                                    1e-9);
    g_assert_cmpfloat_with_epsilon (400 * sum_chances (preview, MUSTER_TONE_MUCH), cases[i].heavy,
                                    1e-9);
    g_assert_cmpint (preview->remarks->len > 0, ==, cases[i].foregone);
  }
}

/* Out of 400 falls. Orcs need to beat guards in Close by 3 on the dice: 1 + 2 + ... + 17 falls. */
static void
test_other_odds (void)
{
  static const struct {
    const char *rules, *script;
    MusterOrderKind kind;
    int ways;
  } cases[] = {
    { BR, "unit Red Own C3 12 Bugbear\nunit Blue Foe D3 1 Levy\nbegin", MUSTER_ORDER_DISENGAGE,
      200 },
    { HD, "unit Red Own B3 9 Orc\nunit Blue Foe D3 9 Guard | 'formation': 'close'\nbegin\nmove C3",
      MUSTER_ORDER_BREAKTHROUGH, 153 },
    { HD, "unit Red Own B3 9 Orc\nunit Blue Foe D3 9 Guard\nbegin\nmove C3\nturn Foe E",
      MUSTER_ORDER_BREAKTHROUGH, 400 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterBattle) battle = scene_play (cases[i].rules, cases[i].script);
    g_autoptr (MusterPreview) preview = muster_preview_new (
        muster_battle_get_state (battle), &(MusterOrder){ cases[i].kind, .target = 1 });

    g_assert_cmpfloat_with_epsilon (400 * sum_chances (preview, MUSTER_TONE_SOME), cases[i].ways,
                                    1e-9);
  }
}

static void
test_equal_initiatives (gconstpointer rules)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (int i = 0; i < 30; i++)
    g_string_append_printf (script, "unit %s Unit%d %c%d 1 Levy | 'initiative': 7\n",
                            i < 15 ? "Red" : "Blue", i, i < 15 ? 'A' : 'H', 1 + i % 15);
  g_string_append (script, "start\n");
  for (int i = 0; i < 90; i++)
    g_string_append_printf (script, "? round=%d turn=Unit%d\nend\n", 1 + i / 30, i % 30);
  scene_check (rules, "%s", script->str);
}

static void
test_last_round (void)
{
  g_autoptr (MusterBattle) battle = scene_play (BR, "unit Red Own A1 1 Levy\n" ENEMY "begin");
  g_autoptr (MusterState) state = muster_state_copy (muster_battle_get_state (battle));
  g_autoptr (MusterCommander) commander = muster_commander_new ();
  MusterRoller roller;
  MusterPlay play = { state, &roller };

  muster_roller_init_seeded (&roller, 1);
  while (state->round < 2000)
    muster_play_order (&play, &(MusterOrder){ MUSTER_ORDER_END });
  muster_commander_play_turn (&play, commander);
  g_assert_cmpint (state->winner, ==, MUSTER_UNDECIDED);

  muster_play_order (&play, &(MusterOrder){ MUSTER_ORDER_END });
  muster_commander_play_turn (&play, commander);
  g_assert_cmpint (state->winner, ==, MUSTER_DRAW);
}

/* A hundred groups of one creature are one group of ten million. */
static char *
list_largest_cast (void)
{
  g_autoptr (GString) troops = g_string_new (NULL);

  for (int i = 0; i < MUSTER_MAX_GROUPS; i++)
    g_string_append_printf (
        troops,
        "%s{'count': %d, 'creature': {'name': 'X', 'size': 'gargantuan', 'cr': '30', "
        "'hit-dice': 1000, 'hit-points': 100000, 'scores': {'con': 30}, "
        "'attacks': [{'name': 'Y', 'to-hit': 999, 'damage': [{'dice': '1d1000000'}]}]}}",
        i > 0 ? ", " : "", MUSTER_MAX_COUNT);
  return g_strdup_printf ("unit Red Own C3 [%s] | 'mount': 'Tarrasque'\nunit Blue Foe D3 [%s]\n",
                          troops->str, troops->str);
}

static void
test_largest (void)
{
  g_autofree char *cast = list_largest_cast ();

  scene_check (BR,
               "%shouse cr-30 1000\nbegin\n? Own br=20000000000 space=160000000\n"
               "attack Foe @ 1 20 20\n? Foe br=9999999995 count=10000000\nend\n"
               "area Own caught 10000000 damage 99999\n? Own br=10000100000 count=5000050\n"
               "strength Foe 1000000000000\n? Foe br=1000000000000\n"
               "kill Own 5000000\n? Own br=100000 count=50",
               cast);
  scene_check (HD,
               "%shouse multiplier 10000\nbegin\n? Own hp=35000000000\n"
               "attack Foe @ 20 1000000 1000000\n? Foe hp=15000000000 count=4285715\nend\n"
               "area Own caught 10000000 damage 9\n? Own hp=3500000000 count=1000000\n"
               "strength Own -1000000000000\n? Own hp=0 status=destroyed",
               cast);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/tables/challenge", test_challenge);
  g_test_add_func ("/tables/ladder", test_ladder);
  g_test_add_func ("/tables/sizes", test_sizes);
  g_test_add_func ("/tables/melee-chart", test_melee_chart);
  g_test_add_func ("/tables/ranged-chart", test_ranged_chart);
  g_test_add_func ("/tables/breakthrough-modifiers", test_breakthrough_modifiers);
  g_test_add_func ("/tables/terrain", test_terrain);
  g_test_add_func ("/tables/leads", test_leads);
  g_test_add_func ("/tables/other-odds", test_other_odds);
  g_test_add_data_func ("/equal-initiatives/" BR, BR, test_equal_initiatives);
  g_test_add_data_func ("/equal-initiatives/" HD, HD, test_equal_initiatives);
  g_test_add_func ("/last-round", test_last_round);
  g_test_add_func ("/largest", test_largest);
  return g_test_run ();
}
