/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/print/muster-card-view.h"

#include "base/muster-text.h"
#include "paint/paper/muster-card.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_WIDTH 200
#define NATURAL_WIDTH 300

struct _MusterCardView {
  GtkWidget parent_instance;

  GPtrArray *cards; /* (element-type MusterFace) (nullable) */
};

G_DEFINE_FINAL_TYPE (MusterCardView, muster_card_view, GTK_TYPE_WIDGET)

static double
get_scale (const MusterFace *card, int width)
{
  return width / muster_face_get_width (card);
}

static int
get_card_height (const MusterFace *card, int width)
{
  return (int) ceil (muster_face_get_height (card) * get_scale (card, width));
}

static GtkSizeRequestMode
muster_card_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
muster_card_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  MusterCardView *self = MUSTER_CARD_VIEW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = LEAST_WIDTH;
    *natural = NATURAL_WIDTH;
  } else if (self->cards != NULL) {
    const MusterFace *card = g_ptr_array_index (self->cards, 0);
    int n_cards = (int) self->cards->len;

    *minimum = n_cards * get_card_height (card, for_size < 0 ? LEAST_WIDTH : for_size);
    *natural = n_cards * get_card_height (card, for_size < 0 ? NATURAL_WIDTH : for_size);
  }
}

static void
muster_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterCardView *self = MUSTER_CARD_VIEW (widget);
  int width = gtk_widget_get_width (widget);

  for (guint i = 0; self->cards != NULL && i < self->cards->len; i++) {
    const MusterFace *card = g_ptr_array_index (self->cards, i);
    int height = get_card_height (card, width);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, i * height, width, height);
    cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

    cairo_translate (cr, 0, bounds.origin.y);
    cairo_scale (cr, get_scale (card, width), get_scale (card, width));
    muster_face_draw (card, cr);
    cairo_destroy (cr);
  }
}

static void
muster_card_view_finalize (GObject *object)
{
  g_clear_pointer (&MUSTER_CARD_VIEW (object)->cards, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_card_view_parent_class)->finalize (object);
}

static void
muster_card_view_class_init (MusterCardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_card_view_finalize;
  widget_class->get_request_mode = muster_card_view_get_request_mode;
  widget_class->measure = muster_card_view_measure;
  widget_class->snapshot = muster_card_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "cardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
describe (MusterCardView *self, const MusterProfile *profile)
{
  g_autofree char *label =
      profile != NULL ? g_strdup_printf (_ ("Card of %s"), profile->name) : g_strdup (_ ("Card"));
  g_autoptr (GString) figures = g_string_new (NULL);

  for (guint i = 0; profile != NULL && i < profile->n_headline; i++) {
    const MusterFigure *figure = &g_array_index (profile->figures, MusterFigure, i);

    muster_text_join (figures, ", ", figure->label);
    muster_text_join (figures, " ", figure->value);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures->str, -1);
}

static void
muster_card_view_init (MusterCardView *self)
{
  describe (self, NULL);
}

void
muster_card_view_set_profile (MusterCardView *self, const MusterProfile *profile, guint side)
{
  const MusterPaperOptions options = { .card_size = MUSTER_CARD_POKER, .loss_boxes = TRUE };

  g_return_if_fail (MUSTER_IS_CARD_VIEW (self));

  g_clear_pointer (&self->cards, g_ptr_array_unref);
  if (profile != NULL)
    self->cards = muster_card_lay_out (profile, (int) side, &options);
  describe (self, profile);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
