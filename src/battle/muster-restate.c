/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-restate.h"

#define APPEND(entry, kind, id, ...) \
  muster_entry_append (entry, &(MusterEvent){ kind, id, MUSTER_NOBODY, __VA_ARGS__ })

static void
restate_ground (MusterEntry *entry, const MusterMap *before, const MusterMap *after)
{
  for (int row = 0; row < after->rows; row++) {
    for (int column = 0; column < after->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);
      MusterCell old = muster_map_get (before, hex);
      MusterCell cell = muster_map_get (after, hex);

      if (memcmp (&old, &cell, sizeof cell) != 0)
        APPEND (entry, MUSTER_EVENT_PAINT, MUSTER_NOBODY,
                .paint = { hex, cell.terrain, cell.height, cell.blows });
    }
  }
}

/* Leaves the piece off the map, so that none is in another's way. */
static void
restate_figures (MusterEntry *entry, const MusterState *setup, const MusterState *state,
                 MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (state, id);

  if (muster_state_has_piece (setup, id)) {
    APPEND (entry, MUSTER_EVENT_STATUS, id, .status = { MUSTER_STATUS_REMOVED, MUSTER_NOWHERE });
    APPEND (entry, MUSTER_EVENT_FACE, id, .face = { piece->facing });
    APPEND (entry, MUSTER_EVENT_FORMATION, id, .formation = { piece->formation });
    APPEND (entry, MUSTER_EVENT_CONDITION, id,
            .condition = { setup->pieces[id].conditions, FALSE });
  } else {
    APPEND (
        entry, MUSTER_EVENT_ENTER, id,
        .enter = { piece->record, piece->side, MUSTER_NOWHERE, piece->facing, piece->formation });
  }

  for (guint troop = 0; troop < piece->record->n_troops; troop++) {
    APPEND (entry, MUSTER_EVENT_WORTH, id,
            .worth = { troop, ranks[troop].worth, ranks[troop].full });
    APPEND (entry, MUSTER_EVENT_RANKS, id,
            .ranks = { troop, ranks[troop].strength, ranks[troop].living });
  }
  APPEND (entry, MUSTER_EVENT_RATING, id,
          .rating = { piece->rating, piece->rung, piece->majority });
  APPEND (entry, MUSTER_EVENT_STRENGTH, id,
          .strength = { piece->strength, piece->strength, 0, piece->living, piece->majority });
  APPEND (entry, MUSTER_EVENT_CONDITION, id, .condition = { piece->conditions, TRUE });
}

static void
restate_places (MusterEntry *entry, const MusterState *state)
{
  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];

    if (piece->last_round > 0)
      APPEND (entry, MUSTER_EVENT_ROUND, MUSTER_NOBODY, .round = { piece->last_round });
    if (piece->status != MUSTER_STATUS_EMBEDDED)
      APPEND (entry, MUSTER_EVENT_STATUS, id, .status = { piece->status, piece->at });
  }
  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];

    if (piece->status == MUSTER_STATUS_EMBEDDED)
      muster_entry_append (
          entry, &(MusterEvent){ MUSTER_EVENT_JOIN, id, piece->host, .join = { piece->lent } });
  }
}

static void
restate_initiative (MusterEntry *entry, const MusterState *state, MusterPieceId id, int position)
{
  const MusterPiece *piece = &state->pieces[id];

  APPEND (entry, MUSTER_EVENT_INITIATIVE, id,
          .initiative = {
              .value = piece->initiative, .position = position, .next_round = piece->next_round });
}

static void
restate_order (MusterEntry *entry, const MusterState *state)
{
  APPEND (entry, MUSTER_EVENT_ROUND, MUSTER_NOBODY, .round = { state->round });
  for (guint id = 0; id < state->n_pieces; id++) {
    if (state->pieces[id].has_initiative && state->pieces[id].status != MUSTER_STATUS_ACTIVE)
      restate_initiative (entry, state, id, -1);
  }
  for (guint position = 0; position < state->n_ordered; position++)
    restate_initiative (entry, state, state->order[position], position);
  APPEND (entry, MUSTER_EVENT_TURN, state->turn.piece, .turn = { state->turn.position });
}

MusterEntry *
muster_restate (const MusterState *setup, const MusterState *state)
{
  MusterEntry *entry = muster_entry_new ();

  APPEND (entry, MUSTER_EVENT_FOLD, MUSTER_NOBODY);
  APPEND (entry, MUSTER_EVENT_HOUSE_RULES, MUSTER_NOBODY, .house_rules = { &state->house });
  restate_ground (entry, setup->map, state->map);
  for (guint id = 0; id < state->n_pieces; id++)
    restate_figures (entry, setup, state, id);
  restate_places (entry, state);
  restate_order (entry, state);
  return entry;
}
