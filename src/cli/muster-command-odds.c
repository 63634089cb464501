/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "cli/muster-terminal.h"
#include "paint/muster-chart.h"

#define MAX_BARS 50
#define BAR_COLUMNS 40

/* The last digits of a double are only the rounding of the sums: 13.825, not 13.825000000000001. */
static double
tidy (double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", value), NULL);
}

static void
write_json (MusterJsonWriter *json, const MusterOdds *odds)
{
  muster_json_begin_object (json, NULL);
  muster_json_put_int (json, "min", odds->min);
  muster_json_put_int (json, "max", odds->max);
  muster_json_put_double (json, "mean", tidy (muster_odds_get_mean (odds)));

  muster_json_begin_array (json, "chances");
  muster_json_keep_inline (json);
  for (gint64 i = 0; i <= odds->max - odds->min; i++)
    if (odds->chances[i] > 0)
      muster_json_put_double (json, NULL, odds->chances[i]);
    else
      muster_json_put_int (json, NULL, 0);
  muster_json_end (json);
  muster_json_end (json);
}

static void
add_bar (MusterRuleTable *table, const MusterBar *bar, double tallest)
{
  g_autofree char *line = g_strnfill ((gsize) (0.5 + BAR_COLUMNS * bar->chance / tallest), '#');
  g_autofree char *totals = bar->low == bar->high
                                ? g_strdup (muster_number (bar->low).text)
                                : g_strdup_printf (_ ("%s to %s"), muster_number (bar->low).text,
                                                   muster_number (bar->high).text);

  muster_rule_table_add_row (table, totals, muster_percent (bar->chance).text,
                             muster_percent (bar->at_least).text, line, NULL);
}

static void
print_odds (const MusterOdds *odds)
{
  g_autoptr (MusterHistogram) histogram = muster_histogram_new (odds, MAX_BARS);
  g_autoptr (MusterRuleTable) table = muster_rule_table_new ("", NULL);

  g_print (_ ("From %s to %s; mean %.10g\n"), muster_number (odds->min).text,
           muster_number (odds->max).text, histogram->mean);

  muster_rule_table_add_row (table, _ ("Total"), _ ("Chance"), _ ("Or more"), "", NULL);
  for (guint i = 0; i < histogram->n_bars; i++)
    add_bar (table, &histogram->bars[i], histogram->tallest);
  muster_terminal_print_table (table);
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (MusterDice) dice = muster_call_parse_dice (call, error);
  g_autoptr (MusterOdds) odds = dice != NULL ? muster_odds_new_for_dice (dice, error) : NULL;

  if (odds == NULL)
    return FALSE;

  if (call->json != NULL)
    write_json (call->json, odds);
  else
    print_odds (odds);
  return TRUE;
}

const MusterCommand muster_odds_command = {
  .name = "odds",
  .parameters = N_ ("DICE"),
  .summary = N_ ("Work out the exact odds of dice"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .run = run,
};
