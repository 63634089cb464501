/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-rulings.h"

#include "base/muster-text.h"
#include "battle/muster-casualties.h"
#include "battle/muster-heroes.h"
#include "battle/muster-movement.h"
#include "battle/muster-turns.h"

/* What a ruling asks of the battle and of its piece, before its own check. */
typedef enum {
  NEEDS_BEGUN = 1 << 0,
  NEEDS_PIECE = 1 << 1,
  NEEDS_IN_BATTLE = 1 << 2, /* on the map, or embedded */
  NEEDS_ON_MAP = 1 << 3,
} Needs;

typedef struct {
  Needs needs;
  MusterRefusal (*check) (const MusterState *state, const MusterOrder *order);
  void (*execute) (MusterPlay *play, const MusterOrder *order);
} Ruling;

static MusterRefusal
check_amount (gint64 amount, gint64 most)
{
  return amount >= -most && amount <= most ? MUSTER_ALLOWED : MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
}

static MusterRefusal
check_place (const MusterState *state, const MusterOrder *order)
{
  if (muster_hex_equal (state->pieces[order->piece].at, order->hex) &&
      muster_map_contains (state->map, order->hex))
    return MUSTER_REFUSED_ALREADY_THERE;
  return muster_movement_check_landing (state, order->hex, order->piece);
}

static void
move_to (MusterPlay *play, MusterPieceId id, MusterHex hex)
{
  const MusterPiece *piece = &play->state->pieces[id];

  if (piece->status == MUSTER_STATUS_EMBEDDED)
    muster_heroes_release (play, id, hex);
  else
    muster_play_emit (
        play, &(MusterEvent){ MUSTER_EVENT_PLACE, id, MUSTER_NOBODY, .place = { piece->at, hex } });
}

static void
place (MusterPlay *play, const MusterOrder *order)
{
  move_to (play, order->piece, order->hex);
}

static MusterRefusal
check_turn (const MusterState *state, const MusterOrder *order)
{
  if (!muster_state_has (state, MUSTER_FEATURE_FACING))
    return MUSTER_REFUSED_OTHER_RULES;
  return state->pieces[order->piece].facing == order->direction ? MUSTER_REFUSED_ALREADY_FACING
                                                                : MUSTER_ALLOWED;
}

static void
turn (MusterPlay *play, const MusterOrder *order)
{
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_FACE, order->piece, MUSTER_NOBODY,
                                          .face = { order->direction } });
}

static MusterRefusal
check_formation (const MusterState *state, const MusterOrder *order)
{
  if (!muster_state_has (state, MUSTER_FEATURE_FORMATIONS))
    return MUSTER_REFUSED_OTHER_RULES;
  return muster_piece_check_formation (&state->pieces[order->piece], order->formation);
}

static void
set_formation (MusterPlay *play, const MusterOrder *order)
{
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_FORMATION, order->piece, MUSTER_NOBODY,
                                          .formation = { order->formation } });
}

static MusterRefusal
check_embed (const MusterState *state, const MusterOrder *order)
{
  if (order->target != MUSTER_NOBODY && state->pieces[order->piece].host == order->target)
    return MUSTER_REFUSED_ALREADY_THERE;
  return muster_heroes_check_host (state, order->piece, order->target);
}

static void
embed (MusterPlay *play, const MusterOrder *order)
{
  muster_heroes_embed (play, order->piece, order->target);
}

static MusterRefusal
check_initiative (const MusterState *state, const MusterOrder *order)
{
  return check_amount (order->amount, MUSTER_MAX_BONUS);
}

static void
set_initiative (MusterPlay *play, const MusterOrder *order)
{
  muster_turns_set_initiative (play, order->piece, order->amount);
}

static MusterRefusal
check_reorder (const MusterState *state, const MusterOrder *order)
{
  if (order->target == order->piece)
    return MUSTER_REFUSED_ALREADY_THERE;
  if (order->target != MUSTER_NOBODY &&
      muster_turns_find (state, order->target) == state->n_ordered)
    return MUSTER_REFUSED_NO_TARGET;
  return MUSTER_ALLOWED;
}

static void
reorder (MusterPlay *play, const MusterOrder *order)
{
  muster_turns_reorder (play, order->piece, order->target);
}

static MusterRefusal
check_strength (const MusterState *state, const MusterOrder *order)
{
  return order->amount == 0 ? MUSTER_REFUSED_OUT_OF_RANGE_VALUE
                            : check_amount (order->amount, MUSTER_MAX_STRENGTH);
}

static void
change_strength (MusterPlay *play, const MusterOrder *order)
{
  guint majority = play->state->pieces[order->piece].majority;

  muster_state_get_rules (play->state)
      ->change_strength (play, order->piece, majority, order->amount, order->text);
}

static MusterRefusal
check_kill (const MusterState *state, const MusterOrder *order)
{
  if (order->amount < 1 || order->troop >= state->pieces[order->piece].record->n_troops)
    return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
  return order->amount > muster_state_get_ranks (state, order->piece)[order->troop].living
             ? MUSTER_REFUSED_TOO_MANY
             : MUSTER_ALLOWED;
}

static void
kill_members (MusterPlay *play, const MusterOrder *order)
{
  muster_state_get_rules (play->state)
      ->kill (play, order->piece, order->troop, order->amount, order->text);
}

static MusterRefusal
check_morale (const MusterState *state, const MusterOrder *order)
{
  if (!muster_state_has (state, MUSTER_FEATURE_MORALE) ||
      muster_piece_is_hero (&state->pieces[order->piece]))
    return MUSTER_REFUSED_NO_MORALE;
  return order->amount == 0 ? MUSTER_REFUSED_OUT_OF_RANGE_VALUE
                            : check_amount (order->amount, MUSTER_MAX_SHIFT);
}

static void
shift_morale (MusterPlay *play, const MusterOrder *order)
{
  muster_casualties_shift_morale (play, order->piece, order->amount, order->text);
}

static void
remove_piece (MusterPlay *play, const MusterOrder *order)
{
  muster_casualties_eliminate (play, order->piece, MUSTER_STATUS_REMOVED, order->text);
}

/* Where a piece comes on: the hex that the order names, or else the nearest to @near. */
static MusterHex
find_arrival (const MusterState *state, const MusterOrder *order, MusterHex near)
{
  return muster_hex_equal (order->hex, MUSTER_NOWHERE) ? muster_state_find_free_hex (state, near)
                                                       : order->hex;
}

static MusterRefusal
check_arrival (const MusterState *state, MusterHex hex, MusterPieceId id)
{
  return muster_hex_equal (hex, MUSTER_NOWHERE) ? MUSTER_REFUSED_FULL
                                                : muster_movement_check_landing (state, hex, id);
}

static MusterRefusal
check_restore (const MusterState *state, const MusterOrder *order)
{
  const MusterPiece *piece = &state->pieces[order->piece];

  if (piece->status <= MUSTER_STATUS_EMBEDDED)
    return MUSTER_REFUSED_STILL_ON_MAP;
  return check_arrival (state, find_arrival (state, order, piece->at), order->piece);
}

static void
restore (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  const MusterPiece *piece = &state->pieces[order->piece];

  muster_play_emit (
      play,
      &(MusterEvent){ MUSTER_EVENT_STATUS, order->piece, MUSTER_NOBODY, .text = order->text,
                      .status = { MUSTER_STATUS_ACTIVE, find_arrival (state, order, piece->at) } });
  if (piece->living == 0)
    muster_state_get_rules (state)->change_strength (
        play, order->piece, piece->majority, piece->rating.strength - piece->strength, NULL);
  muster_turns_admit (play, order->piece, TRUE);
}

/* Reinforcements with no hex come on beside the last of their side. */
static MusterHex
find_muster_point (const MusterState *state, const MusterOrder *order)
{
  MusterHex near =
      muster_hex_at (order->side % 2 == 0 ? 0 : state->map->columns - 1, state->map->rows / 2);

  for (guint id = 0; id < state->n_pieces; id++) {
    if (state->pieces[id].side == order->side && muster_state_is_on_map (state, id))
      near = state->pieces[id].at;
  }
  return find_arrival (state, order, near);
}

static MusterRefusal
check_reinforce (const MusterState *state, const MusterOrder *order)
{
  guint alike = 0;

  if (order->record == NULL || (guint) order->side >= state->sides->len)
    return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;

  for (guint id = 0; id < state->n_pieces; id++)
    alike += muster_piece_is_hero (&state->pieces[id]) == (order->record->hero != NULL);
  if (alike >= (order->record->hero != NULL ? MUSTER_MAX_HEROES : MUSTER_MAX_UNITS))
    return MUSTER_REFUSED_FULL;
  return check_arrival (state, find_muster_point (state, order), MUSTER_NOBODY);
}

static MusterRecord *
name_apart (const MusterState *state, const MusterRecord *record)
{
  g_autoptr (MusterNames) names = muster_names_new ();
  g_autofree char *name = NULL;

  for (guint id = 0; id < state->n_pieces; id++)
    g_free (muster_names_claim (names, muster_state_get_name (state, id)));
  name = muster_names_claim (names, record->name);
  return muster_record_rename (record, name);
}

static void
reinforce (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  g_autoptr (MusterRecord) record = name_apart (state, order->record);
  MusterPieceId id = state->n_pieces;

  muster_play_emit (
      play, &(MusterEvent){ MUSTER_EVENT_ENTER, id, MUSTER_NOBODY, .secret = order->hidden,
                            .enter = { record, order->side, find_muster_point (state, order),
                                       order->direction, muster_record_get_formation (record) } });
  muster_play_set_condition (play, id, MUSTER_CONDITION_HIDDEN, order->hidden);
  muster_state_get_rules (state)->rate (play, id);
  muster_turns_admit (play, id, TRUE);
}

static void
set_hidden (MusterPlay *play, const MusterOrder *order)
{
  muster_play_set_condition (play, order->piece, MUSTER_CONDITION_HIDDEN,
                             order->kind == MUSTER_ORDER_HIDE);
}

static MusterRefusal
check_paint (const MusterState *state, const MusterOrder *order)
{
  for (guint i = 0; i < order->n_hexes; i++) {
    if (!muster_map_contains (state->map, order->hexes[i]))
      return MUSTER_REFUSED_OFF_MAP;
  }
  if (order->terrain < MUSTER_UNCHANGED || order->terrain >= MUSTER_N_TERRAINS ||
      order->height < MUSTER_UNCHANGED || order->height > MUSTER_MAX_HEIGHT)
    return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
  return MUSTER_ALLOWED;
}

static void
paint_hex (MusterPlay *play, const MusterOrder *order, MusterHex hex)
{
  MusterCell cell = muster_map_get (play->state->map, hex);
  int terrain = order->terrain == MUSTER_UNCHANGED ? cell.terrain : order->terrain;
  int height = order->height == MUSTER_UNCHANGED ? cell.height : order->height;

  if (terrain != cell.terrain || height != cell.height)
    muster_play_emit (play,
                      &(MusterEvent){ MUSTER_EVENT_PAINT, MUSTER_NOBODY, MUSTER_NOBODY,
                                      .paint = { hex, terrain, height,
                                                 terrain == cell.terrain ? cell.blows : 0 } });
}

/* A piece whose ground has become impassable steps to the nearest that is not. */
static void
paint (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;

  for (guint i = 0; i < order->n_hexes; i++)
    paint_hex (play, order, order->hexes[i]);

  for (guint i = 0; i < order->n_hexes; i++) {
    MusterPieceId id = muster_state_get_occupant (state, order->hexes[i]);
    MusterHex refuge;

    if (id == MUSTER_NOBODY || muster_state_is_free (state, order->hexes[i], id))
      continue;
    refuge = muster_state_find_free_hex (state, order->hexes[i]);
    if (muster_map_contains (state->map, refuge))
      move_to (play, id, refuge);
  }
}

static MusterRefusal
check_house_rules (const MusterState *state, const MusterOrder *order)
{
  if (order->house == NULL || !muster_house_rules_in_range (order->house))
    return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
  if (state->round > 0 && !muster_house_rules_same_figures (order->house, &state->house))
    return MUSTER_REFUSED_FIXED_FIGURES;
  return MUSTER_ALLOWED;
}

static void
set_house_rules (MusterPlay *play, const MusterOrder *order)
{
  if (!muster_house_rules_equal (order->house, &play->state->house))
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_HOUSE_RULES, MUSTER_NOBODY, MUSTER_NOBODY,
                                            .house_rules = { order->house } });
}

static MusterRefusal
check_note (const MusterState *state, const MusterOrder *order)
{
  return order->text != NULL && *order->text != '\0' ? MUSTER_ALLOWED
                                                     : MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
}

static void
add_note (MusterPlay *play, const MusterOrder *order)
{
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_NOTE, MUSTER_NOBODY, MUSTER_NOBODY,
                                          .secret = TRUE, .text = order->text });
}

static MusterRefusal
check_draw (const MusterState *state, const MusterOrder *order)
{
  return state->winner == MUSTER_UNDECIDED ? MUSTER_ALLOWED : MUSTER_REFUSED_OVER;
}

static void
call_draw (MusterPlay *play, const MusterOrder *order)
{
  muster_turns_declare (play, MUSTER_DRAW);
}

static const Ruling rulings[] = {
  [MUSTER_ORDER_PLACE] = { NEEDS_IN_BATTLE, check_place, place },
  [MUSTER_ORDER_TURN] = { NEEDS_ON_MAP, check_turn, turn },
  [MUSTER_ORDER_SET_FORMATION] = { NEEDS_ON_MAP, check_formation, set_formation },
  [MUSTER_ORDER_EMBED] = { NEEDS_IN_BATTLE, check_embed, embed },
  [MUSTER_ORDER_INITIATIVE] = { NEEDS_IN_BATTLE, check_initiative, set_initiative },
  [MUSTER_ORDER_REORDER] = { NEEDS_BEGUN | NEEDS_ON_MAP, check_reorder, reorder },
  [MUSTER_ORDER_STRENGTH] = { NEEDS_BEGUN | NEEDS_ON_MAP, check_strength, change_strength },
  [MUSTER_ORDER_KILL] = { NEEDS_BEGUN | NEEDS_ON_MAP, check_kill, kill_members },
  [MUSTER_ORDER_MORALE] = { NEEDS_BEGUN | NEEDS_ON_MAP, check_morale, shift_morale },
  [MUSTER_ORDER_REMOVE] = { NEEDS_IN_BATTLE, NULL, remove_piece },
  [MUSTER_ORDER_RESTORE] = { NEEDS_BEGUN | NEEDS_PIECE, check_restore, restore },
  [MUSTER_ORDER_REINFORCE] = { 0, check_reinforce, reinforce },
  [MUSTER_ORDER_HIDE] = { NEEDS_PIECE, NULL, set_hidden },
  [MUSTER_ORDER_REVEAL] = { NEEDS_PIECE, NULL, set_hidden },
  [MUSTER_ORDER_PAINT] = { 0, check_paint, paint },
  [MUSTER_ORDER_HOUSE_RULES] = { 0, check_house_rules, set_house_rules },
  [MUSTER_ORDER_NOTE] = { NEEDS_BEGUN, check_note, add_note },
  [MUSTER_ORDER_DRAW] = { NEEDS_BEGUN, check_draw, call_draw },
};

static gboolean
has_piece_for (const MusterState *state, MusterPieceId id, Needs needs)
{
  if (needs & NEEDS_ON_MAP)
    return muster_state_is_on_map (state, id);
  if (needs & NEEDS_IN_BATTLE)
    return muster_state_has_piece (state, id) && state->pieces[id].status <= MUSTER_STATUS_EMBEDDED;
  return !(needs & NEEDS_PIECE) || muster_state_has_piece (state, id);
}

MusterRefusal
muster_rulings_check (const MusterState *state, const MusterOrder *order)
{
  const Ruling *ruling = &rulings[order->kind];

  if ((ruling->needs & NEEDS_BEGUN) && state->round == 0)
    return MUSTER_REFUSED_NOT_BEGUN;
  if (!has_piece_for (state, order->piece, ruling->needs))
    return MUSTER_REFUSED_NOT_ON_MAP;
  return ruling->check != NULL ? ruling->check (state, order) : MUSTER_ALLOWED;
}

void
muster_rulings_execute (MusterPlay *play, const MusterOrder *order)
{
  play->by_gm = TRUE;
  rulings[order->kind].execute (play, order);
  play->by_gm = FALSE;
}
