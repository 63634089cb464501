/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "base/muster-text.h"
#include "battle/muster-survivors.h"
#include "cli/muster-terminal.h"

static char *army_number;
static char *output;

static const GOptionEntry options[] = {
  MUSTER_TEXT_OPTION ("army", 0, &army_number,
                      N_ ("Which of the listed armies to save; 1 unless given"), "N"),
  MUSTER_TEXT_OPTION ("output", 'o', &output, N_ ("Save what is left of that army"), N_ ("FILE")),
  G_OPTION_ENTRY_NULL,
};

static const char *
get_creature (const MusterState *state, const MusterSurvivors *row)
{
  return state->pieces[row->piece].record->troops[row->troop].stats->name;
}

static void
write_json (MusterJsonWriter *json, const MusterState *state, const GArray *rows,
            const GPtrArray *armies)
{
  muster_json_begin_object (json, NULL);
  muster_json_begin_array (json, "groups");
  for (guint i = 0; i < rows->len; i++) {
    const MusterSurvivors *row = &g_array_index (rows, MusterSurvivors, i);

    muster_json_begin_object (json, NULL);
    muster_json_keep_inline (json);
    muster_json_put_string (json, "unit", muster_state_get_name (state, row->piece));
    muster_json_put_string (json, "creature", get_creature (state, row));
    muster_json_put_int (json, "count", row->count);
    muster_json_put_int (json, "living", row->living);
    muster_json_end (json);
  }
  muster_json_end (json);

  muster_json_begin_array (json, "armies");
  for (guint i = 0; i < armies->len; i++)
    muster_json_put_string (json, NULL, muster_army_get_name (g_ptr_array_index (armies, i)));
  muster_json_end (json);
  muster_json_end (json);
}

static void
print_survivors (const MusterState *state, const GArray *rows, const GPtrArray *armies)
{
  g_autoptr (MusterRuleTable) table = muster_rule_table_new ("", NULL);

  muster_rule_table_add_row (table, _ ("Unit"), _ ("Creature"), _ ("Living"), _ ("Dead"), "", NULL);
  for (guint i = 0; i < rows->len; i++) {
    const MusterSurvivors *row = &g_array_index (rows, MusterSurvivors, i);
    g_autofree char *fate = muster_survivors_describe_fate (state, row->piece);

    muster_rule_table_add_row (table, muster_state_get_name (state, row->piece),
                               get_creature (state, row), muster_number (row->living).text,
                               muster_number (row->count - row->living).text, fate, NULL);
  }
  muster_terminal_print_table (table);

  for (guint i = 0; i < armies->len; i++)
    g_print (_ ("Army %u: %s\n"), i + 1, muster_army_get_name (g_ptr_array_index (armies, i)));
}

static gboolean
save_army (const MusterCall *call, const GPtrArray *armies, GError **error)
{
  guint64 number = 1;

  if (armies->len == 0)
    return muster_refuse_input (error, _ ("Nobody survived"));

  return muster_option_number ("--army", army_number, 1, armies->len, &number, error) &&
         muster_call_check_output (call, output, error) &&
         muster_call_save (&(MusterDocument){ .army = armies->pdata[number - 1] }, output, error);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load_battle (call, call->arguments[0], error);
  g_autoptr (GPtrArray) armies = NULL;
  g_autoptr (GArray) rows = NULL;
  const MusterState *state;

  if (document == NULL)
    return FALSE;

  state = muster_battle_get_state (document->battle);
  rows = muster_survivors_count (state);
  armies = muster_survivors_make_armies (state, rows);
  if ((output != NULL || army_number != NULL) && !save_army (call, armies, error))
    return FALSE;

  if (call->json != NULL)
    write_json (call->json, state, rows, armies);
  else
    print_survivors (state, rows, armies);
  return TRUE;
}

const MusterCommand muster_survivors_command = {
  .name = "survivors",
  .parameters = N_ ("BATTLE"),
  .summary = N_ ("Count the living, and keep them as a new army"),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
