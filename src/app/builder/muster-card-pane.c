/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-card-pane.h"

#include "app/builder/muster-figure-card.h"
#include "app/print/muster-card-view.h"

struct _MusterCardPane {
  GtkBox parent_instance;

  GtkBox *switcher;
  MusterCardView *card;
  GtkBox *workings;

  MusterTally *tally;
  GObject *member;
  guint rule_set;
};

G_DEFINE_FINAL_TYPE (MusterCardPane, muster_card_pane, GTK_TYPE_BOX)

enum {
  PROP_RULE_SET = 1
};

/* A GM plays one rule set, so the choice follows them from army to army. */
static guint last_rule_set;

/* The chosen rule set's workings come first. */
static void
refresh (MusterCardPane *self)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->workings));

  if (self->member == NULL)
    return;

  muster_card_view_set_profile (
      self->card, muster_tally_get_profile (self->tally, self->member, self->rule_set),
      muster_army_get_banner (muster_tally_get_army (self->tally)));
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++, card = gtk_widget_get_next_sibling (card))
    muster_figure_card_show (MUSTER_FIGURE_CARD (card),
                             muster_tally_get_profile (self->tally, self->member,
                                                       (self->rule_set + i) % MUSTER_N_RULE_SETS));
}

static void
muster_card_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, MUSTER_CARD_PANE (object)->rule_set);
}

static void
muster_card_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MusterCardPane *self = MUSTER_CARD_PANE (object);

  self->rule_set = last_rule_set = g_value_get_uint (value);
  refresh (self);
}

static void
muster_card_pane_dispose (GObject *object)
{
  MusterCardPane *self = MUSTER_CARD_PANE (object);

  g_clear_object (&self->member);
  g_clear_object (&self->tally);

  G_OBJECT_CLASS (muster_card_pane_parent_class)->dispose (object);
}

static void
muster_card_pane_class_init (MusterCardPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_card_pane_get_property;
  object_class->set_property = muster_card_pane_set_property;
  object_class->dispose = muster_card_pane_dispose;

  g_object_class_install_property (object_class, PROP_RULE_SET,
                                   g_param_spec_uint ("rule-set", NULL, NULL, 0,
                                                      MUSTER_N_RULE_SETS - 1, 0,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "card.rule-set", "rule-set");

  g_type_ensure (MUSTER_TYPE_CARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/card-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterCardPane, switcher);
  gtk_widget_class_bind_template_child (widget_class, MusterCardPane, card);
  gtk_widget_class_bind_template_child (widget_class, MusterCardPane, workings);
}

static GtkWidget *
toggle_new (guint rule_set)
{
  MusterRules *rules = muster_rule_sets_get (rule_set);
  GtkWidget *toggle = gtk_toggle_button_new_with_label (muster_rules_get_title (rules));

  gtk_widget_set_tooltip_text (toggle, muster_rules_get_summary (rules));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (toggle), "u", rule_set);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (toggle), "card.rule-set");
  return toggle;
}

static void
muster_card_pane_init (MusterCardPane *self)
{
  self->rule_set = last_rule_set;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    gtk_box_append (self->switcher, toggle_new (i));
    gtk_box_append (self->workings, muster_figure_card_new_workings ());
  }
}

void
muster_card_pane_show (MusterCardPane *self, MusterTally *tally, gpointer member)
{
  g_set_object (&self->tally, tally);
  g_set_object (&self->member, member);
  refresh (self);
}

MusterRules *
muster_card_pane_get_rules (MusterCardPane *self)
{
  return muster_rule_sets_get (self->rule_set);
}
