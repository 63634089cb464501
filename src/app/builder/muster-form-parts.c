/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-form-parts.h"

#include <glib/gi18n.h>

void
muster_fit_children (GtkWidget *box, guint n_children, MusterChildFunc make, gpointer data)
{
  GtkWidget *child = gtk_widget_get_first_child (box);

  for (guint i = 0; i < n_children; i++) {
    if (child != NULL)
      child = gtk_widget_get_next_sibling (child);
    else if (GTK_IS_BOX (box))
      gtk_box_append (GTK_BOX (box), make (data));
    else
      gtk_list_box_append (GTK_LIST_BOX (box), make (data));
  }
  while (child != NULL) {
    GtkWidget *spare = child;

    child = gtk_widget_get_next_sibling (child);
    if (GTK_IS_BOX (box))
      gtk_box_remove (GTK_BOX (box), spare);
    else
      gtk_list_box_remove (GTK_LIST_BOX (box), spare);
  }
}

void
muster_show_text (gpointer editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

void
muster_set_accessible_label (gpointer widget, const char *format, ...)
{
  g_autofree char *label = NULL;
  va_list arguments;

  va_start (arguments, format);
  label = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *
muster_check_button_new (const char *label)
{
  GtkWidget *check = gtk_check_button_new ();

  gtk_check_button_set_child (GTK_CHECK_BUTTON (check),
                              g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "wrap",
                                            TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-start",
                                            4, NULL));
  muster_set_accessible_label (check, "%s", label);
  return check;
}

GtkWidget *
muster_remove_button_new (const char *label)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                    GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text", label, NULL);

  muster_set_accessible_label (button, "%s", label);
  return button;
}

void
muster_bind_spin_row (GBindingGroup *bindings, GType type, const char *property, MusterSpinRow *row)
{
  GObjectClass *klass = g_type_class_ref (type);
  const GParamSpecInt *pspec = G_PARAM_SPEC_INT (g_object_class_find_property (klass, property));

  muster_spin_row_set_range (row, pspec->minimum, pspec->maximum);
  g_binding_group_bind (bindings, property, row, "value", G_BINDING_BIDIRECTIONAL);
  g_type_class_unref (klass);
}

MusterArmyHistory *
muster_get_item_history (MusterLibraryItem *item)
{
  MusterArmy *army = muster_library_item_get_army (item);
  MusterArmyHistory *history = g_object_get_data (G_OBJECT (item), "muster-army-history");

  if (history == NULL || muster_army_history_get_army (history) != army) {
    history = muster_army_history_new (army);
    g_object_set_data_full (G_OBJECT (item), "muster-army-history", history, g_object_unref);
  }
  return history;
}

static void
on_focus_moved (GtkWindow *window, GParamSpec *pspec, MusterArmyHistory *history)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  muster_army_history_set_typing (history, GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus));
}

gulong
muster_follow_typing (GtkWindow *window, MusterArmyHistory *history)
{
  return g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved),
                                  history, G_CONNECT_DEFAULT);
}

char *
muster_format_worth (MusterCreature *creature, const MusterHouseRules *house)
{
  const MusterStats *stats = muster_creature_get_stats (creature);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("CR %s"), muster_challenge_label (stats->cr));
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    MusterRules *rules = muster_rule_sets_get (i);
    g_autofree char *worth = muster_fixed_format (muster_rules_get_worth (rules, house, stats));

    g_string_append_printf (text, " · %s %s", muster_rules_get_strength_label (rules), worth);
  }
  return g_string_free (text, FALSE);
}

GtkWindow *
muster_get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}
