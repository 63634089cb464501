/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army-history.h"

#include "army/muster-army-snapshot.h"

struct _MusterArmyHistory {
  GObject parent_instance;

  MusterArmy *army;
  GPtrArray *snapshots;
  guint position; /* of the snapshot that is the army as it stands */
  gboolean could_undo;
  gboolean could_redo;
  gboolean restoring;

  gboolean typing;
  gboolean run_is_open;
  gconstpointer run_subject;
};

G_DEFINE_FINAL_TYPE (MusterArmyHistory, muster_army_history, G_TYPE_OBJECT)

enum {
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
set_flag (MusterArmyHistory *self, gboolean *flag, gboolean value, guint id)
{
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static void
set_position (MusterArmyHistory *self, guint position)
{
  self->position = position;
  set_flag (self, &self->could_undo, position > 0, PROP_CAN_UNDO);
  set_flag (self, &self->could_redo, position + 1 < self->snapshots->len, PROP_CAN_REDO);
}

/* Returns: whether @snapshot carries on the run of typing that the last one belongs to */
static gboolean
follow_run (MusterArmyHistory *self, const MusterArmySnapshot *snapshot)
{
  gconstpointer subject = NULL;
  gboolean typed = self->typing && muster_army_snapshot_is_retyped (
                                       self->snapshots->pdata[self->position], snapshot, &subject);
  gboolean carries_on = typed && self->run_is_open && subject == self->run_subject;

  self->run_is_open = typed;
  self->run_subject = subject;
  return carries_on;
}

static void
record (MusterArmyHistory *self)
{
  MusterArmySnapshot *snapshot = NULL;

  if (self->restoring)
    return;

  snapshot = muster_army_snapshot_new (self->army);
  g_ptr_array_set_size (self->snapshots, self->position + !follow_run (self, snapshot));
  g_ptr_array_add (self->snapshots, snapshot);
  if (self->snapshots->len > MUSTER_ARMY_HISTORY_DEPTH + 1)
    g_ptr_array_remove_index (self->snapshots, 0);
  set_position (self, self->snapshots->len - 1);
}

static gpointer
go_to (MusterArmyHistory *self, guint position)
{
  gpointer touched = NULL;

  self->run_is_open = FALSE;
  self->restoring = TRUE;
  touched = muster_army_snapshot_restore (self->snapshots->pdata[position], self->army);
  self->restoring = FALSE;
  set_position (self, position);
  return touched;
}

static void
muster_army_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterArmyHistory *self = MUSTER_ARMY_HISTORY (object);

  g_value_set_boolean (value, id == PROP_CAN_UNDO ? self->could_undo : self->could_redo);
}

static void
muster_army_history_finalize (GObject *object)
{
  MusterArmyHistory *self = MUSTER_ARMY_HISTORY (object);

  g_ptr_array_unref (self->snapshots);
  g_clear_object (&self->army);

  G_OBJECT_CLASS (muster_army_history_parent_class)->finalize (object);
}

static void
muster_army_history_class_init (MusterArmyHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = muster_army_history_get_property;
  object_class->finalize = muster_army_history_finalize;

  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
muster_army_history_init (MusterArmyHistory *self)
{
  self->snapshots = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_army_snapshot_free);
}

MusterArmyHistory *
muster_army_history_new (MusterArmy *army)
{
  MusterArmyHistory *self = NULL;

  g_return_val_if_fail (MUSTER_IS_ARMY (army), NULL);

  self = g_object_new (MUSTER_TYPE_ARMY_HISTORY, NULL);
  self->army = g_object_ref (army);
  g_ptr_array_add (self->snapshots, muster_army_snapshot_new (army));
  g_signal_connect_object (army, "changed", G_CALLBACK (record), self, G_CONNECT_SWAPPED);
  return self;
}

MusterArmy *
muster_army_history_get_army (MusterArmyHistory *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY_HISTORY (self), NULL);

  return self->army;
}

gboolean
muster_army_history_can_undo (MusterArmyHistory *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY_HISTORY (self), FALSE);

  return self->could_undo;
}

gboolean
muster_army_history_can_redo (MusterArmyHistory *self)
{
  g_return_val_if_fail (MUSTER_IS_ARMY_HISTORY (self), FALSE);

  return self->could_redo;
}

gpointer
muster_army_history_undo (MusterArmyHistory *self)
{
  return muster_army_history_can_undo (self) ? go_to (self, self->position - 1) : NULL;
}

gpointer
muster_army_history_redo (MusterArmyHistory *self)
{
  return muster_army_history_can_redo (self) ? go_to (self, self->position + 1) : NULL;
}

void
muster_army_history_set_typing (MusterArmyHistory *self, gboolean typing)
{
  g_return_if_fail (MUSTER_IS_ARMY_HISTORY (self));

  self->typing = typing;
  self->run_is_open = FALSE;
}
