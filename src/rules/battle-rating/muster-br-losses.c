/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battle-rating/muster-br-private.h"

#include "battle/muster-area.h"

gboolean
muster_br_is_destroyed_at (const MusterState *state, const MusterPiece *piece, gint64 strength)
{
  /* A lone hero makes no morale checks, so nothing else could ever take one off the map. */
  return strength <= 0 && (!state->house.fight_on || muster_piece_is_hero (piece));
}

/* A group shrinks with the troop BR, rounded up. While the unit stands, one of its majority lives.
 */
static int
count_living (const MusterPiece *piece, guint troop, gint64 strength)
{
  gint64 full = piece->rating.strength;
  int count = piece->record->troops[troop].count;

  if (strength >= full)
    return count;
  if (strength <= 0)
    return troop == piece->majority;
  return (count * strength + full - 1) / full;
}

void
muster_br_change_strength (MusterPlay *play, MusterPieceId id, guint troop, gint64 change,
                           const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (play->state, id);
  gint64 strength = CLAMP (piece->strength + change, -MUSTER_MAX_STRENGTH, MUSTER_MAX_STRENGTH);
  gboolean destroyed = change < 0 && muster_br_is_destroyed_at (play->state, piece, strength);

  /* The GM may have killed more than the BR accounts for, and a loss must not bring them back. */
  for (guint i = 0; i < piece->record->n_troops; i++) {
    int living = destroyed ? 0 : count_living (piece, i, strength);

    muster_casualties_set_ranks (
        play, id, i, 0, change < 0 ? MIN (living, ranks[i].living) : MAX (living, ranks[i].living));
  }
  muster_casualties_set_strength (play, id, destroyed ? 0 : strength, piece->majority, reason);
}

/* Returns: the whole BR that the dead of a troop were worth, once only @living are left */
static gint64
get_dead_worth (const MusterState *state, MusterPieceId id, guint troop, int living)
{
  const MusterRecord *record = state->pieces[id].record;
  MusterFixed each =
      muster_state_get_ranks (state, id)[troop].worth + muster_br_get_mount_worth (state, record);

  return muster_fixed_floor ((record->troops[troop].count - living) * each / state->house.divisor);
}

/* The loss is a difference of totals, so that the fractions of several small kills add up. */
void
muster_br_kill (MusterPlay *play, MusterPieceId id, guint troop, int count, const char *reason)
{
  const MusterState *state = play->state;
  const MusterPiece *piece = &state->pieces[id];
  const MusterRanks *ranks = &muster_state_get_ranks (state, id)[troop];
  gint64 loss = get_dead_worth (state, id, troop, ranks->living - count) -
                get_dead_worth (state, id, troop, ranks->living);
  gint64 strength = MAX (piece->strength - loss, -MUSTER_MAX_STRENGTH);

  if (loss > 0 && muster_br_is_destroyed_at (state, piece, strength)) {
    muster_br_change_strength (play, id, troop, -loss, reason);
    return;
  }

  muster_casualties_set_ranks (play, id, troop, 0, ranks->living - count);
  muster_casualties_set_strength (play, id, piece->living > 0 ? strength : 0, piece->majority,
                                  reason);
}

static void
shake_friends (MusterPlay *play, const MusterPiece *lost)
{
  const MusterState *state = play->state;

  for (guint i = 0; i < state->n_ordered; i++) {
    MusterPieceId id = state->order[i];
    const MusterPiece *piece = &state->pieces[id];

    if (piece->status == MUSTER_STATUS_ACTIVE && piece->side == lost->side &&
        !muster_piece_is_hero (piece) &&
        muster_hex_distance (piece->at, lost->at) <= MUSTER_BR_FRIEND_LOST_HEXES &&
        !muster_casualties_check_morale (play, id, MUSTER_CHECK_FRIEND_LOST,
                                         MUSTER_BR_FRIEND_LOST_DC))
      muster_play_set_condition (play, id, MUSTER_CONDITION_SHAKEN, TRUE);
  }
}

void
muster_br_follow_loss (MusterPlay *play, MusterPieceId id, MusterPieceId by)
{
  const MusterState *state = play->state;
  const MusterPiece *victor = &state->pieces[by];

  if (state->house.ua_casualties)
    muster_casualties_test_half (play, id);
  if (muster_state_is_on_map (state, id))
    return;

  if (state->house.victory_morale && victor->side != state->pieces[id].side &&
      !muster_piece_is_hero (victor) && victor->rung < MUSTER_TOP_RUNG)
    muster_casualties_shift_morale (play, by, 1, NULL);
  if (state->house.ua_casualties)
    shake_friends (play, &state->pieces[id]);
}

static gboolean
may_rout (const MusterPiece *piece, MusterHit hit)
{
  return hit == MUSTER_HIT_HEAVY && !muster_piece_is_hero (piece);
}

void
muster_br_suffer_hit (MusterPlay *play, MusterPieceId id, MusterHit hit, MusterPieceId by)
{
  const MusterState *state = play->state;

  muster_br_change_strength (play, id, 0, -muster_br_get_loss (&state->house, hit), NULL);
  if (muster_state_is_on_map (state, id) && may_rout (&state->pieces[id], hit) &&
      !muster_casualties_check_morale (play, id, MUSTER_CHECK_ROUT, state->house.rout_dc))
    muster_casualties_eliminate (play, id, MUSTER_STATUS_FLED, NULL);
  muster_br_follow_loss (play, id, by);
}

double
muster_br_get_standing_chance (const MusterState *state, const MusterPiece *piece, MusterHit hit,
                               const MusterLeaning *leanings)
{
  gint64 strength = piece->strength - muster_br_get_loss (&state->house, hit);
  double chance = 1;

  if (muster_br_is_destroyed_at (state, piece, strength))
    return 0;
  if (may_rout (piece, hit))
    chance *= muster_casualties_get_morale_chance (piece, leanings, state->house.rout_dc);
  if (state->house.ua_casualties && muster_casualties_falls_to_half (piece, strength))
    chance *= muster_casualties_get_morale_chance (piece, leanings, MUSTER_HALF_STRENGTH_DC);
  return chance;
}

gint64
muster_br_get_area_loss (const MusterState *state, MusterPieceId id, guint troop, int caught,
                         gint64 damage)
{
  return muster_area_get_worth (state, id, troop, caught, damage) / state->house.divisor;
}
