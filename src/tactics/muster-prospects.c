/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-prospects.h"

#include "battle/muster-rules.h"

#include <glib/gi18n.h>

#define NEAR_ENOUGH 0.1 /* of the chance that was asked for */

char *
muster_prospects_name_battle (const MusterState *setup)
{
  if (setup->sides->len > 2)
    return g_strdup_printf (
        ngettext ("Battle of %u Army", "Battle of %u Armies", setup->sides->len),
        setup->sides->len);

  return g_strdup_printf (C_ ("name of a battle", "%s against %s"),
                          muster_state_get_side_name (setup, 0),
                          muster_state_get_side_name (setup, 1));
}

char *
muster_prospects_describe_length (const MusterForecast *forecast)
{
  int median = muster_forecast_get_rounds (forecast, 0.5);
  int low = muster_forecast_get_rounds (forecast, 0.05);
  int high = muster_forecast_get_rounds (forecast, 0.95);

  if (low == high)
    return g_strdup_printf (
        ngettext ("Nearly always %d round.", "Nearly always %d rounds.", median), median);

  return g_strdup_printf (ngettext ("About %d round; nine battles in ten take %d to %d.",
                                    "About %d rounds; nine battles in ten take %d to %d.", median),
                          median, low, high);
}

char *
muster_prospects_describe_losses (const MusterForecast *forecast, const MusterState *state,
                                  MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterFate *fate = &forecast->fates[id];
  double runs = (double) MAX (forecast->runs, 1);
  g_autofree char *strength = muster_rules_format_strength (state->rules, piece->strength);

  if (muster_piece_is_hero (piece))
    /* Translators: "Loses 4.2 of BR 9 on average" */
    return g_strdup_printf (_ ("Loses %.1f of %s on average"), fate->lost / runs, strength);

  return g_strdup_printf (ngettext ("Loses %.1f of %s and %.1f of %d member on average",
                                    "Loses %.1f of %s and %.1f of %d members on average",
                                    piece->living),
                          fate->lost / runs, strength, (double) fate->dead / runs, piece->living);
}

char *
muster_prospects_describe_pace (const MusterState *setup, const MusterPace *pace)
{
  const MusterHouseOption *option = muster_rules_get_pace_option (setup->rules);

  if (pace->value == muster_house_option_get (option, &setup->house))
    return NULL;

  return g_strdup_printf (
      ngettext ("With the house rule “%s” at %d, it would take about %d round.",
                "With the house rule “%s” at %d, it would take about %d rounds.", pace->rounds),
      _ (option->title), pace->value, pace->rounds);
}

int
muster_prospects_get_even_percent (const MusterState *setup)
{
  return 100 / (int) setup->sides->len;
}

char *
muster_prospects_describe_count (const MusterState *setup, MusterPieceId id, int percent,
                                 const MusterBalance *balance)
{
  const MusterRecord *record = setup->pieces[id].record;
  const char *side = muster_state_get_side_name (setup, setup->pieces[id].side);
  g_autofree char *troops =
      muster_creature_format_count (record->troops[0].creature, balance->count);

  if (ABS (balance->chance - percent / 100.0) > NEAR_ENOUGH)
    /* Translators: "The nearest is 130 orcs in Red Fangs, with which Horde wins 12% of battles." */
    return g_strdup_printf (
        _ ("The nearest is %s in %s, with which %s wins %.0f%% of battles. Try another unit."),
        troops, record->name, side, 100 * balance->chance);

  if (percent == muster_prospects_get_even_percent (setup) && setup->sides->len == 2)
    /* Translators: "About 130 orcs in Red Fangs would make this even." */
    return g_strdup_printf (_ ("About %s in %s would make this even."), troops, record->name);

  /* Translators: "With about 130 orcs in Red Fangs, Horde would win 70% of battles." */
  return g_strdup_printf (_ ("With about %s in %s, %s would win %d%% of battles."), troops,
                          record->name, side, percent);
}

static gboolean
is_better_to_change (const MusterPiece *a, const MusterPiece *b, const MusterForecast *forecast)
{
  if (a->side != b->side)
    return forecast->wins[a->side] < forecast->wins[b->side];
  return a->strength > b->strength;
}

MusterPieceId
muster_prospects_choose_unit (const MusterState *setup, const MusterForecast *forecast)
{
  MusterPieceId best = MUSTER_NOBODY;

  for (MusterPieceId id = 0; id < (MusterPieceId) setup->n_pieces; id++) {
    const MusterPiece *piece = &setup->pieces[id];

    if (!muster_piece_is_hero (piece) && piece->status == MUSTER_STATUS_ACTIVE &&
        (best == MUSTER_NOBODY || is_better_to_change (piece, &setup->pieces[best], forecast)))
      best = id;
  }

  return best;
}
