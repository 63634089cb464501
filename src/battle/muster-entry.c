/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-entry.h"

struct _MusterEntry {
  GArray *events;
};

static void
clear_event (gpointer data)
{
  MusterEvent *event = data;

  g_free ((char *) event->text);
  g_free ((char *) event->dice);
  if (event->kind == MUSTER_EVENT_ENTER && event->enter.record != NULL)
    muster_record_unref ((MusterRecord *) event->enter.record);
  else if (event->kind == MUSTER_EVENT_HOUSE_RULES)
    g_free ((MusterHouseRules *) event->house_rules.value);
}

MusterEntry *
muster_entry_new (void)
{
  MusterEntry *self = g_atomic_rc_box_new (MusterEntry);

  self->events = g_array_new (FALSE, FALSE, sizeof (MusterEvent));
  g_array_set_clear_func (self->events, clear_event);
  return self;
}

MusterEntry *
muster_entry_ref (const MusterEntry *self)
{
  return g_atomic_rc_box_acquire ((MusterEntry *) self);
}

static void
clear_entry (gpointer data)
{
  MusterEntry *self = data;

  g_array_unref (self->events);
}

void
muster_entry_unref (MusterEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_entry);
}

void
muster_entry_append (MusterEntry *self, const MusterEvent *event)
{
  MusterEvent copy = *event;

  copy.text = g_strdup (event->text);
  copy.dice = g_strdup (event->dice);
  if (event->kind == MUSTER_EVENT_ENTER && event->enter.record != NULL)
    muster_record_ref (event->enter.record);
  else if (event->kind == MUSTER_EVENT_HOUSE_RULES)
    copy.house_rules.value = g_memdup2 (event->house_rules.value, sizeof (MusterHouseRules));
  g_array_append_val (self->events, copy);
}

const MusterEvent *
muster_entry_get_events (const MusterEntry *self, guint *n_events)
{
  *n_events = self->events->len;
  return (const MusterEvent *) (gpointer) self->events->data;
}

void
muster_entry_apply (const MusterEntry *self, MusterState *state)
{
  for (guint i = 0; i < self->events->len; i++)
    muster_event_apply (&g_array_index (self->events, MusterEvent, i), state);
}
