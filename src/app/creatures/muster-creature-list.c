/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-list.h"

#include <glib/gi18n.h>

/* A list view makes widgets for 200 rows at once, which is too slow for each key of a search. So
 * a screenful comes first, and the others follow while nothing else is going on. */
#define ROWS_AT_A_TIME 20
#define ROWS_WITH_WIDGETS 240
#define PAUSE_MS 20

struct _MusterCreatureList {
  GtkBox parent_instance;

  GtkLabel *count;
  GtkListView *view;

  GListStore *creatures;         /* owned by the selection */
  GtkSingleSelection *selection; /* owned by the view */
  MusterCreatureRowFunc show_row;
  gpointer owner;
  gboolean filling;
  GPtrArray *all; /* (nullable): while some are not yet in the store */
  guint topping_up;
};

enum {
  SIGNAL_SELECTION_CHANGED,
  SIGNAL_ACTIVATE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MusterCreatureList, muster_creature_list, GTK_TYPE_BOX)

void
muster_creature_list_set_row_func (MusterCreatureList *self, MusterCreatureRowFunc show_row,
                                   gpointer owner)
{
  self->show_row = show_row;
  self->owner = owner;
}

static void
select_row (MusterCreatureList *self, gint64 wanted)
{
  gint64 n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->creatures));
  guint position = CLAMP (wanted, 0, MAX (n_rows - 1, 0));

  if (n_rows == 0)
    return;
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
stop_topping_up (MusterCreatureList *self)
{
  g_clear_handle_id (&self->topping_up, g_source_remove);
  g_clear_pointer (&self->all, g_ptr_array_unref);
}

static gboolean
top_up (gpointer data)
{
  MusterCreatureList *self = data;
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->creatures));
  guint n_left = self->all->len - n_shown;
  guint n_added = n_shown < ROWS_WITH_WIDGETS ? MIN (n_left, ROWS_AT_A_TIME) : n_left;

  g_list_store_splice (self->creatures, n_shown, 0, self->all->pdata + n_shown, n_added);
  if (n_added == n_left)
    stop_topping_up (self);
  return n_added < n_left;
}

static void
start_topping_up (MusterCreatureList *self, GPtrArray *creatures)
{
  self->all = g_ptr_array_new_full (creatures->len, g_object_unref);
  for (guint i = 0; i < creatures->len; i++)
    g_ptr_array_add (self->all, g_object_ref (creatures->pdata[i]));
  self->topping_up = g_timeout_add_full (G_PRIORITY_LOW, PAUSE_MS, top_up, self, NULL);
}

void
muster_creature_list_set_creatures (MusterCreatureList *self, GPtrArray *creatures, guint selected)
{
  guint n_first = MIN (creatures->len, MIN (selected, creatures->len) + ROWS_AT_A_TIME);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u creature", "%u creatures", creatures->len), creatures->len);

  stop_topping_up (self);
  if (n_first < creatures->len)
    start_topping_up (self, creatures);

  self->filling = TRUE;
  g_list_store_splice (self->creatures, 0,
                       g_list_model_get_n_items (G_LIST_MODEL (self->creatures)), creatures->pdata,
                       n_first);
  select_row (self, selected);
  self->filling = FALSE;
  gtk_label_set_text (self->count, count);
  g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

MusterCreature *
muster_creature_list_get_selected (MusterCreatureList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

guint
muster_creature_list_get_position (MusterCreatureList *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

void
muster_creature_list_step (MusterCreatureList *self, int n_rows)
{
  select_row (self, (gint64) muster_creature_list_get_position (self) + n_rows);
}

static void
on_selected (MusterCreatureList *self)
{
  if (!self->filling && !gtk_widget_in_destruction (GTK_WIDGET (self)))
    g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

static void
on_activate (MusterCreatureList *self, guint position)
{
  select_row (self, position);
  g_signal_emit (self, signals[SIGNAL_ACTIVATE], 0);
}

static void
on_setup (MusterCreatureList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MUSTER_TYPE_CREATURE_ROW, NULL));
}

static void
on_bind (MusterCreatureList *self, GtkListItem *item)
{
  self->show_row (self->owner, MUSTER_CREATURE_ROW (gtk_list_item_get_child (item)),
                  gtk_list_item_get_item (item));
}

static void
muster_creature_list_dispose (GObject *object)
{
  stop_topping_up (MUSTER_CREATURE_LIST (object));
  G_OBJECT_CLASS (muster_creature_list_parent_class)->dispose (object);
}

static void
muster_creature_list_class_init (MusterCreatureListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_creature_list_dispose;

  signals[SIGNAL_SELECTION_CHANGED] =
      g_signal_new ("selection-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ACTIVATE] = g_signal_new ("activate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/creature-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureList, count);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
muster_creature_list_init (MusterCreatureList *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSingleSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->creatures = g_list_store_new (MUSTER_TYPE_CREATURE);
  self->selection = selection = gtk_single_selection_new (G_LIST_MODEL (self->creatures));
  g_signal_connect_object (selection, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  gtk_list_view_set_factory (self->view, factory);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
}
