/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-rules.h"

#include <glib/gi18n.h>

#define SHIELD_WALL_AC 2

G_DEFINE_ABSTRACT_TYPE (MusterRules, muster_rules, G_TYPE_OBJECT)

static void
muster_rules_class_init (MusterRulesClass *klass)
{
}

static void
muster_rules_init (MusterRules *self)
{
}

const char *
muster_rules_get_key (MusterRules *self)
{
  return MUSTER_RULES_GET_CLASS (self)->key;
}

const char *
muster_rules_get_title (MusterRules *self)
{
  return _ (MUSTER_RULES_GET_CLASS (self)->title);
}

const char *
muster_rules_get_summary (MusterRules *self)
{
  return _ (MUSTER_RULES_GET_CLASS (self)->summary);
}

const char *
muster_rules_get_strength_label (MusterRules *self)
{
  return _ (MUSTER_RULES_GET_CLASS (self)->strength_label);
}

const MusterHouseOption *
muster_rules_get_pace_option (MusterRules *self)
{
  return muster_house_option_find (MUSTER_RULES_GET_CLASS (self)->pace_option);
}

char *
muster_rules_format_strength (MusterRules *self, gint64 strength)
{
  return MUSTER_RULES_GET_CLASS (self)->format_strength (strength);
}

MusterFixed
muster_rules_get_worth (MusterRules *self, const MusterHouseRules *house, const MusterStats *stats)
{
  return MUSTER_RULES_GET_CLASS (self)->get_worth (house, stats);
}

GPtrArray *
muster_rules_list_tables (MusterRules *self, const MusterHouseRules *house)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_rule_table_free);

  MUSTER_RULES_GET_CLASS (self)->list_tables (house, tables);
  return tables;
}

GPtrArray *
muster_rules_list_brief (MusterRules *self, const MusterHouseRules *house)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_rule_table_free);

  MUSTER_RULES_GET_CLASS (self)->list_brief (house, tables);
  return tables;
}

char *
muster_state_format_movement (const MusterState *state, int amount)
{
  if (muster_state_has (state, MUSTER_FEATURE_FEET))
    return g_strdup_printf (_ ("%d ft"), amount);
  return g_strdup_printf (ngettext ("%d hex", "%d hexes", amount), amount);
}

int
muster_state_get_movement_left (const MusterState *state)
{
  const MusterTurn *turn = &state->turn;
  int allowance;

  if (!muster_state_is_on_map (state, turn->piece) || turn->stride.halted)
    return 0;

  allowance = muster_state_get_rules (state)->get_allowance (state, turn->piece,
                                                             turn->action == MUSTER_ACTION_DASH);
  return MAX (0, allowance - turn->stride.spent);
}

gboolean
muster_state_get_initiative (const MusterState *state, MusterPieceId id, int *initiative)
{
  const MusterRulesClass *rules = muster_state_get_rules (state);

  *initiative = state->pieces[id].initiative;
  return state->pieces[id].has_initiative || (rules->get_fixed_initiative != NULL &&
                                              rules->get_fixed_initiative (state, id, initiative));
}

int
muster_piece_get_ac (const MusterPiece *piece)
{
  const MusterStats *stats = muster_piece_get_majority (piece)->stats;

  return stats->ac +
         (piece->formation == MUSTER_FORMATION_CLOSE && stats->shield ? SHIELD_WALL_AC : 0);
}

MusterRefusal
muster_piece_check_formation (const MusterPiece *piece, MusterFormation formation)
{
  if (formation == piece->formation)
    return MUSTER_REFUSED_SAME_FORMATION;
  return formation == MUSTER_FORMATION_CLOSE && piece->record->cavalry
             ? MUSTER_REFUSED_CAVALRY_CLOSE
             : MUSTER_ALLOWED;
}
