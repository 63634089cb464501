/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-turns.h"

#include "battle/muster-area.h"
#include "battle/muster-heroes.h"

static int
find_winner (const MusterState *state)
{
  int winner = MUSTER_DRAW;

  for (guint side = 0; side < state->sides->len; side++) {
    if (state->n_standing[side] > 0 && winner != MUSTER_DRAW)
      return MUSTER_UNDECIDED;
    if (state->n_standing[side] > 0)
      winner = side;
  }
  return winner;
}

void
muster_turns_declare (MusterPlay *play, int winner)
{
  if (winner != play->state->winner)
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_RESULT, MUSTER_NOBODY, MUSTER_NOBODY,
                                            .result = { winner } });
}

void
muster_turns_settle (MusterPlay *play)
{
  muster_turns_declare (play, find_winner (play->state));
}

guint
muster_turns_find (const MusterState *state, MusterPieceId id)
{
  guint position = 0;

  while (position < state->n_ordered && state->order[position] != id)
    position++;
  return position;
}

/* Highest first; ties keep the order in which the battle lists them. */
static int
find_place (const MusterState *state, MusterPieceId id, int value)
{
  int place = 0;

  for (guint i = 0; i < state->n_ordered; i++) {
    MusterPieceId other = state->order[i];
    int theirs = state->pieces[other].initiative;

    if (other != id && (theirs < value || (theirs == value && other > id)))
      break;
    place += other != id;
  }
  return place;
}

static void
admit (MusterPlay *play, MusterPieceId id, int next_round)
{
  const MusterState *state = play->state;
  MusterEvent event = { MUSTER_EVENT_INITIATIVE, id, MUSTER_NOBODY,
                        .initiative.next_round = next_round };

  if (!muster_state_get_initiative (state, id, &event.initiative.value)) {
    const MusterStats *stats = muster_piece_get_majority (&state->pieces[id])->stats;

    event.initiative.roll.bonus = muster_score_modifier (stats->scores[MUSTER_ABILITY_DEX]);
    muster_play_roll_d20 (play, id, MUSTER_PURPOSE_INITIATIVE, &event.initiative.roll);
    event.initiative.value = muster_d20_total (&event.initiative.roll);
  }
  event.initiative.position = find_place (state, id, event.initiative.value);
  if (state->round > 0 &&
      (guint) event.initiative.position <= muster_turns_find (state, state->turn.piece))
    event.initiative.next_round = state->round + 1;
  muster_play_emit (play, &event);
}

void
muster_turns_admit (MusterPlay *play, MusterPieceId id, gboolean prompt)
{
  const MusterState *state = play->state;

  if (state->round > 0)
    admit (play, id, MAX (state->pieces[id].next_round, state->round + !prompt));
}

static void
emit_initiative (MusterPlay *play, MusterPieceId id, int value, int position)
{
  muster_play_emit (
      play, &(MusterEvent){ MUSTER_EVENT_INITIATIVE, id, MUSTER_NOBODY,
                            .initiative = { .value = value,
                                            .position = position,
                                            .next_round = play->state->pieces[id].next_round } });
}

void
muster_turns_set_initiative (MusterPlay *play, MusterPieceId id, int value)
{
  const MusterState *state = play->state;
  gboolean ordered = muster_turns_find (state, id) < state->n_ordered;

  emit_initiative (play, id, value, ordered ? find_place (state, id, value) : -1);
}

void
muster_turns_reorder (MusterPlay *play, MusterPieceId id, MusterPieceId before)
{
  const MusterState *state = play->state;
  guint position = muster_turns_find (state, before);

  emit_initiative (play, id, state->pieces[id].initiative,
                   position - (muster_turns_find (state, id) < position));
}

static guint
find_next (const MusterState *state)
{
  guint position = state->turn.position;

  for (; position < state->n_ordered; position++) {
    const MusterPiece *piece = &state->pieces[state->order[position]];

    if (piece->next_round <= state->round && piece->status == MUSTER_STATUS_ACTIVE)
      break;
  }
  return position;
}

static void
begin_round (MusterPlay *play)
{
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_ROUND, MUSTER_NOBODY, MUSTER_NOBODY,
                                          .round = { play->state->round + 1 } });
}

static void
begin_turn (MusterPlay *play, guint position)
{
  const MusterState *state = play->state;
  MusterPieceId id = state->order[position];

  muster_play_emit (play,
                    &(MusterEvent){ MUSTER_EVENT_TURN, id, MUSTER_NOBODY, .turn = { position } });
  muster_play_set_condition (play, id, MUSTER_CONDITION_GUARDING | MUSTER_CONDITION_REACTED, FALSE);
  if (state->pieces[id].n_heroes > 0)
    muster_heroes_refresh (play, id);
  if (muster_piece_has (&state->pieces[id], MUSTER_CONDITION_SPENT))
    muster_area_recharge (play, id);
}

static void
end_turn (MusterPlay *play)
{
  const MusterTurn *turn = &play->state->turn;

  if (turn->piece != MUSTER_NOBODY && turn->action != MUSTER_ACTION_DEFEND)
    muster_play_set_condition (play, turn->piece, MUSTER_CONDITION_DEFENDING, FALSE);
}

void
muster_turns_advance (MusterPlay *play)
{
  const MusterState *state = play->state;

  for (;;) {
    guint position;

    end_turn (play);
    position = find_next (state);
    if (position == state->n_ordered) {
      begin_round (play);
      position = find_next (state);
    }
    if (position == state->n_ordered) {
      muster_turns_declare (play, MUSTER_DRAW);
      return;
    }

    begin_turn (play, position);
    if (!muster_piece_has (muster_state_get_actor (state), MUSTER_CONDITION_SHAKEN))
      return;
    muster_play_set_condition (play, state->turn.piece, MUSTER_CONDITION_SHAKEN, FALSE);
  }
}

MusterRefusal
muster_turns_check_start (const MusterState *state)
{
  if (state->round > 0)
    return MUSTER_REFUSED_BEGUN;
  return find_winner (state) == MUSTER_UNDECIDED ? MUSTER_ALLOWED : MUSTER_REFUSED_NO_ENEMY;
}

void
muster_turns_start (MusterPlay *play)
{
  const MusterState *state = play->state;

  /* The set-up has these figures already. Recording them keeps a stored battle as it was played,
   * whatever later becomes of the rules. */
  for (guint id = 0; id < state->n_pieces; id++)
    muster_state_get_rules (state)->rate (play, id);
  for (guint id = 0; id < state->n_pieces; id++) {
    if (state->pieces[id].status == MUSTER_STATUS_EMBEDDED)
      muster_heroes_embed (play, id, state->pieces[id].host);
  }

  for (guint id = 0; id < state->n_pieces; id++) {
    if (state->pieces[id].status == MUSTER_STATUS_ACTIVE)
      admit (play, id, 1);
  }
  begin_round (play);
  muster_turns_advance (play);
}
