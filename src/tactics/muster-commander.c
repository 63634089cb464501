/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-commander.h"

#include "battle/muster-area.h"
#include "tactics/muster-footwork.h"
#include "tactics/muster-outlook.h"
#include "tactics/muster-stalemate.h"
#include "tactics/muster-stance.h"

/* An attack that takes less than this share of what the unit stands to lose is not worth its
 * action. */
#define FEEBLE 0.15

/* A shooter gives up a shot from where it stands only for one this much better. */
#define WORTH_CLOSING 1.3

struct _MusterCommander {
  MusterGround *ground;
};

/* One turn being played. */
typedef struct {
  MusterPlay *play;
  const MusterState *state;
  MusterGround *ground;
  MusterOutlook outlook;
} Turn;

MusterCommander *
muster_commander_new (void)
{
  MusterCommander *self = g_new (MusterCommander, 1);

  self->ground = muster_ground_new ();
  return self;
}

void
muster_commander_free (MusterCommander *self)
{
  muster_ground_free (self->ground);
  g_free (self);
}

static gboolean
give (Turn *turn, const MusterOrder *order)
{
  return muster_play_order (turn->play, order) == MUSTER_ALLOWED;
}

static gboolean
act (Turn *turn, MusterOrderKind kind)
{
  return give (turn, &(MusterOrder){ kind });
}

static gboolean
can_go_on (const Turn *turn)
{
  return turn->state->winner == MUSTER_UNDECIDED &&
         turn->outlook.piece->status == MUSTER_STATUS_ACTIVE;
}

static gboolean
has_short_moves (const Turn *turn)
{
  return !muster_state_has (turn->state, MUSTER_FEATURE_FEET);
}

static void
attack (Turn *turn, const MusterOpening *opening)
{
  MusterAreaEffect effect;

  if (opening->area == NULL) {
    give (turn, &(MusterOrder){ MUSTER_ORDER_ATTACK, .target = opening->target });
    return;
  }

  effect = muster_area_propose (turn->state, turn->outlook.id, opening->area, opening->target);
  give (turn,
        &(MusterOrder){ MUSTER_ORDER_AREA, turn->outlook.id, opening->target,
                        .troop = turn->state->pieces[opening->target].majority, .area = &effect });
}

static void
retreat (Turn *turn, MusterPieceId from, int distance)
{
  MusterMarch march;

  muster_march_plan_retreat (&march, turn->state, turn->state->pieces[from].at, distance);
  muster_march_go (&march, turn->play);
}

/* A shooter uses what is left of its move to stay out of reach. */
static void
keep_distance (Turn *turn)
{
  const MusterOutlook *outlook = &turn->outlook;
  MusterPieceId charger;
  int reach = 0;

  if (outlook->stand_off <= 1 || !can_go_on (turn) ||
      muster_stance_is_on_rampart (turn->state, outlook->piece) ||
      muster_state_get_movement_left (turn->state) == 0)
    return;

  charger = muster_outlook_find_charger (outlook, outlook->piece->at, &reach);
  if (charger != MUSTER_NOBODY && !muster_state_is_engaged (turn->state, outlook->id))
    retreat (turn, charger, reach + 1);
}

/* Where breaking away needs no check, one that can do no good here gets out. */
static gboolean
break_away (Turn *turn)
{
  const MusterOutlook *outlook = &turn->outlook;
  MusterPieceId enemy = outlook->sighted[0].id;
  int pace = muster_outlook_get_pace (turn->state, enemy);

  if (muster_state_has (turn->state, MUSTER_FEATURE_PINNING) &&
      !muster_piece_is_hero (outlook->piece))
    return FALSE;
  if (muster_outlook_get_pace (turn->state, outlook->id) < pace ||
      muster_stance_is_on_rampart (turn->state, outlook->piece) ||
      !act (turn, MUSTER_ORDER_DISENGAGE))
    return FALSE;

  retreat (turn, enemy, pace + 2);
  return TRUE;
}

static gboolean
is_feeble (const Turn *turn, const MusterOpening *opening)
{
  double share;

  if (opening->target == MUSTER_NOBODY)
    return TRUE;

  /* Most attacks are plainly worth making, and need no look at the danger. */
  share = opening->loss / MAX (1, turn->state->pieces[opening->target].strength);
  return share < FEEBLE / 4 && muster_stalemate_allows_waiting (turn->state) &&
         share <= FEEBLE * MIN (0.25, muster_outlook_get_danger (&turn->outlook, FALSE));
}

static void
fight_engaged (Turn *turn)
{
  MusterOpening opening = muster_outlook_find_opening (&turn->outlook, turn->outlook.piece->at);

  if (!is_feeble (turn, &opening))
    attack (turn, &opening);
  else if (turn->outlook.stand_off <= 1 || !break_away (turn))
    act (turn, MUSTER_ORDER_DEFEND);
}

/* A shield wall is worth breaking for the friends who are fighting it, or for horsemen to get at
 * what is behind it. */
static gboolean
break_through (Turn *turn, MusterPieceId id)
{
  const MusterPiece *target = &turn->state->pieces[id];

  return target->formation == MUSTER_FORMATION_CLOSE &&
         muster_state_has (turn->state, MUSTER_FEATURE_BREAKTHROUGH) &&
         (turn->outlook.piece->record->cavalry ||
          muster_state_count_enemies_at (turn->state, target->at, target->side) > 2) &&
         give (turn, &(MusterOrder){ MUSTER_ORDER_BREAKTHROUGH, .target = id });
}

static gboolean
batter (Turn *turn, const MusterMarch *march)
{
  return march->at_gate && !muster_stance_keeps_gate (&turn->outlook) &&
         give (turn, &(MusterOrder){ MUSTER_ORDER_BATTER, .hex = march->gate });
}

/* With nothing better to do, a besieger beats on the gate beside it. */
static void
stand_ready (Turn *turn)
{
  const MusterOutlook *outlook = &turn->outlook;
  const MusterMap *map = turn->state->map;

  for (MusterDirection way = 0; map->n_obstacles > 0 && way < MUSTER_N_DIRECTIONS; way++) {
    MusterOrder order = { MUSTER_ORDER_BATTER, .hex = muster_hex_step (outlook->piece->at, way) };

    if (muster_order_check (&order, turn->state) == MUSTER_ALLOWED &&
        muster_stance_is_besieging (outlook) && !muster_stance_keeps_gate (outlook) &&
        give (turn, &order))
      return;
  }
  muster_stance_stand_ready (outlook, turn->play);
}

/* Turning pays where the way goes on in the new direction. */
static gboolean
wheel (Turn *turn, const MusterMarch *march, MusterHex goal)
{
  const MusterPiece *piece = turn->outlook.piece;

  return muster_state_has (turn->state, MUSTER_FEATURE_FACING) && march->heading != piece->facing &&
         piece->formation == MUSTER_FORMATION_OPEN &&
         muster_hex_distance (march->end, goal) > turn->outlook.stand_off &&
         give (turn, &(MusterOrder){ MUSTER_ORDER_FACE, .direction = march->heading });
}

/* Where moves are short, one who dashes near the enemy arrives alone and is struck first. That is
 * worth it only to pin down those who would otherwise shoot and fall back for ever. */
static gboolean
is_in_the_thick (const Turn *turn)
{
  return has_short_moves (turn) &&
         turn->outlook.sighted[0].distance <= 3 * MUSTER_FIGHTING_DISTANCE / 2 &&
         !muster_stance_must_close (&turn->outlook);
}

static gboolean
is_outranged (const Turn *turn)
{
  return turn->state->pieces[turn->outlook.sighted[0].id].rating.range > turn->outlook.range;
}

static gboolean
is_wise_to_dash (const Turn *turn, MusterHex end, gboolean in_the_thick)
{
  const MusterOutlook *outlook = &turn->outlook;
  int reach = 0;

  if (in_the_thick)
    return muster_hex_distance (end, turn->state->pieces[outlook->sighted[0].id].at) == 1;
  return muster_outlook_find_charger (outlook, end, &reach) == MUSTER_NOBODY;
}

static gboolean
dash (Turn *turn, MusterHex goal)
{
  gboolean in_the_thick = is_in_the_thick (turn);
  MusterState dashing;
  MusterMarch march;

  if (in_the_thick && !is_outranged (turn))
    return FALSE;

  dashing = *turn->state;
  dashing.turn.action = MUSTER_ACTION_DASH;
  muster_march_plan_advance (&march, turn->ground, &dashing, goal,
                             has_short_moves (turn) ? 1 : turn->outlook.stand_off);
  if (march.n_steps == 0 || !is_wise_to_dash (turn, march.end, in_the_thick) ||
      !act (turn, MUSTER_ORDER_DASH))
    return FALSE;

  muster_march_go (&march, turn->play);
  return TRUE;
}

/* Spends the action of a piece that has made its move and can attack nobody. */
static void
press_on (Turn *turn, const MusterMarch *march, MusterHex goal)
{
  gboolean on_the_way = march->n_steps > 0 && !march->at_gate;

  if (!can_go_on (turn) || batter (turn, march))
    return;
  if (!on_the_way || !(muster_stance_spread_out (&turn->outlook, turn->play) || dash (turn, goal)))
    stand_ready (turn);
}

/* For a piece that can attack nobody this turn. */
static void
advance (Turn *turn, MusterMarch *march, MusterHex goal)
{
  if (muster_stance_should_hold (&turn->outlook)) {
    muster_stance_stand_ready (&turn->outlook, turn->play);
    return;
  }

  if (wheel (turn, march, goal))
    muster_march_plan_advance (march, turn->ground, turn->state, goal, turn->outlook.stand_off);
  muster_march_go (march, turn->play);
  press_on (turn, march, goal);
}

static gboolean
is_better (const Turn *turn, const MusterOpening *there, const MusterOpening *here)
{
  if (there->target == MUSTER_NOBODY)
    return FALSE;
  if (here->target == MUSTER_NOBODY)
    return TRUE;
  return turn->outlook.stand_off > 1 ? there->value > WORTH_CLOSING * here->value
                                     : there->value >= here->value;
}

static void
charge (Turn *turn, const MusterMarch *march, const MusterOpening *opening)
{
  muster_march_go (march, turn->play);
  if (!can_go_on (turn) || batter (turn, march) || break_through (turn, opening->target))
    return;

  if (is_feeble (turn, opening))
    act (turn, MUSTER_ORDER_DEFEND);
  else
    attack (turn, opening);
}

static void
step_to (Turn *turn, const MusterFootwork *plan, const MusterMarch *march)
{
  if (plan->follows_march)
    muster_march_go (march, turn->play);
  else if (!muster_hex_equal (plan->stand, turn->outlook.piece->at))
    give (turn, &(MusterOrder){ MUSTER_ORDER_MOVE, .hexes = &plan->stand, .n_hexes = 1 });
}

static gboolean
fence (Turn *turn, const MusterOpening *here, const MusterMarch *march, MusterHex goal)
{
  MusterFootwork plan;
  MusterOpening there;

  if (!has_short_moves (turn) || march->at_gate || muster_stance_should_hold (&turn->outlook) ||
      !muster_footwork_plan (&plan, &turn->outlook, march))
    return FALSE;

  if (plan.attacks_first && here->target != MUSTER_NOBODY)
    attack (turn, here);
  if (can_go_on (turn))
    step_to (turn, &plan, march);
  if (!can_go_on (turn) || turn->state->turn.action != MUSTER_ACTION_NONE)
    return TRUE;

  there = muster_outlook_find_opening (&turn->outlook, turn->outlook.piece->at);
  if (there.loss > 0)
    attack (turn, &there);
  else if (plan.follows_march)
    press_on (turn, march, goal);
  else
    stand_ready (turn);
  return TRUE;
}

/* Whether the attack from where the piece stands is plainly as good as any. */
static gboolean
is_well_placed (const Turn *turn, const MusterOpening *here)
{
  const MusterOutlook *outlook = &turn->outlook;

  return here->loss > 0 &&
         (here->area != NULL || muster_stance_is_on_rampart (turn->state, outlook->piece) ||
          (outlook->stand_off > MUSTER_SURE_RANGE &&
           outlook->sighted[0].distance <= outlook->stand_off));
}

static void
shoot (Turn *turn, const MusterOpening *opening)
{
  attack (turn, opening);
  keep_distance (turn);
}

static void
manoeuvre (Turn *turn)
{
  const MusterOutlook *outlook = &turn->outlook;
  MusterOpening here = muster_outlook_find_opening (outlook, outlook->piece->at);
  MusterOpening there = { MUSTER_NOBODY };
  MusterMarch march;
  MusterHex goal;

  if (is_well_placed (turn, &here)) {
    shoot (turn, &here);
    return;
  }

  goal = turn->state->pieces[muster_outlook_choose_goal (outlook, turn->ground)].at;
  muster_march_plan_advance (&march, turn->ground, turn->state, goal, outlook->stand_off);
  if (fence (turn, &here, &march, goal))
    return;

  if (march.n_steps > 0)
    there = muster_outlook_find_opening (outlook, march.end);
  if (there.loss > 0 && is_better (turn, &there, &here) &&
      !muster_stance_should_hold (&turn->outlook))
    charge (turn, &march, &there);
  else if (here.loss > 0 && !(march.at_gate && outlook->piece->record->role == MUSTER_ROLE_MELEE))
    shoot (turn, &here);
  else
    advance (turn, &march, goal);
}

/* With its action gone, as when the GM hands over in mid-turn, a piece can still close in. */
static void
finish_move (Turn *turn)
{
  MusterMarch march;

  if (muster_state_is_engaged (turn->state, turn->outlook.id))
    return;

  muster_march_plan_advance (&march, turn->ground, turn->state,
                             turn->state->pieces[turn->outlook.sighted[0].id].at,
                             turn->outlook.stand_off);
  muster_march_go (&march, turn->play);
}

static void
command (Turn *turn)
{
  muster_outlook_init (&turn->outlook, turn->state);
  if (turn->outlook.n_sighted == 0)
    return;

  if (turn->state->turn.action != MUSTER_ACTION_NONE)
    finish_move (turn);
  else if (turn->outlook.sighted[0].distance == 1)
    fight_engaged (turn);
  else
    manoeuvre (turn);
}

MusterRefusal
muster_commander_play_turn (MusterPlay *play, gpointer commander)
{
  const MusterState *state = play->state;
  Turn turn;

  turn.play = play;
  turn.state = state;
  turn.ground = ((MusterCommander *) commander)->ground;

  if (!muster_state_is_in_play (state))
    return state->round == 0 ? MUSTER_REFUSED_NOT_BEGUN : MUSTER_REFUSED_OVER;
  if (muster_stalemate_is_reached (state, turn.ground))
    return muster_play_order (play, &(MusterOrder){ MUSTER_ORDER_DRAW });

  if (muster_state_is_on_map (state, state->turn.piece))
    command (&turn);
  return state->winner == MUSTER_UNDECIDED
             ? muster_play_order (play, &(MusterOrder){ MUSTER_ORDER_END })
             : MUSTER_ALLOWED;
}
