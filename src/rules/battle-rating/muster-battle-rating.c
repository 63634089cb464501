/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battle-rating/muster-battle-rating.h"

#include "battle/muster-movement.h"
#include "rules/battle-rating/muster-br-private.h"

#include <glib/gi18n.h>

#define FAST_SPEED 2 /* of a flying unit, and of a charge */

struct _MusterBattleRating {
  MusterRules parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterBattleRating, muster_battle_rating, MUSTER_TYPE_RULES)

static MusterFixed
get_worth (const MusterHouseRules *house, const MusterStats *stats)
{
  return house->ratings[stats->cr];
}

MusterFixed
muster_br_get_mount_worth (const MusterState *state, const MusterRecord *record)
{
  return record->mount != NULL ? get_worth (&state->house, record->mount) : 0;
}

int
muster_br_get_hero_attribute (const MusterHouseRules *house, const MusterHeroSheet *hero)
{
  int score = hero->scores[hero->primary];

  return house->hero_score ? score : muster_score_modifier (score);
}

static int
get_record_range (const MusterRecord *record)
{
  int range = MUSTER_BR_BOW_RANGE;

  if (record->hero != NULL)
    return record->role == MUSTER_ROLE_RANGED   ? MUSTER_BR_BOW_RANGE
           : record->role == MUSTER_ROLE_CASTER ? 2
                                                : 1;

  for (guint i = 0; i < record->n_troops; i++) {
    const MusterTroop *troop = &record->troops[i];

    if (!troop->arms.has_bow)
      range = MIN (range, troop->arms.long_range > 0 || troop->stats->caster ? 2 : 1);
  }
  return range;
}

static MusterFixed
get_troop_worth (const MusterHouseRules *house, const MusterRecord *record, guint troop)
{
  if (record->hero == NULL)
    return get_worth (house, record->troops[troop].stats);
  return MUSTER_FIXED_ONE *
         MAX (0, record->hero->level + muster_br_get_hero_attribute (house, record->hero));
}

static void
rate (MusterPlay *play, MusterPieceId id)
{
  const MusterState *state = play->state;
  const MusterRecord *record = state->pieces[id].record;
  MusterFixed total = 0;

  for (guint i = 0; i < record->n_troops; i++) {
    MusterFixed each = get_troop_worth (&state->house, record, i);

    muster_play_emit (
        play, &(MusterEvent){ MUSTER_EVENT_WORTH, id, MUSTER_NOBODY, .worth = { i, each } });
    total += record->troops[i].count * (each + muster_br_get_mount_worth (state, record));
  }

  muster_casualties_rate (
      play, id,
      (MusterRating){
          .strength = muster_fixed_floor (total / state->house.divisor),
          .speed = record->unit != NULL && record->unit->speed > 0 ? record->unit->speed : 1,
          .charge = record->cavalry ? FAST_SPEED : 0,
          .range = get_record_range (record),
      });
}

static gint64
get_lent (const MusterState *state, MusterPieceId hero, MusterPieceId host)
{
  gboolean alike = state->pieces[hero].record->role == state->pieces[host].record->role;

  return muster_floor_div (state->pieces[hero].strength * (alike ? 100 : state->house.unlike_share),
                           100);
}

static gboolean
get_fixed_initiative (const MusterState *state, MusterPieceId id, int *initiative)
{
  const MusterPiece *piece = &state->pieces[id];

  *initiative =
      MUSTER_BR_BASE_INITIATIVE + muster_piece_get_morale (piece) +
      muster_score_modifier (muster_piece_get_majority (piece)->stats->scores[MUSTER_ABILITY_CHA]);
  return !muster_piece_is_hero (piece);
}

static gboolean
has_morale (const MusterHouseRules *house)
{
  return TRUE;
}

/* Flight comes and goes with those who cannot fly, so it is no part of the rating. */
int
muster_br_get_speed (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterUnitSheet *unit = piece->record->unit;

  if (unit != NULL && unit->speed == 0 && muster_state_is_flying (state, id))
    return FAST_SPEED;
  return MAX (piece->rating.speed, state->house.free_charge ? piece->rating.charge : 0);
}

static int
get_allowance (const MusterState *state, MusterPieceId id, gboolean dashing)
{
  int speed = muster_br_get_speed (state, id);

  return MAX (speed, state->pieces[id].rating.charge) * (dashing ? 2 : 1);
}

static MusterRefusal
step (const MusterState *state, MusterDirection direction, MusterStride *stride)
{
  MusterHex next = muster_hex_step (stride->at, direction);
  gboolean difficult = FALSE;
  MusterRefusal refusal = muster_movement_check_entry (state, next, &difficult);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (muster_movement_is_pinned (state, stride->at))
    return MUSTER_REFUSED_ENGAGED;
  if (stride->spent >=
      get_allowance (state, state->turn.piece, state->turn.action == MUSTER_ACTION_DASH))
    return MUSTER_REFUSED_TOO_FAR;

  stride->spent++;
  stride->halted = difficult || muster_movement_is_pinned (state, next);
  return MUSTER_ALLOWED;
}

static gboolean
is_charge (const MusterState *state, MusterHex end)
{
  int side = muster_state_get_actor (state)->side;

  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];

    if (piece->side != side && piece->status == MUSTER_STATUS_ACTIVE &&
        muster_hex_distance (end, piece->at) < muster_hex_distance (state->turn.origin, piece->at))
      return TRUE;
  }
  return FALSE;
}

static MusterRefusal
check_stop (const MusterState *state, const MusterStride *stride)
{
  int walk = muster_br_get_speed (state, state->turn.piece) *
             (state->turn.action == MUSTER_ACTION_DASH ? 2 : 1);

  return stride->spent <= walk || is_charge (state, stride->at) ? MUSTER_ALLOWED
                                                                : MUSTER_REFUSED_NO_CHARGE;
}

static int
get_range (const MusterState *state, MusterPieceId id)
{
  return state->pieces[id].rating.range;
}

static void
muster_battle_rating_class_init (MusterBattleRatingClass *klass)
{
  MusterRulesClass *rules = MUSTER_RULES_CLASS (klass);

  rules->key = "battle-rating";
  rules->title = N_ ("Battle Rating");
  rules->summary =
      N_ ("Quick: one number for each unit, one contest of d20s for each attack, and morale");
  rules->strength_label = N_ ("BR");
  rules->pace_option = "divisor";
  rules->features = MUSTER_FEATURE_PINNING;

  rules->get_worth = get_worth;
  rules->rate = rate;
  rules->get_lent = get_lent;
  rules->get_fixed_initiative = get_fixed_initiative;
  rules->has_morale = has_morale;
  rules->get_allowance = get_allowance;
  rules->step = step;
  rules->check_stop = check_stop;
  rules->check = muster_br_check;
  rules->execute = muster_br_execute;
  rules->preview = muster_br_preview;
  rules->estimate = muster_br_estimate;
  rules->get_range = get_range;
  rules->react = muster_br_react;
  rules->change_strength = muster_br_change_strength;
  rules->kill = muster_br_kill;
  rules->get_area_loss = muster_br_get_area_loss;
  rules->follow_loss = muster_br_follow_loss;
  rules->describe = muster_br_describe;
  rules->format_strength = muster_br_format_strength;
  rules->list_tables = muster_br_list_tables;
  rules->list_brief = muster_br_list_brief;

  muster_br_prepare_odds ();
}

static void
muster_battle_rating_init (MusterBattleRating *self)
{
}
