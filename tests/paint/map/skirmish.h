/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"
#include "battle/muster-setup.h"
#include "files/muster-creature-format.h"
#include "rules/muster-rule-sets.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a battle that has begun, between two sides of 100 guards at @hexes.
 * The first half of the pieces are the first side's, and piece 0 is to act. */
static inline MusterBattle *
begin_skirmish (const char *rules, const MusterMap *map, const MusterHex *hexes, int n_hexes)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  g_autoptr (MusterSetup) setup = muster_setup_new (muster_rule_sets_find (rules, NULL),
                                                    muster_house_rules_get_default (), map);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("Watch");
  g_autoptr (GError) error = NULL;
  MusterState *state;
  MusterBattle *battle;

  muster_unit_sheet_add_group (sheet, muster_bestiary_lookup (bestiary, "Guard", NULL), 100);
  muster_setup_add_side (setup, "West");
  muster_setup_add_side (setup, "East");
  for (int i = 0; i < n_hexes; i++) {
    MusterPlacement *placement = muster_setup_add_unit (setup, 2 * i / n_hexes, sheet, NULL, NULL);

    placement->at = hexes[i];
    placement->has_initiative = TRUE;
    placement->initiative = i == 0 ? 20 : 10;
  }
  state = muster_setup_build (setup, &error);
  g_assert_no_error (error);

  battle = muster_battle_new ("Skirmish", state);
  muster_battle_give (battle, &(MusterOrder){ .kind = MUSTER_ORDER_START }, NULL, &error);
  g_assert_no_error (error);
  return battle;
}

static inline void
give_order (MusterBattle *battle, MusterOrder order)
{
  g_autoptr (GError) error = NULL;

  muster_battle_give (battle, &order, NULL, &error);
  g_assert_no_error (error);
}

static inline const MusterEntry *
get_last_entry (MusterBattle *battle)
{
  return muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1);
}

G_END_DECLS
