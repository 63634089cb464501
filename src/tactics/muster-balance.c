/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-balance.h"

#include "battle/muster-rules.h"
#include "battle/muster-setup.h"

#include <math.h>

#define FEWEST_ROUNDS 5
#define MOST_ROUNDS 10

/* A pace that leaves the typical unit less strength than this would leave the battle to one roll.
 */
#define LEAST_STRENGTH 4

/* Each trial plays about this many pieces through a battle. */
#define PACE_EFFORT 1000
#define COUNT_EFFORT 16000

/* Every trial has the same seed, so that chance does not tell them apart. */
static MusterForecast *
try_out (const MusterState *state, guint effort, GCancellable *cancellable, GError **error)
{
  MusterForecastPlan plan = { .runs = CLAMP (effort / MAX (1, state->n_pieces), 3, effort / 8),
                              .seed = 1 };

  return muster_forecast_run (state, &plan, NULL, NULL, cancellable, error);
}

static gboolean
try_pace (const MusterState *state, MusterPace *pace, GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (state);
  g_autoptr (MusterState) paced = NULL;
  g_autoptr (MusterForecast) forecast = NULL;

  muster_house_option_set (muster_rules_get_pace_option (state->rules), &setup->house, pace->value);
  paced = muster_setup_build (setup, error);
  forecast = paced != NULL ? try_out (paced, PACE_EFFORT, cancellable, error) : NULL;
  if (forecast != NULL)
    pace->rounds = muster_forecast_get_rounds (forecast, 0.5);
  return forecast != NULL;
}

/* Returns: the briskest pace worth trying, from the geometric mean of the units' strengths */
static int
get_briskest (const MusterState *state)
{
  const MusterHouseOption *option = muster_rules_get_pace_option (state->rules);
  double undo = option->sets_figures ? muster_house_option_get (option, &state->house) : 1;
  double logs = 0;
  guint n_units = 0;

  for (guint id = 0; id < state->n_pieces; id++) {
    if (!muster_piece_is_hero (&state->pieces[id])) {
      logs += log (MAX (1, state->pieces[id].strength) * undo);
      n_units++;
    }
  }
  return CLAMP (exp (logs / MAX (1, n_units)) / LEAST_STRENGTH, 1, option->max);
}

static int
count_rounds_off (const MusterPace *pace)
{
  return MAX (0, MAX (pace->rounds - MOST_ROUNDS, FEWEST_ROUNDS - pace->rounds));
}

gboolean
muster_balance_find_pace (const MusterState *setup, MusterPace *pace, GCancellable *cancellable,
                          GError **error)
{
  int briskest = get_briskest (setup);

  pace->value =
      muster_house_option_get (muster_rules_get_pace_option (setup->rules), &setup->house);
  if (!try_pace (setup, pace, cancellable, error))
    return FALSE;

  /* Marching takes rounds that no pace can save, so a brisker one must save a tenth to be worth it.
   */
  for (int value = 1; value <= briskest && count_rounds_off (pace) > 0;
       value += MAX (1, value / 3)) {
    MusterPace trial = { value };

    if (!try_pace (setup, &trial, cancellable, error))
      return FALSE;
    if (count_rounds_off (&trial) == 0 ||
        count_rounds_off (&trial) + pace->rounds / 10 < count_rounds_off (pace))
      *pace = trial;
  }
  return TRUE;
}

MusterState *
muster_balance_with_count (const MusterState *setup, MusterPieceId id, int count, GError **error)
{
  const MusterRecord *old = setup->pieces[id].record;
  g_autoptr (MusterSetup) changed = NULL;
  g_autoptr (MusterUnitSheet) sheet = NULL;
  g_autoptr (MusterRecord) record = NULL;

  g_return_val_if_fail (old->unit != NULL && count >= 1 && count <= MUSTER_MAX_COUNT, NULL);

  sheet = muster_unit_sheet_copy (old->unit);
  g_array_index (sheet->groups, MusterGroup, 0).count = count;
  record = muster_record_new_for_unit (sheet, old->name, old->army, old->origin);

  changed = muster_setup_new_from_state (setup);
  for (guint i = 0; i < changed->placements->len; i++) {
    MusterPlacement *placement = g_ptr_array_index (changed->placements, i);

    if (placement->host == old)
      placement->host = record;
    if (placement->record == old) {
      muster_record_unref (placement->record);
      placement->record = muster_record_ref (record);
    }
  }
  return muster_setup_build (changed, error);
}

static gboolean
try_count (const MusterState *setup, MusterPieceId id, MusterBalance *trial,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (MusterState) state = muster_balance_with_count (setup, id, trial->count, error);
  g_autoptr (MusterForecast) forecast =
      state != NULL ? try_out (state, COUNT_EFFORT, cancellable, error) : NULL;

  if (forecast != NULL)
    trial->chance =
        muster_forecast_get_chance (forecast, forecast->wins[setup->pieces[id].side], NULL);
  return forecast != NULL;
}

/* Halves the range of counts by ratio, as a GM thinks of them, until it is within a few per cent.
 */
gboolean
muster_balance_find_count (const MusterState *setup, MusterPieceId id, double chance,
                           MusterBalance *balance, GCancellable *cancellable, GError **error)
{
  int too_few = 0;
  int enough = MUSTER_MAX_COUNT + 1;
  MusterBalance trial = { 0 };

  g_return_val_if_fail (setup->pieces[id].record->unit != NULL, FALSE);

  trial.count = g_array_index (setup->pieces[id].record->unit->groups, MusterGroup, 0).count;
  *balance = (MusterBalance){ trial.count, G_MAXDOUBLE };
  while (enough - too_few > 1 + too_few / 50) {
    if (!try_count (setup, id, &trial, cancellable, error))
      return FALSE;
    if (fabs (trial.chance - chance) < fabs (balance->chance - chance))
      *balance = trial;

    *(trial.chance < chance ? &too_few : &enough) = trial.count;
    trial.count = MIN (sqrt ((double) MAX (1, too_few) * enough), 4.0 * trial.count);
    trial.count = MAX (trial.count, too_few + 1);
  }
  return TRUE;
}
