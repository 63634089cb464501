/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-view.h"

#include "app/creatures/muster-creature-text.h"
#include "base/muster-text.h"
#include "import/muster-import.h"

struct _MusterCreatureView {
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *kind;
  GtkLabel *notes;
  GtkLabel *cr;
  GtkLabel *ac;
  GtkLabel *rating;
  GtkLabel *health;
  GtkGrid *scores;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (MusterCreatureView, muster_creature_view, GTK_TYPE_BOX)

/* @text: (transfer full) */
static void
take_label (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text);
  g_free (text);
}

static void
show_notes (MusterCreatureView *self, const MusterStats *stats, const char *notes)
{
  g_autofree char *gaps = muster_import_describe_gaps (stats);
  g_autoptr (GString) text = g_string_new (gaps);

  if (notes && *notes)
    muster_text_join (text, "\n", notes);
  gtk_label_set_text (self->notes, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), text->len > 0);
}

void
muster_creature_view_show (MusterCreatureView *self, const MusterStats *stats, const char *notes)
{
  gtk_widget_set_visible (GTK_WIDGET (self), stats != NULL);
  if (!stats)
    return;

  gtk_label_set_text (self->name, stats->name);
  take_label (self->kind, muster_stats_describe_kind (stats));
  show_notes (self, stats, notes);
  gtk_label_set_text (self->cr, muster_stats_describe_challenge (stats));
  gtk_label_set_text (self->ac, muster_number (stats->ac).text);
  take_label (self->rating, muster_stats_describe_rating (stats));
  take_label (self->health, muster_stats_describe_health (stats));
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++)
    take_label (
        GTK_LABEL (gtk_grid_get_child_at (self->scores, (int) ability, 1)),
        g_strdup_printf ("%d (%s)", stats->scores[ability],
                         muster_signed (muster_score_modifier (stats->scores[ability])).text));
  take_label (self->details, muster_stats_describe_details (stats));
}

static void
muster_creature_view_class_init (MusterCreatureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/creature-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, name);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, kind);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, notes);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, cr);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, ac);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, rating);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, health);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, scores);
  gtk_widget_class_bind_template_child (widget_class, MusterCreatureView, details);
}

static void
muster_creature_view_init (MusterCreatureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++) {
    GtkWidget *heading = gtk_label_new (muster_ability_short_label (ability));
    GtkWidget *score = gtk_label_new (NULL);

    gtk_widget_add_css_class (heading, "caption-heading");
    gtk_widget_add_css_class (score, "caption");
    gtk_grid_attach (self->scores, heading, (int) ability, 0, 1, 1);
    gtk_grid_attach (self->scores, score, (int) ability, 1, 1, 1);
  }
}
