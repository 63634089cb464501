/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hit-dice/muster-hit-dice.h"

#include "battle/muster-movement.h"
#include "rules/hit-dice/muster-hd-private.h"

#include <glib/gi18n.h>

#define LEAST_PERCENT 10

struct _MusterHitDice {
  MusterRules parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterHitDice, muster_hit_dice, MUSTER_TYPE_RULES)

int
muster_hd_get_size_percent (MusterSize size)
{
  static const int percents[MUSTER_N_SIZES] = { -50, -25, 0, 25, 50, 150 };

  return percents[size];
}

static MusterFixed
get_worth (const MusterHouseRules *house, const MusterStats *stats)
{
  int percent =
      100 + muster_hd_get_size_percent (stats->size) +
      MUSTER_HD_PERCENT_A_MODIFIER * muster_score_modifier (stats->scores[MUSTER_ABILITY_CON]);

  return (MusterFixed) stats->hit_dice * MAX (LEAST_PERCENT, percent);
}

static void
rate (MusterPlay *play, MusterPieceId id)
{
  const MusterRecord *record = play->state->pieces[id].record;
  gint64 total = 0;

  for (guint i = 0; i < record->n_troops; i++) {
    MusterFixed each = get_worth (&play->state->house, record->troops[i].stats);
    gint64 full = MAX (1, muster_fixed_floor (record->troops[i].count * each));

    muster_play_emit (
        play, &(MusterEvent){ MUSTER_EVENT_WORTH, id, MUSTER_NOBODY, .worth = { i, each, full } });
    total += full;
  }
  muster_casualties_rate (play, id, (MusterRating){ .strength = total });
}

static gint64
get_lent (const MusterState *state, MusterPieceId hero, MusterPieceId host)
{
  return state->pieces[hero].strength;
}

static gboolean
has_morale (const MusterHouseRules *house)
{
  return house->half_morale;
}

int
muster_hd_get_speed (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  const MusterStats *stats = piece->record->mount != NULL
                                 ? piece->record->mount
                                 : muster_piece_get_majority (piece)->stats;

  return stats->fly > stats->speed && muster_state_is_flying (state, id) ? stats->fly
                                                                         : stats->speed;
}

static int
get_allowance (const MusterState *state, MusterPieceId id, gboolean dashing)
{
  return muster_hd_get_speed (state, id) * (dashing ? 2 : 1);
}

static MusterRefusal
step (const MusterState *state, MusterDirection direction, MusterStride *stride)
{
  const MusterPiece *piece = muster_state_get_actor (state);
  MusterHex next = muster_hex_step (stride->at, direction);
  gboolean difficult = FALSE;
  MusterRefusal refusal = muster_movement_check_entry (state, next, &difficult);
  MusterPieceId occupant;
  int allowance;
  int cost;

  if (refusal != MUSTER_ALLOWED)
    return refusal;

  occupant = muster_state_get_occupant (state, next);
  difficult |= occupant != MUSTER_NOBODY && occupant != state->turn.piece;
  cost = state->map->scale *
         (1 + difficult +
          (direction != piece->facing && piece->formation != MUSTER_FORMATION_SKIRMISH));
  allowance = get_allowance (state, state->turn.piece, state->turn.action == MUSTER_ACTION_DASH);
  if (allowance == 0 || (stride->spent > 0 && stride->spent + cost > allowance))
    return MUSTER_REFUSED_TOO_FAR;

  stride->spent = MIN (stride->spent + cost, allowance);
  return MUSTER_ALLOWED;
}

static int
get_range (const MusterState *state, MusterPieceId id)
{
  const MusterArms *arms = &muster_piece_get_majority (&state->pieces[id])->arms;

  return MAX (arms->has_melee, arms->long_range / state->map->scale);
}

static int
get_turning_cost (const MusterState *state)
{
  MusterFormation formation = muster_state_get_actor (state)->formation;
  int speed = muster_hd_get_speed (state, state->turn.piece);

  return formation == MUSTER_FORMATION_CLOSE  ? speed
         : formation == MUSTER_FORMATION_OPEN ? speed / 2
                                              : 0;
}

static MusterRefusal
check (const MusterState *state, const MusterOrder *order)
{
  const MusterPiece *piece = muster_state_get_actor (state);

  switch (order->kind) {
  case MUSTER_ORDER_ATTACK:
    return muster_hd_check_attack (state, order);
  case MUSTER_ORDER_BREAKTHROUGH:
    return muster_hd_check_breakthrough (state, order);
  case MUSTER_ORDER_FACE:
    if (order->direction == piece->facing)
      return MUSTER_REFUSED_ALREADY_FACING;
    return get_turning_cost (state) <= muster_state_get_movement_left (state)
               ? MUSTER_ALLOWED
               : MUSTER_REFUSED_CANNOT_TURN;
  case MUSTER_ORDER_FORMATION:
    if (muster_state_is_engaged (state, state->turn.piece))
      return MUSTER_REFUSED_FORMATION_ENGAGED;
    return muster_piece_check_formation (piece, order->formation);
  default:
    return MUSTER_ALLOWED;
  }
}

static void
execute (MusterPlay *play, const MusterOrder *order)
{
  MusterPieceId id = play->state->turn.piece;

  switch (order->kind) {
  case MUSTER_ORDER_ATTACK:
    muster_hd_attack (play, order);
    break;
  case MUSTER_ORDER_BREAKTHROUGH:
    muster_hd_break_through (play, order);
    break;
  case MUSTER_ORDER_FACE:
    muster_play_emit (
        play, &(MusterEvent){ MUSTER_EVENT_FACE, id, MUSTER_NOBODY,
                              .face = { order->direction, get_turning_cost (play->state) } });
    break;
  case MUSTER_ORDER_FORMATION:
    muster_play_take_action (play, MUSTER_ACTION_FORMATION, MUSTER_NOBODY);
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_FORMATION, id, MUSTER_NOBODY,
                                            .formation = { order->formation } });
    break;
  default:
    muster_play_take_action (play, MUSTER_ACTION_DISENGAGE, MUSTER_NOBODY);
  }
}

static void
preview (const MusterState *state, const MusterOrder *order, MusterPreview *odds)
{
  if (order->kind == MUSTER_ORDER_ATTACK)
    muster_hd_preview_attack (state, order, odds);
  else if (order->kind == MUSTER_ORDER_BREAKTHROUGH)
    muster_hd_preview_breakthrough (state, order, odds);
}

static MusterEdges
get_save_edges (const MusterPiece *piece, MusterAbility ability)
{
  static const MusterEdges formations[MUSTER_N_FORMATIONS] = { MUSTER_EDGE_SKIRMISH, 0,
                                                               MUSTER_EDGE_CLOSE };

  if (ability != MUSTER_ABILITY_DEX)
    return 0;
  return formations[piece->formation] |
         (muster_piece_has (piece, MUSTER_CONDITION_DEFENDING) ? MUSTER_EDGE_BRACED : 0);
}

static void
muster_hit_dice_class_init (MusterHitDiceClass *klass)
{
  MusterRulesClass *rules = MUSTER_RULES_CLASS (klass);

  rules->key = "hit-dice";
  rules->title = N_ ("Hit Dice");
  rules->summary =
      N_ ("Detailed: real attacks against AC, with formations, facing and breakthroughs");
  rules->strength_label = N_ ("Hit points");
  rules->pace_option = "multiplier";
  rules->features = MUSTER_FEATURE_FACING | MUSTER_FEATURE_FORMATIONS |
                    MUSTER_FEATURE_BREAKTHROUGH | MUSTER_FEATURE_WEAPONS |
                    MUSTER_FEATURE_TROOP_STRENGTH | MUSTER_FEATURE_FEET | MUSTER_FEATURE_REACTIONS;

  rules->get_worth = get_worth;
  rules->rate = rate;
  rules->get_lent = get_lent;
  rules->has_morale = has_morale;
  rules->get_allowance = get_allowance;
  rules->step = step;
  rules->check = check;
  rules->execute = execute;
  rules->preview = preview;
  rules->estimate = muster_hd_estimate;
  rules->get_range = get_range;
  rules->react = muster_hd_react;
  rules->change_strength = muster_hd_change_strength;
  rules->kill = muster_hd_kill;
  rules->get_area_loss = muster_hd_get_area_loss;
  rules->follow_loss = muster_hd_follow_loss;
  rules->get_save_edges = get_save_edges;
  rules->describe = muster_hd_describe;
  rules->format_strength = muster_hd_format_strength;
  rules->list_tables = muster_hd_list_tables;
  rules->list_brief = muster_hd_list_brief;
}

static void
muster_hit_dice_init (MusterHitDice *self)
{
}
