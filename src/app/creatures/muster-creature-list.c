/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-list.h"

#include <glib/gi18n.h>

/* A list view makes widgets for 200 rows at once, which is too slow for each key of a search. So
 * its items are blank slots that stay from one search to the next, and new ones come a screenful
 * at a time while nothing else is going on. */
#define ROW_KEY "row" /* of a slot, while it is bound */
#define ROWS_AT_A_TIME 20
#define ROWS_WITH_WIDGETS 240
#define PAUSE_MS 20

struct _MusterCreatureList {
  GtkBox parent_instance;

  GtkLabel *count;
  GtkListView *view;

  GListStore *slots;             /* owned by the selection */
  GtkSingleSelection *selection; /* owned by the view */
  MusterCreatureRowFunc show_row;
  gpointer owner;
  gboolean filling;
  GPtrArray *creatures; /* one for each slot, and then those that have none yet */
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

static guint
count_slots (MusterCreatureList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->slots));
}

static void
select_row (MusterCreatureList *self, gint64 wanted)
{
  gint64 n_rows = count_slots (self);
  guint position = CLAMP (wanted, 0, MAX (n_rows - 1, 0));

  if (n_rows == 0)
    return;
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
fit_slots (MusterCreatureList *self, guint n_wanted)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_kept = MIN (count_slots (self), n_wanted);

  while (n_kept + added->len < n_wanted)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->slots, n_kept, count_slots (self) - n_kept, added->pdata, added->len);
}

static gboolean
top_up (gpointer data)
{
  MusterCreatureList *self = data;
  guint n_next = count_slots (self) + ROWS_AT_A_TIME;
  gboolean is_last = n_next > ROWS_WITH_WIDGETS || n_next >= self->creatures->len;

  fit_slots (self, is_last ? self->creatures->len : n_next);
  if (is_last)
    self->topping_up = 0;
  return !is_last;
}

static void
show_slots (MusterCreatureList *self, guint n_slots)
{
  for (guint i = 0; i < n_slots; i++) {
    g_autoptr (GObject) slot = g_list_model_get_item (G_LIST_MODEL (self->slots), i);
    MusterCreatureRow *row = g_object_get_data (slot, ROW_KEY);

    if (row)
      self->show_row (self->owner, row, self->creatures->pdata[i]);
  }
}

void
muster_creature_list_set_creatures (MusterCreatureList *self, GPtrArray *creatures, guint selected)
{
  guint n_first = MIN (creatures->len, MIN (selected, creatures->len) + ROWS_AT_A_TIME);
  guint n_kept = MIN (count_slots (self), n_first);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u creature", "%u creatures", creatures->len), creatures->len);

  g_clear_handle_id (&self->topping_up, g_source_remove);
  if (n_first < creatures->len)
    self->topping_up = g_timeout_add_full (G_PRIORITY_LOW, PAUSE_MS, top_up, self, NULL);

  self->filling = TRUE;
  fit_slots (self, n_kept);
  g_ptr_array_set_size (self->creatures, 0);
  for (guint i = 0; i < creatures->len; i++)
    g_ptr_array_add (self->creatures, g_object_ref (creatures->pdata[i]));
  show_slots (self, n_kept);
  fit_slots (self, n_first);
  select_row (self, selected);
  self->filling = FALSE;
  gtk_label_set_text (self->count, count);
  g_signal_emit (self, signals[SIGNAL_SELECTION_CHANGED], 0);
}

MusterCreature *
muster_creature_list_get_selected (MusterCreatureList *self)
{
  guint position = muster_creature_list_get_position (self);

  return position < self->creatures->len ? self->creatures->pdata[position] : NULL;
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
  MusterCreatureRow *row = MUSTER_CREATURE_ROW (gtk_list_item_get_child (item));

  g_object_set_data (gtk_list_item_get_item (item), ROW_KEY, row);
  self->show_row (self->owner, row, self->creatures->pdata[gtk_list_item_get_position (item)]);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_object_set_data (gtk_list_item_get_item (item), ROW_KEY, NULL);
}

static void
muster_creature_list_dispose (GObject *object)
{
  g_clear_handle_id (&MUSTER_CREATURE_LIST (object)->topping_up, g_source_remove);
  G_OBJECT_CLASS (muster_creature_list_parent_class)->dispose (object);
}

static void
muster_creature_list_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_CREATURE_LIST (object)->creatures);
  G_OBJECT_CLASS (muster_creature_list_parent_class)->finalize (object);
}

static void
muster_creature_list_class_init (MusterCreatureListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_creature_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_creature_list_finalize;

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
  self->slots = g_list_store_new (G_TYPE_OBJECT);
  self->creatures = g_ptr_array_new_with_free_func (g_object_unref);
  self->selection = selection = gtk_single_selection_new (G_LIST_MODEL (self->slots));
  g_signal_connect_object (selection, "notify::selected-item", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  gtk_list_view_set_factory (self->view, factory);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
}
