/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-figure-card.h"

#include "app/builder/muster-figure-view.h"
#include "app/builder/muster-form-parts.h"

struct _MusterFigureCard {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *figures;

  gboolean spelt_out;
};

G_DEFINE_FINAL_TYPE (MusterFigureCard, muster_figure_card, GTK_TYPE_BOX)

static void
muster_figure_card_class_init (MusterFigureCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/figure-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterFigureCard, title);
  gtk_widget_class_bind_template_child (widget_class, MusterFigureCard, figures);
}

static void
muster_figure_card_init (MusterFigureCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_figure_card_new_headline (void)
{
  MusterFigureCard *self = g_object_new (MUSTER_TYPE_FIGURE_CARD, NULL);

  g_object_set (self->title, "width-chars", 8, "max-width-chars", 8, NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
muster_figure_card_new_workings (void)
{
  MusterFigureCard *self = g_object_new (MUSTER_TYPE_FIGURE_CARD, NULL);

  self->spelt_out = TRUE;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->figures), GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  return GTK_WIDGET (self);
}

static GtkWidget *
figure_new (gpointer data)
{
  return muster_figure_view_new (MUSTER_FIGURE_CARD (data)->spelt_out);
}

void
muster_figure_card_show (MusterFigureCard *self, const MusterProfile *profile)
{
  guint n_figures = self->spelt_out ? profile->figures->len : profile->n_headline;
  GtkWidget *view = NULL;

  gtk_label_set_text (self->title, profile->rules_title);
  muster_fit_children (self->figures, n_figures, figure_new, self);
  view = gtk_widget_get_first_child (self->figures);
  for (guint i = 0; i < n_figures; i++, view = gtk_widget_get_next_sibling (view))
    muster_figure_view_show (MUSTER_FIGURE_VIEW (view),
                             &g_array_index (profile->figures, MusterFigure, i));
}
