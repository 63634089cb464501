/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-area.h"

#include "battle/muster-casualties.h"

/* Ranks fill about half the ground that they stand on. */
#define SQUARE_FEET_A_SPACE 50

MusterAreaEffect
muster_area_propose (const MusterState *state, MusterPieceId id, const MusterAreaAction *action,
                     MusterPieceId target)
{
  const MusterPiece *victim = &state->pieces[target];
  gint64 users = muster_state_get_ranks (state, id)[state->pieces[id].majority].living;
  int each =
      MAX (1, action->area / (SQUARE_FEET_A_SPACE * muster_piece_get_majority (victim)->space));

  return (MusterAreaEffect){
    .caught = MIN (users * each, muster_state_get_ranks (state, target)[victim->majority].living),
    .damage = action->damage,
    .save = action->save,
    .dc = action->dc,
    .half = action->half,
    .action = action,
  };
}

static MusterPieceId
get_user (const MusterState *state, const MusterOrder *order)
{
  return order->piece == MUSTER_NOBODY ? state->turn.piece : order->piece;
}

static gboolean
needs_recharge (const MusterAreaEffect *area)
{
  return area->action != NULL && area->action->recharge != MUSTER_RECHARGE_AT_WILL;
}

static MusterRefusal
check_user (const MusterState *state, MusterPieceId id)
{
  if (id == state->turn.piece)
    return state->turn.action == MUSTER_ACTION_NONE ? MUSTER_ALLOWED : MUSTER_REFUSED_ACTED;
  if (!muster_state_has_piece (state, id) || state->pieces[id].host != state->turn.piece)
    return MUSTER_REFUSED_NOT_EMBEDDED;
  return muster_piece_has (&state->pieces[id], MUSTER_CONDITION_CAST) ? MUSTER_REFUSED_CAST
                                                                      : MUSTER_ALLOWED;
}

MusterRefusal
muster_area_check (const MusterState *state, const MusterOrder *order)
{
  const MusterAreaEffect *area = order->area;
  MusterPieceId id = get_user (state, order);
  MusterRefusal refusal = check_user (state, id);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (!muster_state_is_on_map (state, order->target))
    return MUSTER_REFUSED_NO_TARGET;
  if (area == NULL || area->damage.dice == NULL || area->caught < 1 || area->dc < 0 ||
      area->dc > MUSTER_MAX_BONUS || order->troop >= state->pieces[order->target].record->n_troops)
    return MUSTER_REFUSED_OUT_OF_RANGE_VALUE;
  if (area->caught > muster_state_get_ranks (state, order->target)[order->troop].living)
    return MUSTER_REFUSED_TOO_MANY;
  if (needs_recharge (area) && muster_piece_has (&state->pieces[id], MUSTER_CONDITION_SPENT))
    return MUSTER_REFUSED_SPENT;
  return MUSTER_ALLOWED;
}

static const MusterStats *
get_victims (const MusterState *state, const MusterOrder *order)
{
  return state->pieces[order->target].record->troops[order->troop].stats;
}

/* Returns: the save, yet to be rolled */
static MusterD20
get_save (const MusterState *state, const MusterOrder *order)
{
  const MusterRulesClass *rules = muster_state_get_rules (state);
  MusterD20 save = { .bonus =
                         muster_stats_get_save (get_victims (state, order), order->area->save) };

  if (rules->get_save_edges != NULL)
    save.edges = rules->get_save_edges (&state->pieces[order->target], order->area->save);
  muster_d20_lean (&save, order->leanings, MUSTER_ROLL_OTHER);
  return save;
}

/* Returns: what each one caught takes of @rolled */
static gint64
get_damage (const MusterState *state, const MusterOrder *order, gint64 rolled, gboolean saved)
{
  const MusterAreaEffect *area = order->area;

  if (saved)
    rolled = area->half ? rolled / 2 : 0;
  return muster_casualties_resist (get_victims (state, order), area->damage.type, !area->nonmagical,
                                   rolled);
}

static gint64
get_loss (const MusterState *state, const MusterOrder *order, gint64 damage)
{
  return muster_state_get_rules (state)->get_area_loss (state, order->target, order->troop,
                                                        order->area->caught, damage);
}

MusterAreaOutlook
muster_area_foresee (const MusterState *state, const MusterOrder *order)
{
  double mean = muster_dice_get_mean (order->area->damage.dice);
  gint64 rolled = (gint64) CLAMP (mean, 0, MUSTER_MAX_DAMAGE);
  MusterD20 save = get_save (state, order);
  int ways = muster_d20_ways_at_least (save.edges, order->area->dc - muster_d20_total (&save));

  return (MusterAreaOutlook){
    .rolled = rolled,
    .loss = get_loss (state, order, get_damage (state, order, rolled, FALSE)),
    .loss_if_saved = get_loss (state, order, get_damage (state, order, rolled, TRUE)),
    .save_chance = order->area->dc > 0 ? (double) ways / MUSTER_D20_WAYS : 0,
  };
}

static void
pay_for (MusterPlay *play, MusterPieceId id, const MusterOrder *order)
{
  if (id == play->state->turn.piece)
    muster_play_take_action (play, MUSTER_ACTION_AREA, order->target);
  else
    muster_play_set_condition (play, id, MUSTER_CONDITION_CAST, TRUE);
  if (needs_recharge (order->area))
    muster_play_set_condition (play, id, MUSTER_CONDITION_SPENT, TRUE);
}

static void
inflict (MusterPlay *play, const MusterOrder *order, gint64 damage)
{
  const MusterRulesClass *rules = muster_state_get_rules (play->state);
  gint64 loss = get_loss (play->state, order, damage);

  if (loss > 0) {
    rules->change_strength (play, order->target, order->troop, -loss, NULL);
    rules->follow_loss (play, order->target, play->state->turn.piece);
  }
}

void
muster_area_execute (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  const MusterAreaEffect *area = order->area;
  MusterPieceId id = get_user (state, order);
  g_autoptr (GString) account = NULL;
  MusterEvent event = { MUSTER_EVENT_AREA, id, order->target,
                        .text = order->text == NULL && area->action != NULL ? area->action->name
                                                                            : order->text,
                        .area = { .troop = order->troop,
                                  .caught = area->caught,
                                  .ability = area->save,
                                  .dc = area->dc,
                                  .typed = muster_play_is_typed (play, id) } };
  gint64 damage;

  pay_for (play, id, order);
  damage = muster_play_roll_dice (play, id, MUSTER_PURPOSE_DAMAGE, area->damage.dice, &account);
  damage = CLAMP (damage, 0, MUSTER_MAX_DAMAGE);
  event.area.rolled = damage;
  event.dice = account != NULL ? account->str : NULL;
  if (area->dc > 0) {
    event.area.save = get_save (state, order);
    muster_play_roll_d20 (play, order->target, MUSTER_PURPOSE_SAVE, &event.area.save);
    event.area.saved = muster_d20_total (&event.area.save) >= area->dc;
  }
  event.area.damage = get_damage (state, order, damage, event.area.saved);

  muster_play_emit (play, &event);
  inflict (play, order, event.area.damage);
}

gint64
muster_area_get_worth (const MusterState *state, MusterPieceId id, guint troop, int caught,
                       gint64 damage)
{
  gint64 hit_points = MAX (1, state->pieces[id].record->troops[troop].stats->hit_points);
  MusterFixed worth = caught * muster_state_get_ranks (state, id)[troop].worth;

  /* In two parts, so that the product stays within 64 bits. */
  damage = MIN (damage, hit_points);
  return muster_fixed_floor (worth / hit_points * damage +
                             worth % hit_points * damage / hit_points);
}

static const MusterAreaAction *
find_recharging (const MusterStats *stats)
{
  for (guint i = 0; i < stats->area_actions->len; i++) {
    const MusterAreaAction *action = g_ptr_array_index (stats->area_actions, i);

    if (action->recharge != MUSTER_RECHARGE_AT_WILL && action->recharge != MUSTER_RECHARGE_NEVER)
      return action;
  }
  return NULL;
}

void
muster_area_recharge (MusterPlay *play, MusterPieceId id)
{
  const MusterAreaAction *action =
      find_recharging (muster_piece_get_majority (&play->state->pieces[id])->stats);
  int face;

  if (action == NULL)
    return;

  face = muster_play_roll_die (play, id, MUSTER_PURPOSE_RECHARGE, 6);
  muster_play_emit (play,
                    &(MusterEvent){ MUSTER_EVENT_RECHARGE, id, MUSTER_NOBODY, .text = action->name,
                                    .recharge = { face, muster_play_is_typed (play, id),
                                                  face >= action->recharge } });
  muster_play_set_condition (play, id, MUSTER_CONDITION_SPENT, face < action->recharge);
}
