/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "battle/muster-setup.h"
#include "cli/muster-state-json.h"
#include "cli/muster-terminal.h"
#include "rules/muster-rule-sets.h"

static void
print_section (const MusterSection *section)
{
  g_autofree char *title = g_strconcat ("  ", section->title, NULL);
  g_autoptr (MusterRuleTable) table = muster_rule_table_new (title, NULL);

  for (guint i = 0; i < section->lines->len; i++) {
    const MusterLine *line = &g_array_index (section->lines, MusterLine, i);

    muster_rule_table_add_row (table, "", line->lead, line->text, line->value, NULL);
  }
  muster_terminal_print_table (table);
}

static void
print_profile (const MusterState *state, MusterPieceId id)
{
  g_autoptr (MusterProfile) profile = muster_profile_new (state, id);
  g_autoptr (MusterRuleTable) table = muster_rule_table_new ("", NULL);

  for (guint i = 0; i < profile->figures->len; i++) {
    const MusterFigure *figure = &g_array_index (profile->figures, MusterFigure, i);
    g_autofree char *workings = g_strdup (figure->workings != NULL ? figure->workings : "");

    muster_rule_table_add_row (table, figure->label, figure->value,
                               g_strdelimit (workings, "\n", ' '), NULL);
  }

  g_print ("\n%s: %s\n", profile->name, profile->summary);
  muster_terminal_print_table (table);
  for (guint i = 0; i < profile->sections->len; i++)
    print_section (&g_array_index (profile->sections, MusterSection, i));
  for (guint i = 0; i < profile->advice->len; i++)
    g_print (_ ("  Advice: %s\n"), (const char *) g_ptr_array_index (profile->advice, i));
}

static void
print_profiles (const char *name, const MusterState *state)
{
  g_print ("== %s · %s ==\n", name, muster_rules_get_title (state->rules));
  for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++)
    print_profile (state, id);
  g_print ("\n");
}

static void
show_army (const MusterCall *call, MusterArmy *army)
{
  const MusterHouseRules *house = muster_library_get_house_rules (call->library);

  if (call->json != NULL) {
    muster_state_json_write_army (call->json, army, house);
    return;
  }

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    g_autoptr (MusterState) state =
        muster_state_new_for_army (muster_rule_sets_get (i), house, army);

    print_profiles (muster_army_get_name (army), state);
  }
}

static void
show_battle (const MusterCall *call, MusterBattle *battle)
{
  if (call->json != NULL) {
    muster_state_json_write_battle (call->json, battle);
    return;
  }

  print_profiles (muster_battle_get_name (battle), muster_battle_get_state (battle));
  muster_terminal_print_state (muster_battle_get_state (battle));
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDocument) document = muster_call_load (call, call->arguments[0], error);

  if (document == NULL)
    return FALSE;

  if (document->army != NULL)
    show_army (call, document->army);
  else
    show_battle (call, document->battle);
  return TRUE;
}

const MusterCommand muster_show_command = {
  .name = "show",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Show the figures of an army, a roster or a battle"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
