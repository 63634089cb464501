/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-state-json.h"

#include "battle/muster-setup.h"
#include "rules/muster-rule-sets.h"

static void
write_members (MusterJsonWriter *json, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);

  muster_json_put_string (json, "name", piece->record->name);
  muster_json_put_int (json, "count", muster_piece_get_count (piece));
  muster_json_put_int (json, "space", muster_state_get_space (state, id));
  muster_json_put_enum (json, "role", MUSTER_TYPE_ROLE, piece->record->role);
  muster_json_put_boolean (json, "hero", muster_piece_is_hero (piece));

  muster_json_begin_array (json, "heroes");
  muster_json_keep_inline (json);
  for (guint i = 0; i < heroes->len; i++)
    muster_json_put_string (
        json, NULL, muster_state_get_name (state, g_array_index (heroes, MusterPieceId, i)));
  muster_json_end (json);
}

static void
write_initiative (MusterJsonWriter *json, const MusterState *state, MusterPieceId id)
{
  int initiative;

  if (muster_state_get_initiative (state, id, &initiative))
    muster_json_put_int (json, "initiative", initiative);
  else
    muster_json_put_null (json, "initiative");
}

static void
write_groups (MusterJsonWriter *json, const MusterState *state, MusterPieceId id)
{
  const MusterRecord *record = state->pieces[id].record;
  const MusterRanks *ranks = muster_state_get_ranks (state, id);

  muster_json_begin_array (json, "groups");
  for (guint i = 0; i < record->n_troops; i++) {
    muster_json_begin_object (json, NULL);
    muster_json_keep_inline (json);
    muster_json_put_string (json, "creature", record->troops[i].stats->name);
    muster_json_put_int (json, "count", ranks[i].living);
    muster_json_put_int (json, "hp", ranks[i].strength);
    muster_json_put_fixed (json, "individual-hp", ranks[i].worth);
    muster_json_end (json);
  }
  muster_json_end (json);
}

static void
write_figures (MusterJsonWriter *json, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  if (muster_state_has (state, MUSTER_FEATURE_TROOP_STRENGTH)) {
    muster_json_put_int (json, "hp", muster_piece_get_strength (piece));
    muster_json_put_int (json, "ac", muster_piece_get_ac (piece));
    muster_json_put_enum (json, "formation", MUSTER_TYPE_FORMATION, piece->formation);
    write_groups (json, state, id);
  } else {
    muster_json_put_int (json, "br", muster_piece_get_strength (piece));
    muster_json_put_int (json, "morale", muster_piece_get_morale (piece));
    muster_json_put_int (json, "range", piece->rating.range);
  }
}

static void
write_place (MusterJsonWriter *json, const MusterState *state, const MusterPiece *piece)
{
  MusterHexName at = muster_hex_name (piece->at);

  muster_json_put_string (json, "side", muster_state_get_side_name (state, piece->side));
  muster_json_put_string (json, "at", piece->status == MUSTER_STATUS_ACTIVE ? at.text : NULL);
  if (muster_state_has (state, MUSTER_FEATURE_FACING))
    muster_json_put_enum (json, "facing", MUSTER_TYPE_DIRECTION, piece->facing);
  muster_json_put_enum (json, "status", MUSTER_TYPE_STATUS, piece->status);
  muster_json_put_flags (json, "conditions", MUSTER_TYPE_CONDITIONS, piece->conditions);
}

static void
write_standing (MusterJsonWriter *json, const MusterState *state)
{
  muster_json_put_int (json, "round", state->round);
  muster_json_put_string (
      json, "turn",
      muster_state_is_in_play (state) ? muster_state_get_name (state, state->turn.piece) : NULL);
  muster_json_put_string (json, "winner",
                          state->winner >= 0 ? muster_state_get_side_name (state, state->winner)
                                             : NULL);
  muster_json_put_boolean (json, "draw", state->winner == MUSTER_DRAW);
}

void
muster_state_json_write_battle (MusterJsonWriter *json, MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);

  muster_json_begin_object (json, NULL);
  muster_json_put_string (json, "name", muster_battle_get_name (battle));
  muster_json_put_string (json, "rules", muster_rules_get_key (state->rules));
  write_standing (json, state);

  muster_json_begin_array (json, "units");
  for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++) {
    if (state->pieces[id].status == MUSTER_STATUS_EMBEDDED)
      continue;

    muster_json_begin_object (json, NULL);
    write_members (json, state, id);
    write_place (json, state, &state->pieces[id]);
    write_initiative (json, state, id);
    write_figures (json, state, id);
    muster_json_end (json);
  }
  muster_json_end (json);
  muster_json_end (json);
}

static void
write_army_units (MusterJsonWriter *json, MusterState *const *states)
{
  for (MusterPieceId id = 0; id < (MusterPieceId) states[0]->n_pieces; id++) {
    if (states[0]->pieces[id].status == MUSTER_STATUS_EMBEDDED)
      continue;

    muster_json_begin_object (json, NULL);
    write_members (json, states[0], id);
    write_initiative (json, states[0], id); /* only the first rule set fixes it before a battle */
    for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
      write_figures (json, states[i], id);
    muster_json_end (json);
  }
}

void
muster_state_json_write_army (MusterJsonWriter *json, MusterArmy *army,
                              const MusterHouseRules *house)
{
  MusterState *states[MUSTER_N_RULE_SETS];

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    states[i] = muster_state_new_for_army (muster_rule_sets_get (i), house, army);

  muster_json_begin_object (json, NULL);
  muster_json_put_string (json, "name", muster_army_get_name (army));
  muster_json_begin_array (json, "units");
  write_army_units (json, states);
  muster_json_end (json);
  muster_json_end (json);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++)
    muster_state_free (states[i]);
}
