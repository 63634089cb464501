/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-prospects-panel.h"

#include "app/plan/muster-chances.h"
#include "app/plan/muster-plan-tasks.h"
#include "battle/muster-rules.h"
#include "tactics/muster-prospects.h"

#include <glib/gi18n.h>

#define RUNS 1000         /* a margin of 3% at most */
#define CLOSE_ENOUGH 0.06 /* of the chance wanted; nearer than this, the search is only noise */

struct _MusterProspectsPanel {
  GtkBox parent_instance;

  GtkSpinner *spinner;
  GtkLabel *problem_label;
  GtkWidget *results;
  MusterChances *chances;
  GtkLabel *assumptions_label;
  GtkLabel *length_label;
  GtkWidget *pace_box;
  GtkLabel *pace_label;
  GtkWidget *balance_box;
  GtkDropDown *unit_choice;
  GtkSpinButton *percent_spin;
  GtkLabel *count_label;
  GtkWidget *count_button;

  MusterState *setup;       /* (nullable) */
  MusterForecast *forecast; /* (nullable): once it is whole */
  GArray *units;            /* (element-type MusterPieceId): one for each in unit_choice */
  char *chosen_unit;        /* (nullable): the GM's choice, kept from one set-up to the next */
  guint n_sides;
  gboolean is_filling;
  MusterPace pace;
  MusterBalance balance;

  GCancellable *forecasting; /* these three are NULL unless at work */
  GCancellable *pacing;
  GCancellable *counting;
};

G_DEFINE_FINAL_TYPE (MusterProspectsPanel, muster_prospects_panel, GTK_TYPE_BOX)

enum {
  PACE_CHOSEN,
  COUNT_CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
show_activity (MusterProspectsPanel *self)
{
  gboolean is_busy = self->forecasting != NULL || self->pacing != NULL || self->counting != NULL;

  gtk_spinner_set_spinning (self->spinner, is_busy);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_busy);
}

static MusterPieceId
get_unit (MusterProspectsPanel *self)
{
  return g_array_index (self->units, MusterPieceId, gtk_drop_down_get_selected (self->unit_choice));
}

static void
on_count (const MusterBalance *balance, const GError *error, gpointer data)
{
  MusterProspectsPanel *self = data;
  int percent = gtk_spin_button_get_value_as_int (self->percent_spin);
  g_autofree char *advice = NULL;

  g_clear_object (&self->counting);
  show_activity (self);
  if (balance == NULL) {
    gtk_label_set_text (self->count_label, error->message);
    return;
  }

  self->balance = *balance;
  advice = muster_prospects_describe_count (self->setup, get_unit (self), percent, balance);
  gtk_label_set_text (self->count_label, advice);
  gtk_widget_set_visible (self->count_button,
                          balance->count !=
                              self->setup->pieces[get_unit (self)].record->troops[0].count);
}

static void
find_count (MusterProspectsPanel *self)
{
  double wanted = gtk_spin_button_get_value (self->percent_spin) / 100;
  guint64 wins;

  if (self->is_filling || self->forecast == NULL)
    return;

  wins = self->forecast->wins[self->setup->pieces[get_unit (self)].side];
  muster_plan_cancel (&self->counting);
  gtk_widget_set_visible (self->count_button, FALSE);

  if (ABS (muster_forecast_get_chance (self->forecast, wins, NULL) - wanted) <= CLOSE_ENOUGH) {
    gtk_label_set_text (self->count_label, _ ("Its side has about that chance as it is."));
  } else {
    gtk_label_set_text (self->count_label, _ ("Trying other numbers…"));
    muster_plan_count (self->setup, get_unit (self), wanted, muster_plan_renew (&self->counting),
                       on_count, self);
  }
  show_activity (self);
}

static void
remember_unit (MusterProspectsPanel *self)
{
  g_free (self->chosen_unit);
  self->chosen_unit = g_strdup (muster_state_get_name (self->setup, get_unit (self)));
}

static void
on_unit_chosen (MusterProspectsPanel *self)
{
  if (self->is_filling || self->forecast == NULL)
    return;

  remember_unit (self);
  find_count (self);
}

static void
list_units (MusterProspectsPanel *self, MusterPieceId suggested)
{
  const MusterState *setup = self->setup;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;
  gboolean is_chosen = FALSE;

  g_array_set_size (self->units, 0);
  for (MusterPieceId id = 0; id < (MusterPieceId) setup->n_pieces; id++) {
    gboolean is_choice = g_strcmp0 (muster_state_get_name (setup, id), self->chosen_unit) == 0;

    if (muster_piece_is_hero (&setup->pieces[id]))
      continue;
    if (is_choice || (id == suggested && !is_chosen))
      selected = self->units->len;
    is_chosen |= is_choice;
    g_array_append_val (self->units, id);
    gtk_string_list_append (names, muster_state_get_name (setup, id));
  }

  gtk_drop_down_set_model (self->unit_choice, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->unit_choice, selected);
}

static void
offer_balance (MusterProspectsPanel *self, const MusterForecast *forecast)
{
  MusterPieceId suggested = muster_prospects_choose_unit (self->setup, forecast);

  gtk_widget_set_visible (self->balance_box, suggested != MUSTER_NOBODY);
  if (suggested == MUSTER_NOBODY)
    return;

  self->is_filling = TRUE;
  list_units (self, suggested);
  if (self->n_sides != self->setup->sides->len)
    gtk_spin_button_set_value (self->percent_spin, muster_prospects_get_even_percent (self->setup));
  self->n_sides = self->setup->sides->len;
  self->is_filling = FALSE;

  self->forecast = muster_forecast_copy (forecast);
  find_count (self);
}

static void
on_pace (const MusterPace *pace, const GError *error, gpointer data)
{
  MusterProspectsPanel *self = data;
  g_autofree char *advice =
      pace != NULL ? muster_prospects_describe_pace (self->setup, pace) : NULL;

  g_clear_object (&self->pacing);
  show_activity (self);
  if (advice == NULL)
    return;

  self->pace = *pace;
  gtk_label_set_text (self->pace_label, advice);
  gtk_widget_set_visible (self->pace_box, TRUE);
}

static void
on_forecast (const MusterForecast *forecast, gboolean is_done, const GError *error, gpointer data)
{
  MusterProspectsPanel *self = data;
  g_autofree char *length = NULL;

  if (forecast == NULL) {
    muster_prospects_panel_show_problem (self, error->message);
    return;
  }
  if (forecast->runs == 0)
    return;

  length = muster_prospects_describe_length (forecast);
  gtk_label_set_text (self->length_label, length);
  muster_chances_show (self->chances, self->setup, forecast);

  if (is_done) {
    g_clear_object (&self->forecasting);
    offer_balance (self, forecast);
    show_activity (self);
  }
}

static void
cancel_work (MusterProspectsPanel *self)
{
  muster_plan_cancel (&self->forecasting);
  muster_plan_cancel (&self->pacing);
  muster_plan_cancel (&self->counting);
  g_clear_pointer (&self->forecast, muster_forecast_free);
}

void
muster_prospects_panel_stop (MusterProspectsPanel *self)
{
  cancel_work (self);
  show_activity (self);
  gtk_widget_set_visible (self->pace_box, FALSE);
  gtk_widget_set_visible (self->count_button, FALSE);
  gtk_label_set_text (self->count_label, "");
}

void
muster_prospects_panel_show_problem (MusterProspectsPanel *self, const char *problem)
{
  gtk_label_set_text (self->problem_label, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), TRUE);
  gtk_widget_set_visible (self->results, FALSE);
  muster_prospects_panel_stop (self);
}

void
muster_prospects_panel_show (MusterProspectsPanel *self, const MusterState *setup)
{
  /* One seed, so that the chances move only when the set-up does. */
  const MusterForecastPlan plan = { RUNS, .seed = 0 };

  muster_prospects_panel_stop (self);
  g_clear_pointer (&self->setup, muster_state_free);
  self->setup = muster_state_copy (setup);

  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), FALSE);
  gtk_widget_set_visible (self->results, TRUE);
  gtk_label_set_text (self->length_label, _ ("Playing the battle out…"));
  muster_chances_show (self->chances, setup, NULL);

  muster_plan_forecast (setup, &plan, muster_plan_renew (&self->forecasting), on_forecast, self);
  muster_plan_pace (setup, muster_plan_renew (&self->pacing), on_pace, self);
  show_activity (self);
}

static void
use_pace (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[PACE_CHOSEN], 0, MUSTER_PROSPECTS_PANEL (widget)->pace.value);
}

static void
use_count (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterProspectsPanel *self = MUSTER_PROSPECTS_PANEL (widget);

  remember_unit (self);
  g_signal_emit (self, signals[COUNT_CHOSEN], 0, self->chosen_unit, self->balance.count);
}

static void
muster_prospects_panel_dispose (GObject *object)
{
  MusterProspectsPanel *self = MUSTER_PROSPECTS_PANEL (object);

  cancel_work (self);
  g_clear_pointer (&self->setup, muster_state_free);
  g_clear_pointer (&self->units, g_array_unref);
  g_clear_pointer (&self->chosen_unit, g_free);

  G_OBJECT_CLASS (muster_prospects_panel_parent_class)->dispose (object);
}

static void
muster_prospects_panel_class_init (MusterProspectsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_prospects_panel_dispose;

  signals[PACE_CHOSEN] = g_signal_new ("pace-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_INT);
  signals[COUNT_CHOSEN] = g_signal_new ("count-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "prospects.use-pace", NULL, use_pace);
  gtk_widget_class_install_action (widget_class, "prospects.use-count", NULL, use_count);

  g_type_ensure (MUSTER_TYPE_CHANCES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/plan/prospects-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, problem_label);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, results);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, chances);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, assumptions_label);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, length_label);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, pace_box);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, pace_label);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, balance_box);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, unit_choice);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, percent_spin);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, count_label);
  gtk_widget_class_bind_template_child (widget_class, MusterProspectsPanel, count_button);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, find_count);
}

static void
muster_prospects_panel_init (MusterProspectsPanel *self)
{
  self->units = g_array_new (FALSE, FALSE, sizeof (MusterPieceId));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->assumptions_label, muster_forecast_get_assumptions ());
}
