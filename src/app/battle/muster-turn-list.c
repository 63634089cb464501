/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-turn-list.h"

#include "app/battle/muster-rows.h"
#include "app/battle/muster-turn-row.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"
#include "battle/muster-rules.h"

#define REST_PRIORITY (G_PRIORITY_DEFAULT_IDLE + 1)

struct _MusterTurnList {
  GtkBox parent_instance;

  GtkListView *view;
  MusterRows *rows;

  MusterState *state;
  MusterAudience audience;
  MusterPieceId selected;
  MusterPieceId followed;
  GArray *ids; /* (element-type MusterPieceId): by row */
  guint rest;  /* an idle that runs once the changes let up */
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (MusterTurnList, muster_turn_list, GTK_TYPE_BOX)

static guint chosen_signal;

/* Returns: (nullable) */
static char *
list_heroes (MusterTurnList *self, MusterPieceId id)
{
  g_autoptr (GArray) heroes = NULL;
  GString *names;

  if (self->state->pieces[id].n_heroes == 0)
    return NULL;

  heroes = muster_state_list_heroes (self->state, id);
  names = g_string_new (NULL);
  for (guint i = 0; i < heroes->len; i++) {
    MusterPieceId hero = g_array_index (heroes, MusterPieceId, i);

    if (muster_audience_sees (&self->audience, self->state, hero))
      muster_text_join (names, ", ", muster_state_get_name (self->state, hero));
  }
  return g_string_free (names, names->len == 0);
}

static void
fill_row (GtkWidget *row, guint position, gpointer data)
{
  MusterTurnList *self = data;
  MusterPieceId id = g_array_index (self->ids, MusterPieceId, position);
  g_autofree char *heroes = list_heroes (self, id);

  muster_turn_row_show (MUSTER_TURN_ROW (row), self->state, id, heroes, &self->audience);
  muster_widget_set_class (row, "chosen", id == self->selected);
}

static void
on_activate (MusterTurnList *self, guint position)
{
  g_signal_emit (self, chosen_signal, 0, g_array_index (self->ids, MusterPieceId, position));
}

static void
muster_turn_list_dispose (GObject *object)
{
  g_clear_handle_id (&MUSTER_TURN_LIST (object)->rest, g_source_remove);

  G_OBJECT_CLASS (muster_turn_list_parent_class)->dispose (object);
}

static void
muster_turn_list_finalize (GObject *object)
{
  MusterTurnList *self = MUSTER_TURN_LIST (object);

  g_clear_pointer (&self->state, muster_state_free);
  g_array_unref (self->ids);

  G_OBJECT_CLASS (muster_turn_list_parent_class)->finalize (object);
}

static void
muster_turn_list_class_init (MusterTurnListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_turn_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_turn_list_finalize;

  chosen_signal = g_signal_new ("chosen", MUSTER_TYPE_TURN_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/turn-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTurnList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
muster_turn_list_init (MusterTurnList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->followed = MUSTER_NOBODY;
  self->ids = g_array_new (FALSE, FALSE, sizeof (MusterPieceId));
  self->rows = muster_rows_attach (self->view, MUSTER_TYPE_TURN_ROW, fill_row, self);
}

/* The players never learn of a piece that the GM has taken off, which may be waiting to return. */
static void
add_if_seen (MusterTurnList *self, MusterPieceId id)
{
  if (muster_audience_sees (&self->audience, self->state, id) &&
      !(self->audience.players && self->state->pieces[id].status == MUSTER_STATUS_REMOVED))
    g_array_append_val (self->ids, id);
}

/* Those in the order come first, then the rest: embedded heroes, or in the set-up everyone. */
static void
list_pieces (MusterTurnList *self)
{
  const MusterState *state = self->state;
  gboolean ordered[MUSTER_MAX_UNITS + MUSTER_MAX_HEROES] = { FALSE };

  g_array_set_size (self->ids, 0);
  for (guint i = 0; i < state->n_ordered; i++) {
    ordered[state->order[i]] = TRUE;
    add_if_seen (self, state->order[i]);
  }
  for (guint id = 0; id < state->n_pieces; id++)
    if (!ordered[id])
      add_if_seen (self, (MusterPieceId) id);
}

static void
follow (MusterTurnList *self, MusterPieceId id)
{
  if (id == self->followed)
    return;

  self->followed = id;
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, MusterPieceId, i) == id)
      muster_rows_scroll_to (self->rows, i);
}

static void
refresh (MusterTurnList *self)
{
  list_pieces (self);
  muster_rows_resize (self->rows, self->ids->len, self->ids->len);
  muster_rows_refill (self->rows);
  follow (self, self->selected != MUSTER_NOBODY ? self->selected : self->state->turn.piece);
}

static gboolean
on_rest (gpointer data)
{
  MusterTurnList *self = data;

  self->rest = 0;
  if (self->stale)
    refresh (self);
  return G_SOURCE_REMOVE;
}

/* While the computer plays flat out, laying out rows that nobody can read would only hold up input.
 * The rows that wait must still be those of pieces in the state. */
void
muster_turn_list_show (MusterTurnList *self, const MusterState *state,
                       const MusterAudience *audience, MusterPieceId selected)
{
  self->stale = self->rest != 0 && state->n_pieces == self->state->n_pieces;
  g_clear_pointer (&self->state, muster_state_free);
  self->state = muster_state_copy (state);
  self->audience = audience != NULL ? *audience : (MusterAudience){ 0 };
  self->selected = selected;

  if (!self->stale)
    refresh (self);
  if (self->rest == 0)
    self->rest = g_idle_add_full (REST_PRIORITY, on_rest, self, NULL);
}
