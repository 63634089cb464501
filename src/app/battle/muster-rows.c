/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-rows.h"

struct _MusterRows {
  GObject parent_instance;

  GtkListView *view; /* owns this */
  GType row_type;
  MusterRowFunc fill;
  gpointer data;
  guint n_rows;
  GPtrArray *bound; /* (element-type GtkListItem) */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return MUSTER_ROWS (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterRows, muster_rows, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fill_item (MusterRows *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);

  if (position < self->n_rows)
    self->fill (gtk_list_item_get_child (item), position, self->data);
}

static void
on_setup (MusterRows *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (self->row_type, NULL));
}

static void
on_bind (MusterRows *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound, item);
  fill_item (self, item);
}

static void
on_unbind (MusterRows *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound, item);
}

static void
muster_rows_finalize (GObject *object)
{
  g_ptr_array_unref (MUSTER_ROWS (object)->bound);

  G_OBJECT_CLASS (muster_rows_parent_class)->finalize (object);
}

static void
muster_rows_class_init (MusterRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_rows_finalize;
}

static void
muster_rows_init (MusterRows *self)
{
  self->bound = g_ptr_array_new ();
}

MusterRows *
muster_rows_attach (GtkListView *view, GType row_type, MusterRowFunc fill, gpointer data)
{
  MusterRows *self = g_object_new (MUSTER_TYPE_ROWS, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (G_LIST_MODEL (self));

  self->view = view;
  self->row_type = row_type;
  self->fill = fill;
  self->data = data;
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (view, factory);
  gtk_list_view_set_model (view, GTK_SELECTION_MODEL (selection));
  return self;
}

void
muster_rows_resize (MusterRows *self, guint n_kept, guint n_rows)
{
  guint n_before = self->n_rows;

  n_kept = MIN (n_kept, MIN (n_before, n_rows));
  self->n_rows = n_rows;
  if (n_kept < n_before || n_kept < n_rows)
    g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_before - n_kept, n_rows - n_kept);
}

void
muster_rows_refill (MusterRows *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    fill_item (self, g_ptr_array_index (self->bound, i));
}

void
muster_rows_scroll_to (MusterRows *self, guint position)
{
  if (position < self->n_rows)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

void
muster_row_set_name (GtkWidget *row, const char *name)
{
  GtkWidget *item = gtk_widget_get_parent (row);

  gtk_accessible_update_property (GTK_ACCESSIBLE (item != NULL ? item : row),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
