/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-chance-row.h"

#include "app/map/muster-look.h"
#include "app/map/muster-token-icon.h"

#include <glib/gi18n.h>

struct _MusterChanceRow {
  GtkBox parent_instance;

  MusterTokenIcon *icon;
  GtkLabel *name_label;
  GtkLabel *chance_label;
  GtkDrawingArea *area;
  GtkLabel *detail_label;

  MusterGauge gauge;
};

G_DEFINE_FINAL_TYPE (MusterChanceRow, muster_chance_row, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer gauge)
{
  muster_gauge_paint (gauge, cr, width, height, muster_look_get_current ());
}

void
muster_chance_row_set_subject (MusterChanceRow *self, const char *name, int side,
                               MusterEmblem emblem)
{
  self->gauge.side = side;
  gtk_label_set_text (self->name_label, name);
  muster_token_icon_set (self->icon, MAX (side, 0), emblem);
  gtk_widget_set_opacity (GTK_WIDGET (self->icon), side >= 0);
}

static char *
format_chance (double chance, double margin)
{
  if (chance < 0)
    return g_strdup ("…");
  if (margin > 0)
    return muster_percent_with_margin (chance, margin);
  return g_strdup (muster_percent (chance).text);
}

void
muster_chance_row_set_chance (MusterChanceRow *self, double chance, double margin,
                              const char *detail)
{
  g_autofree char *figure = format_chance (chance, margin);

  self->gauge.chance = MAX (chance, 0);
  self->gauge.margin = margin;
  gtk_widget_queue_draw (GTK_WIDGET (self->area));

  gtk_label_set_text (self->chance_label, figure);
  gtk_label_set_text (self->detail_label, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail_label), detail != NULL);
}

static void
muster_chance_row_class_init (MusterChanceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/plan/chance-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterChanceRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterChanceRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, MusterChanceRow, chance_label);
  gtk_widget_class_bind_template_child (widget_class, MusterChanceRow, area);
  gtk_widget_class_bind_template_child (widget_class, MusterChanceRow, detail_label);
}

static void
muster_chance_row_init (MusterChanceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, &self->gauge, NULL);
  muster_look_follow (self->area, G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
muster_chance_row_new (void)
{
  return g_object_new (MUSTER_TYPE_CHANCE_ROW, NULL);
}
