/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-stance.h"

#include "tactics/muster-stalemate.h"

/* Arrows that take less than this share of a unit each round are not worth an action. */
#define NUISANCE 0.02

/* From this round on, defenders who have the numbers come out to finish the battle. */
#define SALLY_ROUND 10

gboolean
muster_stance_is_on_rampart (const MusterState *state, const MusterPiece *piece)
{
  return muster_map_get (state->map, piece->at).terrain == MUSTER_TERRAIN_RAMPART;
}

gboolean
muster_stance_is_besieging (const MusterOutlook *outlook)
{
  const MusterState *state = outlook->state;
  const MusterPiece *nearest = &state->pieces[outlook->sighted[0].id];

  return muster_stance_is_on_rampart (state, nearest) ||
         !muster_map_is_clear_shot (state->map, outlook->piece->at, nearest->at);
}

static gboolean
has_the_numbers (const MusterOutlook *outlook)
{
  const MusterState *state = outlook->state;
  int their_side = state->pieces[outlook->sighted[0].id].side;

  return state->n_standing[outlook->piece->side] >= 2 * state->n_standing[their_side];
}

gboolean
muster_stance_must_close (const MusterOutlook *outlook)
{
  return has_the_numbers (outlook) || muster_stance_is_besieging (outlook);
}

static gboolean
has_high_ground (const MusterOutlook *outlook, const MusterPiece *enemy)
{
  const MusterState *state = outlook->state;

  return (muster_state_has (state, MUSTER_FEATURE_BREAKTHROUGH) || state->house.ua_position) &&
         muster_map_get (state->map, outlook->piece->at).height >
             muster_map_get (state->map, enemy->at).height;
}

gboolean
muster_stance_should_hold (const MusterOutlook *outlook)
{
  const MusterState *state = outlook->state;
  MusterPieceId id = outlook->sighted[0].id;
  gboolean good_ground;

  /* A bare hill is no place to be shot at. */
  if (muster_stance_is_on_rampart (state, outlook->piece))
    good_ground = !muster_stance_is_on_rampart (state, &state->pieces[id]);
  else
    good_ground = has_high_ground (outlook, &state->pieces[id]) &&
                  muster_outlook_get_danger (outlook, TRUE) == 0;
  return good_ground && !(state->round >= SALLY_ROUND && has_the_numbers (outlook)) &&
         muster_stalemate_allows_waiting (state) && !muster_state_is_engaged (state, id);
}

gboolean
muster_stance_keeps_gate (const MusterOutlook *outlook)
{
  const MusterState *state = outlook->state;

  for (guint id = 0; id < state->n_pieces; id++) {
    if (state->pieces[id].side == outlook->piece->side && muster_state_is_on_map (state, id) &&
        muster_stance_is_on_rampart (state, &state->pieces[id]))
      return muster_stalemate_allows_waiting (state);
  }
  return FALSE;
}

static gboolean
can_tighten_or_spread (const MusterOutlook *outlook)
{
  return muster_state_has (outlook->state, MUSTER_FEATURE_FORMATIONS) &&
         outlook->piece->formation != MUSTER_FORMATION_SKIRMISH;
}

static gboolean
form (MusterPlay *play, MusterFormation formation)
{
  return muster_play_order (play, &(MusterOrder){ MUSTER_ORDER_FORMATION,
                                                  .formation = formation }) == MUSTER_ALLOWED;
}

gboolean
muster_stance_spread_out (const MusterOutlook *outlook, MusterPlay *play)
{
  return can_tighten_or_spread (outlook) && muster_outlook_get_danger (outlook, TRUE) > NUISANCE &&
         form (play, MUSTER_FORMATION_SKIRMISH);
}

static gboolean
close_ranks (const MusterOutlook *outlook, MusterPlay *play)
{
  return can_tighten_or_spread (outlook) &&
         muster_piece_get_majority (outlook->piece)->stats->shield &&
         form (play, MUSTER_FORMATION_CLOSE);
}

void
muster_stance_stand_ready (const MusterOutlook *outlook, MusterPlay *play)
{
  int reach = 0;
  gboolean charged =
      muster_outlook_find_charger (outlook, outlook->piece->at, &reach) != MUSTER_NOBODY;
  gboolean braced = charged && outlook->piece->formation == MUSTER_FORMATION_CLOSE;

  if (!braced &&
      (muster_stance_spread_out (outlook, play) || (charged && close_ranks (outlook, play))))
    return;
  muster_play_order (play, &(MusterOrder){ charged ? MUSTER_ORDER_GUARD : MUSTER_ORDER_DEFEND });
}
