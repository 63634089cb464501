/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-history.h"

#include "battle/muster-restate.h"

/* Replaying this many events takes some tens of microseconds. */
#define EVENTS_BETWEEN_CHECKPOINTS 1000

typedef struct {
  MusterEntry *entry;
  MusterState *after; /* (nullable) */
  guint n_events;     /* since the last checkpoint, these included */
} Step;

struct _MusterHistory {
  GArray *steps;
};

static void
clear_step (gpointer data)
{
  Step *step = data;

  muster_entry_unref (step->entry);
  g_clear_pointer (&step->after, muster_state_free);
}

static const Step *
get_step (const MusterHistory *self, guint index)
{
  return &g_array_index (self->steps, Step, index);
}

MusterHistory *
muster_history_new (void)
{
  MusterHistory *self = g_new (MusterHistory, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  return self;
}

void
muster_history_free (MusterHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

guint
muster_history_get_length (const MusterHistory *self)
{
  return self->steps->len;
}

const MusterEntry *
muster_history_get_entry (const MusterHistory *self, guint index)
{
  g_return_val_if_fail (index < self->steps->len, NULL);

  return get_step (self, index)->entry;
}

void
muster_history_append (MusterHistory *self, const MusterEntry *entry, const MusterState *after)
{
  Step step = { muster_entry_ref (entry) };

  muster_entry_get_events (entry, &step.n_events);
  if (self->steps->len > 0)
    step.n_events += get_step (self, self->steps->len - 1)->n_events;

  /* Larger states are kept less often, so that memory follows the number of events. */
  if (step.n_events >= EVENTS_BETWEEN_CHECKPOINTS + 2 * after->n_pieces) {
    step.after = muster_state_copy (after);
    step.n_events = 0;
  }
  g_array_append_val (self->steps, step);
}

void
muster_history_truncate (MusterHistory *self, guint length)
{
  g_array_set_size (self->steps, MIN (length, self->steps->len));
}

MusterState *
muster_history_replay (const MusterHistory *self, const MusterState *setup, guint position)
{
  guint done = position;
  MusterState *state;

  g_return_val_if_fail (position <= self->steps->len, NULL);

  while (done > 0 && get_step (self, done - 1)->after == NULL)
    done--;
  state = muster_state_copy (done > 0 ? get_step (self, done - 1)->after : setup);
  for (; done < position; done++)
    muster_entry_apply (get_step (self, done)->entry, state);
  return state;
}

static gboolean
begins_turn (const MusterEntry *entry)
{
  guint n_events = 0;
  const MusterEvent *events = muster_entry_get_events (entry, &n_events);

  while (n_events > 0 && (events[n_events - 1].kind == MUSTER_EVENT_CONDITION ||
                          events[n_events - 1].kind == MUSTER_EVENT_RECHARGE))
    n_events--;
  return n_events > 0 && events[n_events - 1].kind == MUSTER_EVENT_TURN;
}

MusterHistory *
muster_history_fold (const MusterHistory *self, const MusterState *setup, guint n_entries)
{
  g_autoptr (MusterState) state = NULL;
  g_autoptr (MusterEntry) summary = NULL;
  guint cut = MIN (n_entries, self->steps->len);
  MusterHistory *folded;

  while (cut > 1 && !begins_turn (get_step (self, cut - 1)->entry))
    cut--;
  if (cut <= 1)
    return NULL;

  state = muster_history_replay (self, setup, cut);
  summary = muster_restate (setup, state);
  folded = muster_history_new ();
  muster_history_append (folded, summary, state);
  for (guint i = cut; i < self->steps->len; i++) {
    muster_entry_apply (get_step (self, i)->entry, state);
    muster_history_append (folded, get_step (self, i)->entry, state);
  }
  return folded;
}
