/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-army-view-private.h"

#include "app/builder/muster-form-parts.h"
#include "app/muster-dialogs.h"
#include "app/muster-view.h"
#include "app/print/muster-print-dialog.h"

#include <glib/gi18n.h>

static void view_init (MusterViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterArmyView, muster_army_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (MUSTER_TYPE_VIEW, view_init))

enum {
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_SUBTITLE
};

static void
show_member (MusterArmyView *self)
{
  gpointer member = muster_member_list_get_selected (self->list);

  gtk_stack_set_visible_child_name (self->stack, member != NULL ? "member" : "empty");
  if (member != NULL)
    muster_member_page_show (self->page, self->tally, member);
  muster_card_pane_show (self->card_pane, self->tally, member);
  muster_army_actions_update (self);
}

static char *
format_subtitle (MusterArmy *army)
{
  guint n_units = g_list_model_get_n_items (muster_army_get_units (army));
  guint n_heroes = g_list_model_get_n_items (muster_army_get_heroes (army));
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u unit", "%u units", n_units), n_units);
  if (n_heroes > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, ngettext ("%u hero", "%u heroes", n_heroes), n_heroes);
  }
  return g_string_free (text, FALSE);
}

static void
refresh (MusterArmyView *self)
{
  g_autofree char *old_subtitle = self->subtitle;

  self->subtitle = format_subtitle (self->army);
  if (g_strcmp0 (old_subtitle, self->subtitle) != 0)
    g_object_notify (G_OBJECT (self), "subtitle");
  muster_totals_bar_show (self->totals, self->tally);
  show_member (self);
}

static void
on_unit_chosen (MusterArmyView *self, MusterCreature *creature, int count)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");
  g_autoptr (GError) error = NULL;
  MusterUnit *unit = NULL;

  muster_unit_sheet_add_group (sheet, creature, count);
  unit = muster_army_add_unit (self->army, sheet, &error);
  if (unit != NULL)
    muster_member_list_select (self->list, unit);
  else
    muster_toast (GTK_WIDGET (self), "%s", error->message);
}

static void
on_history_notified (MusterArmyView *self, GParamSpec *pspec)
{
  g_object_notify (G_OBJECT (self), pspec->name);
}

static void
travel (MusterArmyView *self, gpointer (*step) (MusterArmyHistory *))
{
  gpointer touched = step (self->history);

  if (touched != NULL)
    muster_member_list_select (self->list, touched);
}

static void
undo (MusterView *view)
{
  travel (MUSTER_ARMY_VIEW (view), muster_army_history_undo);
}

static void
redo (MusterView *view)
{
  travel (MUSTER_ARMY_VIEW (view), muster_army_history_redo);
}

static void
print (MusterView *view)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (view);

  muster_print_dialog_present_for_army (muster_get_window (self), self->army,
                                        muster_card_pane_get_rules (self->card_pane),
                                        muster_library_get_house_rules (self->library));
}

static GtkWidget *
get_tools (MusterView *view)
{
  return MUSTER_ARMY_VIEW (view)->tools;
}

static void
view_init (MusterViewInterface *iface)
{
  iface->undo = undo;
  iface->redo = redo;
  iface->print = print;
  iface->get_tools = get_tools;
}

static gboolean
muster_army_view_grab_focus (GtkWidget *widget)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (widget);

  if (muster_member_list_get_selected (self->list) != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->list));
  return gtk_widget_grab_focus (GTK_WIDGET (self->quick_add));
}

static void
muster_army_view_root (GtkWidget *widget)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (widget);

  GTK_WIDGET_CLASS (muster_army_view_parent_class)->root (widget);

  self->typing_handler = muster_follow_typing (muster_get_window (self), self->history);
}

static void
muster_army_view_unroot (GtkWidget *widget)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (widget);

  /* A window that is being destroyed may have dropped its handlers already. */
  if (g_signal_handler_is_connected (muster_get_window (self), self->typing_handler))
    g_signal_handler_disconnect (muster_get_window (self), self->typing_handler);
  muster_army_history_set_typing (self->history, FALSE);

  GTK_WIDGET_CLASS (muster_army_view_parent_class)->unroot (widget);
}

static void
muster_army_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (object);

  if (id == PROP_SUBTITLE)
    g_value_set_string (value, self->subtitle);
  else
    g_object_get_property (G_OBJECT (self->history), pspec->name, value);
}

static void
muster_army_view_dispose (GObject *object)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (object);

  if (self->tally != NULL)
    g_signal_handlers_disconnect_by_data (self->tally, self);
  g_clear_object (&self->tally);

  G_OBJECT_CLASS (muster_army_view_parent_class)->dispose (object);
}

static void
muster_army_view_finalize (GObject *object)
{
  MusterArmyView *self = MUSTER_ARMY_VIEW (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->history);
  g_clear_object (&self->army);
  g_clear_object (&self->item);
  g_clear_object (&self->library);
  g_free (self->subtitle);

  G_OBJECT_CLASS (muster_army_view_parent_class)->finalize (object);
}

static void
muster_army_view_class_init (MusterArmyViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_army_view_get_property;
  object_class->dispose = muster_army_view_dispose;
  object_class->finalize = muster_army_view_finalize;
  widget_class->grab_focus = muster_army_view_grab_focus;
  widget_class->root = muster_army_view_root;
  widget_class->unroot = muster_army_view_unroot;

  g_object_class_override_property (object_class, PROP_CAN_UNDO, "can-undo");
  g_object_class_override_property (object_class, PROP_CAN_REDO, "can-redo");
  g_object_class_override_property (object_class, PROP_SUBTITLE, "subtitle");

  g_type_ensure (MUSTER_TYPE_CARD_PANE);
  g_type_ensure (MUSTER_TYPE_CREATURE_ENTRY);
  g_type_ensure (MUSTER_TYPE_MEMBER_LIST);
  g_type_ensure (MUSTER_TYPE_MEMBER_PAGE);
  g_type_ensure (MUSTER_TYPE_TOTALS_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/army-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, quick_add);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, list);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, totals);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, page);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, card_pane);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, member_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyView, tools);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_member);
}

static void
muster_army_view_init (MusterArmyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = muster_army_actions_new (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "army", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (self->tools, "army", G_ACTION_GROUP (self->actions));
}

GtkWidget *
muster_army_view_new (MusterLibrary *library, MusterLibraryItem *item)
{
  MusterArmy *army = muster_library_item_get_army (item);
  MusterArmyView *self = NULL;

  g_return_val_if_fail (army != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_ARMY_VIEW, NULL);
  self->library = g_object_ref (library);
  self->item = g_object_ref (item);
  self->army = g_object_ref (army);
  self->history = g_object_ref (muster_get_item_history (item));
  self->tally = muster_tally_new (army, library);
  g_signal_connect_swapped (self->tally, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_object (self->history, "notify", G_CALLBACK (on_history_notified), self,
                           G_CONNECT_SWAPPED);

  muster_creature_entry_set_library (self->quick_add, library);
  muster_member_list_set_up (self->list, self->tally, self->member_menu);
  refresh (self);
  return GTK_WIDGET (self);
}
