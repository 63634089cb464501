/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/plain-commander.h"

#include "support/field.h"
#include "tactics/muster-commander.h"
#include "tactics/muster-march.h"
#include "tactics/muster-outlook.h"

static gboolean
attack_nearest (MusterPlay *play)
{
  MusterOutlook outlook;

  if (!muster_state_is_in_play (play->state) ||
      !muster_state_is_on_map (play->state, play->state->turn.piece))
    return FALSE;

  muster_outlook_init (&outlook, play->state);
  return muster_play_order (
             play, &(MusterOrder){ MUSTER_ORDER_ATTACK, .target = outlook.sighted[0].id }) ==
         MUSTER_ALLOWED;
}

/* It finds its way as well as the commander does, and its archers stop once they are in range. */
static void
play_plain_turn (MusterPlay *play, MusterGround *ground)
{
  const MusterState *state = play->state;
  MusterOutlook outlook;
  MusterMarch march;

  muster_outlook_init (&outlook, state);
  muster_march_plan_advance (&march, ground, state, state->pieces[outlook.sighted[0].id].at,
                             outlook.stand_off);
  if (outlook.sighted[0].distance > 1)
    muster_march_go (&march, play);
  attack_nearest (play);
  muster_play_order (play, &(MusterOrder){ MUSTER_ORDER_END });
}

static gboolean
commander_wins (const MusterState *setup, int side, guint64 seed, MusterCommander *commander,
                MusterGround *ground)
{
  g_autoptr (MusterState) state = muster_state_copy (setup);
  MusterRoller roller;
  MusterPlay play = { state, &roller };

  muster_roller_init_seeded (&roller, seed);
  muster_play_order (&play, &(MusterOrder){ MUSTER_ORDER_START });
  while (state->winner == MUSTER_UNDECIDED) {
    if (muster_state_get_actor (state)->side == side)
      muster_commander_play_turn (&play, commander);
    else
      play_plain_turn (&play, ground);
  }
  return state->winner == side;
}

double
plain_commander_challenge (MusterRules *rules, guint32 first_seed, guint n_fields)
{
  guint wins = 0;

  for (guint32 seed = first_seed; seed < first_seed + n_fields; seed++) {
    g_autoptr (MusterState) setup = field_new_mirrored (rules, seed, 4 + seed % 9, 24, 16);
    g_autoptr (MusterCommander) commander = muster_commander_new ();
    MusterGround *ground = muster_ground_new ();

    for (int side = 0; side < 2; side++)
      wins += commander_wins (setup, side, 2 * (guint64) seed + side, commander, ground);
    muster_ground_free (ground);
  }
  return wins / (2.0 * n_fields);
}
