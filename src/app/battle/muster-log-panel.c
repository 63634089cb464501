/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-log-panel.h"

#include "app/battle/muster-log-index.h"
#include "app/battle/muster-rows.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define SEARCH_SLICE_US 6000
#define MAX_ENTRIES_IN_STRIDE 4

/* Without a least width, GTK finds one by laying a row out a letter to a line. */
#define LEAST_CHARS 24

struct _MusterLogPanel {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkListView *view;
  GtkLabel *placeholder;
  MusterRows *rows;

  MusterSession *session;
  MusterLogIndex *index;
  guint position; /* of the battle, as the index knows it */
  guint marked;   /* the position that is looked back to, or 0 */
  guint frames_to_settle;

  char *query;     /* (nullable): as a key */
  GArray *matches; /* (element-type guint): lines, among the first @n_searched */
  guint n_searched;
  guint search_idle;
};

G_DEFINE_FINAL_TYPE (MusterLogPanel, muster_log_panel, GTK_TYPE_BOX)

static guint
get_line_number (MusterLogPanel *self, guint position)
{
  return self->query != NULL ? g_array_index (self->matches, guint, position) : position;
}

/* Returns: the position in the history just after a row's entry */
static guint
get_moment (MusterLogPanel *self, guint position)
{
  return muster_log_index_find_entry (self->index, get_line_number (self, position)) + 1;
}

static char *
format_line (const MusterLogLine *line)
{
  g_autofree char *detail = g_markup_escape_text (line->detail, -1);
  const char *mark = muster_get_direction_mark (line->text);

  if (*detail == '\0')
    return g_strconcat (mark, line->markup, NULL);
  return g_strdup_printf ("%s%s\n<span size='small' alpha='75%%'>%s%s</span>", mark, line->markup,
                          muster_get_direction_mark (detail), detail);
}

/* A row is one label, because a list view keeps two hundred of them. */
static void
fill_row (GtkWidget *row, guint position, gpointer data)
{
  MusterLogPanel *self = data;
  const MusterLogLine *line =
      muster_log_index_get_line (self->index, get_line_number (self, position));
  g_autofree char *markup = format_line (line);

  g_object_set (row, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_CHARS,
                "xalign", 0.0, NULL);
  gtk_label_set_markup (GTK_LABEL (row), markup);
  muster_widget_set_class (row, "round", line->kind == MUSTER_LOG_ROUND);
  muster_widget_set_class (row, "ruling", line->kind == MUSTER_LOG_RULING);
  muster_widget_set_class (row, "result", line->kind == MUSTER_LOG_RESULT);
  muster_widget_set_class (row, "chosen", get_moment (self, position) == self->marked);
  muster_row_set_name (row, line->text);
}

static void
show_rows (MusterLogPanel *self, guint n_kept, guint n_rows)
{
  const char *nothing = self->query != NULL ? _ ("Nothing in the log matches")
                                            : _ ("Every move and die will be told here");

  muster_rows_resize (self->rows, n_kept, n_rows);
  muster_label_show_text (self->placeholder, n_rows == 0 ? nothing : NULL);
}

static gboolean
line_matches (MusterLogPanel *self, guint number)
{
  const MusterLogLine *line = muster_log_index_get_line (self->index, number);
  g_autofree char *text = g_strconcat (line->text, " ", line->detail, NULL);
  g_autofree char *key = muster_name_key (text);

  return strstr (key, self->query) != NULL;
}

static gboolean
search_slice (gpointer data)
{
  MusterLogPanel *self = data;
  guint n_lines = muster_log_index_count_lines (self->index);
  gint64 end = g_get_monotonic_time () + SEARCH_SLICE_US;

  for (; self->n_searched < n_lines && g_get_monotonic_time () < end; self->n_searched++)
    if (line_matches (self, self->n_searched))
      g_array_append_val (self->matches, self->n_searched);
  show_rows (self, self->matches->len, self->matches->len);

  if (self->n_searched < n_lines)
    return G_SOURCE_CONTINUE;
  self->search_idle = 0;
  return G_SOURCE_REMOVE;
}

/* A new row has no height until it is laid out, so the end is only known a frame later. */
static gboolean
settle_at_end (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MusterLogPanel *self = MUSTER_LOG_PANEL (widget);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  if (--self->frames_to_settle > 0) {
    muster_rows_scroll_to (self->rows, g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - 1);
    return G_SOURCE_CONTINUE;
  }

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

static void
scroll_to_end (MusterLogPanel *self)
{
  if (self->frames_to_settle == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), settle_at_end, NULL, NULL);
  self->frames_to_settle = 3;
}

/* Shows the lines from @n_same on afresh. */
static void
show_from (MusterLogPanel *self, guint n_same)
{
  guint n_lines = muster_log_index_count_lines (self->index);
  guint n_kept = self->matches->len;

  if (self->query == NULL) {
    g_clear_handle_id (&self->search_idle, g_source_remove);
    show_rows (self, n_same, n_lines);
    scroll_to_end (self);
    return;
  }

  while (n_kept > 0 && g_array_index (self->matches, guint, n_kept - 1) >= n_same)
    n_kept--;
  g_array_set_size (self->matches, n_kept);
  self->n_searched = MIN (self->n_searched, n_same);
  muster_rows_resize (self->rows, n_kept, n_kept);
  if (self->search_idle == 0)
    self->search_idle = g_idle_add (search_slice, self);
}

static void
on_search_changed (MusterLogPanel *self)
{
  g_free (self->query);
  self->query = muster_name_key (gtk_editable_get_text (self->search));
  if (*self->query == '\0')
    g_clear_pointer (&self->query, g_free);
  show_from (self, 0);
}

static void
on_stop_search (MusterLogPanel *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "battle.focus-map", NULL);
}

static void
on_activate (MusterLogPanel *self, guint position)
{
  muster_session_look_back (self->session, get_moment (self, position));
}

static void
catch_up (MusterLogPanel *self)
{
  guint n_before = muster_log_index_count_lines (self->index);
  guint n_same = muster_log_index_update (self->index);

  if (n_same < n_before || n_same < muster_log_index_count_lines (self->index))
    show_from (self, n_same);
}

static void
on_session_changed (MusterLogPanel *self)
{
  MusterMode mode = muster_session_get_mode (self->session);
  guint position = muster_battle_get_position (muster_session_get_battle (self->session));
  guint marked = mode == MUSTER_MODE_PAST ? muster_session_get_position (self->session) : 0;

  /* When the computer plays faster than anyone reads, laying out its lines would only hold it up.
   */
  if (mode == MUSTER_MODE_COMPUTER && position > self->position + MAX_ENTRIES_IN_STRIDE)
    return;

  self->position = position;
  catch_up (self);
  if (marked != self->marked) {
    self->marked = marked;
    muster_rows_refill (self->rows);
  }
}

static void
muster_log_panel_dispose (GObject *object)
{
  MusterLogPanel *self = MUSTER_LOG_PANEL (object);

  g_clear_handle_id (&self->search_idle, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (muster_log_panel_parent_class)->dispose (object);
}

static void
muster_log_panel_finalize (GObject *object)
{
  MusterLogPanel *self = MUSTER_LOG_PANEL (object);

  g_clear_pointer (&self->index, muster_log_index_free);
  g_array_unref (self->matches);
  g_free (self->query);

  G_OBJECT_CLASS (muster_log_panel_parent_class)->finalize (object);
}

static void
muster_log_panel_class_init (MusterLogPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_log_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_log_panel_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/log-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterLogPanel, search);
  gtk_widget_class_bind_template_child (widget_class, MusterLogPanel, view);
  gtk_widget_class_bind_template_child (widget_class, MusterLogPanel, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
muster_log_panel_init (MusterLogPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->matches = g_array_new (FALSE, FALSE, sizeof (guint));
  self->rows = muster_rows_attach (self->view, GTK_TYPE_LABEL, fill_row, self);
}

void
muster_log_panel_bind (MusterLogPanel *self, MusterSession *session)
{
  MusterBattle *battle = muster_session_get_battle (session);

  self->session = g_object_ref (session);
  self->index = muster_log_index_new (battle);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  show_from (self, 0);
  on_session_changed (self);
}

void
muster_log_panel_start_search (MusterLogPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}
