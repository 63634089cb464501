/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-side-group.h"

#include "app/map/muster-token-icon.h"

#include <glib/gi18n.h>

struct _MusterSideGroup {
  AdwPreferencesGroup parent_instance;

  MusterTokenIcon *icon;
  GtkEntry *name_entry;
  GtkActionable *ally_button;
  GtkActionable *remove_button;

  GListModel *armies;
  GPtrArray *rows; /* (element-type AdwComboRow) */
};

G_DEFINE_FINAL_TYPE (MusterSideGroup, muster_side_group, ADW_TYPE_PREFERENCES_GROUP)

enum {
  CHANGED,
  RENAMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

GPtrArray *
muster_side_group_list_armies (MusterSideGroup *self)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < self->rows->len; i++) {
    gpointer item = adw_combo_row_get_selected_item (g_ptr_array_index (self->rows, i));

    if (item != NULL)
      g_ptr_array_add (items, item);
  }

  return items;
}

static const char *
get_default_name (MusterSideGroup *self)
{
  g_autoptr (GPtrArray) items = muster_side_group_list_armies (self);

  return items->len > 0 ? muster_library_item_get_name (g_ptr_array_index (items, 0)) : "";
}

char *
muster_side_group_dup_name (MusterSideGroup *self)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));

  return g_strdup (*g_strstrip (typed) != '\0' ? typed : get_default_name (self));
}

static void
on_armies_changed (MusterSideGroup *self)
{
  gtk_entry_set_placeholder_text (self->name_entry, get_default_name (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_renamed (MusterSideGroup *self)
{
  g_signal_emit (self, signals[RENAMED], 0);
}

static void
on_remove_ally (MusterSideGroup *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_COMBO_ROW);

  g_signal_handlers_disconnect_by_data (row, self);
  g_ptr_array_remove (self->rows, row);
  gtk_widget_grab_focus (GTK_WIDGET (self->ally_button));
  adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), row);
  on_armies_changed (self);
}

static GtkWidget *
make_remove_button (MusterSideGroup *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", _ ("Remove Ally"), NULL);

  gtk_widget_add_css_class (button, "flat");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove Ally"), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_remove_ally), self);
  return button;
}

void
muster_side_group_add_army (MusterSideGroup *self, guint position)
{
  g_autoptr (GtkExpression) name =
      gtk_property_expression_new (MUSTER_TYPE_LIBRARY_ITEM, NULL, "name");
  gboolean is_ally = self->rows->len > 0;
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", is_ally ? _ ("Ally") : _ ("Army"),
                                 "expression", name, "model", self->armies, NULL);

  adw_combo_row_set_selected (ADW_COMBO_ROW (row), position);
  if (is_ally)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), make_remove_button (self));
  g_signal_connect_swapped (row, "notify::selected-item", G_CALLBACK (on_armies_changed), self);

  g_ptr_array_add (self->rows, row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
  on_armies_changed (self);
}

void
muster_side_group_set_side (MusterSideGroup *self, int side, guint n_sides)
{
  const char *place =
      side == 0 ? _ ("Starts in the west") : _ ("Starts in the east, and holds any town");
  g_autofree char *title = g_strdup_printf (_ ("Side %d"), side + 1);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), title);
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self), n_sides == 2 ? place : NULL);
  muster_token_icon_set (self->icon, side, MUSTER_EMBLEM_MELEE);
  gtk_actionable_set_action_target (self->ally_button, "i", side);
  gtk_actionable_set_action_target (self->remove_button, "i", side);
}

static void
muster_side_group_dispose (GObject *object)
{
  MusterSideGroup *self = MUSTER_SIDE_GROUP (object);

  for (guint i = 0; self->rows != NULL && i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (g_ptr_array_index (self->rows, i), self);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->armies);

  G_OBJECT_CLASS (muster_side_group_parent_class)->dispose (object);
}

static void
muster_side_group_class_init (MusterSideGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_side_group_dispose;

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RENAMED] =
      g_signal_new ("renamed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/plan/side-group.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSideGroup, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterSideGroup, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterSideGroup, ally_button);
  gtk_widget_class_bind_template_child (widget_class, MusterSideGroup, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_renamed);
}

static void
muster_side_group_init (MusterSideGroup *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_side_group_new (GListModel *armies)
{
  MusterSideGroup *self = g_object_new (MUSTER_TYPE_SIDE_GROUP, NULL);

  self->armies = g_object_ref (armies);
  return GTK_WIDGET (self);
}
