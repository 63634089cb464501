/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-totals-bar.h"

#include "app/muster-widgets.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterTotalsBar {
  GtkBox parent_instance;

  GtkLabel *strengths;
  GtkLabel *count;
  GtkProgressBar *spent;
  GtkLabel *budget;
};

G_DEFINE_FINAL_TYPE (MusterTotalsBar, muster_totals_bar, GTK_TYPE_BOX)

static void
muster_totals_bar_class_init (MusterTotalsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/totals-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTotalsBar, strengths);
  gtk_widget_class_bind_template_child (widget_class, MusterTotalsBar, count);
  gtk_widget_class_bind_template_child (widget_class, MusterTotalsBar, spent);
  gtk_widget_class_bind_template_child (widget_class, MusterTotalsBar, budget);
}

static void
muster_totals_bar_init (MusterTotalsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_budget (MusterTotalsBar *self, gint64 spent, int budget)
{
  gboolean over = budget > 0 && spent > budget;
  g_autofree char *text = g_strdup_printf (over ? _ ("%s BR over the budget of %d")
                                                : _ ("%s BR left of a budget of %d"),
                                           muster_number (ABS (budget - spent)).text, budget);

  gtk_widget_set_visible (GTK_WIDGET (self->spent), budget > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->budget), budget > 0);
  gtk_progress_bar_set_fraction (self->spent, (double) MIN (spent, budget) / MAX (budget, 1));
  gtk_label_set_text (self->budget, text);
  muster_widget_set_class (GTK_WIDGET (self), "over-budget", over);
}

void
muster_totals_bar_show (MusterTotalsBar *self, MusterTally *tally)
{
  const MusterTotals *totals = muster_tally_get_totals (tally);
  g_autoptr (GString) strengths = g_string_new (NULL);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%s creature in all", "%s creatures in all", totals->count),
                       muster_number (totals->count).text);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    g_autofree char *strength =
        muster_rules_format_strength (muster_rule_sets_get (i), totals->strengths[i]);

    muster_text_join (strengths, " · ", strength);
  }
  gtk_label_set_text (self->strengths, strengths->str);
  gtk_label_set_text (self->count, count);
  show_budget (self, totals->strengths[MUSTER_BUDGET_RULES],
               muster_army_get_budget (muster_tally_get_army (tally)));
}
