/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-shared-words.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>

static char *
format_leader (const MusterPiece *piece)
{
  const MusterUnitSheet *unit = piece->record->unit;

  if (unit->commander == NULL)
    return g_strdup (_ ("Their own Charisma"));
  if (*unit->commander == '\0')
    return g_strdup_printf (_ ("Commander, Charisma %d"), unit->charisma);
  return g_strdup_printf (_ ("%s commands, Charisma %d"), unit->commander, unit->charisma);
}

void
muster_words_add_morale_figure (const MusterPiece *piece, MusterProfile *profile)
{
  g_autofree char *leader = format_leader (piece);
  int morale = muster_piece_get_morale (piece);
  int rung = muster_rung_morale (piece->rung, 0);

  muster_profile_add_figure (
      profile, _ ("Morale"), muster_signed (morale).text,
      g_strdup_printf (
          morale == rung + piece->rating.morale_modifier ? "%s (%s)%s (%s) = %s"
                                                         : _ ("%s (%s)%s (%s), which stops at %s"),
          muster_signed (rung).text, muster_rung_label (piece->rung),
          muster_addend (piece->rating.morale_modifier).text, leader, muster_signed (morale).text));
}

void
muster_words_add_morale_section (const MusterPiece *piece, MusterProfile *profile)
{
  const GArray *factors = piece->record->unit->factors;
  g_autoptr (GString) reasons = g_string_new (NULL);
  g_autofree char *leader = format_leader (piece);

  for (guint i = 0; i < factors->len; i++) {
    const char *reason = g_array_index (factors, MusterFactor, i).reason;

    if (*reason != '\0')
      g_string_append_printf (reasons, "%s%s", reasons->len > 0 ? "; " : "– ",
                              muster_reason_label (reason));
  }

  muster_profile_add_section (profile, _ ("Morale"));
  muster_profile_add_line (profile, muster_rung_label (piece->rung), reasons->str,
                           muster_signed (muster_rung_morale (piece->rung, 0)).text);
  muster_profile_add_line (profile, "", leader, muster_signed (piece->rating.morale_modifier).text);
}

void
muster_words_add_space_figure (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (state, id);
  MusterNumber space = muster_number (muster_state_get_space (state, id));
  GString *workings = g_string_new (NULL);

  for (guint i = 0; i < piece->record->n_troops; i++)
    g_string_append_printf (workings, "%s%d × %d", i > 0 ? " + " : "", ranks[i].living,
                            piece->record->troops[i].space);
  if (piece->n_heroes > 0)
    g_string_append (workings, muster_addend (piece->n_heroes).text);
  g_string_append_printf (workings, " = %s", space.text);
  muster_profile_add_figure (profile, _ ("Space"), space.text, g_string_free (workings, FALSE));
}

void
muster_words_add_majority_figure (const MusterState *state, MusterPieceId id,
                                  MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];

  if (piece->record->n_troops > 1)
    muster_profile_add_figure (
        profile, _ ("Majority"), muster_piece_get_majority (piece)->stats->name,
        g_strdup_printf (_ ("%d of %d; it supplies the unit’s scores"),
                         muster_state_get_ranks (state, id)[piece->majority].living,
                         piece->living));
}

void
muster_words_add_rolled_initiative (const MusterPiece *piece, MusterProfile *profile)
{
  int dexterity = muster_piece_get_majority (piece)->stats->scores[MUSTER_ABILITY_DEX];
  int modifier = muster_score_modifier (dexterity);

  muster_profile_add_figure (profile, _ ("Initiative"),
                             piece->has_initiative ? muster_number (piece->initiative).text
                                                   : muster_signed (modifier).text,
                             g_strdup_printf (_ ("d20%s (Dexterity %d), rolled once"),
                                              muster_addend (modifier).text, dexterity));
}

void
muster_words_add_heroes (const MusterState *state, MusterPieceId id, MusterProfile *profile,
                         GString *workings)
{
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);

  for (guint i = 0; i < heroes->len; i++) {
    const MusterPiece *hero = &state->pieces[g_array_index (heroes, MusterPieceId, i)];
    g_autofree char *strength = muster_rules_format_strength (state->rules, hero->strength);
    g_autofree char *text = g_strdup_printf (
        hero->lent == hero->strength ? _ ("hero, %s") : _ ("hero of another role, %s"), strength);

    muster_profile_add_line (profile, hero->record->name, text, muster_signed (hero->lent).text);
    g_string_append_printf (workings, "%s (%s)", muster_addend (hero->lent).text,
                            hero->record->name);
  }
}

static char *
format_area_terms (const MusterAreaAction *action)
{
  GString *terms = g_string_new (NULL);

  g_string_printf (terms, action->half ? _ ("DC %d %s for half") : _ ("DC %d %s for none"),
                   action->dc, muster_ability_short_label (action->save));
  if (action->recharge == MUSTER_RECHARGE_NEVER)
    muster_text_join (terms, ", ", _ ("once a battle"));
  else if (action->recharge != MUSTER_RECHARGE_AT_WILL)
    g_string_append_printf (terms, _ (", recharge %d+"), action->recharge);
  return g_string_free (terms, FALSE);
}

void
muster_words_add_area_section (const MusterStats *stats, MusterProfile *profile)
{
  if (stats->area_actions->len > 0)
    muster_profile_add_section (profile, _ ("Area actions"));

  for (guint i = 0; i < stats->area_actions->len; i++) {
    const MusterAreaAction *action = g_ptr_array_index (stats->area_actions, i);
    g_autoptr (GArray) parts =
        g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MusterDamage)), &action->damage, 1);
    g_autofree char *damage = muster_damage_format (parts);
    g_autofree char *terms = format_area_terms (action);

    muster_profile_add_line (profile, action->name, terms, damage);
  }
}

MusterRuleTable *
muster_words_add_table (GPtrArray *tables, const char *title, const char *note)
{
  MusterRuleTable *table = muster_rule_table_new (title, note);

  g_ptr_array_add (tables, table);
  return table;
}

void
muster_words_add_rule (MusterRuleTable *table, const char *name, char *text)
{
  muster_rule_table_add_row (table, name, text, NULL);
  g_free (text);
}

void
muster_words_add_stances (MusterRuleTable *table)
{
  muster_rule_table_add_row (
      table, _ ("Defend"), _ ("Attacks on you have disadvantage until your next turn ends."), NULL);
  muster_rule_table_add_row (
      table, _ ("Guard"),
      _ ("Attack the first enemy to enter an adjacent hex before your next turn."), NULL);
}

void
muster_words_add_ground (GPtrArray *tables, const char *difficult)
{
  MusterRuleTable *table = muster_words_add_table (tables, _ ("Ground and heroes"), NULL);

  muster_rule_table_add_row (table, _ ("Forest, rough, marsh, ford, rampart"), difficult, NULL);
  muster_rule_table_add_row (table, _ ("Rampart"),
                             _ ("Attacks on it have disadvantage, except from a rampart."), NULL);
  muster_rule_table_add_row (table, _ ("Water, wall, gate"),
                             _ ("Only fliers enter. Walls and gates block shots unless either unit "
                                "stands higher. The third Batter action breaks a gate."),
                             NULL);
  muster_rule_table_add_row (table, _ ("Heroes"),
                             _ ("Join an adjacent unit as the move; leave on its turn and act next "
                                "round. They outlive their unit, unhurt."),
                             NULL);
  muster_rule_table_add_row (table, _ ("Area effect"),
                             _ ("One save. Each one caught loses damage ÷ ordinary hit points of "
                                "its worth, at most all; round the total down."),
                             NULL);
}
