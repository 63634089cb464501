/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "dice/muster-dice-private.h"
#include "dice/muster-odds.h"

/* The odds of larger dice may take a second. */
#define MAX_TOTAL_FOR_ODDS 300

/* A small total may hide large dice, as in "(900d6kh800) * 0". */
static gboolean
is_small (const MusterDice *dice)
{
  gint64 n_faces = 0;

  for (int i = 0; i < dice->n_tokens; i++) {
    if (dice->tokens[i].kind == MUSTER_TOKEN_DICE)
      n_faces += (gint64) dice->tokens[i].count * dice->tokens[i].faces;
  }
  return n_faces <= MAX_TOTAL_FOR_ODDS && muster_dice_is_within (dice, MAX_TOTAL_FOR_ODDS);
}

static void
check_odds (const MusterDice *dice, gint64 total)
{
  g_autoptr (MusterOdds) odds = is_small (dice) ? muster_odds_new_for_dice (dice, NULL) : NULL;

  if (odds != NULL)
    g_assert_true (odds->min <= total && total <= odds->max);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDice) dice = muster_dice_parse (text, &error);
  g_autoptr (MusterDice) again = NULL;
  g_autofree char *account = NULL;
  MusterRoller roller;

  if (dice == NULL) {
    fuzz_check_error (error);
    return 0;
  }

  again = muster_dice_parse (muster_dice_get_text (dice), &error);
  g_assert_no_error (error);
  g_assert_cmpstr (muster_dice_get_text (again), ==, muster_dice_get_text (dice));

  muster_roller_init_seeded (&roller, size);
  check_odds (dice, muster_dice_roll (dice, &roller, &account));
  return 0;
}
