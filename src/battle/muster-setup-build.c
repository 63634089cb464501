/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a set-up into the state of round 0. */

#include "battle/muster-setup.h"

#include "base/muster-error.h"
#include "battle/muster-deployment.h"
#include "battle/muster-heroes.h"
#include "battle/muster-movement.h"
#include "battle/muster-turns.h"

#include <glib/gi18n.h>

static gboolean
check_numbers (const MusterSetup *self, GError **error)
{
  guint n_heroes = 0;

  for (guint i = 0; i < self->placements->len; i++)
    n_heroes += ((MusterPlacement *) g_ptr_array_index (self->placements, i))->record->hero != NULL;

  if (self->sides->len < 2 || self->sides->len > MUSTER_MAX_SIDES) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("A battle has from 2 to %d sides, but this one has %u."), MUSTER_MAX_SIDES,
                 self->sides->len);
    return FALSE;
  }
  if (n_heroes > MUSTER_MAX_HEROES || self->placements->len - n_heroes > MUSTER_MAX_UNITS) {
    g_set_error (
        error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
        _ ("A battle holds at most %d units and %d heroes. Merge some units, or leave some out."),
        MUSTER_MAX_UNITS, MUSTER_MAX_HEROES);
    return FALSE;
  }
  return TRUE;
}

static int
compare_listing (gconstpointer a, gconstpointer b)
{
  const MusterPlacement *first = *(MusterPlacement *const *) a;
  const MusterPlacement *second = *(MusterPlacement *const *) b;

  return 2 * (first->side - second->side) + (first->record->hero != NULL) -
         (second->record->hero != NULL);
}

static MusterPieceId
find_record (const MusterState *state, const MusterRecord *record)
{
  guint id = 0;

  return g_ptr_array_find (state->records, record, &id) ? (MusterPieceId) id : MUSTER_NOBODY;
}

static gboolean
refuse (const MusterPlacement *placement, const char *place, MusterRefusal refusal, GError **error)
{
  if (refusal == MUSTER_ALLOWED)
    return TRUE;

  if (place != NULL)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” cannot start at %s. %s"),
                 placement->record->name, place, muster_refusal_explain (refusal));
  else
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("“%s” cannot start like this. %s"),
                 placement->record->name, muster_refusal_explain (refusal));
  return FALSE;
}

static gboolean
enter (MusterPlay *play, const MusterPlacement *placement, GArray *waiting, GError **error)
{
  const MusterState *state = play->state;
  MusterPieceId id = state->n_pieces;

  if (placement->record->cavalry && placement->formation == MUSTER_FORMATION_CLOSE)
    return refuse (placement, NULL, MUSTER_REFUSED_CAVALRY_CLOSE, error);

  muster_play_emit (play,
                    &(MusterEvent){ MUSTER_EVENT_ENTER, id, MUSTER_NOBODY,
                                    .enter = { placement->record, placement->side, MUSTER_NOWHERE,
                                               placement->facing, placement->formation } });
  muster_state_get_rules (state)->rate (play, id);
  muster_play_set_condition (play, id, MUSTER_CONDITION_HIDDEN, placement->hidden);
  if (placement->has_initiative)
    muster_turns_set_initiative (play, id, placement->initiative);

  if (placement->host != NULL)
    return TRUE;
  if (muster_hex_equal (placement->at, MUSTER_NOWHERE)) {
    g_array_append_val (waiting, id);
    return TRUE;
  }
  if (!refuse (placement, muster_hex_name (placement->at).text,
               muster_movement_check_landing (state, placement->at, id), error))
    return FALSE;

  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_PLACE, id, MUSTER_NOBODY,
                                          .place = { MUSTER_NOWHERE, placement->at } });
  return TRUE;
}

static gboolean
settle_in (MusterPlay *play, MusterPieceId id, const MusterPlacement *placement,
           MusterDirection front, GError **error)
{
  MusterPieceId host;

  if (!placement->has_facing)
    muster_play_emit (play,
                      &(MusterEvent){ MUSTER_EVENT_FACE, id, MUSTER_NOBODY, .face = { front } });
  if (placement->host == NULL)
    return TRUE;

  host = find_record (play->state, placement->host);
  if (!refuse (placement, NULL, muster_heroes_check_host (play->state, id, host), error))
    return FALSE;
  muster_heroes_embed (play, id, host);
  return TRUE;
}

static MusterState *
build (const MusterSetup *self, GError **error)
{
  g_autoptr (MusterState) state =
      muster_state_new (self->rules, &self->house, self->map, self->sides);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (MusterPieceId));
  MusterPlay play = { state };
  MusterDirection fronts[MUSTER_MAX_SIDES] = { 0 };

  g_ptr_array_extend (listed, self->placements, NULL, NULL);
  g_ptr_array_sort (listed, compare_listing);
  for (guint id = 0; id < listed->len; id++)
    g_ptr_array_add (
        state->records,
        muster_record_ref (((MusterPlacement *) g_ptr_array_index (listed, id))->record));

  for (guint id = 0; id < listed->len; id++) {
    if (!enter (&play, g_ptr_array_index (listed, id), waiting, error))
      return NULL;
  }
  if (!muster_deploy (&play, waiting)) {
    g_set_error_literal (
        error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
        _ ("The map has too few free hexes for all these units. Choose a larger one."));
    return NULL;
  }

  for (guint side = 0; side < self->sides->len; side++)
    fronts[side] = muster_deploy_find_front (state, side);
  for (guint id = 0; id < listed->len; id++) {
    if (!settle_in (&play, id, g_ptr_array_index (listed, id), fronts[state->pieces[id].side],
                    error))
      return NULL;
  }
  return g_steal_pointer (&state);
}

MusterState *
muster_setup_build (const MusterSetup *self, GError **error)
{
  return check_numbers (self, error) ? build (self, error) : NULL;
}

/* Lines the pieces up on a map that just holds them, which no rule can refuse. */
static MusterState *
build_parade (MusterSetup *self)
{
  guint n_pieces = self->placements->len;
  int columns = CLAMP (n_pieces, 1, MUSTER_MAX_MAP_SIDE);

  muster_map_unref (self->map);
  self->map = muster_map_new (columns, n_pieces / columns + 1, MUSTER_DEFAULT_SCALE);
  for (guint i = 0; i < n_pieces; i++)
    ((MusterPlacement *) g_ptr_array_index (self->placements, i))->at =
        muster_hex_at (i % columns, i / columns);
  return build (self, NULL);
}

static MusterSetup *
new_parade (MusterRules *rules, const MusterHouseRules *house, const char *name)
{
  g_autoptr (MusterMap) map = muster_map_new (1, 1, MUSTER_DEFAULT_SCALE);
  MusterSetup *self = muster_setup_new (rules, house, map);

  muster_setup_add_side (self, name != NULL ? name : "");
  return self;
}

MusterState *
muster_state_new_for_army (MusterRules *rules, const MusterHouseRules *house, MusterArmy *army)
{
  g_autoptr (MusterSetup) setup = new_parade (rules, house, muster_army_get_name (army));

  muster_setup_add_army (setup, 0, army, NULL);
  return build_parade (setup);
}

MusterState *
muster_state_new_for_sheets (MusterRules *rules, const MusterHouseRules *house,
                             const MusterUnitSheet *unit, GPtrArray *heroes, const char *army)
{
  g_autoptr (MusterSetup) setup = new_parade (rules, house, army);
  const MusterRecord *host =
      unit != NULL ? muster_setup_add_unit (setup, 0, unit, army, NULL)->record : NULL;

  for (guint i = 0; heroes != NULL && i < heroes->len; i++)
    muster_setup_add_hero (setup, 0, g_ptr_array_index (heroes, i), army, NULL)->host = host;
  return build_parade (setup);
}
