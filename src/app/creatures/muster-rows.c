/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-rows.h"

#include "app/muster-widgets.h"

#include <glib/gi18n.h>

GtkStringList *
muster_rows_list_labels (const char *first, MusterLabelFunc label, guint n_values)
{
  GtkStringList *labels = gtk_string_list_new ((const char *const[]){ first, NULL });

  for (guint value = 0; value < n_values; value++)
    gtk_string_list_append (labels, label (value));
  return labels;
}

void
muster_rows_fill_combo (AdwComboRow *row, MusterLabelFunc label, guint n_values, guint selected)
{
  g_autoptr (GtkStringList) labels = muster_rows_list_labels (NULL, label, n_values);

  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (row, selected);
}

void
muster_rows_fill_spin (MusterSpinRow *row, int min, int max, int value)
{
  muster_spin_row_set_range (row, min, max);
  muster_spin_row_set_value (row, value);
}

void
muster_rows_set_titles (AdwExpanderRow *row, const char *title, const char *subtitle)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_expander_row_set_subtitle (row, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
muster_rows_mark (GtkWidget *row, const char *fault)
{
  muster_widget_set_class (row, "error", fault != NULL);
  muster_widget_set_tooltip (row, fault);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  fault ? fault : "", -1);
}

char *
muster_rows_dup_text (gpointer entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
}

const char *
muster_rows_read_name (GtkWidget *entry, char **name)
{
  g_autofree char *text = muster_rows_dup_text (entry);
  const char *fault = *text ? NULL : _ ("Give it a name.");

  muster_rows_mark (entry, fault);
  if (!fault) {
    g_free (*name);
    *name = g_steal_pointer (&text);
  }
  return fault;
}
