/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-event.h"

G_DEFINE_ENUM_TYPE (MusterEventKind, muster_event_kind,
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_ENTER, "enter"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_RATING, "rating"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_WORTH, "worth"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_INITIATIVE, "initiative"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_ROUND, "round"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_TURN, "turn"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_STEP, "step"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_HALT, "halt"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_PLACE, "place"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_FACE, "face"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_FORMATION, "formation"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_ACTION, "action"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_CONDITION, "condition"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_CONTEST, "contest"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_STRIKE, "strike"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_BREAKTHROUGH, "breakthrough"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_AREA, "area"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_CHECK, "check"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_RECHARGE, "recharge"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_RANKS, "ranks"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_STRENGTH, "strength"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_MORALE, "morale"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_STATUS, "status"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_JOIN, "join"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_LEAVE, "leave"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_PAINT, "paint"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_HOUSE_RULES, "house-rules"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_NOTE, "note"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_RESULT, "result"),
                    G_DEFINE_ENUM_VALUE (MUSTER_EVENT_FOLD, "fold"))

G_DEFINE_ENUM_TYPE (MusterOccasion, muster_occasion,
                    G_DEFINE_ENUM_VALUE (MUSTER_OCCASION_ACTION, "action"),
                    G_DEFINE_ENUM_VALUE (MUSTER_OCCASION_GUARD, "guard"),
                    G_DEFINE_ENUM_VALUE (MUSTER_OCCASION_LEAVING, "leaving"))

G_DEFINE_ENUM_TYPE (MusterHit, muster_hit, G_DEFINE_ENUM_VALUE (MUSTER_HIT_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (MUSTER_HIT_PLAIN, "plain"),
                    G_DEFINE_ENUM_VALUE (MUSTER_HIT_HEAVY, "heavy"))

G_DEFINE_ENUM_TYPE (MusterCheck, muster_check,
                    G_DEFINE_ENUM_VALUE (MUSTER_CHECK_DISENGAGE, "disengage"),
                    G_DEFINE_ENUM_VALUE (MUSTER_CHECK_ROUT, "rout"),
                    G_DEFINE_ENUM_VALUE (MUSTER_CHECK_HALF_STRENGTH, "half-strength"),
                    G_DEFINE_ENUM_VALUE (MUSTER_CHECK_FRIEND_LOST, "friend-lost"))

/* A piece that passes through a friend's hex leaves the friend as its occupant. */
static void
vacate (MusterState *state, MusterPieceId id)
{
  gint16 *occupant = &state->occupants[muster_map_index (state->map, state->pieces[id].at)];

  if (*occupant == id)
    *occupant = MUSTER_NOBODY;
}

static void
occupy (MusterState *state, MusterPieceId id, MusterHex hex)
{
  gint16 *occupant = &state->occupants[muster_map_index (state->map, hex)];

  state->pieces[id].at = hex;
  if (*occupant == MUSTER_NOBODY)
    *occupant = id;
}

/* Takes a piece off the map, or out of its host. */
static void
lift (MusterState *state, MusterPieceId id)
{
  MusterPiece *piece = &state->pieces[id];

  if (piece->status == MUSTER_STATUS_ACTIVE) {
    vacate (state, id);
    state->n_standing[piece->side]--;
  } else if (piece->status == MUSTER_STATUS_EMBEDDED) {
    state->pieces[piece->host].n_heroes--;
    state->pieces[piece->host].lent -= piece->lent;
    piece->host = MUSTER_NOBODY;
    piece->lent = 0;
  }
}

static void
set_status (MusterState *state, MusterPieceId id, MusterStatus status, MusterHex at)
{
  MusterPiece *piece = &state->pieces[id];

  lift (state, id);
  piece->status = status;
  piece->at = at;
  piece->last_round = status > MUSTER_STATUS_EMBEDDED ? state->round : 0;
  if (status == MUSTER_STATUS_ACTIVE) {
    occupy (state, id, at);
    state->n_standing[piece->side]++;
    state->turn.position = 0;
  }
  if (id == state->turn.piece) {
    state->turn.stride.at = at;
    state->turn.stride.run_length = 0;
  }
}

static gpointer
ref_record (gconstpointer record, gpointer unused)
{
  return muster_record_ref (record);
}

/* Other states share the list, so it is copied unless it already has this record in this place. */
static void
keep_record (MusterState *state, const MusterRecord *record)
{
  GPtrArray *shared = state->records;

  if (state->n_pieces < shared->len && g_ptr_array_index (shared, state->n_pieces) == record)
    return;

  state->records = g_ptr_array_copy (shared, ref_record, NULL);
  g_ptr_array_add (state->records, muster_record_ref (record));
  g_ptr_array_unref (shared);
}

static void
apply_enter (const MusterEvent *self, MusterState *state)
{
  const MusterRecord *record = self->enter.record;
  MusterPiece *piece;

  keep_record (state, record);
  state->n_pieces++;
  state->pieces = g_renew (MusterPiece, state->pieces, state->n_pieces);
  state->order = g_renew (MusterPieceId, state->order, state->n_pieces);
  state->order[self->piece] = MUSTER_NOBODY;
  state->ranks = g_renew (MusterRanks, state->ranks, state->n_ranks + record->n_troops);

  piece = &state->pieces[self->piece];
  *piece = (MusterPiece){
    .record = record,
    .at = MUSTER_NOWHERE,
    .side = self->enter.side,
    .status = MUSTER_STATUS_REMOVED,
    .facing = self->enter.facing,
    .formation = self->enter.formation,
    .host = MUSTER_NOBODY,
    .first_ranks = state->n_ranks,
  };
  for (guint i = 0; i < record->n_troops; i++) {
    state->ranks[state->n_ranks++] = (MusterRanks){ .living = record->troops[i].count };
    piece->living += record->troops[i].count;
  }
  if (muster_map_contains (state->map, self->enter.at))
    set_status (state, self->piece, MUSTER_STATUS_ACTIVE, self->enter.at);
}

static void
apply_rating (const MusterEvent *self, MusterPiece *piece)
{
  piece->rating = self->rating.figures;
  piece->strength = self->rating.figures.strength;
  piece->rung = self->rating.rung;
  piece->majority = self->rating.majority;
}

static void
apply_worth (const MusterEvent *self, MusterState *state)
{
  MusterRanks *ranks = &state->ranks[state->pieces[self->piece].first_ranks + self->worth.troop];

  ranks->worth = self->worth.each;
  ranks->full = self->worth.full;
  ranks->strength = self->worth.full;
}

static void
apply_ranks (const MusterEvent *self, MusterState *state)
{
  MusterPiece *piece = &state->pieces[self->piece];
  MusterRanks *ranks = &state->ranks[piece->first_ranks + self->ranks.troop];

  piece->living += self->ranks.living - ranks->living;
  ranks->living = self->ranks.living;
  ranks->strength = self->ranks.strength;
}

static void
apply_initiative (const MusterEvent *self, MusterState *state)
{
  MusterPiece *piece = &state->pieces[self->piece];
  MusterPieceId *order = state->order;
  guint n_others = 0;

  for (guint i = 0; i < state->n_ordered; i++) {
    if (order[i] != self->piece)
      order[n_others++] = order[i];
  }
  state->n_ordered = n_others;

  if (self->initiative.position >= 0) {
    guint position = MIN ((guint) self->initiative.position, n_others);

    memmove (&order[position + 1], &order[position], (n_others - position) * sizeof *order);
    order[position] = self->piece;
    state->n_ordered++;
  }

  piece->has_initiative = TRUE;
  piece->initiative = self->initiative.value;
  piece->next_round = self->initiative.next_round;
  state->turn.position = 0;
}

static void
apply_turn (const MusterEvent *self, MusterState *state)
{
  MusterPiece *piece = &state->pieces[self->piece];

  piece->next_round = state->round + 1;
  state->turn = (MusterTurn){
    .piece = self->piece,
    .position = self->turn.position,
    .origin = piece->at,
    .stride.at = piece->at,
  };
}

static void
apply_join (const MusterEvent *self, MusterState *state)
{
  MusterPiece *hero = &state->pieces[self->piece];
  MusterPiece *host = &state->pieces[self->other];

  set_status (state, self->piece, MUSTER_STATUS_EMBEDDED, MUSTER_NOWHERE);
  hero->host = self->other;
  hero->lent = self->join.lent;
  host->lent += self->join.lent;
  host->n_heroes++;
}

static void
apply_condition (const MusterEvent *self, MusterPiece *piece)
{
  if (self->condition.on)
    piece->conditions |= self->condition.which;
  else
    piece->conditions &= ~self->condition.which;
}

void
muster_event_apply (const MusterEvent *self, MusterState *state)
{
  switch (self->kind) {
  case MUSTER_EVENT_ENTER:
    apply_enter (self, state);
    break;
  case MUSTER_EVENT_RATING:
    apply_rating (self, &state->pieces[self->piece]);
    break;
  case MUSTER_EVENT_WORTH:
    apply_worth (self, state);
    break;
  case MUSTER_EVENT_INITIATIVE:
    apply_initiative (self, state);
    break;
  case MUSTER_EVENT_ROUND:
    state->round = self->round.number;
    state->turn.position = 0;
    break;
  case MUSTER_EVENT_TURN:
    apply_turn (self, state);
    break;
  case MUSTER_EVENT_STEP:
    vacate (state, self->piece);
    occupy (state, self->piece, self->step.stride.at);
    state->turn.stride = self->step.stride;
    state->pieces[self->piece].busy_round = state->round;
    state->stirred_round = state->round;
    break;
  case MUSTER_EVENT_HALT:
    state->turn.stride.halted = TRUE;
    break;
  case MUSTER_EVENT_PLACE:
    set_status (state, self->piece, MUSTER_STATUS_ACTIVE, self->place.to);
    break;
  case MUSTER_EVENT_FACE:
    state->pieces[self->piece].facing = self->face.direction;
    state->turn.stride.spent += self->face.cost;
    break;
  case MUSTER_EVENT_FORMATION:
    state->pieces[self->piece].formation = self->formation.value;
    break;
  case MUSTER_EVENT_ACTION:
    state->turn.action = self->action.value;
    if (self->other != MUSTER_NOBODY)
      state->pieces[self->piece].busy_round = state->round;
    break;
  case MUSTER_EVENT_CONDITION:
    apply_condition (self, &state->pieces[self->piece]);
    break;
  case MUSTER_EVENT_RANKS:
    apply_ranks (self, state);
    break;
  case MUSTER_EVENT_STRENGTH:
    state->pieces[self->piece].strength = self->strength.after;
    state->pieces[self->piece].majority = self->strength.majority;
    state->stirred_round = state->round;
    break;
  case MUSTER_EVENT_MORALE:
    state->pieces[self->piece].rung = self->morale.rung;
    break;
  case MUSTER_EVENT_STATUS:
    set_status (state, self->piece, self->status.value, self->status.at);
    break;
  case MUSTER_EVENT_JOIN:
    apply_join (self, state);
    break;
  case MUSTER_EVENT_LEAVE:
    set_status (state, self->piece, MUSTER_STATUS_ACTIVE, self->leave.at);
    break;
  case MUSTER_EVENT_PAINT:
    muster_map_paint (&state->map, self->paint.at,
                      (MusterCell){ self->paint.terrain, self->paint.height, self->paint.blows });
    break;
  case MUSTER_EVENT_HOUSE_RULES:
    state->house = *self->house_rules.value;
    break;
  case MUSTER_EVENT_RESULT:
    state->winner = self->result.winner;
    break;
  case MUSTER_EVENT_CONTEST:
  case MUSTER_EVENT_STRIKE:
  case MUSTER_EVENT_BREAKTHROUGH:
  case MUSTER_EVENT_AREA:
  case MUSTER_EVENT_CHECK:
  case MUSTER_EVENT_RECHARGE:
  case MUSTER_EVENT_NOTE:
  case MUSTER_EVENT_FOLD:
    /* What these lead to comes as events of its own. */
    break;
  }
}
