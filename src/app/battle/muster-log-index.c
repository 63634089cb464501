/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-log-index.h"

typedef struct {
  MusterEntry *entry; /* held, so that no other can come to have its address */
  guint end;          /* the lines up to and including this entry's */
} Span;

struct _MusterLogIndex {
  MusterBattle *battle;
  GArray *spans;    /* (element-type Span) */
  GPtrArray *lines; /* (nullable) (element-type MusterLogLine): those of entry @worded */
  guint worded;
};

static void
clear_span (gpointer span)
{
  muster_entry_unref (((Span *) span)->entry);
}

MusterLogIndex *
muster_log_index_new (MusterBattle *battle)
{
  MusterLogIndex *self = g_new0 (MusterLogIndex, 1);

  self->battle = g_object_ref (battle);
  self->spans = g_array_new (FALSE, FALSE, sizeof (Span));
  g_array_set_clear_func (self->spans, clear_span);
  return self;
}

void
muster_log_index_free (MusterLogIndex *self)
{
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_array_unref (self->spans);
  g_object_unref (self->battle);
  g_free (self);
}

static guint
count_lines_before (const MusterLogIndex *self, guint entry)
{
  return entry > 0 ? g_array_index (self->spans, Span, entry - 1).end : 0;
}

guint
muster_log_index_count_lines (const MusterLogIndex *self)
{
  return count_lines_before (self, self->spans->len);
}

guint
muster_log_index_update (MusterLogIndex *self)
{
  guint position = muster_battle_get_position (self->battle);
  guint n_same = MIN (position, self->spans->len);

  while (n_same > 0 && g_array_index (self->spans, Span, n_same - 1).entry !=
                           muster_battle_get_entry (self->battle, n_same - 1))
    n_same--;

  g_clear_pointer (&self->lines, g_ptr_array_unref);
  g_array_set_size (self->spans, n_same);
  for (guint i = n_same; i < position; i++) {
    const MusterEntry *entry = muster_battle_get_entry (self->battle, i);
    Span span = { muster_entry_ref (entry),
                  count_lines_before (self, i) + muster_log_count_lines (entry) };

    g_array_append_val (self->spans, span);
  }
  return count_lines_before (self, n_same);
}

guint
muster_log_index_find_entry (const MusterLogIndex *self, guint line)
{
  guint low = 0;
  guint high = self->spans->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (self->spans, Span, middle).end <= line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const MusterLogLine *
muster_log_index_get_line (MusterLogIndex *self, guint line)
{
  guint entry = muster_log_index_find_entry (self, line);

  if (self->lines == NULL || self->worded != entry) {
    g_clear_pointer (&self->lines, g_ptr_array_unref);
    self->lines = muster_log_describe (g_array_index (self->spans, Span, entry).entry,
                                       muster_battle_get_state (self->battle));
    self->worded = entry;
  }
  return g_ptr_array_index (self->lines, line - count_lines_before (self, entry));
}
