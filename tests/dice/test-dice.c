/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-error.h"
#include "dice/muster-dice.h"

#include <string.h>

static MusterDice *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  MusterDice *dice = muster_dice_parse (text, &error);

  g_assert_no_error (error);
  return dice;
}

static void
test_rolls (void)
{
  static const struct {
    const char *text;
    int faces[8];
    gint64 total;
    const char *account;
  } cases[] = {
    { "2d6+1", { 3, 5 }, 9, "2d6 (3, 5) + 1" },
    { "2d20d1", { 18, 9 }, 18, "2d20dl1 (18, [9])" },
    { "3d6dh1dl1", { 6, 4, 6 }, 6, "3d6dh1dl1 ([6], [4], 6)" },
    { "4d20 / 4", { 17, 4, 18, 16 }, 13, "4d20 (17, 4, 18, 16) / 4" },
    { "2d20khmin10", { 3, 7 }, 10, "2d20kh1min10 (3→10, [7→10])" },
    { "1d10x10", { 7 }, 70, "1d10 (7) × 10" },
    { " 1D10 × 10 ", { 7 }, 70, "1d10 (7) × 10" },
    { "1d8−1", { 1 }, 0, "1d8 (1) − 1" },
    { "1d8\u00a0– 1", { 8 }, 7, "1d8 (8) − 1" },
    { "d%", { 100 }, 100, "1d100 (100)" },
    { "4 d 6 K 3", { 1, 2, 3, 4 }, 9, "4d6kh3 ([1], 2, 3, 4)" },
    { "4d6kh3kl1", { 1, 2, 3, 4 }, 2, "4d6kh3kl1 ([1], 2, [3], [4])" },
    { "2d6max4", { 6, 2 }, 6, "2d6max4 (6→4, 2)" },
    { "2d6ro1", { 1, 4, 1 }, 5, "2d6ro1 (1→1, 4)" },
    { "2d6ro1ro2", { 2, 1, 1, 5 }, 6, "2d6ro1ro2 (2→1, 1→5)" },
    { "2d6!+1d4", { 6, 2, 6, 1, 3 }, 18, "2d6! (6!, 2, 6!, 1) + 1d4 (3)" },
    { "2d6!kh2", { 6, 2, 3 }, 9, "2d6!kh2 (6!, [2], 3)" },
    { "d20adv", { 4, 15 }, 15, "1d20 adv ([4], 15)" },
    { "d20dis", { 4, 15 }, 4, "1d20 dis (4, [15])" },
    { "1d20+5 dis", { 4, 15 }, 9, "1d20 dis (4, [15]) + 5" },
    { "1d20 + 1d4 ADV", { 4, 15, 2 }, 17, "1d20 adv ([4], 15) + 1d4 (2)" },
    { "1d20 adv dis", { 4 }, 4, "1d20 (4)" },
    { "(1d4-4)/2", { 1 }, -2, "(1d4 (1) − 4) / 2" },
    { "-1d4/2", { 3 }, -2, "−1d4 (3) / 2" },
    { "2+3*4-10/3-1", { 0 }, 10, "2 + 3 × 4 − 10 / 3 − 1" },
    { "1d6+-2", { 1 }, -1, "1d6 (1) + −2" },
    { "1d6[fire]+2 #oil", { 3 }, 5, "1d6 (3) [fire] + 2 # oil" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MusterDice) dice = parse (cases[i].text);
    g_autoptr (MusterDice) stored = parse (muster_dice_get_text (dice));
    g_autofree char *account = NULL;
    MusterTyped typed[8];
    MusterRoller roller, again;
    guint n = 0;

    for (; cases[i].faces[n] != 0; n++)
      typed[n] = (MusterTyped){ cases[i].faces[n] };
    muster_roller_init_typed (&roller, typed, n);
    again = roller;

    g_assert_cmpint (muster_dice_roll (dice, &roller, &account), ==, cases[i].total);
    g_assert_cmpstr (account, ==, cases[i].account);
    g_assert_true (muster_roller_check (&roller, TRUE, NULL));
    g_assert_cmpint (muster_dice_roll (stored, &again, NULL), ==, cases[i].total);
  }
}

static void
assert_refused (const char *text, int code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (muster_dice_parse (text, &error));
  g_assert_error (error, MUSTER_ERROR, code);
  if (!g_pattern_match_simple (pattern, error->message))
    g_test_fail_printf ("%s does not match %s", error->message, pattern);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "1d0", "*character 3*one face*" },
    { "2d6+", "*end, character 5*number*" },
    { "1d6 banana", "*character 5, “banana”*" },
    { "1d8−1 ×", "*character 8*" },
    { "1d6/0", "*character 4*zero*" },
    { "6/(1d2-1)", "*character 2*zero*" },
    { "", "*character 1*" },
    { "# only", "*character 1*" },
    { "0d6", "*one die*" },
    { "2d", "*faces*" },
    { "1d1!", "*for ever*" },
    { "1d6!!", "*character 5*" },
    { "2d6kh3", "*2 at most*" },
    { "2d6 d8", "*no dice*" },
    { "1d6ro7", "*1 to 6*" },
    { "1d6min", "*face*" },
    { "1d6 adv", "*d20*" },
    { "2d20 adv", "*d20*" },
    { "(1d6", "*bracket*" },
    { "1d6)", "*character 4*" },
    { "1d6 [fire", "*character 5*" },
    { "1.5", "*character 2*" },
    { "1 2", "*character 3*" },
    { "1d6\xff", "*UTF-8*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], MUSTER_ERROR_INVALID, cases[i][1]);
}

static char *
nest (int depth)
{
  GString *text = g_string_new ("1+1*1");

  for (int i = 0; i < depth; i++)
    g_string_append_c (g_string_prepend (text, "1+1*("), ')');
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *deepest = nest (64);
  g_autofree char *too_deep = nest (65);
  g_autoptr (MusterDice) nested = parse (deepest);
  g_autoptr (MusterDice) largest = parse ("10000d1000000");
  MusterRoller roller;

  muster_roller_init_seeded (&roller, 1);
  g_assert_cmpint (muster_dice_roll (nested, &roller, NULL), ==, 66);
  g_assert_cmpint (muster_dice_roll (largest, &roller, NULL), >, G_MAXUINT32);

  assert_refused (too_deep, MUSTER_ERROR_LIMIT, "*64*");
  assert_refused ("99999999d6", MUSTER_ERROR_LIMIT, "*character 1*10000*");
  assert_refused ("10000d6+d6", MUSTER_ERROR_LIMIT, "*character 9*10000*");
  assert_refused ("d1000001", MUSTER_ERROR_LIMIT, "*1000000*");
  assert_refused ("99999999999999999999999", MUSTER_ERROR_LIMIT, "*Too large*");
  assert_refused ("d1000000*d1000000*d1000000*d1000000", MUSTER_ERROR_LIMIT, "*Too large*");
}

static void
test_many_kept (void)
{
  g_autoptr (MusterDice) dice = parse ("40d40kh10dh2");
  MusterTyped typed[40];
  MusterRoller roller;

  for (int i = 0; i < 40; i++)
    typed[i] = (MusterTyped){ i * 7 % 40 + 1 };
  muster_roller_init_typed (&roller, typed, 40);
  g_assert_cmpint (muster_dice_roll (dice, &roller, NULL), ==, (31 + 38) * 4);
}

static void
test_typed_sum (void)
{
  g_autoptr (MusterDice) dice = parse ("8d6+1d4");
  g_autofree char *account = NULL;
  MusterRoller roller;

  muster_roller_init_typed (&roller, (MusterTyped[]){ { 28, TRUE }, { 2, TRUE } }, 2);
  g_assert_cmpint (muster_dice_roll (dice, &roller, &account), ==, 30);
  g_assert_cmpstr (account, ==, "8d6 (= 28) + 1d4 (2)");
  g_assert_true (muster_roller_check (&roller, TRUE, NULL));
}

static void
test_damage (void)
{
  static const char *const wild[] = { "1d6!", "12/1d4", "1d101", "1d4-200", "1d10*1d10" };
  g_autoptr (MusterDice) dice = parse ("2d6 [slashing] + 1d8 − 3");
  g_autoptr (MusterDice) doubled = muster_dice_new_doubled (dice);
  g_autofree char *formatted = muster_dice_format (doubled);

  g_assert_cmpstr (muster_dice_get_text (doubled), ==, "4d6+2d8-3");
  g_assert_cmpstr (formatted, ==, "4d6 [slashing] + 2d8 − 3");
  g_assert_cmpfloat (muster_dice_get_mean (dice), ==, 8.5);
  g_assert_true (muster_dice_is_within (dice, 20));
  g_assert_false (muster_dice_is_within (dice, 10));

  for (guint i = 0; i < G_N_ELEMENTS (wild); i++) {
    g_autoptr (MusterDice) other = parse (wild[i]);

    g_assert_false (muster_dice_is_within (other, 100));
  }
}

static void
test_mean (void)
{
  g_autoptr (MusterDice) great_weapon = parse ("2d6ro1ro2");
  g_autoptr (MusterDice) advantage = parse ("d20 adv");

  g_assert_cmpfloat_with_epsilon (muster_dice_get_mean (great_weapon), 25.0 / 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (muster_dice_get_mean (advantage), 13.825, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/rolls", test_rolls);
  g_test_add_func ("/dice/refusals", test_refusals);
  g_test_add_func ("/dice/limits", test_limits);
  g_test_add_func ("/dice/many-kept", test_many_kept);
  g_test_add_func ("/dice/typed-sum", test_typed_sum);
  g_test_add_func ("/dice/damage", test_damage);
  g_test_add_func ("/dice/mean", test_mean);
  return g_test_run ();
}
