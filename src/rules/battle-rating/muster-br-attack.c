/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Attack and Disengage: whether they are allowed, what comes of them, and their odds. */

#include "rules/battle-rating/muster-br-private.h"

#include <glib/gi18n.h>

/* A lead beyond this, either way, leaves the dice no say. */
#define DECISIVE 20

/* The chance of winning a contest by enough, for each net advantage and each lead over the margin.
 * The commander asks millions of times. */
static double win_chances[3][2 * DECISIVE + 1];

void
muster_br_prepare_odds (void)
{
  static const MusterEdges edges[] = { MUSTER_EDGE_GM_HINDERS, 0, MUSTER_EDGE_GM_FAVOURS };

  for (guint net = 0; net < G_N_ELEMENTS (edges); net++) {
    for (int lead = -DECISIVE; lead <= DECISIVE; lead++)
      win_chances[net][lead + DECISIVE] = muster_d20_get_contest_chance (
          &(MusterD20){ lead, .edges = edges[net] }, &(MusterD20){ 0 }, 0);
  }
}

static MusterRefusal
check_aim (const MusterState *state, const MusterPiece *piece, MusterHex from, MusterHex to)
{
  int distance = muster_hex_distance (from, to);

  if (distance > piece->rating.range)
    return MUSTER_REFUSED_OUT_OF_RANGE;
  return distance == 1 || muster_map_is_clear_shot (state->map, from, to) ? MUSTER_ALLOWED
                                                                          : MUSTER_REFUSED_BLOCKED;
}

static MusterEdges
get_position_edges (const MusterState *state, MusterPieceId id, MusterHex from,
                    const MusterPiece *target)
{
  MusterCell ground = muster_map_get (state->map, target->at);
  int n_enemies = 0;
  int n_friends = 0;

  for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterPieceId neighbour =
        muster_state_get_occupant (state, muster_hex_step (target->at, direction));

    if (neighbour != MUSTER_NOBODY && neighbour != id) {
      n_friends += state->pieces[neighbour].side == target->side;
      n_enemies += state->pieces[neighbour].side != target->side;
    }
  }
  return (muster_map_get (state->map, from).height > ground.height ? MUSTER_EDGE_HIGH_GROUND : 0) |
         (n_enemies > 0 ? MUSTER_EDGE_FLANKED : 0) |
         (ground.terrain == MUSTER_TERRAIN_FOREST ? MUSTER_EDGE_FOREST : 0) |
         (n_friends >= 2 ? MUSTER_EDGE_SUPPORTED : 0);
}

static MusterEdges
get_edges (const MusterState *state, MusterPieceId id, MusterHex from, const MusterPiece *target)
{
  return muster_casualties_get_cover (state, from, target) |
         (muster_hex_distance (from, target->at) >= MUSTER_BR_BOW_RANGE ? MUSTER_EDGE_LONG_RANGE
                                                                        : 0) |
         (state->house.ua_position ? get_position_edges (state, id, from, target) : 0);
}

/* Returns: the contest, yet to be rolled */
static MusterEvent
plan_contest (const MusterState *state, MusterPieceId id, MusterPieceId target,
              MusterOccasion occasion, const MusterLeaning *leanings)
{
  const MusterPiece *piece = &state->pieces[id];
  gboolean own_turn = occasion == MUSTER_OCCASION_ACTION;
  MusterEvent event = { MUSTER_EVENT_CONTEST, id, target,
                        .contest = {
                            .occasion = occasion,
                            .attack = { muster_piece_get_strength (piece),
                                        .edges = get_edges (state, id, piece->at,
                                                            &state->pieces[target]) },
                            .defence = { muster_piece_get_strength (&state->pieces[target]) },
                        } };

  muster_d20_lean (&event.contest.attack, leanings, own_turn ? MUSTER_ROLL_OWN : MUSTER_ROLL_OTHER);
  muster_d20_lean (&event.contest.defence, leanings,
                   own_turn ? MUSTER_ROLL_OTHER : MUSTER_ROLL_OWN);
  return event;
}

void
muster_br_react (MusterPlay *play, MusterPieceId id, MusterPieceId target, MusterOccasion occasion)
{
  MusterEvent event = plan_contest (play->state, id, target, occasion, play->leanings);
  gint64 margin;

  muster_play_roll_d20 (play, id, MUSTER_PURPOSE_ATTACK, &event.contest.attack);
  muster_play_roll_d20 (play, target, MUSTER_PURPOSE_DEFENCE, &event.contest.defence);
  margin = muster_d20_total (&event.contest.attack) - muster_d20_total (&event.contest.defence);
  event.contest.hit = margin >= play->state->house.margin ? MUSTER_HIT_HEAVY
                      : margin > 0                        ? MUSTER_HIT_PLAIN
                                                          : MUSTER_HIT_NONE;

  muster_play_emit (play, &event);
  if (event.contest.hit != MUSTER_HIT_NONE)
    muster_br_suffer_hit (play, target, event.contest.hit, id);
}

static MusterRefusal
check_attack (const MusterState *state, const MusterOrder *order)
{
  const MusterPiece *piece = muster_state_get_actor (state);
  MusterRefusal refusal = muster_casualties_check_target (state, order->target);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (order->text != NULL)
    return MUSTER_REFUSED_NO_WEAPONS;
  return check_aim (state, piece, piece->at, state->pieces[order->target].at);
}

MusterRefusal
muster_br_check (const MusterState *state, const MusterOrder *order)
{
  if (order->kind == MUSTER_ORDER_ATTACK)
    return check_attack (state, order);
  if (order->kind != MUSTER_ORDER_DISENGAGE)
    return MUSTER_REFUSED_OTHER_RULES;
  if (!muster_state_is_engaged (state, state->turn.piece))
    return MUSTER_REFUSED_NOT_ENGAGED;
  return state->turn.stride.spent > 0 ? MUSTER_REFUSED_MOVED : MUSTER_ALLOWED;
}

void
muster_br_execute (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  MusterPieceId id = state->turn.piece;

  if (order->kind == MUSTER_ORDER_ATTACK) {
    muster_play_take_action (play, MUSTER_ACTION_ATTACK, order->target);
    muster_br_react (play, id, order->target, MUSTER_OCCASION_ACTION);
    return;
  }

  muster_play_take_action (play, MUSTER_ACTION_DISENGAGE, MUSTER_NOBODY);
  if (!muster_piece_is_hero (&state->pieces[id]) &&
      !muster_casualties_check_morale (play, id, MUSTER_CHECK_DISENGAGE, state->house.disengage_dc))
    muster_play_halt (play);
}

/* What a hit takes from the target on average: the loss, or all that it has if it then leaves. */
static double
get_mean_loss (const MusterState *state, const MusterPiece *target, MusterHit hit,
               const MusterLeaning *leanings)
{
  double standing = muster_br_get_standing_chance (state, target, hit, leanings);

  return standing * muster_br_get_loss (&state->house, hit) +
         (1 - standing) * MAX (1, target->strength);
}

double
muster_br_estimate (const MusterState *state, MusterPieceId id, MusterHex from,
                    MusterPieceId target_id)
{
  const MusterPiece *target = &state->pieces[target_id];
  gint64 lead = muster_piece_get_strength (&state->pieces[id]) - muster_piece_get_strength (target);
  const double *chances;
  double any;
  double heavy;

  if (check_aim (state, &state->pieces[id], from, target->at) != MUSTER_ALLOWED)
    return -1;

  chances = &win_chances[1 + muster_edges_net (get_edges (state, id, from, target))][DECISIVE];
  any = chances[CLAMP (lead - 1, -DECISIVE, DECISIVE)];
  heavy = chances[CLAMP (lead - state->house.margin, -DECISIVE, DECISIVE)];
  return (any - heavy) * get_mean_loss (state, target, MUSTER_HIT_PLAIN, NULL) +
         heavy * get_mean_loss (state, target, MUSTER_HIT_HEAVY, NULL);
}

static void
preview_disengage (const MusterState *state, const MusterOrder *order, MusterPreview *preview)
{
  const MusterPiece *piece = muster_state_get_actor (state);
  MusterD20 roll = muster_casualties_get_morale_roll (piece, order->leanings);
  double chance =
      muster_casualties_get_morale_chance (piece, order->leanings, state->house.disengage_dc);
  g_autofree char *dice = muster_d20_format (&roll);

  if (muster_piece_is_hero (piece))
    return;

  preview->roll = g_strdup_printf (_ ("%s against DC %d"), dice, state->house.disengage_dc);
  muster_preview_add_roll (preview, &roll);
  muster_preview_add_outcome (preview, g_strdup (_ ("Loses its action and move")),
                              MUSTER_TONE_NOTHING, 1 - chance);
  muster_preview_add_outcome (preview, g_strdup (_ ("Breaks away")), MUSTER_TONE_SOME, chance);
}

static void
preview_hits (const MusterState *state, const MusterOrder *order, const double *chances,
              MusterPreview *preview)
{
  const MusterPiece *target = &state->pieces[order->target];
  double destroyed = 0;
  double fled = 0;

  for (MusterHit hit = MUSTER_HIT_PLAIN; hit <= MUSTER_HIT_HEAVY; hit++) {
    int loss = muster_br_get_loss (&state->house, hit);
    double standing = muster_br_get_standing_chance (state, target, hit, order->leanings);

    muster_preview_add_outcome (preview, g_strdup_printf (_ ("Loses %d BR"), loss),
                                hit == MUSTER_HIT_HEAVY ? MUSTER_TONE_MUCH : MUSTER_TONE_SOME,
                                chances[hit] * standing);
    if (muster_br_is_destroyed_at (state, target, target->strength - loss)) {
      destroyed += chances[hit];
      preview->mean_loss += chances[hit] * MAX (0, target->strength);
    } else {
      fled += chances[hit] * (1 - standing);
      preview->mean_loss += chances[hit] * loss;
    }
  }

  muster_preview_add_outcome (preview, g_strdup (_ ("Flees")), MUSTER_TONE_ALL, fled);
  muster_preview_add_outcome (
      preview, g_strdup (muster_piece_is_hero (target) ? _ ("Down") : _ ("Destroyed")),
      MUSTER_TONE_ALL, destroyed);
  preview->eliminates = fled + destroyed;
}

void
muster_br_preview (const MusterState *state, const MusterOrder *order, MusterPreview *preview)
{
  MusterEvent plan;
  double any;
  double heavy;

  if (order->kind == MUSTER_ORDER_DISENGAGE) {
    preview_disengage (state, order, preview);
    return;
  }

  plan = plan_contest (state, state->turn.piece, order->target, MUSTER_OCCASION_ACTION,
                       order->leanings);
  any = muster_d20_get_contest_chance (&plan.contest.attack, &plan.contest.defence, 1);
  heavy = muster_d20_get_contest_chance (&plan.contest.attack, &plan.contest.defence,
                                         state->house.margin);
  muster_preview_set_contest (preview, &plan.contest.attack, &plan.contest.defence);
  muster_preview_add_outcome (preview, g_strdup (_ ("No effect")), MUSTER_TONE_NOTHING, 1 - any);
  preview_hits (state, order, (const double[]){ 1 - any, any - heavy, heavy }, preview);

  if (any == 0)
    g_ptr_array_add (preview->remarks,
                     g_strdup (_ ("The dice no longer matter: this attack cannot win")));
  else if (heavy == 1)
    g_ptr_array_add (
        preview->remarks,
        g_strdup (_ ("The dice no longer matter: this attack always deals a heavy loss")));
  else if (any == 1)
    g_ptr_array_add (
        preview->remarks,
        g_strdup (_ ("This attack cannot lose: the dice decide only the size of the loss")));
}
