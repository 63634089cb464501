/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-log.h"
#include "battle/muster-setup.h"
#include "battle/muster-survivors.h"
#include "files/muster-creature-format.h"
#include "rules/muster-rule-sets.h"

enum {
  FANGS,
  WATCH,
  BRENNA
};

#define GIVE(battle, ...) give ((battle), &(MusterOrder){ __VA_ARGS__ }, NULL)

static MusterBestiary *bestiary;

static MusterUnitSheet *
make_unit (const char *name, const char *creature, int count)
{
  MusterUnitSheet *sheet = muster_unit_sheet_new (name);

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (bestiary, creature, NULL), count);
  return sheet;
}

static MusterPlacement *
deploy (MusterPlacement *placement, int column, int initiative)
{
  placement->at = muster_hex_at (column, 2);
  placement->has_initiative = TRUE;
  placement->initiative = initiative;
  return placement;
}

/* @dice: (nullable): faces, ended by 0 */
static void
give (MusterBattle *battle, const MusterOrder *order, const int *dice)
{
  g_autoptr (GArray) typed = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
  g_autoptr (GError) error = NULL;

  for (; dice != NULL && *dice != 0; dice++)
    g_array_append_vals (typed, &(MusterTyped){ *dice }, 1);
  muster_battle_give (battle, order, typed, &error);
  g_assert_no_error (error);
}

/* 44 orcs and 6 trolls on A3 act before 100 guards with Brenna on @column. Both roll real dice. */
static MusterBattle *
start_battle (const char *rules, int column)
{
  g_autoptr (MusterMap) map = muster_map_new (8, 6, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterSetup) setup = muster_setup_new (muster_rule_sets_find (rules, NULL),
                                                    muster_house_rules_get_default (), map);
  g_autoptr (MusterUnitSheet) fangs = make_unit ("Fang & <b> *100%s*", "Orc", 44);
  g_autoptr (MusterUnitSheet) watch = make_unit ("Watch", "Guard", 100);
  g_autoptr (MusterHeroSheet) brenna = muster_hero_sheet_new ("Brenna");
  int horde = muster_setup_add_side (setup, "Horde");
  int town = muster_setup_add_side (setup, "Town");
  const MusterRecord *host;
  MusterBattle *battle;

  muster_unit_sheet_add_group (fangs, muster_bestiary_lookup (bestiary, "Troll", NULL), 6);
  deploy (muster_setup_add_unit (setup, horde, fangs, "Red Host", "red"), 0, 20);
  host = deploy (muster_setup_add_unit (setup, town, watch, NULL, NULL), column, 10)->record;
  muster_setup_add_hero (setup, town, brenna, NULL, NULL)->host = host;

  battle = muster_battle_new ("# Ford", muster_setup_build (setup, NULL));
  muster_battle_set_side_rolls (battle, horde, TRUE);
  muster_battle_set_side_rolls (battle, town, TRUE);
  GIVE (battle, MUSTER_ORDER_START);
  return battle;
}

static GPtrArray *
describe_last (MusterBattle *battle)
{
  const MusterEntry *entry =
      muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1);
  GPtrArray *lines = muster_log_describe (entry, muster_battle_get_state (battle));

  g_assert_cmpuint (lines->len, ==, muster_log_count_lines (entry));
  return lines;
}

static const MusterLogLine *
line_at (const GPtrArray *lines, guint index)
{
  g_assert_cmpuint (index, <, lines->len);
  return g_ptr_array_index (lines, index);
}

static void
test_steps_make_one_line (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("hit-dice", 6);
  MusterHex goal = muster_hex_at (3, 2);
  g_autoptr (GPtrArray) lines = NULL;

  GIVE (battle, MUSTER_ORDER_MOVE, .hexes = &goal, .n_hexes = 1);
  lines = describe_last (battle);
  g_assert_cmpuint (lines->len, ==, 1);
  g_assert_cmpstr (line_at (lines, 0)->text, ==, "Fang & <b> *100%s* moved to D3");
  g_assert_cmpstr (line_at (lines, 0)->markup, ==,
                   "<b>Fang &amp; &lt;b&gt; *100%s*</b> moved to D3");
  g_assert_cmpstr (line_at (lines, 0)->detail, ==, "From A3 · 30 ft of movement used");
}

static void
test_rout (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("battle-rating", 1);
  g_autoptr (GPtrArray) lines = NULL;

  GIVE (battle, MUSTER_ORDER_STRENGTH, WATCH, .amount = 5);
  give (battle, &(MusterOrder){ MUSTER_ORDER_ATTACK, .target = WATCH }, (int[]){ 10, 9, 2, 12, 0 });
  lines = describe_last (battle);
  g_assert_true (g_str_has_suffix (line_at (lines, 0)->text, "attacked Watch: heavy casualties"));
  g_assert_true (g_str_has_prefix (
      line_at (lines, 0)->detail,
      "10 + 32 = 42 (table dice) against 9 + 11 = 20 (table dice) · BR 11 → BR 6"));
  g_assert_cmpstr (line_at (lines, 1)->text, ==, "Watch failed a morale check");
  g_assert_cmpstr (line_at (lines, 2)->text, ==, "Watch fled the field");
  g_assert_cmpstr (line_at (lines, 3)->text, ==, "Brenna left Watch");
  g_assert_cmpstr (line_at (lines, 4)->text, ==, "Brenna rolled 12 for initiative");
}

static void
test_strike (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("hit-dice", 1);
  g_autoptr (GPtrArray) lines = NULL;

  GIVE (battle, MUSTER_ORDER_END);
  give (battle, &(MusterOrder){ MUSTER_ORDER_ATTACK, .target = FANGS }, (int[]){ 8, 4, 0 });
  lines = describe_last (battle);
  g_assert_cmpuint (lines->len, ==, 1);
  g_assert_true (g_str_has_suffix (line_at (lines, 0)->text, "with Spear for 10"));
  g_assert_cmpstr (line_at (lines, 0)->detail, ==,
                   "8 + 5 = 13 (table dice) against AC 13 · Includes +2 to hit for numbers · "
                   "Damage 1d6 (4) + 1 = 5 (table dice) · ×2 for numbers · 198 hp → 188 hp · "
                   "47 living");
}

static void
test_markdown (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("battle-rating", 6);
  g_autofree char *markdown = NULL;

  GIVE (battle, MUSTER_ORDER_DEFEND);
  GIVE (battle, MUSTER_ORDER_NOTE, .text = "[trap](x)\n# here");
  GIVE (battle, MUSTER_ORDER_DRAW);
  muster_battle_undo (battle);
  markdown = muster_log_to_markdown (battle);
  g_assert_true (g_str_has_prefix (markdown, "# \\# Ford\n\nBattle Rating\n\n"));
  g_assert_true (g_str_has_suffix (markdown, "\n## Round 1\n\n"
                                             "- Fang \\& \\<b\\> \\*100%s\\* defended\n"
                                             "- The GM noted: \\[trap\\](x) \\# here\n"
                                             "  - Hidden from the players\n"));
}

static void
test_survivors (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("hit-dice", 6);
  g_autoptr (GArray) table = NULL;
  g_autoptr (GPtrArray) armies = NULL;
  g_autoptr (MusterUnit) fangs = NULL;
  g_autoptr (MusterHero) brenna = NULL;
  const GArray *groups;

  GIVE (battle, MUSTER_ORDER_STRENGTH, FANGS, .amount = -102);
  table = muster_survivors_count (muster_battle_get_state (battle));
  g_assert_cmpuint (table->len, ==, 4);
  g_assert_cmpint (g_array_index (table, MusterSurvivors, 0).count, ==, 44);
  g_assert_cmpint (g_array_index (table, MusterSurvivors, 0).living, ==, 5);
  g_assert_cmpint (g_array_index (table, MusterSurvivors, 1).kept, ==, 6);

  g_array_index (table, MusterSurvivors, 0).kept = 0;
  armies = muster_survivors_make_armies (muster_battle_get_state (battle), table);
  g_assert_cmpuint (armies->len, ==, 2);
  g_assert_cmpstr (muster_army_get_name (armies->pdata[0]), ==, "Red Host (survivors)");
  g_assert_cmpstr (muster_army_get_name (armies->pdata[1]), ==, "Town (survivors)");

  fangs = g_list_model_get_item (muster_army_get_units (armies->pdata[0]), 0);
  groups = muster_unit_get_sheet (fangs)->groups;
  g_assert_cmpuint (groups->len, ==, 1);
  g_assert_cmpint (g_array_index (groups, MusterGroup, 0).count, ==, 6);
  brenna = g_list_model_get_item (muster_army_get_heroes (armies->pdata[1]), 0);
  g_assert_cmpstr (muster_unit_get_sheet (muster_hero_get_host (brenna))->name, ==, "Watch");
}

static void
test_hero_outlives_unit (void)
{
  g_autoptr (MusterBattle) battle = start_battle ("battle-rating", 6);
  g_autoptr (GArray) table = NULL;
  g_autoptr (GPtrArray) armies = NULL;
  g_autofree char *fate = NULL;

  give (battle, &(MusterOrder){ MUSTER_ORDER_STRENGTH, WATCH, .amount = -5 }, (int[]){ 12, 0 });
  GIVE (battle, MUSTER_ORDER_STRENGTH, BRENNA, .amount = -5);
  fate = muster_survivors_describe_fate (muster_battle_get_state (battle), BRENNA);
  g_assert_cmpstr (fate, ==, "Down in round 1");

  table = muster_survivors_count (muster_battle_get_state (battle));
  armies = muster_survivors_make_armies (muster_battle_get_state (battle), table);
  g_assert_cmpuint (g_list_model_get_n_items (muster_army_get_units (armies->pdata[1])), ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (muster_army_get_heroes (armies->pdata[1])), ==, 1);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  bestiary = muster_bestiary_new_built_in ();
  g_test_add_func ("/log/steps-make-one-line", test_steps_make_one_line);
  g_test_add_func ("/log/rout", test_rout);
  g_test_add_func ("/log/strike", test_strike);
  g_test_add_func ("/log/markdown", test_markdown);
  g_test_add_func ("/survivors/kept", test_survivors);
  g_test_add_func ("/survivors/hero-outlives-unit", test_hero_outlives_unit);
  status = g_test_run ();
  g_object_unref (bestiary);
  return status;
}
