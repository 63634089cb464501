/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-casualties.h"

#include "battle/muster-heroes.h"

MusterRefusal
muster_casualties_check_target (const MusterState *state, MusterPieceId target)
{
  if (!muster_state_is_on_map (state, target))
    return MUSTER_REFUSED_NO_TARGET;
  return state->pieces[target].side == muster_state_get_actor (state)->side ? MUSTER_REFUSED_FRIEND
                                                                            : MUSTER_ALLOWED;
}

void
muster_casualties_rate (MusterPlay *play, MusterPieceId id, MusterRating figures)
{
  const MusterRecord *record = play->state->pieces[id].record;
  const MusterUnitSheet *unit = record->unit;
  guint majority = muster_state_find_majority (play->state, id);
  int charisma = record->troops[majority].stats->scores[MUSTER_ABILITY_CHA];

  if (unit != NULL)
    figures.morale_modifier =
        muster_score_modifier (unit->commander != NULL ? unit->charisma : charisma);
  muster_play_emit (
      play,
      &(MusterEvent){
          MUSTER_EVENT_RATING, id, MUSTER_NOBODY,
          .rating = { figures, unit != NULL ? muster_unit_sheet_get_rung (unit) : 0, majority } });
}

void
muster_casualties_set_ranks (MusterPlay *play, MusterPieceId id, guint troop, gint64 strength,
                             int living)
{
  const MusterRanks *ranks = &muster_state_get_ranks (play->state, id)[troop];

  if (strength != ranks->strength || living != ranks->living)
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_RANKS, id, MUSTER_NOBODY,
                                            .ranks = { troop, strength, living } });
}

void
muster_casualties_set_strength (MusterPlay *play, MusterPieceId id, gint64 strength, guint majority,
                                const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];

  muster_play_emit (play,
                    &(MusterEvent){ MUSTER_EVENT_STRENGTH, id, MUSTER_NOBODY, .text = reason,
                                    .strength = { piece->strength, strength, piece->lent,
                                                  muster_piece_get_count (piece), majority } });
  if (piece->living == 0)
    muster_casualties_eliminate (
        play, id, muster_piece_is_hero (piece) ? MUSTER_STATUS_DOWN : MUSTER_STATUS_DESTROYED,
        NULL);
}

void
muster_casualties_eliminate (MusterPlay *play, MusterPieceId id, MusterStatus status,
                             const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];
  MusterHex at = piece->host != MUSTER_NOBODY ? play->state->pieces[piece->host].at : piece->at;

  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_STATUS, id, MUSTER_NOBODY, .text = reason,
                                          .status = { status, at } });
  muster_play_set_condition (play, id, MUSTER_CONDITION_DEFENDING | MUSTER_CONDITION_GUARDING,
                             FALSE);
  muster_heroes_strand (play, id);
}

void
muster_casualties_shift_morale (MusterPlay *play, MusterPieceId id, int shift, const char *reason)
{
  const MusterPiece *piece = &play->state->pieces[id];
  int rung = muster_rung_shift (piece->rung, shift);

  muster_play_emit (
      play, &(MusterEvent){
                MUSTER_EVENT_MORALE, id, MUSTER_NOBODY, .text = reason,
                .morale = { rung, muster_rung_morale (rung, piece->rating.morale_modifier) } });
}

gboolean
muster_casualties_check_morale (MusterPlay *play, MusterPieceId id, MusterCheck reason, int dc)
{
  MusterEvent event = {
    MUSTER_EVENT_CHECK, id, MUSTER_NOBODY,
    .check = { reason, muster_casualties_get_morale_roll (&play->state->pieces[id], play->leanings),
               dc }
  };

  muster_play_roll_d20 (play, id, MUSTER_PURPOSE_MORALE, &event.check.roll);
  event.check.passed = muster_d20_total (&event.check.roll) >= dc;
  muster_play_emit (play, &event);
  return event.check.passed;
}

void
muster_casualties_test_half (MusterPlay *play, MusterPieceId id)
{
  const MusterPiece *piece = &play->state->pieces[id];

  if (piece->status != MUSTER_STATUS_ACTIVE ||
      !muster_casualties_falls_to_half (piece, piece->strength))
    return;

  muster_play_set_condition (play, id, MUSTER_CONDITION_TESTED, TRUE);
  if (!muster_casualties_check_morale (play, id, MUSTER_CHECK_HALF_STRENGTH,
                                       MUSTER_HALF_STRENGTH_DC))
    muster_casualties_eliminate (play, id, MUSTER_STATUS_FLED, NULL);
}
