/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hit-dice/muster-hd-private.h"

#include "base/muster-text.h"

/* Doubling the dice of a product can take it far past the limit on ordinary damage. */
#define MAX_ROLLED (100 * (gint64) MUSTER_MAX_DAMAGE)

/* Equal means may differ in their last bits, and the first listed must still win. */
#define CLEARLY_MORE (1 + 1e-9)

MusterHdAim
muster_hd_aim (const MusterState *state, MusterPieceId id, MusterHex from, MusterPieceId target_id,
               const MusterLeaning *leanings)
{
  static const int formation_percents[MUSTER_N_FORMATIONS] = { 50, 100, 200 };
  const MusterPiece *piece = &state->pieces[id];
  const MusterPiece *target = &state->pieces[target_id];

  return (MusterHdAim){
    .state = state,
    .leanings = leanings,
    .id = id,
    .target = target_id,
    .arms = &muster_piece_get_majority (piece)->arms,
    .defences = muster_piece_get_majority (target)->stats,
    .from = from,
    .distance = muster_hex_distance (from, target->at),
    .ac = muster_piece_get_ac (target),
    .attackers = muster_piece_get_count (piece),
    .defenders = muster_piece_get_count (target),
    .cover = muster_casualties_get_cover (state, from, target),
    .formation_percent = formation_percents[target->formation],
  };
}

static gboolean
is_shot (const MusterHdAim *aim, const MusterAttack *attack)
{
  return aim->distance > 1 || attack->kind == MUSTER_ATTACK_RANGED;
}

static gboolean
reaches (const MusterHdAim *aim, const MusterVolley *volley)
{
  for (guint i = 0; i < volley->n_strikes; i++) {
    const MusterAttack *attack = volley->strikes[i]->attack;

    if (is_shot (aim, attack) &&
        (attack->kind == MUSTER_ATTACK_MELEE || volley->melee_only ||
         aim->distance * aim->state->map->scale > MAX (attack->range, attack->long_range)))
      return FALSE;
  }
  return TRUE;
}

static MusterEdges
get_shot_edges (const MusterHdAim *aim, const MusterAttack *attack)
{
  const MusterState *state = aim->state;
  gboolean engaged = aim->distance == 1 || muster_state_count_enemies_at (
                                               state, aim->from, state->pieces[aim->id].side) > 0;

  return (engaged ? MUSTER_EDGE_ENGAGED : 0) |
         (aim->distance * state->map->scale > attack->range ? MUSTER_EDGE_LONG_RANGE : 0);
}

MusterHdStrike
muster_hd_plan_strike (const MusterHdAim *aim, const MusterWeapon *weapon)
{
  const MusterAttack *attack = weapon->attack;
  gboolean shot = is_shot (aim, attack);
  const MusterHdColumn *column = shot
                                     ? muster_hd_find_ranged_column (aim->attackers)
                                     : muster_hd_find_melee_column (aim->attackers, aim->defenders);
  MusterHdStrike strike = {
    .blow = shot ? &weapon->ranged : &weapon->melee,
    .magical = attack->magical,
    .ranged = shot,
    .roll = { attack->to_hit + column->to_hit,
              .edges = aim->cover | (shot ? get_shot_edges (aim, attack) : 0) },
    .chart_bonus = column->to_hit,
    .scaling = { column->percent, column->addend, shot ? aim->formation_percent : 100,
                 aim->state->house.multiplier },
  };

  muster_d20_lean (&strike.roll, aim->leanings,
                   aim->occasion == MUSTER_OCCASION_ACTION ? MUSTER_ROLL_OWN : MUSTER_ROLL_OTHER);
  return strike;
}

/* Returns: the least face that hits. A natural 20 always does, and a natural 1 never. */
static int
get_face_needed (const MusterHdAim *aim, const MusterD20 *roll)
{
  gint64 needed = aim->ac - roll->bonus - roll->gm_bonus;

  return CLAMP (needed, 2, 20);
}

void
muster_hd_count_hits (const MusterHdAim *aim, const MusterHdStrike *strike, int *hits,
                      int *criticals)
{
  *hits = muster_d20_ways_at_least (strike->roll.edges, get_face_needed (aim, &strike->roll));
  *criticals = muster_d20_ways_at_least (strike->roll.edges, 20);
}

/* "Multiattack" means the best of the routines. */
static gboolean
is_named (const MusterVolley *volley, const char *name)
{
  g_autofree char *wanted = muster_name_key (name);
  g_autofree char *key = muster_name_key (volley->name);

  return g_str_equal (wanted, key) || (volley->is_routine && g_str_equal (wanted, "multiattack"));
}

/* A reaction is one melee attack. */
static gboolean
suits_occasion (const MusterHdAim *aim, const MusterVolley *volley)
{
  return aim->occasion == MUSTER_OCCASION_ACTION ||
         (!volley->is_routine && volley->strikes[0]->attack->kind != MUSTER_ATTACK_RANGED);
}

typedef struct {
  MusterHdPrecision precision;
  const MusterVolley *volley;
  double mean; /* negative until it is needed: a volley without a rival is never weighed */
} Choice;

static double
get_chosen_mean (const MusterHdAim *aim, Choice *choice)
{
  if (choice->mean < 0)
    choice->mean = muster_hd_get_mean (aim, choice->volley, choice->precision);
  return choice->mean;
}

static void
offer (const MusterHdAim *aim, const MusterVolley *volley, Choice *choice)
{
  Choice rival = { choice->precision, volley, -1 };

  if (choice->volley == NULL ||
      get_chosen_mean (aim, &rival) > get_chosen_mean (aim, choice) * CLEARLY_MORE)
    *choice = rival;
}

/* Where @choice is NULL, stops at the first volley that will do. */
static MusterRefusal
find_volley (const MusterHdAim *aim, const char *name, Choice *choice)
{
  MusterRefusal refusal = name != NULL ? MUSTER_REFUSED_NO_SUCH_ATTACK : MUSTER_REFUSED_UNARMED;

  for (guint i = 0; i < aim->arms->n_volleys; i++) {
    const MusterVolley *volley = &aim->arms->volleys[i];

    if ((name != NULL && !is_named (volley, name)) || !suits_occasion (aim, volley))
      continue;
    if (!reaches (aim, volley)) {
      refusal = refusal == MUSTER_ALLOWED ? refusal : MUSTER_REFUSED_OUT_OF_RANGE;
      continue;
    }

    refusal = MUSTER_ALLOWED;
    if (choice == NULL)
      break;
    offer (aim, volley, choice);
  }

  if (refusal == MUSTER_ALLOWED && aim->distance > 1 &&
      !muster_map_is_clear_shot (aim->state->map, aim->from, aim->state->pieces[aim->target].at))
    return MUSTER_REFUSED_BLOCKED;
  return refusal;
}

const MusterVolley *
muster_hd_choose_volley (const MusterHdAim *aim, const char *name)
{
  Choice choice = { MUSTER_HD_EXACT };

  find_volley (aim, name, &choice);
  return choice.volley;
}

double
muster_hd_estimate (const MusterState *state, MusterPieceId id, MusterHex from,
                    MusterPieceId target)
{
  MusterHdAim aim = muster_hd_aim (state, id, from, target, NULL);
  Choice choice = { MUSTER_HD_ROUGH };
  double mean;

  if (find_volley (&aim, NULL, &choice) != MUSTER_ALLOWED)
    return -1;

  mean = get_chosen_mean (&aim, &choice);
  return MIN (mean, state->pieces[target].strength);
}

MusterRefusal
muster_hd_check_attack (const MusterState *state, const MusterOrder *order)
{
  MusterRefusal refusal = muster_casualties_check_target (state, order->target);
  MusterHdAim aim;

  if (refusal != MUSTER_ALLOWED)
    return refusal;

  aim = muster_hd_aim (state, state->turn.piece, state->turn.stride.at, order->target, NULL);
  return find_volley (&aim, order->text, NULL);
}

static void
roll_damage (MusterPlay *play, const MusterHdAim *aim, const MusterHdStrike *strike,
             MusterEvent *event, GString **account)
{
  for (guint i = 0; i < strike->blow->n_parts; i++) {
    const MusterBlowPart *part = &strike->blow->parts[i];
    gint64 rolled = muster_play_roll_dice (
        play, aim->id, MUSTER_PURPOSE_DAMAGE,
        event->strike.hit == MUSTER_HIT_HEAVY ? part->doubled : part->dice, account);

    rolled = CLAMP (rolled, -MAX_ROLLED, MAX_ROLLED);
    event->strike.rolled += rolled;
    event->strike.through +=
        muster_casualties_resist (aim->defences, part->type, strike->magical, rolled);
  }
  event->strike.damage =
      muster_hd_scale (&strike->scaling, event->strike.through) * strike->scaling.multiplier;
  event->strike.damage = MIN (event->strike.damage, MUSTER_MAX_STRENGTH);
  event->strike.typed = event->strike.roll.typed;
  event->dice = *account != NULL ? (*account)->str : NULL;
}

static void
strike_with (MusterPlay *play, const MusterHdAim *aim, const MusterWeapon *weapon)
{
  MusterHdStrike strike = muster_hd_plan_strike (aim, weapon);
  g_autoptr (GString) account = NULL;
  MusterEvent event = { MUSTER_EVENT_STRIKE, aim->id, aim->target, .text = weapon->attack->name,
                        .strike = { aim->occasion, strike.roll, strike.chart_bonus, aim->ac,
                                    .scaling = strike.scaling } };

  muster_play_roll_d20 (play, aim->id, MUSTER_PURPOSE_ATTACK, &event.strike.roll);
  if (event.strike.roll.face >= get_face_needed (aim, &strike.roll)) {
    event.strike.hit = event.strike.roll.face == 20 ? MUSTER_HIT_HEAVY : MUSTER_HIT_PLAIN;
    roll_damage (play, aim, &strike, &event, &account);
  }

  muster_play_emit (play, &event);
  if (event.strike.damage > 0)
    muster_hd_change_strength (play, aim->target, play->state->pieces[aim->target].majority,
                               -event.strike.damage, NULL);
}

static void
loose (MusterPlay *play, const MusterHdAim *aim, const char *name)
{
  const MusterState *state = play->state;
  gint64 before = state->pieces[aim->target].strength;
  const MusterVolley *volley = muster_hd_choose_volley (aim, name);

  g_return_if_fail (volley != NULL);

  for (guint i = 0; i < volley->n_strikes && muster_state_is_on_map (state, aim->target); i++)
    strike_with (play, aim, volley->strikes[i]);
  if (state->pieces[aim->target].strength < before)
    muster_hd_follow_loss (play, aim->target, aim->id);
}

void
muster_hd_attack (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  MusterHdAim aim = muster_hd_aim (state, state->turn.piece, state->turn.stride.at, order->target,
                                   play->leanings);

  muster_play_take_action (play, MUSTER_ACTION_ATTACK, order->target);
  loose (play, &aim, order->text);
}

void
muster_hd_react (MusterPlay *play, MusterPieceId id, MusterPieceId target, MusterOccasion occasion)
{
  MusterHdAim aim =
      muster_hd_aim (play->state, id, play->state->pieces[id].at, target, play->leanings);

  aim.occasion = occasion;
  loose (play, &aim, NULL);
}
