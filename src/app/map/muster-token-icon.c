/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-token-icon.h"

#include "app/map/muster-look.h"
#include "paint/map/muster-token.h"

struct _MusterTokenIcon {
  GtkWidget parent_instance;

  int side;
  MusterEmblem emblem;
};

G_DEFINE_FINAL_TYPE (MusterTokenIcon, muster_token_icon, GTK_TYPE_WIDGET)

static void
muster_token_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterTokenIcon *self = MUSTER_TOKEN_ICON (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (width <= 0 || height <= 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  muster_token_paint_icon (cr, self->side, self->emblem, (MusterPoint){ width / 2, height / 2 },
                           MIN (width, height), muster_look_get_current ());
  cairo_destroy (cr);
}

static void
muster_token_icon_class_init (MusterTokenIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = muster_token_icon_snapshot;
  gtk_widget_class_set_css_name (widget_class, "tokenicon");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
muster_token_icon_init (MusterTokenIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  muster_look_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

void
muster_token_icon_set (MusterTokenIcon *self, int side, MusterEmblem emblem)
{
  g_return_if_fail (MUSTER_IS_TOKEN_ICON (self));

  if (side == self->side && emblem == self->emblem)
    return;

  self->side = side;
  self->emblem = emblem;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_token_icon_set_piece (MusterTokenIcon *self, const MusterState *state, MusterPieceId id)
{
  muster_token_icon_set (self, state->pieces[id].side, muster_emblem_for_piece (state, id));
}
