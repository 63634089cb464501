/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-event.h"

#include "base/muster-enum.h"
#include "base/muster-error.h"

#include <glib/gi18n.h>

/* Far above anything that the rules produce, and far below where their sums would overflow. */
#define MAX_FIGURE 1000000
#define MAX_WORTH 10000000
#define MAX_TOTAL (MUSTER_MAX_STRENGTH * (MUSTER_MAX_HEROES + 1))

static gboolean
is_between (gint64 value, gint64 least, gint64 most)
{
  return value >= least && value <= most;
}

static gboolean
is_within (gint64 value, gint64 most)
{
  return is_between (value, -most, most);
}

static gboolean
is_d20 (const MusterD20 *roll)
{
  return is_between (roll->face, 0, 20) && is_between (roll->spare, 0, 20) &&
         is_within (roll->bonus, MAX_TOTAL) && is_within (roll->gm_bonus, MUSTER_MAX_BONUS);
}

static gboolean
is_troop (const MusterState *state, MusterPieceId id, int troop)
{
  return muster_state_has_piece (state, id) && (guint) troop < state->pieces[id].record->n_troops;
}

static gboolean
is_vacant (const MusterState *state, MusterHex hex, MusterPieceId id)
{
  return muster_map_contains (state->map, hex) &&
         (muster_state_get_occupant (state, hex) == MUSTER_NOBODY ||
          muster_state_get_occupant (state, hex) == id);
}

static gboolean
is_nowhere (MusterHex hex)
{
  return muster_hex_equal (hex, MUSTER_NOWHERE);
}

static gboolean
is_sound_enter (const MusterEvent *self, const MusterState *state)
{
  return self->piece == (int) state->n_pieces &&
         self->piece < MUSTER_MAX_UNITS + MUSTER_MAX_HEROES && self->enter.record != NULL &&
         (guint) self->enter.side < state->sides->len &&
         (is_nowhere (self->enter.at) || is_vacant (state, self->enter.at, MUSTER_NOBODY));
}

static gboolean
is_sound_rating (const MusterEvent *self, const MusterState *state)
{
  const MusterRating *figures = &self->rating.figures;

  return is_between (figures->strength, 0, MUSTER_MAX_STRENGTH) &&
         is_within (figures->morale_modifier, MUSTER_MAX_BONUS) &&
         is_between (figures->speed, 0, MUSTER_MAX_HEX_SPEED) &&
         is_between (figures->charge, 0, MUSTER_MAX_HEX_SPEED) &&
         is_between (figures->range, 0, MUSTER_MAX_HEX_SPEED) &&
         is_within (self->rating.rung, MUSTER_TOP_RUNG) &&
         is_troop (state, self->piece, self->rating.majority);
}

static gboolean
is_sound_step (const MusterEvent *self, const MusterState *state)
{
  const MusterStride *stride = &self->step.stride;

  return self->piece == state->turn.piece && muster_state_is_on_map (state, self->piece) &&
         muster_map_contains (state->map, self->step.from) &&
         muster_map_contains (state->map, stride->at) &&
         is_between (stride->spent, 0, MAX_FIGURE) &&
         is_between (stride->run_length, 0, MUSTER_MAX_MAP_SIDE);
}

static gboolean
is_sound_strike (const MusterEvent *self)
{
  const MusterScaling *scaling = &self->strike.scaling;

  return is_d20 (&self->strike.roll) && is_within (self->strike.chart_bonus, MAX_FIGURE) &&
         is_within (self->strike.ac, MAX_FIGURE) && is_within (self->strike.rolled, MAX_TOTAL) &&
         is_within (self->strike.through, MAX_TOTAL) &&
         is_within (self->strike.damage, MAX_TOTAL) &&
         is_within (scaling->chart_percent, MAX_FIGURE) &&
         is_within (scaling->chart_addend, MAX_FIGURE) &&
         is_within (scaling->formation_percent, MAX_FIGURE) &&
         is_within (scaling->multiplier, MAX_FIGURE);
}

static gboolean
is_sound_area (const MusterEvent *self, const MusterState *state)
{
  return is_troop (state, self->other, self->area.troop) && self->area.caught >= 0 &&
         is_d20 (&self->area.save) && is_within (self->area.rolled, MAX_TOTAL) &&
         is_within (self->area.damage, MAX_TOTAL);
}

static gboolean
is_sound_strength (const MusterEvent *self, const MusterState *state)
{
  return is_within (self->strength.before, MUSTER_MAX_STRENGTH) &&
         is_within (self->strength.after, MUSTER_MAX_STRENGTH) &&
         is_within (self->strength.lent, MAX_TOTAL) && self->strength.living >= 0 &&
         is_troop (state, self->piece, self->strength.majority);
}

static gboolean
is_sound_status (const MusterEvent *self, const MusterState *state)
{
  if (self->status.value == MUSTER_STATUS_ACTIVE)
    return is_vacant (state, self->status.at, self->piece);
  return self->status.value != MUSTER_STATUS_EMBEDDED &&
         (is_nowhere (self->status.at) || muster_map_contains (state->map, self->status.at));
}

static gboolean
is_sound_join (const MusterEvent *self, const MusterState *state)
{
  const MusterPiece *hero = &state->pieces[self->piece];

  return muster_state_is_on_map (state, self->other) && muster_piece_is_hero (hero) &&
         !muster_piece_is_hero (&state->pieces[self->other]) &&
         hero->side == state->pieces[self->other].side &&
         is_within (self->join.lent, MUSTER_MAX_STRENGTH);
}

/* The piece is known to exist. */
static gboolean
is_sound_for_piece (const MusterEvent *self, const MusterState *state)
{
  gboolean has_other = self->other != MUSTER_NOBODY;

  switch (self->kind) {
  case MUSTER_EVENT_RATING:
    return is_sound_rating (self, state);
  case MUSTER_EVENT_WORTH:
    return is_troop (state, self->piece, self->worth.troop) &&
           is_between (self->worth.each, 0, MAX_WORTH) &&
           is_between (self->worth.full, 0,
                       (gint64) state->pieces[self->piece].record->troops[self->worth.troop].count *
                           MAX_WORTH / MUSTER_FIXED_ONE);
  case MUSTER_EVENT_INITIATIVE:
    return is_within (self->initiative.value, MAX_FIGURE) && is_d20 (&self->initiative.roll) &&
           is_between (self->initiative.position, -1, state->n_ordered) &&
           is_between (self->initiative.next_round, 0, state->round + 1);
  case MUSTER_EVENT_TURN:
    return is_between (self->turn.position, 0, state->n_ordered);
  case MUSTER_EVENT_STEP:
    return is_sound_step (self, state);
  case MUSTER_EVENT_PLACE:
    return is_vacant (state, self->place.to, self->piece) &&
           (is_nowhere (self->place.from) || muster_map_contains (state->map, self->place.from));
  case MUSTER_EVENT_FACE:
    return is_between (self->face.cost, 0, MAX_FIGURE - state->turn.stride.spent);
  case MUSTER_EVENT_CONTEST:
    return has_other && is_d20 (&self->contest.attack) && is_d20 (&self->contest.defence);
  case MUSTER_EVENT_STRIKE:
    return has_other && is_sound_strike (self);
  case MUSTER_EVENT_BREAKTHROUGH:
    return has_other && is_d20 (&self->breakthrough.attack) && is_d20 (&self->breakthrough.defence);
  case MUSTER_EVENT_AREA:
    return is_sound_area (self, state);
  case MUSTER_EVENT_CHECK:
    return is_d20 (&self->check.roll);
  case MUSTER_EVENT_RANKS:
    return is_troop (state, self->piece, self->ranks.troop) &&
           is_between (self->ranks.living, 0,
                       state->pieces[self->piece].record->troops[self->ranks.troop].count) &&
           is_between (self->ranks.strength, 0,
                       muster_state_get_ranks (state, self->piece)[self->ranks.troop].full);
  case MUSTER_EVENT_STRENGTH:
    return is_sound_strength (self, state);
  case MUSTER_EVENT_MORALE:
    return is_within (self->morale.rung, MUSTER_TOP_RUNG) &&
           is_within (self->morale.value, MUSTER_MAX_MORALE);
  case MUSTER_EVENT_STATUS:
    return is_sound_status (self, state);
  case MUSTER_EVENT_JOIN:
    return is_sound_join (self, state);
  case MUSTER_EVENT_LEAVE:
    return has_other && state->pieces[self->piece].host == self->other &&
           is_vacant (state, self->leave.at, MUSTER_NOBODY);
  default:
    return TRUE;
  }
}

static gboolean
is_sound (const MusterEvent *self, const MusterState *state)
{
  if (self->other != MUSTER_NOBODY && !muster_state_has_piece (state, self->other))
    return FALSE;
  if (self->kind == MUSTER_EVENT_ENTER)
    return is_sound_enter (self, state);
  if (self->piece != MUSTER_NOBODY && !muster_state_has_piece (state, self->piece))
    return FALSE;

  switch (self->kind) {
  case MUSTER_EVENT_ROUND:
    return is_between (self->round.number, 1, MAX_FIGURE);
  case MUSTER_EVENT_PAINT:
    return muster_map_contains (state->map, self->paint.at) &&
           is_between (self->paint.height, 0, MUSTER_MAX_HEIGHT) &&
           is_between (self->paint.blows, 0, MUSTER_GATE_BLOWS - 1);
  case MUSTER_EVENT_HOUSE_RULES:
    return self->house_rules.value != NULL && muster_house_rules_in_range (self->house_rules.value);
  case MUSTER_EVENT_RESULT:
    return is_between (self->result.winner, MUSTER_DRAW, (int) state->sides->len - 1);
  case MUSTER_EVENT_NOTE:
    return self->text != NULL;
  case MUSTER_EVENT_FOLD:
    return TRUE;
  default:
    return self->piece != MUSTER_NOBODY && is_sound_for_piece (self, state);
  }
}

gboolean
muster_event_check (const MusterEvent *self, const MusterState *state, GError **error)
{
  if (is_sound (self, state))
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               _ ("A “%s” event names a unit, a hex or a figure that this battle cannot have."),
               muster_enum_to_nick (MUSTER_TYPE_EVENT_KIND, self->kind));
  return FALSE;
}

/* A piece on the map has its hex to itself and someone alive; one off the map holds no heroes. */
static gboolean
is_settled (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  if (piece->status != MUSTER_STATUS_ACTIVE)
    return piece->n_heroes == 0;
  return muster_state_get_occupant (state, piece->at) == id && piece->living > 0;
}

gboolean
muster_event_check_aftermath (const MusterEvent *events, guint n_events, const MusterState *state,
                              GError **error)
{
  gboolean sound = state->round > 0 && state->turn.piece != MUSTER_NOBODY;

  for (guint i = 0; sound && i < n_events; i++)
    sound = events[i].piece == MUSTER_NOBODY || is_settled (state, events[i].piece);

  if (!sound)
    g_set_error_literal (
        error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
        _ ("Its events leave the battle in a position that the rules cannot reach."));
  return sound;
}
