/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-odds-card.h"

#include "app/dice/muster-odds-chart.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"

struct _MusterOddsCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *roll;
  GtkLabel *modifiers;
  GtkGrid *outcomes;
  MusterOddsChart *loss;
  GtkLabel *remarks;
};

G_DEFINE_FINAL_TYPE (MusterOddsCard, muster_odds_card, GTK_TYPE_BOX)

static void
muster_odds_card_class_init (MusterOddsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_ODDS_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/odds-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, title);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, roll);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, modifiers);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, outcomes);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, loss);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsCard, remarks);
}

static void
muster_odds_card_init (MusterOddsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_outcome (MusterOddsCard *self, int row, const MusterOutcome *outcome)
{
  static const char *const tones[] = { "nothing", "some", "much", "all" };
  MusterNumber chance = muster_percent (outcome->chance);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", outcome->label, "xalign", 0.0, "wrap",
                                   TRUE, "max-width-chars", 24, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", outcome->chance, "hexpand",
                                 TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "label", chance.text, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (bar, tones[outcome->tone]);
  gtk_widget_add_css_class (figure, "chance");
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  outcome->label, -1);
  gtk_grid_attach (self->outcomes, label, 0, row, 1, 1);
  gtk_grid_attach (self->outcomes, bar, 1, row, 1, 1);
  gtk_grid_attach (self->outcomes, figure, 2, row, 1, 1);
}

static void
show_lines (GtkLabel *label, const GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    muster_text_join (text, "\n", g_ptr_array_index (lines, i));
  muster_label_show_text (label, text->str);
}

static void
show_loss (MusterOddsCard *self, const MusterOdds *loss)
{
  gboolean varies = loss != NULL && loss->max > loss->min;

  muster_odds_chart_set_histogram (
      self->loss, varies ? muster_histogram_new (loss, MUSTER_ODDS_CHART_BARS) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->loss), varies);
}

void
muster_odds_card_show_preview (MusterOddsCard *self, const MusterPreview *preview)
{
  guint n_outcomes = preview->outcomes != NULL ? preview->outcomes->len : 0;

  muster_label_show_text (self->title, preview->title);
  muster_label_show_text (self->roll, preview->roll);
  show_lines (self->modifiers, preview->modifiers);
  show_lines (self->remarks, preview->remarks);
  show_loss (self, preview->loss);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->outcomes)) != NULL)
    gtk_grid_remove_row (self->outcomes, 0);
  for (guint i = 0; i < n_outcomes; i++)
    add_outcome (self, (int) i, &g_array_index (preview->outcomes, MusterOutcome, i));
  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), n_outcomes > 0);
}

void
muster_odds_card_show_text (MusterOddsCard *self, const char *title, const char *text)
{
  muster_odds_card_show_preview (
      self, &(MusterPreview){ .title = (char *) title, .roll = (char *) text });
}

char *
muster_preview_summarise (const MusterPreview *preview)
{
  GString *text = g_string_new (preview->roll);

  for (guint i = 0; i < preview->outcomes->len; i++) {
    const MusterOutcome *outcome = &g_array_index (preview->outcomes, MusterOutcome, i);

    g_string_append_printf (text, "\n%s: %s", outcome->label,
                            muster_percent (outcome->chance).text);
  }
  return g_string_free (text, FALSE);
}
