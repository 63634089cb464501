/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-battle-view-private.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-area-form.h"
#include "app/muster-dialogs.h"
#include "app/muster-spin-row.h"

#include <glib/gi18n.h>

#define ROUNDS_KEY "muster-rounds"

static const MusterPiece *
get_acting (MusterBattleView *self)
{
  const MusterState *state = muster_battle_view_get_state (self);

  return &state->pieces[state->turn.piece];
}

static void
give (MusterBattleView *self, int kind, GVariant *parameter)
{
  MusterOrder order = muster_session_make_order (self->session, kind);

  if (kind == MUSTER_ORDER_FORMATION)
    order.formation = g_variant_get_int32 (parameter);
  muster_session_give (self->session, &order, 1);
}

static void
attack (MusterBattleView *self, int value, GVariant *parameter)
{
  MusterOrder order = muster_session_make_order (self->session, MUSTER_ORDER_ATTACK);
  MusterRefusal refusal = muster_aim_check (&order, muster_battle_view_get_state (self));

  muster_session_cancel (self->session);
  if (refusal == MUSTER_ALLOWED)
    muster_field_confirm_target (self->field);
  else
    muster_field_tell (self->field, muster_refusal_explain (refusal));
}

static void
aim (MusterBattleView *self, int kind, GVariant *parameter)
{
  static const char *const prompts[] = {
    [MUSTER_ORDER_FACE] = N_ ("Choose a hex for %s to face"),
    [MUSTER_ORDER_BREAKTHROUGH] = N_ ("Choose the enemy for %s to break through"),
    [MUSTER_ORDER_BATTER] = N_ ("Choose the gate for %s to batter"),
    [MUSTER_ORDER_JOIN] = N_ ("Choose the unit for %s to join"),
    [MUSTER_ORDER_LEAVE] = N_ ("Choose the hex where %s will stand alone"),
  };
  MusterOrder order = muster_session_make_order (self->session, kind);

  if (kind == MUSTER_ORDER_LEAVE)
    order.piece = g_variant_get_int32 (parameter);
  muster_battle_view_aim (self, &order, _ (prompts[kind]));
}

/* With several heroes in the unit, each press offers the next. */
static void
join_or_leave (MusterBattleView *self, int value, GVariant *parameter)
{
  const MusterState *state = muster_battle_view_get_state (self);
  const MusterOrder *present = muster_session_get_aim (self->session);
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, state->turn.piece);
  guint next = 0;

  for (guint i = 0; present != NULL && i < heroes->len; i++)
    if (g_array_index (heroes, MusterPieceId, i) == present->piece)
      next = (i + 1) % heroes->len;

  if (heroes->len == 0)
    aim (self, MUSTER_ORDER_JOIN, NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "battle.leave", "i",
                                g_array_index (heroes, MusterPieceId, next));
}

static void
set_weapon (MusterBattleView *self, guint index)
{
  const MusterArms *arms = &muster_piece_get_majority (get_acting (self))->arms;

  muster_session_set_weapon (self->session,
                             index < arms->n_volleys ? arms->volleys[index].name : "");
}

static void
choose_weapon (MusterBattleView *self, int value, GVariant *parameter)
{
  set_weapon (self, g_variant_get_int32 (parameter));
}

static void
choose_next_weapon (MusterBattleView *self, int value, GVariant *parameter)
{
  const MusterArms *arms = &muster_piece_get_majority (get_acting (self))->arms;
  guint next = 0;

  for (guint i = 0; i < arms->n_volleys; i++)
    if (g_str_equal (arms->volleys[i].name, muster_session_get_weapon (self->session)))
      next = i + 1;
  set_weapon (self, next);
}

static void
use_area_effect (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_area_form_present (GTK_WIDGET (self), self->session,
                            muster_field_get_pointed_piece (self->field));
}

static void
cycle_targets (MusterBattleView *self, int step, GVariant *parameter)
{
  muster_field_cycle_targets (self->field, step);
}

static void
pop_up (MusterBattleView *self, int menu, GVariant *parameter)
{
  muster_action_bar_pop_up (self->bar, menu);
}

static void
let_computer_play (MusterBattleView *self, int kind, GVariant *parameter)
{
  muster_session_let_computer_play (self->session, kind, 1);
}

static void
on_rounds_chosen (gboolean agreed, gpointer data)
{
  MusterBattleView *self = data;

  muster_session_let_computer_play (
      self->session, MUSTER_STINT_ROUNDS,
      muster_spin_row_get_value (g_object_get_data (data, ROUNDS_KEY)));
}

static void
ask_for_rounds (MusterBattleView *self, int value, GVariant *parameter)
{
  GtkWidget *rounds = muster_spin_row_new (_ ("Rounds"), 1, MUSTER_MAX_ROUNDS);
  MusterQuestion question = {
    .heading = _ ("Let the Computer Play"),
    .body = _ ("It plays every side. The present round counts as one."),
    .extra = adw_preferences_group_new (),
    .verb = _ ("_Play"),
  };

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (question.extra), rounds);
  g_object_set_data_full (G_OBJECT (self), ROUNDS_KEY, g_object_ref (rounds), g_object_unref);
  muster_ask (GTK_WIDGET (self), &question, on_rounds_chosen, self);
}

#define TURN MUSTER_WHEN_TURN

const MusterCommand muster_turn_commands[] = {
  { "start", give, MUSTER_ORDER_START, MUSTER_WHEN_SETUP, "<Control>Return" },
  { "attack", attack, 0, TURN, "a" },
  { "dash", give, MUSTER_ORDER_DASH, TURN, "d" },
  { "defend", give, MUSTER_ORDER_DEFEND, TURN, "f" },
  { "disengage", give, MUSTER_ORDER_DISENGAGE, TURN, "x" },
  { "guard", give, MUSTER_ORDER_GUARD, TURN, "g" },
  { "end-turn", give, MUSTER_ORDER_END, TURN, "e" },
  { "formation", give, MUSTER_ORDER_FORMATION, TURN, NULL, MUSTER_FEATURE_FORMATIONS, "i" },
  { "face", aim, MUSTER_ORDER_FACE, TURN, "r", MUSTER_FEATURE_FACING },
  { "breakthrough", aim, MUSTER_ORDER_BREAKTHROUGH, TURN, "b", MUSTER_FEATURE_BREAKTHROUGH },
  { "batter", aim, MUSTER_ORDER_BATTER, TURN, "k" },
  { "join", aim, MUSTER_ORDER_JOIN, TURN },
  { "leave", aim, MUSTER_ORDER_LEAVE, TURN, NULL, 0, "i" },
  { "join-or-leave", join_or_leave, 0, TURN, "j" },
  { "weapon", choose_weapon, 0, TURN, NULL, MUSTER_FEATURE_WEAPONS, "i" },
  { "next-weapon", choose_next_weapon, 0, TURN, "w", MUSTER_FEATURE_WEAPONS },
  { "area", use_area_effect, 0, TURN, "s" },
  { "next-target", cycle_targets, 1, MUSTER_WHEN_READY, "t" },
  { "previous-target", cycle_targets, -1, MUSTER_WHEN_READY, "<Shift>t" },
  { "show-formations", pop_up, MUSTER_BAR_MENU_FORMATION, TURN, "o", MUSTER_FEATURE_FORMATIONS },
  { "show-modifiers", pop_up, MUSTER_BAR_MENU_MODIFIERS, TURN, "m" },
  { "show-rulings", pop_up, MUSTER_BAR_MENU_RULINGS, MUSTER_WHEN_READY, "u" },
  { "show-computer", pop_up, MUSTER_BAR_MENU_COMPUTER, TURN, "<Shift>c" },
  { "computer-turn", let_computer_play, MUSTER_STINT_TURN, TURN, "c" },
  { "computer-side", let_computer_play, MUSTER_STINT_SIDE, TURN },
  { "computer-until-hero", let_computer_play, MUSTER_STINT_UNTIL_HERO, TURN },
  { "computer-battle", let_computer_play, MUSTER_STINT_BATTLE, TURN },
  { "computer-rounds", ask_for_rounds, 0, TURN },
  { NULL },
};
