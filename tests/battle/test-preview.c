/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The odds that are shown, against a million rolls of the real order. */

#include "support/field.h"

#include <math.h>

#define N_ROLLS 1000000

typedef struct {
  const char *name;
  const char *rules;
  const char *attacker;
  const char *target;
  MusterLeaning leanings[MUSTER_N_ROLL_PARTS];
} Case;

static const Case cases[] = {
  { "/preview/battle-rating/long-shot",
    "'battle-rating', 'house-rules': {'ua-casualties': true}",
    "'troops': [{'creature': 'Scout', 'count': 70}]",
    "'troops': [{'creature': 'Orc', 'count': 45}], 'at': 'D1'",
    { [MUSTER_ROLL_OTHER] = { .advantage = TRUE, .bonus = -3 },
      [MUSTER_ROLL_MORALE] = { .bonus = 2 } } },
  { "/preview/hit-dice/multiattack", "'hit-dice', 'house-rules': {'morale': true, 'multiplier': 2}",
    "'troops': [{'creature': 'Young Red Dragon', 'count': 9}]",
    "'troops': [{'creature': 'Gargoyle', 'count': 6}], 'at': 'B1'" },
  { "/preview/hit-dice/small-volley",
    "'hit-dice'",
    "'troops': [{'creature': 'Scout', 'count': 15}]",
    "'troops': [{'creature': 'Guard', 'count': 80}], 'formation': 'skirmish', 'at': 'D1'",
    { [MUSTER_ROLL_OWN] = { .advantage = TRUE } } },
};

/* Within five standard errors. */
static void
assert_near (double measured, double shown, double variance)
{
  g_assert_cmpfloat (fabs (measured - shown), <=, 5 * sqrt (variance / N_ROLLS) + 1e-12);
}

static void
assert_chance (guint count, double shown)
{
  assert_near ((double) count / N_ROLLS, shown, shown * (1 - shown));
}

static void
test_agrees_with_rolls (gconstpointer data)
{
  const Case *example = data;
  g_autoptr (MusterBattle) battle =
      field_parse ("'rules': %s, 'map': {'columns': 4, 'rows': 1}, 'sides': ["
                   "{'name': 'A', 'units': [{%s, 'at': 'A1', 'initiative': 20}]}, {'name': 'B', "
                   "'units': [{%s, 'initiative': 1}]}]",
                   example->rules, example->attacker, example->target);
  const MusterOrder order = { MUSTER_ORDER_ATTACK, .target = 1, .leanings = example->leanings };
  g_autoptr (MusterPreview) preview = NULL;
  const MusterState *start;
  MusterRoller roller;
  guint n_unhurt = 0;
  guint n_eliminated = 0;
  double sum = 0;
  double squares = 0;

  g_assert_true (muster_battle_give (battle, &(MusterOrder){ MUSTER_ORDER_START }, NULL, NULL));
  start = muster_battle_get_state (battle);
  preview = muster_preview_new (start, &order);
  muster_roller_init_seeded (&roller, 1);

  for (guint i = 0; i < N_ROLLS; i++) {
    g_autoptr (MusterState) state = muster_state_copy (start);
    double loss;

    muster_play_order (&(MusterPlay){ state, &roller }, &order);
    loss = start->pieces[1].strength - state->pieces[1].strength;
    n_unhurt += loss == 0;
    n_eliminated += !muster_state_is_on_map (state, 1);
    sum += loss / N_ROLLS;
    squares += loss * loss / N_ROLLS;
  }

  g_assert_cmpint (g_array_index (preview->outcomes, MusterOutcome, 0).tone, ==,
                   MUSTER_TONE_NOTHING);
  assert_chance (n_unhurt, g_array_index (preview->outcomes, MusterOutcome, 0).chance);
  assert_chance (n_eliminated, preview->eliminates);
  assert_near (sum, preview->mean_loss, squares - sum * sum);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_agrees_with_rolls);
  return g_test_run ();
}
