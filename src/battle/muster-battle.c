/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-battle.h"

#include "battle/muster-history.h"
#include "battle/muster-setup.h"

#include <glib/gi18n.h>

#define MAX_SETUP_UNDOS 200

/* One step of undo before the start. */
typedef struct {
  MusterState *state;
  MusterBackdrop backdrop;
} Setup;

struct _MusterBattle {
  GObject parent_instance;

  char *name;

  /* Undo runs back through the history, and then through the set-ups. The history follows the last
   * of them. */
  GArray *setups; /* (element-type Setup) */
  guint setup_position;
  MusterHistory *history;
  guint position;
  MusterState *state;

  MusterRoller roller;
  guint table_sides;
  GHashTable *table_heroes;
  MusterNeed need;

  guint n_freezes;
  gboolean changed_while_frozen;
  struct {
    gboolean can_undo;
    gboolean can_redo;
    int round;
    guint position;
  } announced;
};

enum {
  PROP_0,
  PROP_NAME,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_ROUND,
  PROP_POSITION,
  N_PROPS
};
enum {
  CHANGED,
  PLAYED,
  DISCARDING,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterBattle, muster_battle, G_TYPE_OBJECT)

static void
clear_setup (gpointer data)
{
  Setup *setup = data;

  muster_state_free (setup->state);
  g_free (setup->backdrop.hash);
}

static Setup *
get_present_setup (MusterBattle *self)
{
  return &g_array_index (self->setups, Setup, self->setup_position);
}

static MusterBackdrop
copy_backdrop (const MusterBackdrop *backdrop)
{
  MusterBackdrop copy = *backdrop;

  copy.hash = g_strdup (backdrop->hash);
  return copy;
}

static void
notify_if (MusterBattle *self, guint property, gboolean differs)
{
  if (differs)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
announce (MusterBattle *self)
{
  self->changed_while_frozen = self->n_freezes > 0;
  if (self->changed_while_frozen)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, PROP_CAN_UNDO, self->announced.can_undo != muster_battle_can_undo (self));
  notify_if (self, PROP_CAN_REDO, self->announced.can_redo != muster_battle_can_redo (self));
  notify_if (self, PROP_ROUND, self->announced.round != self->state->round);
  notify_if (self, PROP_POSITION, self->announced.position != self->position);
  self->announced.can_undo = muster_battle_can_undo (self);
  self->announced.can_redo = muster_battle_can_redo (self);
  self->announced.round = self->state->round;
  self->announced.position = self->position;
  g_signal_emit (self, signals[CHANGED], 0);
  g_object_thaw_notify (G_OBJECT (self));
}

/* The old state outlives the signals, for handlers that run before one that still points to it. */
static void
swap_state (MusterBattle *self, MusterState *state, const MusterEntry *played)
{
  MusterState *old = self->state;

  self->state = state;
  if (played != NULL && self->n_freezes == 0)
    g_signal_emit (self, signals[PLAYED], 0, played);
  announce (self);
  muster_state_free (old);
}

static void
clear_need (MusterBattle *self)
{
  g_clear_pointer (&self->need.question, g_free);
  g_clear_pointer (&self->need.purpose, g_free);
}

static void
muster_battle_finalize (GObject *object)
{
  MusterBattle *self = MUSTER_BATTLE (object);

  g_free (self->name);
  g_array_unref (self->setups);
  muster_history_free (self->history);
  g_clear_pointer (&self->state, muster_state_free);
  g_hash_table_unref (self->table_heroes);
  clear_need (self);

  G_OBJECT_CLASS (muster_battle_parent_class)->finalize (object);
}

static void
muster_battle_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterBattle *self = MUSTER_BATTLE (object);

  switch (id) {
  case PROP_NAME:
    g_value_set_string (value, self->name);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, muster_battle_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, muster_battle_can_redo (self));
    break;
  case PROP_ROUND:
    g_value_set_int (value, self->state->round);
    break;
  case PROP_POSITION:
    g_value_set_uint (value, self->position);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_battle_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NAME)
    muster_battle_set_name (MUSTER_BATTLE (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
muster_battle_class_init (MusterBattleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = muster_battle_finalize;
  object_class->get_property = muster_battle_get_property;
  object_class->set_property = muster_battle_set_property;

  properties[PROP_NAME] = g_param_spec_string (
      "name", NULL, NULL, "", readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  properties[PROP_ROUND] = g_param_spec_int ("round", NULL, NULL, 0, G_MAXINT, 0, readable);
  properties[PROP_POSITION] = g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", MUSTER_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[PLAYED] = g_signal_new ("played", MUSTER_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[DISCARDING] = g_signal_new ("discarding", MUSTER_TYPE_BATTLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_battle_init (MusterBattle *self)
{
  self->setups = g_array_new (FALSE, FALSE, sizeof (Setup));
  g_array_set_clear_func (self->setups, clear_setup);
  self->history = muster_history_new ();
  self->table_heroes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  muster_roller_init_random (&self->roller);
}

MusterBattle *
muster_battle_new (const char *name, MusterState *setup)
{
  MusterBattle *self;

  g_return_val_if_fail (name != NULL && setup != NULL && setup->round == 0, NULL);

  self = g_object_new (MUSTER_TYPE_BATTLE, NULL);
  self->name = g_strdup (name);
  self->state = muster_state_copy (setup);
  g_array_append_vals (self->setups, &(Setup){ setup }, 1);
  return self;
}

static gboolean
append_checked (MusterBattle *self, const MusterEntry *entry, GError **error)
{
  guint n_events = 0;
  const MusterEvent *events = muster_entry_get_events (entry, &n_events);

  for (guint i = 0; i < n_events; i++) {
    if (!muster_event_check (&events[i], self->state, error))
      return FALSE;
    muster_event_apply (&events[i], self->state);
  }
  muster_history_append (self->history, entry, self->state);
  return muster_event_check_aftermath (events, n_events, self->state, error);
}

MusterBattle *
muster_battle_new_from_chronicle (const MusterChronicle *chronicle, GError **error)
{
  g_autoptr (MusterBattle) self =
      muster_battle_new (chronicle->name, muster_state_copy (chronicle->setup));

  for (; self->position < chronicle->entries->len; self->position++) {
    if (!append_checked (self, g_ptr_array_index (chronicle->entries, self->position), error)) {
      g_prefix_error (error, _ ("Entry %u of the history: "), self->position + 1);
      return NULL;
    }
  }

  self->table_sides = chronicle->table_sides;
  for (guint i = 0; chronicle->table_heroes != NULL && chronicle->table_heroes[i] != NULL; i++)
    g_hash_table_add (self->table_heroes, g_strdup (chronicle->table_heroes[i]));
  muster_battle_set_backdrop (self, &chronicle->backdrop);
  muster_battle_seek (self, MIN (chronicle->position, self->position));
  announce (self);
  return g_steal_pointer (&self);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

MusterChronicle *
muster_battle_to_chronicle (MusterBattle *self)
{
  MusterChronicle *chronicle =
      muster_chronicle_new (self->name, muster_state_copy (muster_battle_get_setup (self)));
  guint n_heroes = 0;
  g_autofree GStrv heroes = (GStrv) g_hash_table_get_keys_as_array (self->table_heroes, &n_heroes);

  for (guint i = 0; i < muster_battle_count_entries (self); i++)
    g_ptr_array_add (chronicle->entries, muster_entry_ref (muster_battle_get_entry (self, i)));
  chronicle->position = self->position;
  chronicle->table_sides = self->table_sides;
  qsort (heroes, n_heroes, sizeof *heroes, compare_names);
  g_strfreev (chronicle->table_heroes);
  chronicle->table_heroes = g_strdupv (heroes);
  chronicle->backdrop = copy_backdrop (muster_battle_get_backdrop (self));
  return chronicle;
}

const char *
muster_battle_get_name (MusterBattle *self)
{
  return self->name;
}

void
muster_battle_set_name (MusterBattle *self, const char *name)
{
  char *old = self->name;

  g_return_if_fail (name != NULL);

  if (g_strcmp0 (name, old) == 0)
    return;

  self->name = g_strdup (name);
  g_free (old);
  notify_if (self, PROP_NAME, TRUE);
  announce (self);
}

const MusterBackdrop *
muster_battle_get_backdrop (MusterBattle *self)
{
  return &get_present_setup (self)->backdrop;
}

void
muster_battle_set_backdrop (MusterBattle *self, const MusterBackdrop *backdrop)
{
  Setup *setup = get_present_setup (self);
  char *old_hash = setup->backdrop.hash;

  setup->backdrop = backdrop != NULL ? copy_backdrop (backdrop) : (MusterBackdrop){ 0 };
  g_free (old_hash);
  announce (self);
}

const MusterState *
muster_battle_get_state (MusterBattle *self)
{
  return self->state;
}

const MusterState *
muster_battle_get_setup (MusterBattle *self)
{
  return get_present_setup (self)->state;
}

static void
warn_of_discarding (MusterBattle *self)
{
  if (self->position < muster_battle_count_entries (self))
    g_signal_emit (self, signals[DISCARDING], 0);
}

static void
discard_undone (MusterBattle *self)
{
  warn_of_discarding (self);
  muster_history_truncate (self->history, self->position);
  g_array_set_size (self->setups, self->setup_position + 1);
}

void
muster_battle_set_setup (MusterBattle *self, MusterState *setup)
{
  Setup next;

  g_return_if_fail (self->position == 0 && setup->round == 0);

  discard_undone (self);
  next = (Setup){ setup, copy_backdrop (muster_battle_get_backdrop (self)) };
  if (self->setups->len > MAX_SETUP_UNDOS)
    g_array_remove_index (self->setups, 0);
  self->setup_position = self->setups->len;
  g_array_append_val (self->setups, next);
  swap_state (self, muster_state_copy (setup), NULL);
}

MusterRoller *
muster_battle_get_roller (MusterBattle *self)
{
  return &self->roller;
}

gboolean
muster_battle_get_side_rolls (MusterBattle *self, int side)
{
  return (self->table_sides >> side & 1) != 0;
}

void
muster_battle_set_side_rolls (MusterBattle *self, int side, gboolean at_table)
{
  g_return_if_fail (side >= 0 && side < MUSTER_MAX_SIDES);

  if (muster_battle_get_side_rolls (self, side) == !!at_table)
    return;

  self->table_sides ^= 1U << side;
  announce (self);
}

gboolean
muster_battle_get_hero_rolls (MusterBattle *self, const char *name)
{
  return g_hash_table_contains (self->table_heroes, name);
}

void
muster_battle_set_hero_rolls (MusterBattle *self, const char *name, gboolean at_table)
{
  if (at_table ? g_hash_table_add (self->table_heroes, g_strdup (name))
               : g_hash_table_remove (self->table_heroes, name))
    announce (self);
}

const MusterNeed *
muster_battle_get_need (MusterBattle *self)
{
  return self->need.question != NULL ? &self->need : NULL;
}

/* Dice come first: whatever was refused after they ran out was judged on faces that nobody rolled.
 */
static gboolean
check_played (MusterBattle *self, const MusterPlay *play, MusterRefusal refusal, GError **error)
{
  const MusterRoller *typed = &play->table->roller;

  clear_need (self);
  self->need = (MusterNeed){ play->table->question, play->table->purpose, typed->wanted_count,
                             typed->wanted_faces, typed->sum_will_do };
  if (typed->fault == MUSTER_ROLLER_RAN_OUT)
    refusal = MUSTER_REFUSED_NEEDS_DICE;
  else if (!muster_roller_check (typed, FALSE, error) ||
           !muster_roller_check (play->roller, FALSE, error))
    return FALSE;

  if (refusal != MUSTER_ALLOWED)
    g_set_error_literal (error, MUSTER_REFUSAL, refusal, muster_refusal_explain (refusal));
  return refusal == MUSTER_ALLOWED;
}

/* Building it anew lists the pieces as a file does, and rates them under any new house rules. */
static gboolean
keep_as_setup (MusterBattle *self, const MusterState *state, GError **error)
{
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (state);
  MusterState *built = muster_setup_build (setup, error);

  if (built != NULL)
    muster_battle_set_setup (self, built);
  return built != NULL;
}

gboolean
muster_battle_run (MusterBattle *self, MusterPlayFunc func, gpointer data, const GArray *typed,
                   GError **error)
{
  /* Played on copies of the state and the generator, so that an order that has to wait for the
   * table changes nothing, and meets the same dice of Muster's when it is given again. */
  g_autoptr (MusterState) state = muster_state_copy (self->state);
  g_autoptr (MusterEntry) entry = muster_entry_new ();
  MusterRoller roller = self->roller;
  MusterTable table = { .sides = self->table_sides, .heroes = self->table_heroes };
  MusterPlay play = { state, &roller, &table, entry };
  guint n_events = 0;

  muster_roller_init_typed (&table.roller, typed != NULL ? (gconstpointer) typed->data : NULL,
                            typed != NULL ? typed->len : 0);
  if (!check_played (self, &play, func (&play, data), error))
    return FALSE;

  self->roller = roller;
  muster_entry_get_events (entry, &n_events);
  if (n_events == 0)
    return TRUE;
  if (state->round == 0)
    return keep_as_setup (self, state, error);

  discard_undone (self);
  muster_history_append (self->history, entry, state);
  self->position++;
  swap_state (self, g_steal_pointer (&state), entry);
  return TRUE;
}

static MusterRefusal
play_one_order (MusterPlay *play, gpointer order)
{
  return muster_play_order (play, order);
}

gboolean
muster_battle_give (MusterBattle *self, const MusterOrder *order, const GArray *typed,
                    GError **error)
{
  return muster_battle_run (self, play_one_order, (gpointer) order, typed, error);
}

void
muster_battle_freeze (MusterBattle *self)
{
  self->n_freezes++;
}

void
muster_battle_thaw (MusterBattle *self)
{
  g_return_if_fail (self->n_freezes > 0);

  if (--self->n_freezes == 0 && self->changed_while_frozen)
    announce (self);
}

guint
muster_battle_get_position (MusterBattle *self)
{
  return self->position;
}

static gboolean
is_on_last_setup (MusterBattle *self)
{
  return self->setup_position + 1 == self->setups->len;
}

guint
muster_battle_count_entries (MusterBattle *self)
{
  return is_on_last_setup (self) ? muster_history_get_length (self->history) : 0;
}

const MusterEntry *
muster_battle_get_entry (MusterBattle *self, guint index)
{
  return muster_history_get_entry (self->history, index);
}

gboolean
muster_battle_can_undo (MusterBattle *self)
{
  return self->position > 0 || self->setup_position > 0;
}

gboolean
muster_battle_can_redo (MusterBattle *self)
{
  return !is_on_last_setup (self) || self->position < muster_battle_count_entries (self);
}

static void
seek_setup (MusterBattle *self, guint setup_position)
{
  /* An earlier set-up is stored without the history, which does not follow from it. */
  warn_of_discarding (self);
  self->setup_position = setup_position;
  swap_state (self, muster_state_copy (muster_battle_get_setup (self)), NULL);
}

void
muster_battle_undo (MusterBattle *self)
{
  if (self->position > 0)
    muster_battle_seek (self, self->position - 1);
  else if (self->setup_position > 0)
    seek_setup (self, self->setup_position - 1);
}

void
muster_battle_redo (MusterBattle *self)
{
  if (!is_on_last_setup (self))
    seek_setup (self, self->setup_position + 1);
  else if (muster_battle_can_redo (self))
    muster_battle_seek (self, self->position + 1);
}

void
muster_battle_seek (MusterBattle *self, guint position)
{
  g_return_if_fail (position <= muster_battle_count_entries (self));

  if (position == self->position)
    return;

  self->position = position;
  swap_state (self, muster_battle_look_back (self, position), NULL);
}

MusterState *
muster_battle_look_back (MusterBattle *self, guint position)
{
  return muster_history_replay (self->history, muster_battle_get_setup (self), position);
}

gboolean
muster_battle_fold (MusterBattle *self, guint n_entries)
{
  MusterHistory *folded = muster_history_fold (self->history, muster_battle_get_setup (self),
                                               MIN (n_entries, self->position));

  if (folded == NULL)
    return FALSE;

  self->position -= muster_history_get_length (self->history) - muster_history_get_length (folded);
  muster_history_free (self->history);
  self->history = folded;
  announce (self);
  return TRUE;
}
