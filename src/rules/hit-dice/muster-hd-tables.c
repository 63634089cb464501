/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hit Dice's tables, and its rules in brief. */

#include "rules/hit-dice/muster-hd-private.h"

#include "base/muster-text.h"
#include "rules/muster-shared-words.h"

#include <glib/gi18n.h>

char *
muster_hd_format_chart (int percent, int addend)
{
  g_autofree char *factor = muster_fixed_format (percent);

  return addend != 0 ? g_strdup (muster_signed (addend).text) : g_strdup_printf ("×%s", factor);
}

static MusterRuleTable *
new_melee_chart (void)
{
  MusterRuleTable *table = muster_rule_table_new (
      _ ("Melee chart"),
      _ ("Living attackers to each living defender, at the highest ratio reached."));
  guint n_columns = 0;
  const MusterHdColumn *chart = muster_hd_get_melee_chart (&n_columns);

  muster_rule_table_add_row (table, _ ("Ratio"), _ ("To hit"), _ ("Damage"), NULL);

  for (guint i = 0; i < n_columns; i++) {
    g_autofree char *ratio = muster_fixed_format (chart[MAX (i, 1)].from * MUSTER_FIXED_ONE / 2);
    g_autofree char *heading = g_strdup_printf (i == 0 ? "<%s" : "%s", ratio);
    g_autofree char *damage = muster_hd_format_chart (chart[i].percent, chart[i].addend);

    muster_rule_table_add_row (table, heading, muster_signed (chart[i].to_hit).text, damage, NULL);
  }
  return table;
}

static MusterRuleTable *
new_ranged_chart (void)
{
  MusterRuleTable *table = muster_rule_table_new (
      _ ("Ranged chart"), _ ("By the attackers’ head count, in place of the melee chart."));
  guint n_columns = 0;
  const MusterHdColumn *chart = muster_hd_get_ranged_chart (&n_columns);

  muster_rule_table_add_row (table, _ ("Living"), _ ("Damage"), NULL);

  for (guint i = 0; i < n_columns; i++) {
    g_autofree char *heading = g_strdup_printf ("%d+", MAX (chart[i].from, 1));
    g_autofree char *damage = muster_hd_format_chart (chart[i].percent, chart[i].addend);

    muster_rule_table_add_row (table, heading, damage, NULL);
  }
  return table;
}

void
muster_hd_list_tables (const MusterHouseRules *house, GPtrArray *tables)
{
  MusterRuleTable *table =
      muster_words_add_table (tables, _ ("Hit point modifiers"),
                              _ ("Add these to 100%, and multiply the hit dice by that."));
  g_autofree char *constitution = g_strdup_printf ("+%d%%", MUSTER_HD_PERCENT_A_MODIFIER);

  muster_rule_table_add_row (table, _ ("Size"), _ ("Modifier"), NULL);
  for (MusterSize size = 0; size < MUSTER_N_SIZES; size++) {
    g_autofree char *percent =
        g_strconcat (muster_signed (muster_hd_get_size_percent (size)).text, "%", NULL);

    muster_rule_table_add_row (table, muster_size_label (size), percent, NULL);
  }
  muster_rule_table_add_row (table, _ ("Each point of Constitution modifier"), constitution, NULL);

  g_ptr_array_add (tables, new_melee_chart ());
  g_ptr_array_add (tables, new_ranged_chart ());
}

/* Adds @chart on its side, which is how it fits the back of a card. */
static void
add_sideways (GPtrArray *tables, const MusterRuleTable *chart)
{
  MusterRuleTable *table = muster_words_add_table (tables, chart->title, NULL);

  for (guint cell = 0; ((GStrv) g_ptr_array_index (chart->rows, 0))[cell] != NULL; cell++) {
    g_autoptr (GStrvBuilder) row = g_strv_builder_new ();

    for (guint i = 0; i < chart->rows->len; i++)
      g_strv_builder_add (row, ((GStrv) g_ptr_array_index (chart->rows, i))[cell]);
    g_ptr_array_add (table->rows, g_strv_builder_end (row));
  }
}

static void
list_attacks (const MusterHouseRules *house, GPtrArray *tables)
{
  MusterRuleTable *table =
      muster_words_add_table (tables, _ ("Orders"), _ ("Move, and take one action"));

  muster_rule_table_add_row (
      table, _ ("Attack"),
      _ ("d20 + to hit + chart against AC; a 20 doubles the dice. Then resistance, chart, "
         "formation. Shots have disadvantage at long range or when engaged."),
      NULL);
  if (house->multiplier > 1)
    muster_words_add_rule (table, _ ("House rule"),
                           g_strdup_printf (_ ("Multiply all damage by %d."), house->multiplier));
  muster_rule_table_add_row (table, _ ("Dash"), _ ("Your speed again."), NULL);
  muster_words_add_stances (table);
  muster_rule_table_add_row (table, _ ("Disengage"),
                             _ ("Leave an enemy’s reach without drawing its one attack a round."),
                             NULL);
}

void
muster_hd_list_brief (const MusterHouseRules *house, GPtrArray *tables)
{
  g_autoptr (MusterRuleTable) melee = new_melee_chart ();
  g_autoptr (MusterRuleTable) ranged = new_ranged_chart ();
  MusterRuleTable *table;

  list_attacks (house, tables);
  add_sideways (tables, melee);
  add_sideways (tables, ranged);

  table = muster_words_add_table (tables, _ ("Formations"),
                                  _ ("Changing is an action, and not while engaged"));
  muster_rule_table_add_row (table, muster_formation_label (MUSTER_FORMATION_SKIRMISH),
                             _ ("Moves and turns freely, with no rear. Half damage from shots; "
                                "advantage on Dexterity saves; −2 in a Breakthrough."),
                             NULL);
  muster_rule_table_add_row (table, muster_formation_label (MUSTER_FORMATION_OPEN),
                             _ ("Steps off the facing cost double. Turning costs half the speed."),
                             NULL);
  muster_rule_table_add_row (
      table, muster_formation_label (MUSTER_FORMATION_CLOSE),
      _ ("As Open, but turning costs all. Double damage from shots; disadvantage on Dexterity "
         "saves; holds at +2. With shields +2 AC, and holds at +4. No cavalry."),
      NULL);
  muster_rule_table_add_row (
      table, _ ("Breakthrough"),
      _ ("After 10 ft straight: opposed d20 + Strength, advantage to the higher hex, no roll from "
         "the rear. Win to land beyond, and break Close to Open."),
      NULL);
  muster_rule_table_add_row (
      table, _ ("Losses"), _ ("They fall on the largest group, which supplies the unit’s figures."),
      NULL);
  if (house->half_morale)
    muster_rule_table_add_row (table, _ ("Morale"),
                               _ (muster_house_option_find ("morale")->explanation), NULL);

  muster_words_add_ground (
      tables, _ ("A step in costs one more hex of movement, as does one through a friend."));
}
