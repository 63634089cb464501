/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hit-dice/muster-hd-private.h"

#include "battle/muster-area.h"

static int
count_living (const MusterRanks *ranks, int count, gint64 strength)
{
  gint64 dead = (ranks->full - strength) * MUSTER_FIXED_ONE / MAX (1, ranks->worth);

  return strength == 0 ? 0 : MAX (1, count - dead);
}

/* Returns: how much of @change the troop could not take */
static gint64
change_troop (MusterPlay *play, MusterPieceId id, guint troop, gint64 change)
{
  const MusterRanks *ranks = &muster_state_get_ranks (play->state, id)[troop];
  gint64 strength = CLAMP (ranks->strength + change, 0, ranks->full);
  gint64 rest = ranks->strength + change - strength;
  int living = count_living (ranks, play->state->pieces[id].record->troops[troop].count, strength);

  /* The GM may have killed more than the damage accounts for, and more must not bring them back. */
  muster_casualties_set_ranks (play, id, troop, strength,
                               change < 0 ? MIN (living, ranks->living)
                                          : MAX (living, ranks->living));
  return rest;
}

static void
total_up (MusterPlay *play, MusterPieceId id, const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];
  const MusterRanks *ranks = muster_state_get_ranks (play->state, id);
  gint64 strength = 0;

  for (guint i = 0; i < piece->record->n_troops; i++)
    strength += ranks[i].strength;
  muster_casualties_set_strength (
      play, id, strength,
      piece->living > 0 ? muster_state_find_majority (play->state, id) : piece->majority, reason);
}

/* What is left over of a loss falls on the next largest group. Healing goes on as they are listed.
 */
void
muster_hd_change_strength (MusterPlay *play, MusterPieceId id, guint troop, gint64 change,
                           const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];
  gint64 rest = change_troop (play, id, troop, change);

  for (guint i = 0; rest != 0 && i < piece->record->n_troops; i++)
    rest =
        change_troop (play, id, rest < 0 ? muster_state_find_majority (play->state, id) : i, rest);
  total_up (play, id, reason);
}

void
muster_hd_kill (MusterPlay *play, MusterPieceId id, guint troop, int count, const char *reason)
{
  const MusterRanks *ranks = &muster_state_get_ranks (play->state, id)[troop];
  int living = ranks->living - count;
  gint64 dead = play->state->pieces[id].record->troops[troop].count - living;
  gint64 strength = ranks->full + muster_fixed_floor (-dead * ranks->worth);

  muster_casualties_set_ranks (play, id, troop,
                               living == 0 ? 0 : MIN (MAX (1, strength), ranks->strength), living);
  total_up (play, id, reason);
}

void
muster_hd_follow_loss (MusterPlay *play, MusterPieceId id, MusterPieceId by)
{
  if (play->state->house.half_morale)
    muster_casualties_test_half (play, id);
}

/* The multiplier works on the damage, so that no more can die than were caught. */
gint64
muster_hd_get_area_loss (const MusterState *state, MusterPieceId id, guint troop, int caught,
                         gint64 damage)
{
  gint64 loss = muster_area_get_worth (state, id, troop, caught, damage * state->house.multiplier);

  return MIN (loss, muster_state_get_ranks (state, id)[troop].strength);
}
