/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Battle Rating's figures with their workings, its tables, and its rules in brief. */

#include "rules/battle-rating/muster-br-private.h"

#include "base/muster-text.h"
#include "rules/muster-shared-words.h"

#include <glib/gi18n.h>

char *
muster_br_format_strength (gint64 strength)
{
  return g_strdup_printf (_ ("BR %s"), muster_number (strength).text);
}

/* Adds a line of the section and a term of the workings. Returns: what they are all worth */
static MusterFixed
add_creatures (MusterProfile *profile, GString *workings, MusterCreature *creature, int count,
               MusterFixed worth)
{
  g_autofree char *members = muster_creature_format_count (creature, count);
  g_autofree char *text = g_strdup_printf (
      _ ("%s, CR %s"), members, muster_challenge_label (muster_creature_get_stats (creature)->cr));
  g_autofree char *each = muster_fixed_format (worth);
  g_autofree char *all = muster_fixed_format (count * worth);
  g_autofree char *value = g_strdup_printf ("× %s = %s", each, all);

  muster_profile_add_line (profile, "", text, value);
  g_string_append_printf (workings, "%s%d × %s", workings->len > 0 ? " + " : "", count, each);
  return count * worth;
}

static MusterFixed
add_troops (const MusterState *state, MusterPieceId id, MusterProfile *profile, GString *workings)
{
  const MusterRecord *record = state->pieces[id].record;
  const MusterRanks *ranks = muster_state_get_ranks (state, id);
  MusterFixed total = 0;
  int riders = 0;

  for (guint i = 0; i < record->n_troops; i++) {
    total += add_creatures (profile, workings, record->troops[i].creature, record->troops[i].count,
                            ranks[i].worth);
    riders += record->troops[i].count;
  }
  if (record->mount != NULL)
    total += add_creatures (profile, workings, record->unit->mount, riders,
                            muster_br_get_mount_worth (state, record));
  return total;
}

static MusterFixed
add_hero (const MusterState *state, MusterPieceId id, MusterProfile *profile, GString *workings)
{
  const MusterHeroSheet *hero = state->pieces[id].record->hero;
  int attribute = muster_br_get_hero_attribute (&state->house, hero);
  g_autofree char *score =
      g_strdup_printf ("%s %d", muster_ability_label (hero->primary), hero->scores[hero->primary]);

  muster_profile_add_line (profile, "", _ ("Level"), muster_number (hero->level).text);
  muster_profile_add_line (profile, "", score, muster_signed (attribute).text);
  g_string_append_printf (workings, _ ("%d (level)%s (%s)"), hero->level,
                          muster_addend (attribute).text, score);
  return muster_state_get_ranks (state, id)->worth;
}

static void
describe_strength (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  MusterNumber strength = muster_number (muster_piece_get_strength (piece));
  GString *workings = g_string_new (NULL);
  g_autofree char *sum = NULL;
  MusterFixed total;

  muster_profile_add_section (profile, _ ("Battle rating"));
  total = muster_piece_is_hero (piece) ? add_hero (state, id, profile, workings)
                                       : add_troops (state, id, profile, workings);
  sum = muster_fixed_format (total);
  g_string_append_printf (workings, " = %s", sum);
  if (state->house.divisor > 1) {
    g_autofree char *divisor = g_strdup_printf ("÷ %d", state->house.divisor);

    muster_profile_add_line (profile, "", _ ("House rule"), divisor);
    g_string_append_printf (workings, "; %s", divisor);
  }
  if (total != piece->rating.strength * MUSTER_FIXED_ONE)
    g_string_append_printf (workings, " → %s", muster_number (piece->rating.strength).text);

  if (piece->n_heroes > 0 || piece->strength != piece->rating.strength) {
    g_string_append_printf (workings, "; %s", muster_number (piece->rating.strength).text);
    muster_words_add_heroes (state, id, profile, workings);
    if (piece->strength != piece->rating.strength)
      g_string_append_printf (workings, _ ("%s (in battle)"),
                              muster_addend (piece->strength - piece->rating.strength).text);
    g_string_append_printf (workings, " = %s", strength.text);
  }
  muster_profile_add_figure (profile, _ ("BR"), strength.text, g_string_free (workings, FALSE));
}

static void
describe_initiative (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  int charisma =
      muster_score_modifier (muster_piece_get_majority (piece)->stats->scores[MUSTER_ABILITY_CHA]);
  int morale = muster_rung_morale (muster_unit_sheet_get_rung (piece->record->unit),
                                   piece->rating.morale_modifier);
  int initiative = 0;

  muster_state_get_initiative (state, id, &initiative);
  muster_profile_add_figure (
      profile, _ ("Initiative"), muster_number (initiative).text,
      initiative != MUSTER_BR_BASE_INITIATIVE + morale + charisma
          ? g_strdup (_ ("Set by the GM"))
          : g_strdup_printf (_ ("%d%s (morale)%s (the majority’s Charisma) = %s"),
                             MUSTER_BR_BASE_INITIATIVE, muster_addend (morale).text,
                             muster_addend (charisma).text, muster_number (initiative).text));
}

static void
describe_speed (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  int speed = muster_br_get_speed (state, id);
  int charge = state->pieces[id].rating.charge;
  g_autofree char *value =
      charge > speed ? g_strdup_printf ("%d (%d)", speed, charge) : g_strdup_printf ("%d", speed);
  GString *workings = g_string_new (NULL);

  g_string_printf (workings, ngettext ("%d hex a turn", "%d hexes a turn", speed), speed);
  if (charge > speed)
    g_string_append_printf (workings, _ ("; %d in a charge that ends nearer to an enemy"), charge);
  if (muster_state_is_flying (state, id))
    muster_text_join (workings, "; ", _ ("flies over any terrain"));
  muster_profile_add_figure (profile, _ ("Speed"), value, g_string_free (workings, FALSE));
}

static const char *
explain_range (const MusterPiece *piece)
{
  if (piece->rating.range >= MUSTER_BR_BOW_RANGE)
    return _ ("Bows or crossbows: 3 hexes, the third at disadvantage");
  if (piece->rating.range > 1)
    return _ ("Ranged or thrown attacks, or spells: 2 hexes");
  return piece->record->n_troops > 1 ? _ ("Adjacent hexes only: not every group can shoot")
                                     : _ ("Adjacent hexes only");
}

void
muster_br_describe (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];

  describe_strength (state, id, profile);
  if (muster_piece_is_hero (piece)) {
    muster_words_add_rolled_initiative (piece, profile);
  } else {
    muster_words_add_morale_figure (piece, profile);
    muster_words_add_morale_section (piece, profile);
    describe_initiative (state, id, profile);
  }
  describe_speed (state, id, profile);
  muster_profile_add_figure (profile, _ ("Range"), muster_number (piece->rating.range).text,
                             g_strdup (explain_range (piece)));
  profile->n_headline = profile->figures->len;

  if (!muster_piece_is_hero (piece))
    muster_words_add_space_figure (state, id, profile);
  muster_words_add_majority_figure (state, id, profile);
  muster_words_add_area_section (muster_piece_get_majority (piece)->stats, profile);
  profile->track_title = _ ("Battle rating left");
  if (piece->rating.strength == 0 && muster_br_is_destroyed_at (state, piece, 0))
    g_ptr_array_add (profile->advice,
                     g_strdup (_ ("With a BR of 0 of its own, its first loss destroys it.")));
}

static void
list_ratings (const MusterHouseRules *house, GPtrArray *tables)
{
  MusterRuleTable *table = muster_words_add_table (
      tables, _ ("CR to BR"),
      _ ("Multiply by the count, add the groups and mounts, then round down once."));

  muster_rule_table_add_row (table, _ ("CR"), _ ("BR"), NULL);
  for (MusterChallenge cr = 0; cr < MUSTER_N_CHALLENGES; cr++) {
    g_autofree char *rating = muster_fixed_format (house->ratings[cr]);

    muster_rule_table_add_row (table, muster_challenge_label (cr), rating, NULL);
  }
}

void
muster_br_list_tables (const MusterHouseRules *house, GPtrArray *tables)
{
  MusterRuleTable *table;

  list_ratings (house, tables);

  table = muster_words_add_table (tables, _ ("Morale"),
                                  _ ("Each factor moves one rung. Then add the commander’s "
                                     "Charisma modifier, or else the majority’s."));
  muster_rule_table_add_row (table, _ ("Rung"), _ ("Morale"), NULL);
  for (int rung = MUSTER_TOP_RUNG; rung >= -MUSTER_TOP_RUNG; rung--)
    muster_rule_table_add_row (table, muster_rung_label (rung),
                               muster_signed (muster_rung_morale (rung, 0)).text, NULL);

  table = muster_words_add_table (tables, _ ("Space"),
                                  _ ("A rider and mount take the larger of the two."));
  muster_rule_table_add_row (table, _ ("Size"), _ ("Space"), NULL);
  for (MusterSize size = 0; size < MUSTER_N_SIZES; size++)
    muster_rule_table_add_row (table, muster_size_label (size),
                               muster_number (muster_size_space (size)).text, NULL);
}

static void
list_orders (const MusterHouseRules *house, MusterRuleTable *table)
{
  muster_words_add_rule (
      table, _ ("Attack"),
      g_strdup_printf (_ ("Both roll d20 + BR. Win, and the target loses %d BR. Win by %d or more: "
                          "%d BR, and DC %d morale or it flees."),
                       house->light_loss, house->margin, house->heavy_loss, house->rout_dc));
  muster_rule_table_add_row (table, _ ("Dash"), _ ("Twice your speed, and no attack."), NULL);
  muster_words_add_stances (table);
  muster_words_add_rule (
      table, _ ("Disengage"),
      g_strdup_printf (_ ("Before moving: pass DC %d morale to move freely, or lose the turn."),
                       house->disengage_dc));
}

void
muster_br_list_brief (const MusterHouseRules *house, GPtrArray *tables)
{
  MusterRuleTable *table =
      muster_words_add_table (tables, _ ("Orders"), _ ("Move, and take one action"));

  list_orders (house, table);
  muster_rule_table_add_row (
      table, _ ("Move"),
      _ ("Next to an enemy you stop, and cannot move. Cavalry charge 2 towards an enemy."), NULL);

  table = muster_words_add_table (tables, _ ("Losses and morale"), NULL);
  muster_rule_table_add_row (
      table, _ ("Range"), _ ("The third hex is at disadvantage: two d20, keep the lower."), NULL);
  muster_rule_table_add_row (table, _ ("Morale check"),
                             _ ("d20 + morale; the DC or more passes. A lone hero makes none."),
                             NULL);
  muster_rule_table_add_row (
      table, _ ("Losses"),
      house->fight_on
          ? _ ("They fall on the troops, who fight on at BR 0 and below.")
          : _ ("They fall on the troops. With none of their BR left, the unit is destroyed."),
      NULL);
  if (house->victory_morale)
    muster_rule_table_add_row (
        table, _ ("Victory"),
        _ ("Destroy or rout an enemy to go up a rung: −10, −8, −4, −2, 0, +2, +4, +8, +10."), NULL);
  if (house->ua_casualties)
    muster_rule_table_add_row (table, _ ("Casualties"),
                               _ (muster_house_option_find ("ua-casualties")->explanation), NULL);
  if (house->ua_position)
    muster_rule_table_add_row (table, _ ("Position"),
                               _ (muster_house_option_find ("ua-position")->explanation), NULL);

  muster_words_add_ground (tables, _ ("Entering ends the move, unless you fly."));
}
