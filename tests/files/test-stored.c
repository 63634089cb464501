/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files as earlier releases wrote them. They must open for good, so never make them again. */

#include "files-support.h"

#include "battle/muster-log.h"

static MusterDocument *
load (const char *name)
{
  g_autoptr (GError) error = NULL;
  MusterDocument *document = muster_document_load (
      g_test_get_filename (G_TEST_DIST, "files", "stored", name, NULL), NULL, &error);

  g_assert_no_error (error);
  return document;
}

static void
test_army (void)
{
  g_autoptr (MusterDocument) document = load ("1-army.muster");
  g_autoptr (MusterUnit) unit = g_list_model_get_item (muster_army_get_units (document->army), 0);
  g_autoptr (MusterHero) hero = g_list_model_get_item (muster_army_get_heroes (document->army), 0);
  const MusterUnitSheet *sheet = muster_unit_get_sheet (unit);
  const MusterGroup *archers = &g_array_index (sheet->groups, MusterGroup, 1);

  g_assert_cmpstr (sheet->commander, ==, "Ilse");
  g_assert_cmpstr (muster_creature_get_name (sheet->mount), ==, "Pony");
  g_assert_cmpint (archers->count, ==, 30);
  g_assert_cmpuint (muster_creature_get_stats (archers->creature)->area_actions->len, ==, 1);
  g_assert_true (muster_hero_get_host (hero) == unit);
}

static const MusterPiece *
find_levy (MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);

  return &state->pieces[muster_state_find (state, "Levy", NULL)];
}

/* After two rounds the GM brought 20 commoners on at L8, hid them, moved them to L7 and undid that.
 */
static void
test_battle (gconstpointer name)
{
  g_autoptr (MusterDocument) document = load (name);
  MusterBattle *battle = document->battle;
  g_autofree char *log = muster_log_to_markdown (battle);

  g_assert_cmpint (muster_battle_get_state (battle)->round, ==, 3);
  g_assert_cmpint (muster_battle_get_state (battle)->house.rout_dc, ==, 12);
  g_assert_cmpint (find_levy (battle)->living, ==, 20);
  g_assert_true (muster_piece_has (find_levy (battle), MUSTER_CONDITION_HIDDEN));
  g_assert_cmpstr (muster_hex_name (find_levy (battle)->at).text, ==, "L8");
  assert_contains (log, "Rain sets in");

  muster_battle_redo (battle);
  g_assert_cmpstr (muster_hex_name (find_levy (battle)->at).text, ==, "L7");
  play_turns (battle, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stored/1/army", test_army);
  g_test_add_data_func ("/stored/1/battle-rating", "1-battle-rating.muster", test_battle);
  g_test_add_data_func ("/stored/1/hit-dice", "1-hit-dice.muster", test_battle);
  return g_test_run ();
}
