/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "base/muster-text.h"
#include "cli/muster-terminal.h"
#include "files/muster-creature-format.h"
#include "rules/muster-rule-sets.h"

static char *
format_worth (guint rule_set, const MusterHouseRules *house, const MusterStats *stats)
{
  return muster_fixed_format (
      muster_rules_get_worth (muster_rule_sets_get (rule_set), house, stats));
}

static void
print_creatures (const GPtrArray *creatures, const MusterHouseRules *house)
{
  g_autoptr (MusterRuleTable) table = muster_rule_table_new ("", NULL);

  muster_rule_table_add_row (table, _ ("Creature"), _ ("CR"), _ ("Size"), _ ("Type"), _ ("AC"),
                             muster_rules_get_strength_label (muster_rule_sets_get (0)),
                             muster_rules_get_strength_label (muster_rule_sets_get (1)), NULL);
  for (guint i = 0; i < creatures->len; i++) {
    const MusterStats *stats = muster_creature_get_stats (g_ptr_array_index (creatures, i));
    g_autofree char *first_worth = format_worth (0, house, stats);
    g_autofree char *second_worth = format_worth (1, house, stats);

    muster_rule_table_add_row (table, stats->name, muster_challenge_to_string (stats->cr),
                               muster_size_label (stats->size), stats->type,
                               muster_number (stats->ac).text, first_worth, second_worth, NULL);
  }

  muster_terminal_print_table (table);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autofree char *query = g_strjoinv (" ", call->arguments);
  g_autoptr (GPtrArray) found = NULL;

  if (!muster_text_check (query, strlen (query), error))
    return FALSE;

  found = muster_bestiary_search (muster_library_get_bestiary (call->library), query);
  if (call->json != NULL) {
    muster_json_begin_array (call->json, NULL);
    for (guint i = 0; i < found->len; i++)
      muster_creature_write (call->json, NULL, g_ptr_array_index (found, i));
    muster_json_end (call->json);
  } else if (found->len == 0) {
    g_print (_ ("No creature’s name matches “%s”.\n"), query);
  } else {
    print_creatures (found, muster_library_get_house_rules (call->library));
  }

  return TRUE;
}

const MusterCommand muster_bestiary_command = {
  .name = "bestiary",
  .parameters = N_ ("[QUERY]"),
  .summary = N_ ("List the creatures, or those whose names match"),
  .min_arguments = 0,
  .max_arguments = G_MAXUINT,
  .run = run,
};
