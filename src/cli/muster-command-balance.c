/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "battle/muster-setup.h"
#include "tactics/muster-prospects.h"

#define TRIAL_RUNS 200 /* enough to tell which side is losing */

static char *unit;
static char *chance;
static char *output;
static gboolean keep_pace;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("unit", 0, &unit, N_ ("The unit whose first group is to grow or shrink"),
                      N_ ("NAME")),
  MUSTER_TEXT_OPTION ("chance", 0, &chance,
                      N_ ("The chance that its side should have; even unless given"),
                      N_ ("PERCENT")),
  MUSTER_FLAG_OPTION ("keep-pace", &keep_pace, N_ ("Leave the pace as it is")),
  MUSTER_TEXT_OPTION ("output", 'o', &output, N_ ("Save the battle with the advice taken"),
                      N_ ("FILE")),
  G_OPTION_ENTRY_NULL,
};

typedef struct {
  MusterPace pace;
  MusterPieceId id;
  guint64 percent;
  MusterBalance balance;
} Advice;

static gboolean
choose_unit (const MusterState *setup, MusterPieceId *id, GError **error)
{
  const MusterForecastPlan plan = { .runs = TRIAL_RUNS };
  g_autoptr (MusterForecast) forecast = NULL;

  if (unit != NULL) {
    if (!g_utf8_validate (unit, -1, NULL))
      return muster_refuse_usage (error, _ ("The name of a unit must be UTF-8"));
    if ((*id = muster_state_find (setup, unit, error)) == MUSTER_NOBODY)
      return FALSE;
  } else {
    if ((forecast = muster_forecast_run (setup, &plan, NULL, NULL, NULL, error)) == NULL)
      return FALSE;
    *id = muster_prospects_choose_unit (setup, forecast);
  }

  return (*id != MUSTER_NOBODY && !muster_piece_is_hero (&setup->pieces[*id])) ||
         muster_refuse_input (error, _ ("Only a unit can grow or shrink, not a hero"));
}

static gboolean
take_pace (const MusterCall *call, MusterBattle *battle, MusterPace *pace, GError **error)
{
  const MusterState *state = muster_battle_get_state (battle);
  g_autoptr (MusterSetup) setup = NULL;
  g_autofree char *advice = NULL;
  MusterState *paced;

  if (!muster_balance_find_pace (state, pace, NULL, error))
    return FALSE;

  advice = muster_prospects_describe_pace (state, pace);
  if (call->json == NULL)
    g_print ("%s\n", advice != NULL ? advice : _ ("No other pace would be better."));
  if (advice == NULL)
    return TRUE;

  setup = muster_setup_new_from_state (state);
  muster_house_option_set (muster_rules_get_pace_option (setup->rules), &setup->house, pace->value);
  if ((paced = muster_setup_build (setup, error)) != NULL)
    muster_battle_set_setup (battle, paced);
  return paced != NULL;
}

static gboolean
take_count (const MusterCall *call, MusterBattle *battle, Advice *advice, GError **error)
{
  const MusterState *setup = muster_battle_get_state (battle);
  g_autofree char *words = NULL;
  MusterState *balanced;

  if (!choose_unit (setup, &advice->id, error) ||
      !muster_balance_find_count (setup, advice->id, (double) advice->percent / 100,
                                  &advice->balance, NULL, error))
    return FALSE;

  words =
      muster_prospects_describe_count (setup, advice->id, (int) advice->percent, &advice->balance);
  if (call->json == NULL)
    g_print ("%s\n", words);
  if (output == NULL)
    return TRUE;

  balanced = muster_balance_with_count (setup, advice->id, advice->balance.count, error);
  if (balanced != NULL)
    muster_battle_set_setup (battle, balanced);
  return balanced != NULL;
}

static void
write_json (MusterJsonWriter *json, const MusterState *setup, const Advice *advice)
{
  muster_json_begin_object (json, NULL);
  muster_json_put_string (json, "unit", muster_state_get_name (setup, advice->id));
  muster_json_put_int (json, "count", advice->balance.count);
  muster_json_put_double (json, "chance", advice->balance.chance);

  if (!keep_pace) {
    muster_json_begin_object (json, "pace");
    muster_json_put_string (json, "house-rule", muster_rules_get_pace_option (setup->rules)->key);
    muster_json_put_int (json, "value", advice->pace.value);
    muster_json_put_int (json, "rounds", advice->pace.rounds);
    muster_json_end (json);
  }
  muster_json_end (json);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = NULL;
  Advice advice = { 0 };
  MusterBattle *battle;

  if (!muster_option_number ("--chance", chance, 1, 99, &advice.percent, error) ||
      (output != NULL && !muster_call_check_output (call, output, error)) ||
      (document = muster_call_load_battle (call, call->arguments[0], error)) == NULL)
    return FALSE;

  battle = document->battle;
  if (muster_battle_get_state (battle)->round > 0)
    return muster_refuse_input (
        error, _ ("The battle has begun. Go back to its set-up with: muster-cli play --setup"));
  if (chance == NULL)
    advice.percent = muster_prospects_get_even_percent (muster_battle_get_state (battle));

  if ((!keep_pace && !take_pace (call, battle, &advice.pace, error)) ||
      !take_count (call, battle, &advice, error) ||
      (output != NULL && !muster_call_save (document, output, error)))
    return FALSE;

  if (call->json != NULL)
    write_json (call->json, muster_battle_get_state (battle), &advice);
  return TRUE;
}

const MusterCommand muster_balance_command = {
  .name = "balance",
  .parameters = N_ ("BATTLE"),
  .summary = N_ ("Find the pace, and the numbers for a fair fight"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
