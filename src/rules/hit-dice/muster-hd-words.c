/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hit Dice's figures with their workings. */

#include "rules/hit-dice/muster-hd-private.h"

#include "base/muster-text.h"
#include "rules/muster-shared-words.h"

#include <glib/gi18n.h>

char *
muster_hd_format_strength (gint64 strength)
{
  return g_strdup_printf (_ ("%s hp"), muster_number (strength).text);
}

static void
add_troop (const MusterPiece *piece, const MusterTroop *troop, const MusterRanks *ranks,
           MusterProfile *profile, GString *workings)
{
  const MusterStats *stats = troop->stats;
  int constitution =
      MUSTER_HD_PERCENT_A_MODIFIER * muster_score_modifier (stats->scores[MUSTER_ABILITY_CON]);
  g_autofree char *members = muster_creature_format_count (troop->creature, ranks->living);
  g_autofree char *each = muster_fixed_format (ranks->worth);
  g_autofree char *text = piece->record->n_troops > 1
                              ? g_strdup_printf (_ ("%s, AC %d, %s each"), members, stats->ac, each)
                              : g_strdup_printf (_ ("%s, %s each"), members, each);

  if (!muster_piece_is_hero (piece))
    muster_profile_add_line (profile, "", text, muster_number (ranks->strength).text);

  muster_text_join (workings, "\n", "");
  /* Translators: "Orc: 2 hit dice × (100% + 0% size + 30% Constitution) = 2.6; × 44 → 114" */
  g_string_append_printf (
      workings,
      ngettext ("%s: %d hit die × (100%%%s%% size%s%% Constitution) = %s; × %d → %s",
                "%s: %d hit dice × (100%%%s%% size%s%% Constitution) = %s; × %d → %s",
                stats->hit_dice),
      stats->name, stats->hit_dice, muster_addend (muster_hd_get_size_percent (stats->size)).text,
      muster_addend (constitution).text, each, troop->count, muster_number (ranks->full).text);
}

static void
describe_strength (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (state, id);
  MusterNumber strength = muster_number (muster_piece_get_strength (piece));
  GString *workings = g_string_new (NULL);

  if (!muster_piece_is_hero (piece))
    muster_profile_add_section (profile, _ ("Troops"));
  for (guint i = 0; i < piece->record->n_troops; i++)
    add_troop (piece, &piece->record->troops[i], &ranks[i], profile, workings);

  if (piece->record->n_troops > 1 || piece->n_heroes > 0 ||
      piece->strength != piece->rating.strength) {
    for (guint i = 0; i < piece->record->n_troops; i++)
      muster_text_join (workings, i == 0 ? "\n" : " + ", muster_number (ranks[i].full).text);
    muster_words_add_heroes (state, id, profile, workings);
    if (piece->strength != piece->rating.strength)
      g_string_append_printf (workings, _ ("%s (in battle)"),
                              muster_addend (piece->strength - piece->rating.strength).text);
    g_string_append_printf (workings, " = %s", strength.text);
  }
  muster_profile_add_figure (profile, _ ("Hit points"), strength.text,
                             g_string_free (workings, FALSE));
}

static void
describe_ac (const MusterPiece *piece, MusterProfile *profile)
{
  const MusterStats *stats = muster_piece_get_majority (piece)->stats;
  int ac = muster_piece_get_ac (piece);
  GString *workings = g_string_new (NULL);

  g_string_printf (workings, stats->shield ? _ ("%s: %d, with a shield") : "%s: %d", stats->name,
                   stats->ac);
  if (ac != stats->ac)
    g_string_append_printf (workings, _ ("; %s in Close formation"),
                            muster_signed (ac - stats->ac).text);
  muster_profile_add_figure (profile, _ ("AC"), muster_number (ac).text,
                             g_string_free (workings, FALSE));
}

static void
describe_movement (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterStats *rider = muster_piece_get_majority (piece)->stats;
  const MusterStats *mount = piece->record->mount;
  const MusterStats *pusher =
      mount != NULL && mount->scores[MUSTER_ABILITY_STR] > rider->scores[MUSTER_ABILITY_STR]
          ? mount
          : rider;
  int speed = muster_hd_get_speed (state, id);

  muster_profile_add_figure (profile, _ ("Speed"), muster_number (speed).text,
                             g_strdup_printf (muster_state_is_flying (state, id)
                                                  ? _ ("%s: %d ft, flying")
                                                  : _ ("%s: %d ft"),
                                              (mount != NULL ? mount : rider)->name, speed));
  muster_profile_add_figure (profile, muster_ability_label (MUSTER_ABILITY_STR),
                             muster_signed (muster_hd_get_push (piece)).text,
                             g_strdup_printf (_ ("%s: Strength %d, for Breakthrough"), pusher->name,
                                              pusher->scores[MUSTER_ABILITY_STR]));
}

static void
describe_hit_dice (const MusterRecord *record, MusterProfile *profile)
{
  GString *workings = g_string_new (NULL);
  gint64 total = 0;

  for (guint i = 0; i < record->n_troops; i++) {
    g_string_append_printf (workings, "%s%d × %d", i > 0 ? " + " : "", record->troops[i].count,
                            record->troops[i].stats->hit_dice);
    total += (gint64) record->troops[i].count * record->troops[i].stats->hit_dice;
  }
  g_string_append_printf (workings, " = %s", muster_number (total).text);
  muster_profile_add_figure (profile, _ ("Hit dice"), muster_number (total).text,
                             g_string_free (workings, FALSE));
}

static void
add_attack (const MusterAttack *attack, MusterProfile *profile)
{
  g_autoptr (GString) text = g_string_new (muster_signed (attack->to_hit).text);
  g_autofree char *damage = muster_damage_format (attack->damage);

  if (attack->kind != MUSTER_ATTACK_MELEE) {
    g_autofree char *range = attack->long_range > attack->range
                                 ? g_strdup_printf ("%d/%d", attack->range, attack->long_range)
                                 : g_strdup_printf ("%d", attack->range);

    g_string_append_printf (
        text, attack->kind == MUSTER_ATTACK_THROWN ? _ (", or thrown %s ft") : _ (", %s ft"),
        range);
  }
  if (attack->magical)
    muster_text_join (text, ", ", _ ("magical"));
  muster_profile_add_line (profile, attack->name, text->str, damage);

  if (attack->thrown_damage->len > 0) {
    g_autofree char *thrown = muster_damage_format (attack->thrown_damage);

    muster_profile_add_line (profile, "", _ ("when thrown"), thrown);
  }
}

static void
describe_attacks (const MusterArms *arms, MusterProfile *profile)
{
  muster_profile_add_section (profile, _ ("Attacks"));
  if (arms->n_weapons == 0)
    muster_profile_add_line (profile, "", _ ("None carried"), "");
  for (guint i = 0; i < arms->n_weapons; i++)
    add_attack (arms->weapons[i].attack, profile);
  for (guint i = arms->n_weapons; i < arms->n_volleys; i++) {
    g_autofree char *routine = muster_volley_format (&arms->volleys[i]);

    muster_profile_add_line (
        profile, i == arms->n_weapons ? _ ("Multiattack") : C_ ("another multiattack", "or"),
        routine, "");
  }
}

static void
add_damage_types (MusterProfile *profile, const char *lead, MusterDamageSet set)
{
  g_autoptr (GString) always = g_string_new (NULL);
  g_autoptr (GString) nonmagical = g_string_new (NULL);

  for (MusterDamageType type = 0; type < MUSTER_N_DAMAGE_TYPES; type++) {
    if (muster_damage_set_contains (set, type, FALSE))
      muster_text_join (muster_damage_set_contains (set, type, TRUE) ? always : nonmagical, ", ",
                        muster_damage_type_label (type));
  }
  if (nonmagical->len > 0) {
    muster_text_join (always, "; ", "");
    g_string_append_printf (always, _ ("nonmagical %s"), nonmagical->str);
  }
  if (always->len > 0)
    muster_profile_add_line (profile, lead, always->str, "");
}

static void
describe_defences (const MusterStats *stats, MusterProfile *profile)
{
  static const MusterAbility usual_saves[] = { MUSTER_ABILITY_DEX, MUSTER_ABILITY_CON,
                                               MUSTER_ABILITY_WIS };
  g_autoptr (GString) saves = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (usual_saves); i++)
    g_string_append_printf (saves, "%s%s %s", i > 0 ? ", " : "",
                            muster_ability_short_label (usual_saves[i]),
                            muster_signed (muster_stats_get_save (stats, usual_saves[i])).text);

  muster_profile_add_section (profile, _ ("Defences"));
  muster_profile_add_line (profile, _ ("Saves"), saves->str, "");
  if (stats->shield)
    muster_profile_add_line (profile, _ ("Shields"), _ ("raise the AC in Close formation"), "");
  add_damage_types (profile, _ ("Immune"), stats->immunities);
  add_damage_types (profile, _ ("Resists"), stats->resistances);
  add_damage_types (profile, _ ("Vulnerable"), stats->vulnerabilities);
}

void
muster_hd_describe (const MusterState *state, MusterPieceId id, MusterProfile *profile)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterTroop *majority = muster_piece_get_majority (piece);

  describe_strength (state, id, profile);
  describe_ac (piece, profile);
  describe_movement (state, id, profile);
  muster_words_add_rolled_initiative (piece, profile);
  profile->n_headline = profile->figures->len;

  describe_attacks (&majority->arms, profile);
  muster_words_add_area_section (majority->stats, profile);
  describe_defences (majority->stats, profile);
  profile->track_title = _ ("Hit points left");
  if (muster_piece_is_hero (piece))
    return;

  describe_hit_dice (piece->record, profile);
  muster_words_add_space_figure (state, id, profile);
  muster_words_add_majority_figure (state, id, profile);
  if (state->house.half_morale) {
    muster_words_add_morale_figure (piece, profile);
    muster_words_add_morale_section (piece, profile);
  }
}
