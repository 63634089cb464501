/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-heroes.h"

#include "battle/muster-movement.h"
#include "battle/muster-turns.h"

MusterRefusal
muster_heroes_check_host (const MusterState *state, MusterPieceId hero, MusterPieceId host)
{
  if (!muster_piece_is_hero (&state->pieces[hero]))
    return MUSTER_REFUSED_NOT_HERO;
  if (!muster_state_is_on_map (state, host) || muster_piece_is_hero (&state->pieces[host]) ||
      state->pieces[host].side != state->pieces[hero].side)
    return MUSTER_REFUSED_NO_HOST;
  return MUSTER_ALLOWED;
}

void
muster_heroes_embed (MusterPlay *play, MusterPieceId hero, MusterPieceId host)
{
  gint64 lent = muster_state_get_rules (play->state)->get_lent (play->state, hero, host);

  muster_play_set_condition (play, hero, MUSTER_CONDITION_DEFENDING | MUSTER_CONDITION_GUARDING,
                             FALSE);
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_JOIN, hero, host, .join = { lent } });
}

void
muster_heroes_release (MusterPlay *play, MusterPieceId hero, MusterHex hex)
{
  const MusterState *state = play->state;
  MusterPieceId host = state->pieces[hero].host;

  /* The players must not learn of a hidden unit from those who step out of it. */
  if (muster_piece_has (&state->pieces[host], MUSTER_CONDITION_HIDDEN))
    muster_play_set_condition (play, hero, MUSTER_CONDITION_HIDDEN, TRUE);
  if (state->pieces[hero].facing != state->pieces[host].facing)
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_FACE, hero, host,
                                            .face = { state->pieces[host].facing } });
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_LEAVE, hero, host, .leave = { hex } });
  muster_turns_admit (play, hero, FALSE);
}

void
muster_heroes_strand (MusterPlay *play, MusterPieceId host)
{
  const MusterState *state = play->state;

  for (MusterPieceId hero = 0; state->pieces[host].n_heroes > 0; hero++) {
    MusterHex hex;

    if (state->pieces[hero].host != host)
      continue;

    hex = muster_state_find_free_hex (state, state->pieces[host].at);
    if (muster_map_contains (state->map, hex))
      muster_heroes_release (play, hero, hex);
    else
      muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_STATUS, hero, MUSTER_NOBODY,
                                              .status = { MUSTER_STATUS_REMOVED, hex } });
  }
}

void
muster_heroes_refresh (MusterPlay *play, MusterPieceId host)
{
  for (guint hero = 0; hero < play->state->n_pieces; hero++) {
    if (play->state->pieces[hero].host == host)
      muster_play_set_condition (play, hero, MUSTER_CONDITION_CAST, FALSE);
  }
}

/* A hero grounds a unit that flies by itself, and over water or a wall there is no ground. */
static gboolean
would_ground (const MusterState *state, const MusterPiece *host)
{
  return host->record->mount == NULL &&
         muster_terrain_is_impassable (muster_map_get (state->map, host->at).terrain);
}

MusterRefusal
muster_heroes_check_join (const MusterState *state, const MusterOrder *order)
{
  const MusterTurn *turn = &state->turn;
  MusterRefusal refusal = muster_heroes_check_host (state, turn->piece, order->target);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (muster_hex_distance (turn->stride.at, state->pieces[order->target].at) != 1)
    return MUSTER_REFUSED_NOT_ADJACENT;
  if (would_ground (state, &state->pieces[order->target]))
    return MUSTER_REFUSED_IMPASSABLE;
  if (turn->stride.spent > 0 || turn->stride.halted)
    return MUSTER_REFUSED_JOIN_IS_MOVE;
  return muster_movement_is_pinned (state, turn->stride.at) ? MUSTER_REFUSED_ENGAGED
                                                            : MUSTER_ALLOWED;
}

MusterRefusal
muster_heroes_check_leave (const MusterState *state, const MusterOrder *order)
{
  if (!muster_state_has_piece (state, order->piece) ||
      state->pieces[order->piece].host != state->turn.piece)
    return MUSTER_REFUSED_NOT_EMBEDDED;
  if (muster_hex_distance (state->turn.stride.at, order->hex) != 1)
    return MUSTER_REFUSED_NOT_ADJACENT;
  return muster_movement_check_landing (state, order->hex, order->piece);
}
