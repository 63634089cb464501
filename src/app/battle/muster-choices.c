/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-choices.h"

#define VALUES_KEY "muster-values"

struct _MusterChoices {
  GtkStringList *labels;
  GArray *values; /* (element-type int) */
};

MusterChoices *
muster_choices_new (void)
{
  MusterChoices *self = g_new (MusterChoices, 1);

  self->labels = gtk_string_list_new (NULL);
  self->values = g_array_new (FALSE, FALSE, sizeof (int));
  g_object_set_data_full (G_OBJECT (self->labels), VALUES_KEY, self->values,
                          (GDestroyNotify) g_array_unref);
  return self;
}

void
muster_choices_add (MusterChoices *self, const char *label, int value)
{
  gtk_string_list_append (self->labels, label);
  g_array_append_val (self->values, value);
}

void
muster_choices_offer (MusterChoices *self, AdwComboRow *row, int chosen)
{
  adw_combo_row_set_model (row, G_LIST_MODEL (self->labels));
  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == chosen)
      adw_combo_row_set_selected (row, i);
  g_object_unref (self->labels);
  g_free (self);
}

void
muster_choices_offer_troops (AdwComboRow *row, const MusterState *state, MusterPieceId id)
{
  const MusterRecord *record = state->pieces[id].record;
  MusterChoices *troops = muster_choices_new ();

  for (guint i = 0; i < record->n_troops; i++) {
    g_autofree char *label = muster_creature_format_count (
        record->troops[i].creature, muster_state_get_ranks (state, id)[i].living);

    muster_choices_add (troops, label, (int) i);
  }
  muster_choices_offer (troops, row, (int) state->pieces[id].majority);
  gtk_widget_set_visible (GTK_WIDGET (row), record->n_troops > 1);
}

int
muster_choices_get (AdwComboRow *row)
{
  GListModel *labels = adw_combo_row_get_model (row);
  const GArray *values = labels != NULL ? g_object_get_data (G_OBJECT (labels), VALUES_KEY) : NULL;
  guint selected = adw_combo_row_get_selected (row);

  return values != NULL && selected < values->len ? g_array_index (values, int, selected) : -1;
}
