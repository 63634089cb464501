/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-bestiary-dialog.h"

#include "app/creatures/muster-bestiary-edit.h"
#include "app/creatures/muster-creature-list.h"
#include "app/creatures/muster-creature-text.h"
#include "app/creatures/muster-creature-view.h"
#include "app/creatures/muster-rows.h"
#include "app/creatures/muster-import-dialog.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define MUSTER_TYPE_BESTIARY_DIALOG (muster_bestiary_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterBestiaryDialog, muster_bestiary_dialog, MUSTER, BESTIARY_DIALOG,
                      MusterDialog)

struct _MusterBestiaryDialog {
  MusterDialog parent_instance;

  GtkWidget *choose;
  GtkEditable *search;
  GtkToggleButton *own_only;
  GtkDropDown *type;
  GtkDropDown *size;
  GtkDropDown *least_cr;
  GtkDropDown *most_cr;
  GtkStack *stack;
  MusterCreatureList *list;
  MusterCreatureView *preview;
  GtkWidget *edit;
  GtkWidget *remove;

  MusterBestiary *bestiary;
  MusterCreature *editing; /* (nullable): the GM's own, which the editor's result replaces */
  MusterCreatureFunc picked;
  GObject *owner; /* (weak) */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (MusterBestiaryDialog, muster_bestiary_dialog, MUSTER_TYPE_DIALOG)

static const char *
get_type_filter (MusterBestiaryDialog *self)
{
  guint selected = gtk_drop_down_get_selected (self->type);

  if (selected == 0 || selected == GTK_INVALID_LIST_POSITION)
    return NULL;
  return gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->type));
}

/* Each drop-down starts with a row for "any". */
static gboolean
passes_filters (MusterBestiaryDialog *self, MusterCreature *creature)
{
  const MusterStats *stats = muster_creature_get_stats (creature);
  const char *type = get_type_filter (self);
  guint size = gtk_drop_down_get_selected (self->size);
  guint most_cr = gtk_drop_down_get_selected (self->most_cr);

  return (!type || g_str_equal (type, muster_creature_type_label (stats->type))) &&
         (size == 0 || stats->size + 1 == size) &&
         stats->cr + 1 >= gtk_drop_down_get_selected (self->least_cr) &&
         (most_cr == 0 || stats->cr + 1 <= most_cr) &&
         (!gtk_toggle_button_get_active (self->own_only) ||
          muster_bestiary_is_own (self->bestiary, creature));
}

/* @wanted: (nullable): the creature to select if it is listed, or else the one at @position */
static gboolean
fill_list (MusterBestiaryDialog *self, MusterCreature *wanted, guint position)
{
  g_autoptr (GPtrArray) found =
      muster_bestiary_search (self->bestiary, gtk_editable_get_text (self->search));
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  gboolean is_listed;

  for (guint i = 0; i < found->len; i++)
    if (passes_filters (self, found->pdata[i]))
      g_ptr_array_add (shown, found->pdata[i]);
  is_listed = g_ptr_array_find (shown, wanted, &position);
  muster_creature_list_set_creatures (self->list, shown, position);
  gtk_stack_set_visible_child_name (self->stack, shown->len > 0 ? "list" : "empty");
  return is_listed;
}

static void
refresh (MusterBestiaryDialog *self)
{
  if (self->bestiary && !self->filling)
    fill_list (self, NULL, 0);
}

static void
reveal (MusterBestiaryDialog *self, MusterCreature *creature)
{
  if (fill_list (self, creature, 0))
    return;
  self->filling = TRUE;
  gtk_editable_set_text (self->search, "");
  gtk_drop_down_set_selected (self->type, 0);
  gtk_drop_down_set_selected (self->size, 0);
  gtk_drop_down_set_selected (self->least_cr, 0);
  gtk_drop_down_set_selected (self->most_cr, 0);
  self->filling = FALSE;
  fill_list (self, creature, 0);
}

static void
fill_types (MusterBestiaryDialog *self)
{
  g_autofree char *selected = g_strdup (get_type_filter (self));
  g_autoptr (GPtrArray) creatures = muster_bestiary_search (self->bestiary, "");
  g_autoptr (GHashTable) types = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GtkStringList) labels = muster_rows_list_labels (_ ("Any type"), NULL, 0);
  g_autoptr (GList) sorted = NULL;

  for (guint i = 0; i < creatures->len; i++)
    g_hash_table_add (types, (char *) muster_creature_type_label (
                                 muster_creature_get_stats (creatures->pdata[i])->type));
  g_hash_table_remove (types, "");
  sorted = g_list_sort (g_hash_table_get_keys (types), (GCompareFunc) g_utf8_collate);
  for (const GList *type = sorted; type; type = type->next)
    gtk_string_list_append (labels, type->data);

  self->filling = TRUE;
  gtk_drop_down_set_model (self->type, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (
      self->type, 1 + g_list_position (
                          sorted, g_list_find_custom (sorted, selected, (GCompareFunc) g_strcmp0)));
  self->filling = FALSE;
}

static void
on_own_changed (MusterBestiaryDialog *self)
{
  if (!self->bestiary)
    return;
  fill_types (self);
  fill_list (self, muster_creature_list_get_selected (self->list),
             muster_creature_list_get_position (self->list));
}

static void
show_row (gpointer owner, MusterCreatureRow *row, MusterCreature *creature)
{
  MusterBestiaryDialog *self = owner;
  gboolean own = self->bestiary && muster_bestiary_is_own (self->bestiary, creature);

  muster_creature_row_show (row, creature, own ? _ ("your own") : NULL, FALSE);
}

static void
show_selected (MusterBestiaryDialog *self)
{
  MusterCreature *creature = muster_creature_list_get_selected (self->list);
  gboolean own = creature && muster_bestiary_is_own (self->bestiary, creature);

  muster_creature_view_show (self->preview, creature ? muster_creature_get_stats (creature) : NULL,
                             NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bestiary.choose", creature != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bestiary.copy", creature != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bestiary.edit", own);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "bestiary.delete", own);
  gtk_widget_set_visible (self->edit, own);
  gtk_widget_set_visible (self->remove, own);
}

static void
on_saved (MusterCreature *creature, gpointer owner)
{
  MusterBestiaryDialog *self = owner;
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  MusterCreature *namesake = muster_bestiary_find_namesake (self->bestiary, creature);
  g_autofree char *message = g_strdup_printf (namesake && namesake != self->editing
                                                  ? _ ("Saved in place of the other “%s”")
                                                  : _ ("Saved “%s”"),
                                              muster_creature_get_name (creature));

  g_ptr_array_add (added, creature);
  muster_bestiary_edit (self->bestiary, added, self->editing, GTK_WIDGET (self), message);
  g_clear_object (&self->editing);
  reveal (self, creature);
}

static void
open_editor (MusterBestiaryDialog *self, MusterCreature *creature, gboolean replaces)
{
  g_set_object (&self->editing, (replaces ? creature : NULL));
  muster_creature_editor_present (GTK_WINDOW (self), creature, on_saved, self);
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  open_editor (MUSTER_BESTIARY_DIALOG (widget), NULL, FALSE);
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBestiaryDialog *self = MUSTER_BESTIARY_DIALOG (widget);

  open_editor (self, muster_creature_list_get_selected (self->list), TRUE);
}

/* The copy gets a free name, so that saving it as it is replaces nothing. */
static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBestiaryDialog *self = MUSTER_BESTIARY_DIALOG (widget);
  MusterStats *stats = muster_stats_copy (
      muster_creature_get_stats (muster_creature_list_get_selected (self->list)));
  g_autoptr (GPtrArray) creatures = muster_bestiary_search (self->bestiary, "");
  g_autoptr (MusterNames) names = muster_names_new ();
  g_autofree char *name = stats->name;
  g_autoptr (MusterCreature) copy = NULL;

  for (guint i = 0; i < creatures->len; i++)
    g_free (muster_names_claim (names, muster_creature_get_name (creatures->pdata[i])));
  stats->name = muster_names_claim (names, name);
  copy = muster_creature_new (stats);
  open_editor (self, copy, FALSE);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBestiaryDialog *self = MUSTER_BESTIARY_DIALOG (widget);
  MusterCreature *creature = muster_creature_list_get_selected (self->list);
  g_autofree char *message =
      g_strdup_printf (_ ("Deleted “%s”"), muster_creature_get_name (creature));

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  muster_bestiary_edit (self->bestiary, NULL, creature, widget, message);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_import_dialog_present (GTK_WINDOW (widget), MUSTER_BESTIARY_DIALOG (widget)->bestiary,
                                NULL, NULL);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  muster_import_dialog_present_clipboard (GTK_WINDOW (widget),
                                          MUSTER_BESTIARY_DIALOG (widget)->bestiary);
}

static gboolean
on_drop (MusterBestiaryDialog *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (const GSList *file = g_value_get_boxed (value); file; file = file->next)
    g_list_store_append (files, file->data);
  muster_import_dialog_present (GTK_WINDOW (self), self->bestiary, NULL, G_LIST_MODEL (files));
  return TRUE;
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterBestiaryDialog *self = MUSTER_BESTIARY_DIALOG (widget);

  if (self->owner)
    self->picked (muster_creature_list_get_selected (self->list), self->owner);
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (MUSTER_BESTIARY_DIALOG (widget)->search));
}

static void
on_activate (MusterBestiaryDialog *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), self->picked ? "bestiary.choose" : "bestiary.edit",
                              NULL);
}

static void
on_stop_search (MusterBestiaryDialog *self)
{
  if (*gtk_editable_get_text (self->search))
    gtk_editable_set_text (self->search, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* The arrows move through the list while the GM goes on typing. */
static gboolean
on_search_key (MusterBestiaryDialog *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;
  muster_creature_list_step (self->list, key == GDK_KEY_Up ? -1 : 1);
  return GDK_EVENT_STOP;
}

static void
muster_bestiary_dialog_dispose (GObject *object)
{
  MusterBestiaryDialog *self = MUSTER_BESTIARY_DIALOG (object);

  g_clear_object (&self->bestiary);
  g_clear_object (&self->editing);
  g_clear_weak_pointer (&self->owner);
  G_OBJECT_CLASS (muster_bestiary_dialog_parent_class)->dispose (object);
}

static void
muster_bestiary_dialog_class_init (MusterBestiaryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_bestiary_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "bestiary.choose", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "bestiary.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "bestiary.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "bestiary.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "bestiary.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "bestiary.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "bestiary.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "bestiary.search", NULL, on_search);

  g_type_ensure (MUSTER_TYPE_CREATURE_LIST);
  g_type_ensure (MUSTER_TYPE_CREATURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/bestiary-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, choose);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, search);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, own_only);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, type);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, size);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, least_cr);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, most_cr);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, edit);
  gtk_widget_class_bind_template_child (widget_class, MusterBestiaryDialog, remove);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
fill_cr_filter (GtkDropDown *filter, const char *any, const char *format)
{
  g_autoptr (GtkStringList) labels = muster_rows_list_labels (any, NULL, 0);

  for (MusterChallenge cr = 0; cr < MUSTER_N_CHALLENGES; cr++)
    gtk_string_list_take (labels, g_strdup_printf (format, muster_challenge_label (cr)));
  gtk_drop_down_set_model (filter, G_LIST_MODEL (labels));
}

static void
muster_bestiary_dialog_init (MusterBestiaryDialog *self)
{
  g_autoptr (GtkStringList) sizes =
      muster_rows_list_labels (_ ("Any size"), muster_size_label, MUSTER_N_SIZES);
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->size, G_LIST_MODEL (sizes));
  fill_cr_filter (self->least_cr, _ ("From any CR"), _ ("From CR %s"));
  fill_cr_filter (self->most_cr, _ ("To any CR"), _ ("To CR %s"));
  muster_creature_list_set_row_func (self->list, show_row, self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

void
muster_bestiary_dialog_present (GtkWindow *parent, MusterBestiary *bestiary,
                                MusterCreatureFunc picked, gpointer owner)
{
  MusterBestiaryDialog *self;

  g_return_if_fail (MUSTER_IS_BESTIARY (bestiary));

  self = g_object_new (MUSTER_TYPE_BESTIARY_DIALOG, NULL);
  self->bestiary = g_object_ref (bestiary);
  self->picked = picked;
  g_set_weak_pointer (&self->owner, picked ? owner : NULL);
  gtk_widget_set_visible (self->choose, picked != NULL);
  g_signal_connect_object (bestiary, "own-changed", G_CALLBACK (on_own_changed), self,
                           G_CONNECT_SWAPPED);
  fill_types (self);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
