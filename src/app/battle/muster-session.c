/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-session.h"

#include "app/battle/muster-aim.h"

#include <gtk/gtk.h>

/* The computer's first turns are slow enough to follow; the rest go as fast as they can. */
#define N_PACED_TURNS 12
#define PACE_MS 300
#define SLICE_US 8000

struct _MusterSession {
  GObject parent_instance;

  MusterBattle *battle;
  MusterState *past;
  guint past_position;

  MusterPieceId selected;
  GPtrArray *aimed; /* (element-type MusterOrder): the aim, and those that follow it */
  char *prompt;
  char *weapon;
  MusterLeaning leanings[MUSTER_N_ROLL_PARTS];
  MusterPieceId acting; /* these two as they last were */
  guint n_pieces;

  GPtrArray *orders; /* (element-type MusterOrder): being given; none in the computer's turn */
  GArray *typed;     /* (element-type MusterTyped): the table's dice for them so far */
  gboolean giving;
  gboolean asking;

  MusterCommander *commander;
  MusterStint stint;
  gboolean computer_plays;
  guint n_paced;
  guint timer;
};

G_DEFINE_FINAL_TYPE (MusterSession, muster_session, G_TYPE_OBJECT)

enum {
  CHANGED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit_changed (MusterSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
drop_orders (MusterSession *self)
{
  self->asking = FALSE;
  g_ptr_array_set_size (self->orders, 0);
  g_array_set_size (self->typed, 0);
}

static void
drop_all (MusterSession *self)
{
  drop_orders (self);
  self->computer_plays = FALSE;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_set_size (self->aimed, 0);
  g_clear_pointer (&self->past, muster_state_free);
}

static void
on_battle_changed (MusterSession *self)
{
  const MusterState *state = muster_battle_get_state (self->battle);

  /* After an undo, say, whatever was under way no longer fits. */
  if (!self->giving)
    drop_all (self);

  if (state->turn.piece != self->acting || state->n_pieces != self->n_pieces) {
    self->selected = MUSTER_NOBODY;
    g_clear_pointer (&self->weapon, g_free);
  }
  self->acting = state->turn.piece;
  self->n_pieces = state->n_pieces;

  if (!self->giving)
    emit_changed (self);
}

static gboolean
uses_up_leanings (const MusterEvent *event)
{
  return event->kind == MUSTER_EVENT_TURN ||
         (event->kind >= MUSTER_EVENT_CONTEST && event->kind <= MUSTER_EVENT_CHECK);
}

static void
on_played (MusterSession *self, const MusterEntry *entry)
{
  guint n_events;
  const MusterEvent *events = muster_entry_get_events (entry, &n_events);

  for (guint i = 0; i < n_events; i++)
    if (uses_up_leanings (&events[i]))
      memset (self->leanings, 0, sizeof self->leanings);
}

/* Reinforcements after the first gather round its hex. */
static MusterRefusal
play_one_of (MusterPlay *play, const MusterOrder *order, const MusterOrder *first)
{
  MusterHex hex;
  MusterOrder placed;

  if (order == first || order->kind != MUSTER_ORDER_REINFORCE)
    return muster_play_order (play, order);

  hex = muster_state_find_free_hex (play->state, first->hex);
  if (!muster_map_contains (play->state->map, hex))
    return MUSTER_REFUSED_FULL;
  placed = muster_aim_complete (order, play->state, &hex);
  return muster_play_order (play, &placed);
}

/* A turn whose piece has left the map ends in the same entry, so that one undo takes back both. */
static MusterRefusal
play_orders (MusterPlay *play, gpointer data)
{
  const GPtrArray *orders = data;
  const MusterState *state = play->state;

  for (guint i = 0; i < orders->len; i++) {
    MusterRefusal refusal =
        play_one_of (play, g_ptr_array_index (orders, i), g_ptr_array_index (orders, 0));

    if (refusal != MUSTER_ALLOWED)
      return refusal;
  }

  if (muster_state_is_in_play (state) &&
      state->pieces[state->turn.piece].status != MUSTER_STATUS_ACTIVE)
    return muster_play_order (play, &(MusterOrder){ MUSTER_ORDER_END });
  return MUSTER_ALLOWED;
}

/* Gives the waiting orders, or plays the computer's turn. Returns: whether that is done */
static gboolean
attempt (MusterSession *self)
{
  g_autoptr (GError) error = NULL;

  if (self->computer_plays)
    muster_battle_run (self->battle, muster_commander_play_turn, self->commander, self->typed,
                       &error);
  else
    muster_battle_run (self->battle, play_orders, self->orders, self->typed, &error);

  self->asking = g_error_matches (error, MUSTER_REFUSAL, MUSTER_REFUSED_NEEDS_DICE);
  if (self->asking)
    return FALSE;

  drop_orders (self);
  if (error != NULL) {
    self->computer_plays = FALSE;
    g_signal_emit (self, signals[REFUSED], 0, error->message);
  }
  return error == NULL;
}

static gboolean
play_computer_turn (MusterSession *self)
{
  if (attempt (self))
    self->computer_plays =
        muster_stint_goes_on (&self->stint, muster_battle_get_state (self->battle));
  return self->computer_plays && !self->asking;
}

static void proceed (MusterSession *self);

static void
on_timer (gpointer data)
{
  MusterSession *self = data;

  self->timer = 0;
  proceed (self);
}

static void
play_computer_slice (MusterSession *self)
{
  gint64 end = g_get_monotonic_time () + SLICE_US;

  if (self->n_paced > 0) {
    if (play_computer_turn (self)) {
      self->n_paced--;
      self->timer = g_timeout_add_once (PACE_MS, on_timer, self);
    }
    return;
  }

  muster_battle_freeze (self->battle);
  while (play_computer_turn (self))
    if (g_get_monotonic_time () >= end) {
      self->timer = g_idle_add_once (on_timer, self);
      break;
    }
  muster_battle_thaw (self->battle);
}

static void
proceed (MusterSession *self)
{
  self->giving = TRUE;
  if (self->computer_plays)
    play_computer_slice (self);
  else
    attempt (self);
  self->giving = FALSE;
  emit_changed (self);
}

static void
muster_session_finalize (GObject *object)
{
  MusterSession *self = MUSTER_SESSION (object);

  drop_all (self);
  g_clear_pointer (&self->commander, muster_commander_free);
  g_ptr_array_unref (self->aimed);
  g_ptr_array_unref (self->orders);
  g_array_unref (self->typed);
  g_free (self->prompt);
  g_free (self->weapon);
  g_object_unref (self->battle);

  G_OBJECT_CLASS (muster_session_parent_class)->finalize (object);
}

static void
muster_session_class_init (MusterSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_session_finalize;

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", MUSTER_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_session_init (MusterSession *self)
{
  self->selected = MUSTER_NOBODY;
  self->aimed = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_order_free);
  self->orders = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_order_free);
  self->typed = g_array_new (FALSE, FALSE, sizeof (MusterTyped));
}

MusterSession *
muster_session_new (MusterBattle *battle)
{
  MusterSession *self = g_object_new (MUSTER_TYPE_SESSION, NULL);

  self->battle = g_object_ref (battle);
  g_signal_connect_object (battle, "changed", G_CALLBACK (on_battle_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (battle, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  on_battle_changed (self);
  return self;
}

MusterBattle *
muster_session_get_battle (MusterSession *self)
{
  return self->battle;
}

MusterMode
muster_session_get_mode (MusterSession *self)
{
  const MusterState *state = muster_battle_get_state (self->battle);

  if (self->past != NULL)
    return MUSTER_MODE_PAST;
  if (self->asking)
    return MUSTER_MODE_ASKING;
  if (self->computer_plays)
    return MUSTER_MODE_COMPUTER;
  if (self->aimed->len > 0)
    return MUSTER_MODE_AIMING;
  if (state->round == 0)
    return MUSTER_MODE_SETUP;
  return muster_state_is_in_play (state) ? MUSTER_MODE_PLAY : MUSTER_MODE_OVER;
}

const MusterState *
muster_session_get_state (MusterSession *self)
{
  return self->past != NULL ? self->past : muster_battle_get_state (self->battle);
}

gboolean
muster_session_is_ready (MusterSession *self)
{
  return muster_session_get_mode (self) <= MUSTER_MODE_AIMING;
}

void
muster_session_give (MusterSession *self, const MusterOrder *orders, guint n_orders)
{
  if (!muster_session_is_ready (self))
    return;

  for (guint i = 0; i < n_orders; i++)
    g_ptr_array_add (self->orders, muster_order_copy (&orders[i]));
  if (!muster_order_is_ruling (orders))
    self->selected = MUSTER_NOBODY;

  /* Last, since @orders may borrow from it. */
  g_ptr_array_set_size (self->aimed, 0);
  proceed (self);
}

gboolean
muster_session_cancel (MusterSession *self)
{
  if (muster_session_get_mode (self) < MUSTER_MODE_AIMING)
    return FALSE;

  drop_all (self);
  emit_changed (self);
  return TRUE;
}

void
muster_session_answer (MusterSession *self, const MusterTyped *dice, guint n_dice)
{
  g_return_if_fail (self->asking);

  g_array_append_vals (self->typed, dice, n_dice);
  proceed (self);
}

static gboolean
has_animations (void)
{
  gboolean enabled;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

void
muster_session_let_computer_play (MusterSession *self, MusterStintKind kind, int rounds)
{
  const MusterState *state = muster_battle_get_state (self->battle);

  if (!muster_session_is_ready (self) || !muster_state_is_in_play (state))
    return;

  drop_all (self);
  memset (self->leanings, 0, sizeof self->leanings);
  if (self->commander == NULL)
    self->commander = muster_commander_new ();
  self->selected = MUSTER_NOBODY;
  self->stint = muster_stint_begin (state, kind, rounds);
  self->n_paced = kind != MUSTER_STINT_BATTLE && has_animations () ? N_PACED_TURNS : 0;
  self->computer_plays = TRUE;
  proceed (self);
}

void
muster_session_look_back (MusterSession *self, guint position)
{
  drop_all (self);
  self->selected = MUSTER_NOBODY;
  self->past_position = position;
  if (position < muster_battle_get_position (self->battle))
    self->past = muster_battle_look_back (self->battle, position);
  emit_changed (self);
}

guint
muster_session_get_position (MusterSession *self)
{
  return self->past != NULL ? self->past_position : muster_battle_get_position (self->battle);
}

void
muster_session_aim (MusterSession *self, const MusterOrder *orders, guint n_orders,
                    const char *prompt)
{
  if (!muster_session_is_ready (self))
    return;

  g_ptr_array_set_size (self->aimed, 0);
  for (guint i = 0; i < n_orders; i++)
    g_ptr_array_add (self->aimed, muster_order_copy (&orders[i]));
  g_free (self->prompt);
  self->prompt = g_strdup (prompt);
  emit_changed (self);
}

void
muster_session_give_aimed (MusterSession *self, const MusterOrder *completed)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));

  g_array_append_vals (orders, completed, 1);
  for (guint i = 1; i < self->aimed->len; i++)
    g_array_append_vals (orders, g_ptr_array_index (self->aimed, i), 1);
  muster_session_give (self, (const MusterOrder *) orders->data, orders->len);
}

const MusterOrder *
muster_session_get_aim (MusterSession *self)
{
  return self->aimed->len > 0 ? g_ptr_array_index (self->aimed, 0) : NULL;
}

const char *
muster_session_get_prompt (MusterSession *self)
{
  return self->prompt;
}

void
muster_session_select (MusterSession *self, MusterPieceId id)
{
  if (self->selected == id)
    return;

  self->selected = id;
  emit_changed (self);
}

MusterPieceId
muster_session_get_selected (MusterSession *self)
{
  return self->selected;
}

MusterPieceId
muster_session_get_subject (MusterSession *self)
{
  const MusterState *state = muster_session_get_state (self);

  return self->selected != MUSTER_NOBODY || state->round == 0 ? self->selected : state->turn.piece;
}

const char *
muster_session_get_weapon (MusterSession *self)
{
  return self->weapon != NULL ? self->weapon : "";
}

void
muster_session_set_weapon (MusterSession *self, const char *name)
{
  g_free (self->weapon);
  self->weapon = *name != '\0' ? g_strdup (name) : NULL;
  emit_changed (self);
}

const MusterLeaning *
muster_session_get_leanings (MusterSession *self)
{
  return self->leanings;
}

void
muster_session_set_leaning (MusterSession *self, MusterRollPart part, MusterLeaning leaning)
{
  if (memcmp (&self->leanings[part], &leaning, sizeof leaning) == 0)
    return;

  self->leanings[part] = leaning;
  emit_changed (self);
}

MusterOrder
muster_session_make_order (MusterSession *self, MusterOrderKind kind)
{
  return (MusterOrder){
    .kind = kind,
    .piece = muster_session_get_state (self)->turn.piece,
    .target = MUSTER_NOBODY,
    .text = kind == MUSTER_ORDER_ATTACK ? self->weapon : NULL,
    .leanings = self->leanings,
  };
}
