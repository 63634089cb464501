/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-rule-tables-dialog.h"

#include "app/muster-dialog.h"
#include "rules/muster-rule-sets.h"

/* A longer table runs on in further columns. */
#define MAX_ROWS 12
#define MAX_COLUMNS 8

#define MUSTER_TYPE_RULE_TABLES_DIALOG (muster_rule_tables_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterRuleTablesDialog, muster_rule_tables_dialog, MUSTER, RULE_TABLES_DIALOG,
                      MusterDialog)

struct _MusterRuleTablesDialog {
  MusterDialog parent_instance;

  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (MusterRuleTablesDialog, muster_rule_tables_dialog, MUSTER_TYPE_DIALOG)

static void
muster_rule_tables_dialog_class_init (MusterRuleTablesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/builder/rule-tables-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRuleTablesDialog, stack);
}

static void
muster_rule_tables_dialog_init (MusterRuleTablesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @row: 0 for the headings */
static void
attach_row (GtkGrid *grid, GStrv cells, int column, int row)
{
  for (int i = 0; cells[i] != NULL; i++) {
    GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", cells[i], "wrap", TRUE, "xalign", 0.0,
                                    "hexpand", TRUE, NULL);

    if (row == 0 || i == 0)
      gtk_widget_add_css_class (cell, "heading");
    if (row % 2 == 1)
      gtk_widget_add_css_class (cell, "stripe");
    gtk_grid_attach (grid, cell, column + i, row, 1, 1);
  }
}

static GtkWidget *
grid_new (const GPtrArray *rows)
{
  GtkWidget *grid = gtk_grid_new ();
  guint width = g_strv_length (rows->pdata[0]);
  guint n_rows = rows->len - 1;
  guint n_runs = CLAMP ((n_rows + MAX_ROWS - 1) / MAX_ROWS, 1, MAX (1, MAX_COLUMNS / width));
  guint run_length = (n_rows + n_runs - 1) / n_runs;

  for (guint run = 0; run < n_runs; run++)
    attach_row (GTK_GRID (grid), rows->pdata[0], run * width, 0);
  for (guint i = 0; i < n_rows; i++)
    attach_row (GTK_GRID (grid), rows->pdata[i + 1], i / run_length * width, i % run_length + 1);
  gtk_widget_add_css_class (grid, "card");
  gtk_widget_add_css_class (grid, "rule-table");
  return grid;
}

static AdwPreferencesGroup *
group_new (const MusterRuleTable *table)
{
  g_autofree char *title = g_markup_escape_text (table->title, -1);
  g_autofree char *note = g_markup_escape_text (table->note != NULL ? table->note : "", -1);
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", note, NULL);

  adw_preferences_group_add (group, grid_new (table->rows));
  return group;
}

static GtkWidget *
page_new (MusterRules *rules, const MusterHouseRules *house)
{
  g_autoptr (GPtrArray) tables = muster_rules_list_tables (rules, house);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  GtkWidget *page = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "focusable", TRUE, NULL);

  gtk_widget_add_css_class (box, "rule-tables");
  for (guint i = 0; i < tables->len; i++)
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (group_new (tables->pdata[i])));
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  muster_rules_get_title (rules), -1);
  return page;
}

void
muster_rule_tables_dialog_present (GtkWindow *parent, const MusterHouseRules *house,
                                   MusterRules *first)
{
  MusterRuleTablesDialog *self = g_object_new (MUSTER_TYPE_RULE_TABLES_DIALOG, NULL);

  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    MusterRules *rules = muster_rule_sets_get (i);

    gtk_stack_add_titled (self->stack, page_new (rules, house), muster_rules_get_key (rules),
                          muster_rules_get_title (rules));
  }
  if (first != NULL)
    gtk_stack_set_visible_child_name (self->stack, muster_rules_get_key (first));
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
