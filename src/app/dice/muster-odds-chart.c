/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dice/muster-odds-chart.h"

#include "app/map/muster-look.h"

#include <glib/gi18n.h>

struct _MusterOddsChart {
  GtkWidget parent_instance;

  GtkDrawingArea *area;
  GtkWidget *axis;
  GtkLabel *low_label;
  GtkLabel *mean_label;
  GtkLabel *high_label;

  MusterHistogram *histogram;
  gboolean is_marked;
  gint64 marked;
};

G_DEFINE_FINAL_TYPE (MusterOddsChart, muster_odds_chart, GTK_TYPE_WIDGET)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MusterOddsChart *self = data;

  if (self->histogram != NULL)
    muster_histogram_paint (self->histogram, cr, width, height,
                            self->is_marked ? muster_histogram_find (self->histogram, self->marked)
                                            : NULL,
                            muster_look_get_current ());
}

static char *
describe_bar (const MusterBar *bar)
{
  if (bar->low == bar->high)
    /* Translators: "7: 17%", and below it "7 or more: 58%" */
    return g_strdup_printf (_ ("%1$s: %2$s\n%1$s or more: %3$s"), muster_number (bar->low).text,
                            muster_percent (bar->chance).text, muster_percent (bar->at_least).text);

  return g_strdup_printf (_ ("%1$s to %2$s: %3$s\n%1$s or more: %4$s"),
                          muster_number (bar->low).text, muster_number (bar->high).text,
                          muster_percent (bar->chance).text, muster_percent (bar->at_least).text);
}

static gboolean
on_query_tooltip (MusterOddsChart *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->area));
  g_autofree char *text = NULL;

  if (self->histogram == NULL || width == 0)
    return FALSE;

  text = describe_bar (muster_histogram_pick (self->histogram, (double) x / width));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
show_axis (MusterOddsChart *self)
{
  const MusterHistogram *histogram = self->histogram;
  g_autofree char *mean = g_strdup_printf (_ ("mean %.6g"), histogram->mean);

  gtk_label_set_text (self->low_label, muster_number (histogram->bars[0].low).text);
  gtk_label_set_text (self->mean_label, mean);
  gtk_label_set_text (self->high_label,
                      muster_number (histogram->bars[histogram->n_bars - 1].high).text);
}

void
muster_odds_chart_set_histogram (MusterOddsChart *self, MusterHistogram *histogram)
{
  muster_histogram_free (self->histogram);
  self->histogram = histogram;

  if (histogram != NULL)
    show_axis (self);
  gtk_widget_set_opacity (self->axis, histogram != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

void
muster_odds_chart_mark (MusterOddsChart *self, gint64 value)
{
  self->is_marked = TRUE;
  self->marked = value;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

void
muster_odds_chart_unmark (MusterOddsChart *self)
{
  self->is_marked = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
}

static void
muster_odds_chart_dispose (GObject *object)
{
  MusterOddsChart *self = MUSTER_ODDS_CHART (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), MUSTER_TYPE_ODDS_CHART);
  g_clear_pointer (&self->histogram, muster_histogram_free);

  G_OBJECT_CLASS (muster_odds_chart_parent_class)->dispose (object);
}

static void
muster_odds_chart_class_init (MusterOddsChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_odds_chart_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/dice/odds-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterOddsChart, area);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsChart, axis);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsChart, low_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsChart, mean_label);
  gtk_widget_class_bind_template_child (widget_class, MusterOddsChart, high_label);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
muster_odds_chart_init (MusterOddsChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
  muster_look_follow (GTK_WIDGET (self->area), G_CALLBACK (gtk_widget_queue_draw));
}
