/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "dice/muster-odds.h"

#include <math.h>

static MusterOdds *
odds_of (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDice) dice = muster_dice_parse (text, &error);
  MusterOdds *odds;

  g_assert_no_error (error);
  odds = muster_odds_new_for_dice (dice, &error);
  g_assert_no_error (error);
  return odds;
}

static void
test_figures (void)
{
  static const struct {
    const char *text;
    gint64 min, max;
    double mean;
  } cases[] = {
    { "2d20d1", 1, 20, 13.825 },
    { "2d20khmin10", 10, 20, 14.5375 },
    { "1d10x10", 10, 100, 55 },
    { "1D10 × 10", 10, 100, 55 },
    { "1d8−1", 0, 7, 3.5 },
    { "4d12+10", 14, 58, 36 },
    { "4d6kh3", 3, 18, 15869.0 / 1296 },
    { "1d20+5 dis", 6, 25, 12.175 },
    { "100d6", 100, 600, 350 },
    { "400d12+1200", 1600, 6000, 3800 },
    { "1000d6ro1", 1000, 6000, 47000.0 / 12 },
    { "101d6dh50dl50", 1, 6, 3.5 },
    { "7", 7, 7, 7 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterOdds) odds = odds_of (cases[i].text);

    g_assert_cmpint (odds->min, ==, cases[i].min);
    g_assert_cmpint (odds->max, ==, cases[i].max);
    g_assert_cmpfloat_with_epsilon (muster_odds_get_mean (odds), cases[i].mean, 1e-11);
    g_assert_cmpfloat_with_epsilon (muster_odds_get_chance (odds, G_MININT, G_MAXINT), 1, 1e-12);
  }
}

/* Rolls every sequence of faces that is likely enough to matter, asking for dice as a GM would. */
static void
enumerate (const MusterDice *dice, MusterTyped *typed, guint n, double chance, MusterOdds *tally)
{
  MusterRoller roller;
  gint64 total;

  muster_roller_init_typed (&roller, typed, n);
  total = muster_dice_roll (dice, &roller, NULL);

  if (roller.fault == MUSTER_ROLLER_OK) {
    if (total >= tally->min && total <= tally->max)
      tally->chances[total - tally->min] += chance;
    return;
  }

  for (int face = 1; chance > 1e-17 && face <= roller.wanted_faces; face++) {
    typed[n] = (MusterTyped){ face };
    enumerate (dice, typed, n + 1, chance / roller.wanted_faces, tally);
  }
}

static void
test_every_throw (void)
{
  static const char *const cases[] = {
    "3d6",         "1d7+2d3",   "4d6kh3",     "5d4kl2",      "5d4dh1dl2", "5d4dh2dl1",
    "3d6min3max5", "3d4ro1kh2", "2d4ro1ro4",  "1d20adv-1d4", "-2d4*1d3",  "(2d6-7)/1d3",
    "1d12/-5",     "1d6min9",   "1d6!",       "2d4!",        "2d3!kh2",   "2d4!kl1",
    "2d3!dh1",     "1d4!max3",  "2d4!dl1kh2", "1d2!dl1",     "3d1",       "2d5kh2",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterDice) dice = muster_dice_parse (cases[i], NULL);
    g_autoptr (MusterOdds) odds = odds_of (cases[i]);
    g_autoptr (MusterOdds) tally = muster_odds_new (odds->min, odds->max);
    MusterTyped typed[64];

    g_test_message ("%s", cases[i]);
    enumerate (dice, typed, 0, 1, tally);
    g_assert_cmpfloat_with_epsilon (muster_odds_get_chance (tally, G_MININT, G_MAXINT), 1, 2e-12);
    for (gint64 j = 0; j <= odds->max - odds->min; j++)
      g_assert_cmpfloat_with_epsilon (odds->chances[j], tally->chances[j], 1e-12);
  }
}

static void
test_tails (void)
{
  g_autoptr (MusterOdds) plain = odds_of ("100d6");
  g_autoptr (MusterOdds) exploding = odds_of ("1d6!");
  g_autoptr (MusterOdds) rerolled = odds_of ("1d6ro1!");

  g_assert_cmpfloat_with_epsilon (plain->chances[500] / pow (6, -100), 1, 1e-12);
  g_assert_cmpint (exploding->max, ==, 15 * 6 + 5); /* the 16th six is rarer than 1e-12 */
  g_assert_cmpfloat_with_epsilon (muster_odds_get_mean (exploding), 4.2, 1e-9);
  g_assert_cmpfloat_with_epsilon (muster_odds_get_mean (rerolled), 141.0 / 29, 1e-9);
}

static void
test_add (void)
{
  g_autoptr (MusterOdds) die = odds_of ("1d6");
  g_autoptr (MusterOdds) sum = muster_odds_add (die, die, NULL);

  g_assert_cmpfloat_with_epsilon (muster_odds_get_chance (sum, 7, 7), 1.0 / 6, 1e-15);
  g_assert_cmpint (muster_odds_get_quantile (sum, 0.5), ==, 7);
  g_assert_cmpint (muster_odds_get_quantile (sum, 0.05), ==, 3);
}

static void
test_too_slow (void)
{
  static const char *const cases[] = {
    "10000d1000000", "1000d1000kh500", "d1000000*d1000000", "d1000000+d1000000", "9999d99!kh5000",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterDice) dice = muster_dice_parse (cases[i], NULL);
    g_autoptr (GError) error = NULL;

    g_assert_null (muster_odds_new_for_dice (dice, &error));
    g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/figures", test_figures);
  g_test_add_func ("/odds/every-throw", test_every_throw);
  g_test_add_func ("/odds/tails", test_tails);
  g_test_add_func ("/odds/add", test_add);
  g_test_add_func ("/odds/too-slow", test_too_slow);
  return g_test_run ();
}
