/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-advice.h"

#include <glib/gi18n.h>

#define USUAL_SPACE 400

static void
advise_on_mixing (const MusterRecord *record, GPtrArray *advice)
{
  guint n_casters = 0;
  gboolean has_archers = FALSE;
  gboolean has_unarmed = FALSE;

  for (guint i = 0; i < record->n_troops; i++) {
    const MusterTroop *troop = &record->troops[i];

    n_casters += troop->stats->caster;
    has_archers |= troop->arms.has_bow;
    has_unarmed |= troop->arms.long_range == 0 && !troop->stats->caster;
  }

  if (n_casters > 0 && n_casters < record->n_troops)
    g_ptr_array_add (
        advice,
        g_strdup (
            _ ("Casters are mixed with other troops. They do better in a unit of their own.")));
  if (has_archers && has_unarmed)
    g_ptr_array_add (
        advice,
        g_strdup (_ (
            "Archers are mixed with troops who cannot shoot, which can cost the unit its range.")));
}

static void
advise_on_heroes (const MusterState *state, MusterPieceId id, GPtrArray *advice)
{
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);

  for (guint i = 0; i < heroes->len; i++) {
    const MusterRecord *hero = state->pieces[g_array_index (heroes, MusterPieceId, i)].record;

    if (hero->role != state->pieces[id].record->role)
      g_ptr_array_add (
          advice,
          g_strdup_printf (_ ("%s has another role than this unit, and adds less BR to it."),
                           hero->name));
  }
}

static void
advise_on_sources (const MusterStats *stats, GPtrArray *advice)
{
  if (stats->missing != 0) {
    g_autofree char *fields = muster_fields_format (stats->missing);

    g_ptr_array_add (advice, g_strdup_printf (_ ("%s lacks figures, so defaults stand in: %s."),
                                              stats->name, fields));
  }
  if (stats->estimated != 0) {
    g_autofree char *fields = muster_fields_format (stats->estimated);

    g_ptr_array_add (advice,
                     g_strdup_printf (_ ("%s has estimated figures: %s."), stats->name, fields));
  }
}

GPtrArray *
muster_advice_list (const MusterState *state, MusterPieceId id)
{
  const MusterRecord *record = state->pieces[id].record;
  GPtrArray *advice = g_ptr_array_new_with_free_func (g_free);

  if (record->unit == NULL)
    return advice;

  advise_on_mixing (record, advice);
  advise_on_heroes (state, id, advice);
  if (muster_state_get_space (state, id) > USUAL_SPACE)
    g_ptr_array_add (
        advice, g_strdup_printf (_ ("The unit takes more than %d spaces. Consider splitting it."),
                                 USUAL_SPACE));
  if (record->cavalry && record->unit->formation == MUSTER_FORMATION_CLOSE)
    g_ptr_array_add (
        advice, g_strdup (_ ("Cavalry cannot take Close formation, so this unit starts in Open.")));
  for (guint i = 0; i < record->n_troops; i++)
    advise_on_sources (record->troops[i].stats, advice);
  return advice;
}
