/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact odds of an Attack, from the same plan of each strike that the attack itself follows. */

#include "rules/hit-dice/muster-hd-private.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>

/* More amounts than this could not be worked out between two frames. */
#define MAX_AMOUNTS 4000

typedef struct {
  const MusterHdAim *aim;
  const MusterHdStrike *strike;
  MusterDamageType type;
  gint64 cap; /* damage from here up destroys the target, so it is all one */
} Step;

typedef gint64 (*StepFunc) (const Step *step, gint64 value);

static gint64
resist (const Step *step, gint64 value)
{
  return muster_casualties_resist (step->aim->defences, step->type, step->strike->magical, value);
}

static gint64
cap (const Step *step, gint64 value)
{
  return MIN (value, step->cap);
}

static gint64
scale (const Step *step, gint64 value)
{
  return cap (step, muster_hd_scale (&step->strike->scaling, value));
}

/* These three take their odds, and pass on a NULL for odds that were too many. @func never falls.
 */
static MusterOdds *
transform (MusterOdds *taken, StepFunc func, const Step *step)
{
  g_autoptr (MusterOdds) odds = taken;
  MusterOdds *result;

  if (odds == NULL || func (step, odds->max) - func (step, odds->min) > MAX_AMOUNTS)
    return NULL;

  result = muster_odds_new (func (step, odds->min), func (step, odds->max));
  for (gint64 value = odds->min; value <= odds->max; value++)
    result->chances[func (step, value) - result->min] += odds->chances[value - odds->min];
  return result;
}

static MusterOdds *
add (MusterOdds *first_taken, MusterOdds *second_taken)
{
  g_autoptr (MusterOdds) first = first_taken;
  g_autoptr (MusterOdds) second = second_taken;

  return first != NULL && second != NULL ? muster_odds_add (first, second, NULL) : NULL;
}

static MusterOdds *
new_certain (gint64 value)
{
  MusterOdds *odds = muster_odds_new (value, value);

  odds->chances[0] = 1;
  return odds;
}

static MusterOdds *
get_hit_odds (Step *step, gboolean critical)
{
  MusterOdds *sum = new_certain (0);

  for (guint i = 0; i < step->strike->blow->n_parts; i++) {
    const MusterBlowPart *part = &step->strike->blow->parts[i];
    const MusterDice *dice = critical ? part->doubled : part->dice;

    step->type = part->type;
    sum = add (sum, transform (muster_dice_is_within (dice, MAX_AMOUNTS)
                                   ? muster_odds_new_for_dice (dice, NULL)
                                   : NULL,
                               resist, step));
  }
  return transform (sum, scale, step);
}

static void
blend (MusterOdds *into, const MusterOdds *odds, int ways)
{
  for (gint64 value = odds->min; value <= odds->max; value++)
    into->chances[value] += odds->chances[value - odds->min] * ways / MUSTER_D20_WAYS;
}

static MusterOdds *
get_strike_odds (Step *step)
{
  g_autoptr (MusterOdds) plain = get_hit_odds (step, FALSE);
  g_autoptr (MusterOdds) critical = get_hit_odds (step, TRUE);
  MusterOdds *odds;
  int hits = 0;
  int criticals = 0;

  if (plain == NULL || critical == NULL || MAX (plain->max, critical->max) > 4 * MAX_AMOUNTS)
    return NULL;

  muster_hd_count_hits (step->aim, step->strike, &hits, &criticals);
  odds = muster_odds_new (0, MAX (plain->max, critical->max));
  odds->chances[0] = (double) (MUSTER_D20_WAYS - hits) / MUSTER_D20_WAYS;
  blend (odds, plain, hits - criticals);
  blend (odds, critical, criticals);
  return odds;
}

/* Returns: (nullable): the odds of the volley's damage before the multiplier, from 0 */
static MusterOdds *
get_volley_odds (const MusterHdAim *aim, const MusterVolley *volley)
{
  int multiplier = aim->state->house.multiplier;
  Step step = { aim,
                .cap = (aim->state->pieces[aim->target].strength + multiplier - 1) / multiplier };
  MusterOdds *total = new_certain (0);

  for (guint i = 0; i < volley->n_strikes && total != NULL; i++) {
    MusterHdStrike strike = muster_hd_plan_strike (aim, volley->strikes[i]);

    step.strike = &strike;
    total = transform (add (total, get_strike_odds (&step)), cap, &step);
  }
  return total;
}

static void
explain_defences (const MusterHdAim *aim, const MusterHdStrike *strike, MusterPreview *preview)
{
  for (guint i = 0; i < strike->blow->n_parts; i++) {
    MusterDamageType type = strike->blow->parts[i].type;
    gint64 of_two = muster_casualties_resist (aim->defences, type, strike->magical, 2);

    if (of_two != 2)
      muster_preview_add_modifier (
          preview, g_strdup_printf (of_two == 0   ? _ ("Immune to %s damage")
                                    : of_two == 1 ? _ ("Resists %s damage: half")
                                                  : _ ("Vulnerable to %s damage: double"),
                                    muster_damage_type_label (type)));
  }
}

static void
explain_scaling (const MusterHdAim *aim, const MusterHdStrike *strike, MusterPreview *preview)
{
  const MusterScaling *scaling = &strike->scaling;
  g_autofree char *chart = muster_hd_format_chart (scaling->chart_percent, scaling->chart_addend);

  if (strike->ranged)
    muster_preview_add_modifier (
        preview, g_strdup_printf (
                     ngettext ("%d shooting: damage %s", "%d shooting: damage %s", aim->attackers),
                     aim->attackers, chart));
  else if (strike->chart_bonus > 0)
    muster_preview_add_modifier (
        preview, g_strdup_printf (_ ("%d against %d: %s to hit, damage %s"), aim->attackers,
                                  aim->defenders, muster_signed (strike->chart_bonus).text, chart));
  if (scaling->formation_percent != 100)
    muster_preview_add_modifier (preview,
                                 g_strdup (scaling->formation_percent < 100
                                               ? _ ("Skirmish formation: half damage from shots")
                                               : _ ("Close formation: double damage from shots")));
  if (scaling->multiplier > 1)
    muster_preview_add_modifier (
        preview, g_strdup_printf (_ ("House rule: damage × %d"), scaling->multiplier));
}

static void
explain (const MusterHdAim *aim, const MusterVolley *volley, MusterPreview *preview)
{
  GString *rolls = g_string_new (NULL);

  for (guint i = 0, run = 1; i < volley->n_strikes; i++, run++) {
    const MusterAttack *attack = volley->strikes[i]->attack;
    MusterHdStrike strike = muster_hd_plan_strike (aim, volley->strikes[i]);
    g_autofree char *roll = muster_d20_format (&strike.roll);
    g_autofree char *damage =
        muster_damage_format (muster_attack_get_damage (attack, strike.ranged));

    if (i + 1 < volley->n_strikes && volley->strikes[i + 1] == volley->strikes[i])
      continue;

    muster_text_join (rolls, "\n", "");
    if (run > 1)
      g_string_append_printf (rolls, "%u × ", run);
    run = 0;
    /* Translators: "Spear: d20 + 5 against AC 13, 1d6 + 1 piercing" */
    g_string_append_printf (rolls, _ ("%s: %s against AC %d, %s"), attack->name, roll, aim->ac,
                            damage);
    muster_preview_add_roll (preview, &strike.roll);
    explain_scaling (aim, &strike, preview);
    explain_defences (aim, &strike, preview);
  }
  if (aim->ac != aim->defences->ac)
    muster_preview_add_modifier (
        preview, g_strdup_printf (_ ("Shields in Close formation: AC %s"),
                                  muster_signed (aim->ac - aim->defences->ac).text));
  preview->roll = g_string_free (rolls, FALSE);
}

typedef struct {
  gint64 least;
  gint64 most;
  double chance;
} Band;

static void
add_band (MusterPreview *preview, const Band *band, MusterTone tone)
{
  muster_preview_add_outcome (
      preview,
      band->least == band->most
          ? g_strdup_printf (_ ("Loses %s hp"), muster_number (band->least).text)
          : g_strdup_printf (_ ("Loses %s–%s hp"), muster_number (band->least).text,
                             muster_number (band->most).text),
      tone, band->chance);
}

static double
get_standing_chance (const MusterHdAim *aim, gint64 loss)
{
  const MusterPiece *target = &aim->state->pieces[aim->target];

  if (aim->state->house.half_morale &&
      muster_casualties_falls_to_half (target, target->strength - loss))
    return muster_casualties_get_morale_chance (target, aim->leanings, MUSTER_HALF_STRENGTH_DC);
  return 1;
}

/* Losses that leave the target standing are told in two bands, either side of the average hit. */
static void
add_outcomes (const MusterHdAim *aim, const MusterOdds *odds, MusterPreview *preview)
{
  const MusterPiece *target = &aim->state->pieces[aim->target];
  double average_hit = muster_odds_get_mean (odds) / MAX (1 - odds->chances[0], DBL_EPSILON);
  Band bands[2] = { { 0 } };
  double destroyed = 0;
  double fled = 0;

  for (gint64 value = 1; value <= odds->max; value++) {
    gint64 loss = MIN (value * aim->state->house.multiplier, target->strength);
    double chance = odds->chances[value];
    double standing = loss == target->strength ? 0 : get_standing_chance (aim, loss);
    Band *band = &bands[value > average_hit];

    preview->mean_loss += chance * loss;
    *(loss == target->strength ? &destroyed : &fled) += chance * (1 - standing);
    if (chance * standing > 0)
      *band =
          (Band){ band->chance > 0 ? band->least : loss, loss, band->chance + chance * standing };
  }

  muster_preview_add_outcome (preview, g_strdup (_ ("No damage")), MUSTER_TONE_NOTHING,
                              odds->chances[0]);
  add_band (preview, &bands[0], MUSTER_TONE_SOME);
  add_band (preview, &bands[1], MUSTER_TONE_MUCH);
  muster_preview_add_outcome (preview, g_strdup (_ ("Flees")), MUSTER_TONE_ALL, fled);
  muster_preview_add_outcome (
      preview, g_strdup (muster_piece_is_hero (target) ? _ ("Down") : _ ("Destroyed")),
      MUSTER_TONE_ALL, destroyed);
  preview->eliminates = fled + destroyed;
  g_ptr_array_add (preview->remarks,
                   g_strdup_printf (_ ("%.1f of its %s hit points on average"), preview->mean_loss,
                                    muster_number (target->strength).text));
}

static void
add_hit_outcomes (const MusterHdAim *aim, const MusterVolley *volley, MusterPreview *preview)
{
  double all_miss = 1;

  for (guint i = 0; i < volley->n_strikes; i++) {
    MusterHdStrike strike = muster_hd_plan_strike (aim, volley->strikes[i]);
    int hits = 0;
    int criticals = 0;

    muster_hd_count_hits (aim, &strike, &hits, &criticals);
    all_miss *= (double) (MUSTER_D20_WAYS - hits) / MUSTER_D20_WAYS;
  }
  muster_preview_add_outcome (preview, g_strdup (_ ("Misses")), MUSTER_TONE_NOTHING, all_miss);
  muster_preview_add_outcome (preview, g_strdup (_ ("Hits")), MUSTER_TONE_MUCH, 1 - all_miss);
  g_ptr_array_add (preview->remarks,
                   g_strdup (_ ("The damage has too many outcomes to work out at once")));
}

void
muster_hd_preview_attack (const MusterState *state, const MusterOrder *order,
                          MusterPreview *preview)
{
  MusterHdAim aim = muster_hd_aim (state, state->turn.piece, state->turn.stride.at, order->target,
                                   order->leanings);
  const MusterVolley *volley = muster_hd_choose_volley (&aim, order->text);
  g_autoptr (MusterOdds) odds = NULL;

  g_return_if_fail (volley != NULL);

  explain (&aim, volley, preview);
  odds = get_volley_odds (&aim, volley);
  if (odds != NULL)
    add_outcomes (&aim, odds, preview);
  else
    add_hit_outcomes (&aim, volley, preview);
  if (state->house.multiplier == 1)
    preview->loss = g_steal_pointer (&odds);
}
