/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-log-words.h"

#include <glib/gi18n.h>

/* Book-keeping, and actions that a later event tells of. */
static gboolean
is_silent (const MusterEvent *event)
{
  switch (event->kind) {
  case MUSTER_EVENT_RATING:
  case MUSTER_EVENT_WORTH:
  case MUSTER_EVENT_TURN:
  case MUSTER_EVENT_HALT:
  case MUSTER_EVENT_RANKS:
    return TRUE;
  case MUSTER_EVENT_INITIATIVE:
    return !event->by_gm && event->initiative.roll.face == 0;
  case MUSTER_EVENT_FACE: /* a hero who leaves a unit faces as it does */
    return event->other != MUSTER_NOBODY;
  case MUSTER_EVENT_ACTION:
    return event->action.value < MUSTER_ACTION_DASH || event->action.value > MUSTER_ACTION_GUARD;
  case MUSTER_EVENT_CONDITION:
    return event->condition.which != MUSTER_CONDITION_HIDDEN &&
           (event->condition.which != MUSTER_CONDITION_SHAKEN || event->condition.on);
  default:
    return FALSE;
  }
}

/* Whether @event belongs to the line that @first began. */
static gboolean
continues (const MusterEvent *first, const MusterEvent *event)
{
  gboolean same_piece = event->piece == first->piece;

  switch (first->kind) {
  case MUSTER_EVENT_ENTER:
    return event->kind == MUSTER_EVENT_INITIATIVE && same_piece;
  case MUSTER_EVENT_STEP:
  case MUSTER_EVENT_PAINT:
    return event->kind == first->kind && same_piece;
  case MUSTER_EVENT_ACTION:
    return event->kind == MUSTER_EVENT_CHECK && event->check.reason == MUSTER_CHECK_DISENGAGE;
  case MUSTER_EVENT_CONTEST:
  case MUSTER_EVENT_STRIKE:
  case MUSTER_EVENT_AREA:
    return event->kind == MUSTER_EVENT_STRENGTH && event->piece == first->other;
  case MUSTER_EVENT_BREAKTHROUGH:
    return (event->kind == MUSTER_EVENT_PLACE && same_piece) ||
           (event->kind == MUSTER_EVENT_FORMATION && event->piece == first->other);
  case MUSTER_EVENT_FOLD:
    return TRUE;
  default:
    return FALSE;
  }
}

/* Takes the next line's events off the front of @rest. */
static gboolean
next_passage (MusterLogPassage *rest, MusterLogPassage *passage)
{
  const MusterEvent *end = rest->events + rest->n_events;
  const MusterEvent *first = rest->events;
  const MusterEvent *next;

  while (first < end && is_silent (first))
    first++;
  if (first == end)
    return FALSE;

  next = first + 1;
  while (next < end && (is_silent (next) || continues (first, next)))
    next++;

  *passage = (MusterLogPassage){ first, next - first, rest->opening };
  *rest = (MusterLogPassage){ next, end - next, rest->opening };
  return TRUE;
}

static MusterLogPassage
whole_entry (const MusterEntry *entry)
{
  MusterLogPassage all = { 0 };

  all.events = muster_entry_get_events (entry, &all.n_events);
  for (guint i = 0; i < all.n_events; i++)
    all.opening |= all.events[i].kind == MUSTER_EVENT_ROUND && all.events[i].round.number == 1;
  return all;
}

guint
muster_log_count_lines (const MusterEntry *entry)
{
  MusterLogPassage rest = whole_entry (entry);
  MusterLogPassage passage;
  guint count = 0;

  while (next_passage (&rest, &passage))
    count++;
  return count;
}

GPtrArray *
muster_log_describe (const MusterEntry *entry, const MusterState *state)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_log_line_free);
  MusterLogPassage rest = whole_entry (entry);
  MusterLogPassage passage;

  while (next_passage (&rest, &passage))
    g_ptr_array_add (lines, muster_log_line_new (passage, state));
  return lines;
}

/* Appends one line of Markdown in which @text stays text. */
static void
append_markdown (GString *out, const char *lead, const char *text)
{
  gsize digits = strspn (text, "0123456789");

  g_string_append (out, lead);
  for (const char *c = text; *c != '\0'; c++) {
    gboolean opens_list = c == text + digits && strchr (digits > 0 ? ".)" : "+-", *c) != NULL;

    if (opens_list || strchr ("\\`*_[]<>#|~&", *c) != NULL)
      g_string_append_c (out, '\\');
    g_string_append_c (out, *c == '\n' || *c == '\r' ? ' ' : *c);
  }
  g_string_append_c (out, '\n');
}

static void
append_line (GString *out, const MusterLogLine *line)
{
  if (line->kind == MUSTER_LOG_ROUND || line->kind == MUSTER_LOG_RESULT) {
    append_markdown (out, g_str_has_suffix (out->str, "\n\n") ? "## " : "\n## ", line->text);
    g_string_append_c (out, '\n');
    return;
  }

  append_markdown (out, "- ", line->text);
  if (*line->detail != '\0')
    append_markdown (out, "  - ", line->detail);
  if (line->secret)
    append_markdown (out, "  - ", _ ("Hidden from the players"));
}

char *
muster_log_to_markdown (MusterBattle *battle)
{
  const MusterState *state = muster_battle_get_state (battle);
  GString *out = g_string_new (NULL);

  append_markdown (out, "# ", muster_battle_get_name (battle));
  append_markdown (out, "\n", muster_rules_get_title (state->rules));
  g_string_append_c (out, '\n');

  for (guint i = 0; i < muster_battle_get_position (battle); i++) {
    g_autoptr (GPtrArray) lines = muster_log_describe (muster_battle_get_entry (battle, i), state);

    for (guint j = 0; j < lines->len; j++)
      append_line (out, g_ptr_array_index (lines, j));
  }
  return g_string_free (out, FALSE);
}
