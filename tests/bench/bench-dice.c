/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/muster-odds.h"

#include <time.h>

typedef void (*Work) (const char *text, MusterRoller *roller);

static void
roll_from_text (const char *text, MusterRoller *roller)
{
  g_autoptr (MusterDice) dice = muster_dice_parse (text, NULL);

  muster_dice_roll (dice, roller, NULL);
}

static void
work_out_odds (const char *text, MusterRoller *roller)
{
  g_autoptr (MusterDice) dice = muster_dice_parse (text, NULL);
  g_autoptr (MusterOdds) odds = muster_odds_new_for_dice (dice, NULL);

  g_assert_nonnull (odds);
}

/* Returns: seconds of processor time for one call, over a run of at least a quarter of a second */
static double
measure (Work work, const char *text)
{
  MusterRoller roller;

  muster_roller_init_seeded (&roller, 1);
  for (int calls = 1;; calls *= 2) {
    clock_t start = clock ();
    double seconds;

    for (int i = 0; i < calls; i++)
      work (text, &roller);

    seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
    if (seconds >= 0.25)
      return seconds / calls;
  }
}

static void
report_roll (const char *text, double baseline)
{
  double rate = 1 / measure (roll_from_text, text);

  g_print ("Rolling %-12s %10.0f a second, %5.1fx rpg-dice-roller (%.0f, recorded); target 10x\n",
           text, rate, rate / baseline, baseline);
}

static void
report_odds (const char *text, double target, double baseline)
{
  g_print ("Odds of %-12s %10.3f ms; target %.0f ms; icepool %.0f ms (recorded)\n", text,
           1000 * measure (work_out_odds, text), target, baseline);
}

int
main (void)
{
  report_roll ("1d20+5", 161500);
  report_roll ("4d6kh3", 461000);
  report_roll ("999d6", 7020);
  report_odds ("100d6", 1, 57);
  report_odds ("20d20kh5", 1, 10);
  report_odds ("400d12+1200", 10, 4200);
  return 0;
}
