/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dice/muster-dice-panel.h"

#include "app/dice/muster-odds-chart.h"
#include "app/muster-widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_HISTORY 50
#define MAX_SHOWN 300 /* characters of an account; 10,000 dice would take seconds to lay out */

struct _MusterDicePanel {
  GtkWidget parent_instance;

  GtkWidget *buttons;
  GtkWidget *entry_box;
  GtkWidget *result_box;
  GtkStack *stack;
  GtkEditable *entry;
  GtkWidget *history_button;
  GtkListBox *history;
  GtkLabel *total_label;
  GtkLabel *account_label;
  MusterOddsChart *chart;
  GtkLabel *message_label;

  MusterRoller roller;
  MusterDice *dice;     /* (nullable): what the entry holds */
  MusterDice *charting; /* (nullable): what a thread is at work on */
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (MusterDicePanel, muster_dice_panel, GTK_TYPE_WIDGET)

static guint rolled_signal;

static void start_odds (MusterDicePanel *self);

static void
show_message (MusterDicePanel *self, const char *message)
{
  gtk_label_set_text (self->message_label, message);
  muster_widget_set_tooltip (self->message_label, message);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->message_label));
}

static void
set_faulty (MusterDicePanel *self, gboolean is_faulty)
{
  muster_widget_set_class (GTK_WIDGET (self->entry), "error", is_faulty);
  muster_widget_set_class (GTK_WIDGET (self->message_label), "error", is_faulty);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
      is_faulty ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

static void
work_out_odds (GTask *task, gpointer source, gpointer dice, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (MusterOdds) odds = muster_odds_new_for_dice (dice, &error);

  if (odds == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, muster_histogram_new (odds, MUSTER_ODDS_CHART_BARS),
                           (GDestroyNotify) muster_histogram_free);
}

static void
on_odds_ready (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterHistogram) histogram = g_task_propagate_pointer (G_TASK (result), &error);
  MusterDicePanel *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (g_steal_pointer (&self->charting) != self->dice) {
    start_odds (self);
  } else if (histogram == NULL) {
    show_message (self, error->message);
  } else {
    muster_odds_chart_set_histogram (self->chart, g_steal_pointer (&histogram));
    gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->chart));
  }
}

/* One thread at a time, however fast the GM types: when it ends, it takes up the latest dice. */
static void
start_odds (MusterDicePanel *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->dice == NULL || self->charting != NULL)
    return;

  self->charting = muster_dice_ref (self->dice);
  task = g_task_new (NULL, self->cancellable, on_odds_ready, self);
  g_task_set_task_data (task, self->charting, (GDestroyNotify) muster_dice_unref);
  g_task_run_in_thread (task, work_out_odds);
}

static void
on_entry_changed (MusterDicePanel *self)
{
  const char *text = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->dice, muster_dice_unref);
  self->dice = muster_dice_parse (text, &error);
  muster_odds_chart_unmark (self->chart);
  set_faulty (self, FALSE);

  if (*text == '\0')
    show_message (self, _ ("Type dice to see their odds: 8d6, 4d6kh3, d20 + 5 adv."));
  else if (self->dice == NULL)
    show_message (self, error->message);
  else
    start_odds (self);
}

static char *
shorten (const char *text)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= MAX_SHOWN)
    return g_strdup (text);

  start = g_utf8_substring (text, 0, MAX_SHOWN);
  return g_strconcat (start, "…", NULL);
}

static void
remember (MusterDicePanel *self, const char *expression, gint64 total, const char *account)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title-lines", 2, NULL);
  GtkWidget *label = gtk_label_new (muster_number (total).text);
  GtkListBoxRow *oldest = gtk_list_box_get_row_at_index (self->history, MAX_HISTORY - 1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), account);
  gtk_widget_add_css_class (label, "heading");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", expression);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "dice.roll-these");

  if (oldest != NULL)
    gtk_list_box_remove (self->history, GTK_WIDGET (oldest));
  gtk_list_box_prepend (self->history, row);
  gtk_widget_set_sensitive (self->history_button, TRUE);
}

static void
roll (MusterDicePanel *self)
{
  g_autofree char *expression = NULL;
  g_autofree char *account = NULL;
  g_autofree char *shown = NULL;
  gint64 total;

  set_faulty (self, self->dice == NULL);
  if (self->dice == NULL)
    return;

  total = muster_dice_roll (self->dice, &self->roller, &account);
  expression = muster_dice_format (self->dice);
  shown = shorten (account);

  gtk_label_set_text (self->total_label, muster_number (total).text);
  gtk_label_set_text (self->account_label, shown);
  muster_widget_set_tooltip (self->account_label, shown);
  gtk_widget_set_visible (self->result_box, TRUE);
  muster_odds_chart_mark (self->chart, total);
  remember (self, expression, total, shown);

  g_signal_emit (self, rolled_signal, 0, expression, total, account);
}

static void
activate_roll (GtkWidget *widget, const char *name, GVariant *parameter)
{
  roll (MUSTER_DICE_PANEL (widget));
}

static void
activate_roll_these (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterDicePanel *self = MUSTER_DICE_PANEL (widget);

  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->history_button));
  gtk_editable_set_text (self->entry, g_variant_get_string (parameter, NULL));
  gtk_editable_set_position (self->entry, -1);
  roll (self);
}

static gboolean
muster_dice_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_DICE_PANEL (widget)->entry));
}

static void
muster_dice_panel_dispose (GObject *object)
{
  MusterDicePanel *self = MUSTER_DICE_PANEL (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_DICE_PANEL);
  g_clear_pointer (&self->dice, muster_dice_unref);

  G_OBJECT_CLASS (muster_dice_panel_parent_class)->dispose (object);
}

static void
muster_dice_panel_class_init (MusterDicePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_dice_panel_dispose;
  widget_class->grab_focus = muster_dice_panel_grab_focus;

  rolled_signal =
      g_signal_new ("rolled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_INT64, G_TYPE_STRING);

  gtk_widget_class_install_action (widget_class, "dice.roll", NULL, activate_roll);
  gtk_widget_class_install_action (widget_class, "dice.roll-these", "s", activate_roll_these);

  g_type_ensure (MUSTER_TYPE_ODDS_CHART);
  gtk_widget_class_set_css_name (widget_class, "dicepanel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/dice/dice-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, entry_box);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, result_box);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, entry);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, history_button);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, history);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, total_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, account_label);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, chart);
  gtk_widget_class_bind_template_child (widget_class, MusterDicePanel, message_label);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, roll);
}

static void
muster_dice_panel_init (MusterDicePanel *self)
{
  self->cancellable = g_cancellable_new ();
  muster_roller_init_random (&self->roller);

  gtk_widget_init_template (GTK_WIDGET (self));
  on_entry_changed (self);
}
