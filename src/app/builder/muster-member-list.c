/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-member-list.h"

#include "app/builder/muster-member-row.h"
#include "app/muster-widgets.h"

struct _MusterMemberList {
  AdwBin parent_instance;

  GtkWidget *view;
  GtkSingleSelection *selection;

  MusterTally *tally;
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (MusterMemberList, muster_member_list, ADW_TYPE_BIN)

static guint selection_changed_signal;

static void
on_selection_changed (MusterMemberList *self)
{
  g_signal_emit (self, selection_changed_signal, 0);
}

static void
on_activate (MusterMemberList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "army.edit", NULL);
}

static void
on_right_click (GtkGesture *gesture, int n_presses, double x, double y, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *list = gtk_widget_get_ancestor (row, MUSTER_TYPE_MEMBER_LIST);
  MusterMemberList *self = MUSTER_MEMBER_LIST (list);
  graphene_point_t at;

  if (!gtk_widget_compute_point (row, list, &GRAPHENE_POINT_INIT (x, y), &at))
    return;

  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (item));
  muster_popover_popup_at (GTK_POPOVER (self->menu), (GdkRectangle){ at.x, at.y, 1, 1 });
}

static void
on_setup (MusterMemberList *self, GtkListItem *item)
{
  GtkWidget *row = muster_member_row_new (self->tally);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect (click, "pressed", G_CALLBACK (on_right_click), item);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
on_bind (MusterMemberList *self, GtkListItem *item)
{
  muster_member_row_set_member (MUSTER_MEMBER_ROW (gtk_list_item_get_child (item)),
                                gtk_list_item_get_item (item));
}

static void
on_unbind (MusterMemberList *self, GtkListItem *item)
{
  muster_member_row_set_member (MUSTER_MEMBER_ROW (gtk_list_item_get_child (item)), NULL);
}

static gboolean
muster_member_list_grab_focus (GtkWidget *widget)
{
  GtkWidget *view = MUSTER_MEMBER_LIST (widget)->view;

  for (GtkWidget *row = gtk_widget_get_first_child (view); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_SELECTED)
      return gtk_widget_grab_focus (row);
  }
  return gtk_widget_grab_focus (view);
}

static void
muster_member_list_dispose (GObject *object)
{
  MusterMemberList *self = MUSTER_MEMBER_LIST (object);

  g_signal_handlers_disconnect_by_data (self->selection, self);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->tally);

  G_OBJECT_CLASS (muster_member_list_parent_class)->dispose (object);
}

static void
muster_member_list_class_init (MusterMemberListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_member_list_dispose;
  widget_class->grab_focus = muster_member_list_grab_focus;

  selection_changed_signal = g_signal_new ("selection-changed", G_TYPE_FROM_CLASS (klass),
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/member-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMemberList, view);
  gtk_widget_class_bind_template_child (widget_class, MusterMemberList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
muster_member_list_init (MusterMemberList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_member_list_set_up (MusterMemberList *self, MusterTally *tally, GMenuModel *menu)
{
  GListStore *kinds = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GtkFlattenListModel) members = gtk_flatten_list_model_new (G_LIST_MODEL (kinds));

  self->tally = g_object_ref (tally);
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", menu, "has-arrow", FALSE,
                             "halign", GTK_ALIGN_START, NULL);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));

  g_list_store_append (kinds, muster_army_get_units (muster_tally_get_army (tally)));
  g_list_store_append (kinds, muster_army_get_heroes (muster_tally_get_army (tally)));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (members));
}

gpointer
muster_member_list_get_selected (MusterMemberList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

static void
select_position (MusterMemberList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
  if (gtk_widget_get_focus_child (self->view) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
muster_member_list_select (MusterMemberList *self, gpointer member)
{
  MusterArmy *army = muster_tally_get_army (self->tally);
  guint n_before =
      MUSTER_IS_HERO (member) ? g_list_model_get_n_items (muster_army_get_units (army)) : 0;

  select_position (self, n_before + muster_army_get_position (army, member));
}

void
muster_member_list_select_next (MusterMemberList *self, int direction)
{
  guint position = gtk_single_selection_get_selected (self->selection) + direction;

  if (position < g_list_model_get_n_items (G_LIST_MODEL (self->selection)))
    select_position (self, position);
}
