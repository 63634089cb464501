/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-row.h"

#include "app/creatures/muster-creature-text.h"

struct _MusterCreatureRow {
  GtkBox parent_instance;

  GtkInscription *name;
  GtkInscription *kind;
  GtkWidget *warning;
  GtkInscription *cr;
  GtkInscription *rating;
  GtkInscription *health;
};

G_DEFINE_FINAL_TYPE (MusterCreatureRow, muster_creature_row, GTK_TYPE_BOX)

void
muster_creature_row_show (MusterCreatureRow *self, MusterCreature *creature, const char *remark,
                          gboolean doubtful)
{
  const MusterStats *stats = muster_creature_get_stats (creature);
  g_autofree char *kind = muster_stats_describe_kind (stats);
  g_autofree char *subtitle = g_strjoin (" · ", kind, remark, NULL);
  g_autofree char *rating = muster_stats_describe_rating (stats);
  g_autofree char *health = muster_stats_describe_health (stats);
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_inscription_set_text (self->name, stats->name);
  gtk_inscription_set_text (self->kind, subtitle);
  gtk_widget_set_visible (self->warning, doubtful || stats->missing || stats->estimated);
  gtk_inscription_set_text (self->cr, muster_stats_describe_challenge (stats));
  gtk_inscription_set_text (self->rating, rating);
  gtk_inscription_set_text (self->health, health);

  /* A list item gets a label of its own only in GTK 4.12. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, stats->name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
}

static void
muster_creature_row_class_init (MusterCreatureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/creature-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, kind);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, warning);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, cr);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, rating);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureRow, health);
}

static void
muster_creature_row_init (MusterCreatureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
