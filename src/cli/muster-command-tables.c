/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "cli/muster-terminal.h"
#include "rules/muster-rule-sets.h"

static void
write_table (MusterJsonWriter *json, MusterRules *rules, const MusterRuleTable *table)
{
  muster_json_begin_object (json, NULL);
  muster_json_put_string (json, "rules", muster_rules_get_key (rules));
  muster_json_put_string (json, "title", table->title);
  muster_json_begin_array (json, "rows");
  for (guint i = 0; i < table->rows->len; i++)
    muster_json_put_strings (json, NULL, g_ptr_array_index (table->rows, i));
  muster_json_end (json);
  muster_json_end (json);
}

static void
show_tables (const MusterCall *call, MusterRules *rules)
{
  g_autoptr (GPtrArray) tables =
      muster_rules_list_tables (rules, muster_library_get_house_rules (call->library));

  for (guint i = 0; i < tables->len; i++) {
    if (call->json != NULL) {
      write_table (call->json, rules, g_ptr_array_index (tables, i));
    } else {
      g_print ("\n%s · ", muster_rules_get_title (rules));
      muster_terminal_print_table (g_ptr_array_index (tables, i));
    }
  }
}

static gboolean
run (const MusterCall *call, GError **error)
{
  MusterRules *only = NULL;

  if (call->arguments[0] != NULL &&
      (only = muster_rule_sets_find (call->arguments[0], error)) == NULL)
    return FALSE;

  if (call->json != NULL)
    muster_json_begin_array (call->json, NULL);
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    if (only == NULL || only == muster_rule_sets_get (i))
      show_tables (call, muster_rule_sets_get (i));
  if (call->json != NULL)
    muster_json_end (call->json);

  return TRUE;
}

const MusterCommand muster_tables_command = {
  .name = "tables",
  .parameters = N_ ("[battle-rating|hit-dice]"),
  .summary = N_ ("Show the rules’ tables"),
  .min_arguments = 0,
  .max_arguments = 1,
  .run = run,
};
