/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-result.h"

#include "app/battle/muster-rows.h"
#include "app/battle/muster-survivor-row.h"
#include "app/muster-dialogs.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterResultDialog {
  MusterDialog parent_instance;

  GtkLabel *heading;
  GtkLabel *totals;
  GtkListView *view;

  MusterLibrary *library;
  MusterState *state;
  GArray *table; /* (element-type MusterSurvivors) */
};

G_DEFINE_FINAL_TYPE (MusterResultDialog, muster_result_dialog, MUSTER_TYPE_DIALOG)

char *
muster_result_format (const MusterState *state)
{
  if (state->round == 0)
    return g_strdup (_ ("Set-up"));
  if (state->winner == MUSTER_UNDECIDED)
    return g_strdup_printf (_ ("Round %d"), state->round);
  if (state->winner == MUSTER_DRAW)
    return g_strdup_printf (_ ("A draw in round %d"), state->round);
  return g_strdup_printf (_ ("%s won in round %d"),
                          muster_state_get_side_name (state, state->winner), state->round);
}

static void
fill_row (GtkWidget *row, guint position, gpointer data)
{
  MusterResultDialog *self = data;

  muster_survivor_row_show (MUSTER_SURVIVOR_ROW (row), self->state,
                            &g_array_index (self->table, MusterSurvivors, position));
}

static void
show_totals (MusterResultDialog *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gint64 count[MUSTER_MAX_SIDES] = { 0 };
  gint64 living[MUSTER_MAX_SIDES] = { 0 };

  for (guint i = 0; i < self->table->len; i++) {
    const MusterSurvivors *row = &g_array_index (self->table, MusterSurvivors, i);

    count[self->state->pieces[row->piece].side] += row->count;
    living[self->state->pieces[row->piece].side] += row->living;
  }
  for (int side = 0; side < (int) self->state->sides->len; side++) {
    g_autofree char *line = g_strdup_printf (
        _ ("%s: %s dead, %s living"), muster_state_get_side_name (self->state, side),
        muster_number (count[side] - living[side]).text, muster_number (living[side]).text);

    muster_text_join (text, "\n", line);
  }
  gtk_label_set_label (self->totals, text->str);
}

static void
on_keep (MusterResultDialog *self)
{
  g_autoptr (GPtrArray) armies = muster_survivors_make_armies (self->state, self->table);

  if (armies->len == 0) {
    muster_toast (GTK_WIDGET (self), "%s", _ ("Nobody is left to keep"));
    return;
  }

  for (guint i = 0; i < armies->len; i++)
    muster_library_add_army (self->library, g_ptr_array_index (armies, i));
  muster_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                ngettext ("%u army of survivors is in the library",
                          "%u armies of survivors are in the library", armies->len),
                armies->len);
  gtk_window_close (GTK_WINDOW (self));
}

static void
muster_result_dialog_finalize (GObject *object)
{
  MusterResultDialog *self = MUSTER_RESULT_DIALOG (object);

  g_object_unref (self->library);
  muster_state_free (self->state);
  g_array_unref (self->table);

  G_OBJECT_CLASS (muster_result_dialog_parent_class)->finalize (object);
}

static void
muster_result_dialog_class_init (MusterResultDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_result_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/result-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterResultDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterResultDialog, totals);
  gtk_widget_class_bind_template_child (widget_class, MusterResultDialog, view);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
muster_result_dialog_init (MusterResultDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_result_dialog_present (GtkWidget *parent, MusterLibrary *library, const MusterState *state)
{
  MusterResultDialog *self = g_object_new (MUSTER_TYPE_RESULT_DIALOG, NULL);
  g_autofree char *result = muster_result_format (state);

  self->library = g_object_ref (library);
  self->state = muster_state_copy (state);
  self->table = muster_survivors_count (state);
  gtk_label_set_label (self->heading, result);
  show_totals (self);
  muster_rows_resize (muster_rows_attach (self->view, MUSTER_TYPE_SURVIVOR_ROW, fill_row, self), 0,
                      self->table->len);
  muster_dialog_present (MUSTER_DIALOG (self), parent);
}
