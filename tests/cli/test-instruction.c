/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-setup.h"
#include "cli/muster-instruction.h"
#include "files/muster-creature-format.h"
#include "rules/muster-rule-sets.h"

static MusterScope scope;

static void
add_unit (MusterSetup *setup, const char *name, const char *creature)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (name);

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (scope.bestiary, creature, NULL), 20);
  muster_setup_add_unit (setup, muster_setup_add_side (setup, creature), sheet, NULL, NULL);
}

static MusterBattle *
begin_battle (void)
{
  g_autoptr (MusterMap) map = muster_map_new (10, 10, MUSTER_DEFAULT_SCALE);
  g_autoptr (MusterSetup) setup =
      muster_setup_new (muster_rule_sets_get (0), muster_house_rules_get_default (), map);
  MusterBattle *battle;

  add_unit (setup, "Red Fangs", "Orc");
  add_unit (setup, "Watch", "Guard");
  battle = muster_battle_new ("Test", muster_setup_build (setup, NULL));
  g_assert_true (muster_battle_give (battle, &(MusterOrder){ MUSTER_ORDER_START }, NULL, NULL));
  return battle;
}

static MusterOrder *
parse (const char *line)
{
  g_autoptr (GError) error = NULL;
  MusterInstruction instruction;

  muster_instruction_parse (&instruction, line, &scope, &error);
  g_assert_no_error (error);
  return instruction.order;
}

static void
test_every_kind (void)
{
  /* In the order of MusterOrderKind. */
  static const char *const lines[] = {
    "start",
    "move A1 B2",
    "attack Watch",
    "dash",
    "defend",
    "disengage",
    "guard",
    "face ne",
    "formation close",
    "breakthrough Watch",
    "batter C3",
    "area Watch caught 5 damage 8d6",
    "join Watch",
    "leave Watch A1",
    "END",
    "place Watch A1",
    "turn Watch W",
    "set-formation Watch open",
    "embed Watch Watch",
    "initiative Watch -3",
    "reorder Watch",
    "strength Watch +5",
    "kill Watch 3 group guard",
    "morale Watch -1",
    "remove Watch",
    "restore Watch at A1",
    "reinforce orc 5 ogres at A1",
    "hide Watch",
    "reveal Watch",
    "paint A1 height 2",
    "house margin 5",
    "note It rains",
    "draw",
  };

  g_assert_cmpuint (G_N_ELEMENTS (lines), ==, MUSTER_ORDER_DRAW + 1);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (MusterOrder) order = parse (lines[i]);

    g_assert_cmpuint (order->kind, ==, i);
  }
}

static void
test_words (void)
{
  g_autoptr (MusterOrder) attack =
      parse ("  attack red\\ fangs with 'Heavy Crossbow' advantage enemy-bonus -2 # why not\r");
  g_autoptr (MusterOrder) area = parse ("area Watch caught 7 damage '2d6 + 1' save dex 15 half");
  g_autoptr (MusterOrder) house = parse ("house cr-1/2 0.29");

  g_assert_cmpint (attack->target, ==, 0);
  g_assert_cmpstr (attack->text, ==, "Heavy Crossbow");
  g_assert_true (attack->leanings[MUSTER_ROLL_OWN].advantage);
  g_assert_cmpint (attack->leanings[MUSTER_ROLL_OTHER].bonus, ==, -2);

  g_assert_cmpstr (muster_dice_get_text (area->area->damage.dice), ==, "2d6+1");
  g_assert_cmpint (area->area->dc, ==, 15);
  g_assert_true (area->area->half);

  g_assert_cmpint (house->house->ratings[3], ==, 29);
  g_assert_null (parse (""));
  g_assert_null (parse ("\t# it's only a comment"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "charge", "*“charge” is not an order*" },
    { "attack", "*not complete*attack UNIT*" },
    { "attack Nobody", "*Nobody*" },
    { "attack Watch Spear", "*“Spear” does not belong*" },
    { "attack 'Watch", "*quote*" },
    { "dash quickly", "*“quickly”*" },
    { "move north", "*north*" },
    { "face up", "*NE*" },
    { "kill Watch 3 group Troll", "*Troll*Guard*" },
    { "strength Watch 99999999999999999999", "*99999999999999999999*" },
    { "area Watch damage 8d6", "*caught*" },
    { "area Watch caught 1 damage 1d0", "*face*" },
    { "paint A1", "*not complete*" },
    { "house luck 3", "*divisor*" },
    { "house cr-1 nan", "*not a BR*" },
    { "house fight-on 2", "*on*off*" },
    { "note \xff", "*UTF-8*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (MusterInstruction) instruction = { 0 };
    g_autoptr (GError) error = NULL;

    g_assert_false (muster_instruction_parse (&instruction, cases[i][0], &scope, &error));
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_test_fail_printf ("%s does not match %s", error->message, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  g_autoptr (MusterBattle) battle = NULL;

  g_test_init (&argc, &argv, NULL);
  scope.bestiary = bestiary;
  battle = begin_battle ();
  scope.state = muster_battle_get_state (battle);

  g_test_add_func ("/instruction/every-kind", test_every_kind);
  g_test_add_func ("/instruction/words", test_words);
  g_test_add_func ("/instruction/refusals", test_refusals);
  return g_test_run ();
}
