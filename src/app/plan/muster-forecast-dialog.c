/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-forecast-dialog.h"

#include "app/dice/muster-odds-chart.h"
#include "app/plan/muster-chance-row.h"
#include "app/plan/muster-chances.h"
#include "app/plan/muster-plan-tasks.h"
#include "tactics/muster-prospects.h"

#include <glib/gi18n.h>
#include <math.h>

#define SPARE_ROUNDS 3 /* at each end of the chart, so that one bar never fills it */

/* In the order of the drop-down. */
static const guint64 run_choices[] = { 1000, 10000, 100000 };

struct _MusterForecastDialog {
  MusterDialog parent_instance;

  AdwWindowTitle *window_title;
  MusterChances *chances;
  GtkLabel *length_label;
  MusterOddsChart *rounds_chart;
  GtkLabel *assumptions_label;
  GtkStringList *unit_names;
  GtkProgressBar *progress_bar;
  GtkDropDown *runs_choice;
  GtkButton *run_button;

  MusterState *state;
  GArray *units;            /* (element-type MusterPieceId): one for each of unit_names */
  GPtrArray *shown_items;   /* (element-type GtkListItem) */
  MusterForecast *forecast; /* (nullable) */
  guint64 runs_wanted;
  GCancellable *running; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MusterForecastDialog, muster_forecast_dialog, MUSTER_TYPE_DIALOG)

static void
show_fate (GtkListItem *item, MusterForecastDialog *self)
{
  MusterChanceRow *row = MUSTER_CHANCE_ROW (gtk_list_item_get_child (item));
  MusterPieceId id = g_array_index (self->units, MusterPieceId, gtk_list_item_get_position (item));
  const MusterForecast *forecast = self->forecast;
  g_autofree char *losses = NULL;

  muster_chance_row_set_subject (row, muster_state_get_name (self->state, id),
                                 self->state->pieces[id].side,
                                 muster_emblem_for_piece (self->state, id));
  if (forecast == NULL) {
    muster_chance_row_set_chance (row, -1, 0, "");
    return;
  }

  losses = muster_prospects_describe_losses (forecast, self->state, id);
  muster_chance_row_set_chance (
      row, muster_forecast_get_chance (forecast, forecast->fates[id].survived, NULL), 0, losses);
}

static void
on_setup_item (MusterForecastDialog *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, muster_chance_row_new ());
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_bind_item (MusterForecastDialog *self, GtkListItem *item)
{
  g_ptr_array_add (self->shown_items, item);
  show_fate (item, self);
}

static void
on_unbind_item (MusterForecastDialog *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->shown_items, item);
}

static MusterHistogram *
chart_rounds (const MusterForecast *forecast)
{
  int first = 0;
  int last = MUSTER_MAX_ROUNDS;
  g_autoptr (MusterOdds) odds = NULL;
  MusterHistogram *histogram;

  while (first < last && forecast->rounds[first] == 0)
    first++;
  while (last > first && forecast->rounds[last] == 0)
    last--;

  first = MAX (first - SPARE_ROUNDS, MIN (first, 1));
  last = MIN (last + SPARE_ROUNDS, MUSTER_MAX_ROUNDS);
  odds = muster_odds_new (first, last);
  for (int i = first; i <= last; i++)
    odds->chances[i - first] = (double) forecast->rounds[i] / (double) forecast->runs;

  histogram = muster_histogram_new (odds, MUSTER_ODDS_CHART_BARS);
  histogram->mean = round (10 * histogram->mean) / 10; /* more digits would be noise */
  return histogram;
}

static void
show_progress (MusterForecastDialog *self)
{
  guint64 runs = self->forecast != NULL ? self->forecast->runs : 0;
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s of %s battle played", "%s of %s battles played", self->runs_wanted),
      muster_number ((gint64) runs).text, muster_number ((gint64) self->runs_wanted).text);

  gtk_progress_bar_set_fraction (self->progress_bar, (double) runs / (double) self->runs_wanted);
  gtk_progress_bar_set_text (self->progress_bar, text);
  gtk_button_set_label (self->run_button, self->running != NULL ? _ ("_Cancel") : _ ("_Run Again"));
}

/* @forecast: (nullable) */
static void
set_forecast (MusterForecastDialog *self, const MusterForecast *forecast)
{
  g_autofree char *length = NULL;

  g_clear_pointer (&self->forecast, muster_forecast_free);
  if (forecast != NULL && forecast->runs > 0) {
    self->forecast = muster_forecast_copy (forecast);
    length = muster_prospects_describe_length (forecast);
  }

  muster_chances_show (self->chances, self->state, self->forecast);
  gtk_label_set_text (self->length_label, length != NULL ? length : "…");
  muster_odds_chart_set_histogram (self->rounds_chart,
                                   length != NULL ? chart_rounds (forecast) : NULL);
  g_ptr_array_foreach (self->shown_items, (GFunc) show_fate, self);
  show_progress (self);
}

static void
on_forecast (const MusterForecast *forecast, gboolean is_done, const GError *error, gpointer data)
{
  MusterForecastDialog *self = data;

  if (is_done)
    g_clear_object (&self->running);

  set_forecast (self, forecast);
  if (error != NULL)
    gtk_label_set_text (self->length_label, error->message);
}

static void
run (MusterForecastDialog *self)
{
  const MusterForecastPlan plan = { run_choices[gtk_drop_down_get_selected (self->runs_choice)],
                                    .seed = g_random_int () };

  if (self->state == NULL)
    return;

  self->runs_wanted = plan.runs;
  muster_plan_forecast (self->state, &plan, muster_plan_renew (&self->running), on_forecast, self);
  set_forecast (self, NULL);
}

/* Cancelling keeps what is known so far. */
static void
run_or_cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterForecastDialog *self = MUSTER_FORECAST_DIALOG (widget);

  if (self->running == NULL)
    run (self);
  else
    muster_plan_cancel (&self->running);
  show_progress (self);
}

static void
list_units (MusterForecastDialog *self)
{
  const MusterState *state = self->state;

  for (int side = 0; side < (int) state->sides->len; side++) {
    for (MusterPieceId id = 0; id < (MusterPieceId) state->n_pieces; id++) {
      if (state->pieces[id].side == side && state->pieces[id].status <= MUSTER_STATUS_EMBEDDED) {
        g_array_append_val (self->units, id);
        gtk_string_list_append (self->unit_names, muster_state_get_name (state, id));
      }
    }
  }
}

static void
muster_forecast_dialog_unmap (GtkWidget *widget)
{
  muster_plan_cancel (&MUSTER_FORECAST_DIALOG (widget)->running);

  GTK_WIDGET_CLASS (muster_forecast_dialog_parent_class)->unmap (widget);
}

static void
muster_forecast_dialog_finalize (GObject *object)
{
  MusterForecastDialog *self = MUSTER_FORECAST_DIALOG (object);

  muster_state_free (self->state);
  g_array_unref (self->units);
  g_ptr_array_unref (self->shown_items);
  g_clear_pointer (&self->forecast, muster_forecast_free);

  G_OBJECT_CLASS (muster_forecast_dialog_parent_class)->finalize (object);
}

static void
muster_forecast_dialog_class_init (MusterForecastDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_forecast_dialog_finalize;
  widget_class->unmap = muster_forecast_dialog_unmap;

  gtk_widget_class_install_action (widget_class, "forecast.run-or-cancel", NULL, run_or_cancel);

  g_type_ensure (MUSTER_TYPE_CHANCES);
  g_type_ensure (MUSTER_TYPE_ODDS_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/plan/forecast-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, chances);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, length_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, rounds_chart);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, assumptions_label);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, unit_names);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, runs_choice);
  gtk_widget_class_bind_template_child (widget_class, MusterForecastDialog, run_button);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_item);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_item);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind_item);
  gtk_widget_class_bind_template_callback (widget_class, run);
}

static void
muster_forecast_dialog_init (MusterForecastDialog *self)
{
  self->units = g_array_new (FALSE, FALSE, sizeof (MusterPieceId));
  self->shown_items = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->assumptions_label, muster_forecast_get_assumptions ());
}

void
muster_forecast_dialog_present (GtkWindow *parent, MusterBattle *battle)
{
  MusterForecastDialog *self = g_object_new (MUSTER_TYPE_FORECAST_DIALOG, NULL);
  const MusterState *state = muster_battle_get_state (battle);
  g_autofree char *subtitle = state->round == 0
                                  ? g_strdup (muster_battle_get_name (battle))
                                  /* Translators: the name of a battle, and its present round. */
                                  : g_strdup_printf (_ ("%s, from round %d"),
                                                     muster_battle_get_name (battle), state->round);

  self->state = muster_state_copy (state);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  list_units (self);
  run (self);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
