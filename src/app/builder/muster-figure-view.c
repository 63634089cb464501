/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-figure-view.h"

#include "app/muster-widgets.h"

struct _MusterFigureView {
  GtkBox parent_instance;

  GtkBox *line;
  GtkLabel *label;
  GtkLabel *value;
  GtkLabel *workings;

  gboolean spelt_out;
};

G_DEFINE_FINAL_TYPE (MusterFigureView, muster_figure_view, GTK_TYPE_BOX)

static void
muster_figure_view_class_init (MusterFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/figure-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterFigureView, line);
  gtk_widget_class_bind_template_child (widget_class, MusterFigureView, label);
  gtk_widget_class_bind_template_child (widget_class, MusterFigureView, value);
  gtk_widget_class_bind_template_child (widget_class, MusterFigureView, workings);
}

static void
muster_figure_view_init (MusterFigureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_figure_view_new (gboolean spelt_out)
{
  MusterFigureView *self = g_object_new (MUSTER_TYPE_FIGURE_VIEW, NULL);

  self->spelt_out = spelt_out;
  if (spelt_out) {
    gtk_label_set_xalign (self->label, 0);
  } else {
    gtk_label_set_width_chars (self->label, 6);
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->line), GTK_ORIENTATION_VERTICAL);
    gtk_box_reorder_child_after (self->line, GTK_WIDGET (self->value), NULL);
  }
  return GTK_WIDGET (self);
}

void
muster_figure_view_show (MusterFigureView *self, const MusterFigure *figure)
{
  gboolean has_workings = figure->workings != NULL && *figure->workings != '\0';

  gtk_label_set_text (self->label, figure->label);
  gtk_label_set_text (self->value, figure->value);
  gtk_widget_set_visible (GTK_WIDGET (self->workings), self->spelt_out && has_workings);
  if (self->spelt_out)
    gtk_label_set_text (self->workings, has_workings ? figure->workings : "");
  else
    muster_widget_set_tooltip (self, has_workings ? figure->workings : NULL);
}
