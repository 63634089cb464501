/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-sidebar.h"

#include "app/muster-widgets.h"

#include <glib/gi18n.h>

#define N_KINDS (MUSTER_ITEM_BATTLE + 1)

struct _MusterSidebar {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkSortListModel *sorted;
  GtkFilterListModel *found;
  GtkListView *armies;
  GtkListView *battles;
  GtkPopover *menu;
  GMenuModel *item_menu;

  GtkFilter *filters[N_KINDS];
  GtkSingleSelection *selections[N_KINDS];
  MusterLibrary *library;
  MusterLibraryItem *current;
  gboolean selecting;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (MusterSidebar, muster_sidebar, ADW_TYPE_BIN)

/* Selection: one item, in either list. */

static guint
find_position (GListModel *model, gpointer wanted)
{
  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (model, i);

    if (item == wanted)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static void
show_selection (MusterSidebar *self)
{
  self->selecting = TRUE;
  for (guint i = 0; i < N_KINDS; i++)
    gtk_single_selection_set_selected (
        self->selections[i], find_position (G_LIST_MODEL (self->selections[i]), self->current));
  self->selecting = FALSE;
}

static void
choose (MusterSidebar *self, MusterLibraryItem *item, gboolean activated)
{
  muster_sidebar_select (self, item);
  g_signal_emit (self, chosen_signal, 0, item, activated);
}

static void
on_selection_changed (MusterSidebar *self, guint position, guint n_items,
                      GtkSingleSelection *selection)
{
  MusterLibraryItem *item = gtk_single_selection_get_selected_item (selection);

  if (!self->selecting && item != NULL)
    choose (self, item, FALSE);
}

static void
activate_at (MusterSidebar *self, GListModel *model, guint position)
{
  g_autoptr (MusterLibraryItem) item = g_list_model_get_item (model, position);

  if (item != NULL)
    choose (self, item, TRUE);
}

static void
on_row_activated (MusterSidebar *self, guint position, GtkListView *list)
{
  activate_at (self, G_LIST_MODEL (gtk_list_view_get_model (list)), position);
}

/* Search */

static void
on_search_activated (MusterSidebar *self)
{
  activate_at (self, G_LIST_MODEL (self->found), 0);
  gtk_editable_set_text (self->search, "");
}

static void
on_search_stopped (MusterSidebar *self)
{
  gtk_editable_set_text (self->search, "");
  if (self->current != NULL)
    choose (self, self->current, TRUE);
}

/* Rows */

static void
on_row_pressed (GtkGesture *gesture, int n_press, double x, double y, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child (list_item);
  MusterSidebar *self = MUSTER_SIDEBAR (gtk_widget_get_ancestor (row, MUSTER_TYPE_SIDEBAR));
  graphene_point_t point;

  if (!gtk_widget_compute_point (row, gtk_widget_get_parent (GTK_WIDGET (self->menu)),
                                 &GRAPHENE_POINT_INIT (x, y), &point))
    return;
  choose (self, gtk_list_item_get_item (list_item), FALSE);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), self->item_menu);
  muster_popover_popup_at (self->menu, (GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
}

static void
update_row (GtkListItem *list_item)
{
  MusterLibraryItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *row = gtk_list_item_get_child (list_item);
  const char *name = muster_library_item_get_name (item);
  g_autofree char *text = muster_library_item_get_damage (item) != NULL
                              ? g_strdup_printf (_ ("⚠ %s (cannot be opened)"), name)
                              : g_strdup (name);

  gtk_inscription_set_text (GTK_INSCRIPTION (row), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* Setting a tooltip's text outright would ask the display where the pointer is, for every row. */
static gboolean
on_query_tooltip (GtkInscription *row, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_inscription_get_text (row));
  return TRUE;
}

/* A list makes some 200 rows at once, so each is one widget that need not measure its text. */
static void
set_up_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkWidget *row = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                 GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "has-tooltip", TRUE, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_row_pressed), list_item, 0);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  g_signal_connect (row, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_list_item_set_child (list_item, row);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  g_signal_connect_swapped (gtk_list_item_get_item (list_item), "notify", G_CALLBACK (update_row),
                            list_item);
  update_row (list_item);
}

static void
unbind_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (list_item), list_item);
}

/* The library */

static void
on_item_changed (MusterSidebar *self)
{
  gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
  for (guint i = 0; i < N_KINDS; i++)
    gtk_filter_changed (self->filters[i], GTK_FILTER_CHANGE_DIFFERENT);
  show_selection (self);
}

static void
on_items_changed (MusterSidebar *self, guint position, guint removed, guint added,
                  GListModel *library)
{
  for (guint i = position; i < position + added; i++) {
    g_autoptr (GObject) item = g_list_model_get_item (library, i);

    g_signal_connect_object (item, "notify", G_CALLBACK (on_item_changed), self, G_CONNECT_SWAPPED);
  }
}

/* A sidebar that stays hidden never makes its rows. */
static void
fill (MusterSidebar *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (self->library));
  show_selection (self);
}

/* The widget */

static gboolean
muster_sidebar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_SIDEBAR (widget)->search));
}

static void
muster_sidebar_dispose (GObject *object)
{
  MusterSidebar *self = MUSTER_SIDEBAR (object);

  g_clear_object (&self->current);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_sidebar_parent_class)->dispose (object);
}

static void
muster_sidebar_class_init (MusterSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_sidebar_dispose;
  widget_class->grab_focus = muster_sidebar_grab_focus;

  chosen_signal =
      g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, MUSTER_TYPE_LIBRARY_ITEM, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, sorted);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, found);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, armies);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, battles);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, menu);
  gtk_widget_class_bind_template_child (widget_class, MusterSidebar, item_menu);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static gboolean
is_of_kind (gpointer item, gpointer kind)
{
  return muster_library_item_get_kind (item) == GPOINTER_TO_UINT (kind);
}

static void
set_up_list (MusterSidebar *self, GtkListView *list, MusterItemKind kind)
{
  GtkFilter *filter =
      GTK_FILTER (gtk_custom_filter_new (is_of_kind, GUINT_TO_POINTER (kind), NULL));
  g_autoptr (GtkFilterListModel) items =
      gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (self->found)), filter);
  g_autoptr (GtkSingleSelection) selection = g_object_new (
      GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, "model", items, NULL);

  g_signal_connect_object (selection, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_model (list, GTK_SELECTION_MODEL (selection));
  self->filters[kind] = filter;
  self->selections[kind] = selection;
}

static void
muster_sidebar_init (MusterSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_list (self, self->armies, MUSTER_ITEM_ARMY);
  set_up_list (self, self->battles, MUSTER_ITEM_BATTLE);
}

void
muster_sidebar_set_library (MusterSidebar *self, MusterLibrary *library)
{
  GListModel *items = G_LIST_MODEL (library);

  g_return_if_fail (MUSTER_IS_SIDEBAR (self));

  g_set_object (&self->library, library);
  g_signal_connect_object (library, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  on_items_changed (self, 0, 0, g_list_model_get_n_items (items), items);
  gtk_sort_list_model_set_model (self->sorted, NULL);
  fill (self);
}

void
muster_sidebar_select (MusterSidebar *self, MusterLibraryItem *item)
{
  g_return_if_fail (MUSTER_IS_SIDEBAR (self));

  g_set_object (&self->current, item);
  show_selection (self);
}
