/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-house-rules-editor.h"

#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"
#include "rules/muster-rule-sets.h"

#include <glib/gi18n.h>

/* The rule set whose options the CR-to-BR table stands among. */
#define RATINGS_RULES_KEY "battle-rating"

typedef struct {
  const MusterHouseOption *option;
  GtkWidget *row;
} OptionRow;

struct _MusterHouseRulesEditor {
  AdwBin parent_instance;

  AdwPreferencesPage *page;
  GtkWidget *reset_button;

  MusterHouseRules house;
  gboolean figures_locked;
  gboolean showing;
  GArray *option_rows;
  AdwExpanderRow *table;                           /* NULL if its rule set is not shown */
  MusterSpinRow *rating_rows[MUSTER_N_CHALLENGES]; /* made when the table is first opened */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MusterHouseRulesEditor, muster_house_rules_editor, ADW_TYPE_BIN)

static gboolean
is_editable (MusterHouseRulesEditor *self, const MusterHouseOption *option)
{
  return !(self->figures_locked && option->sets_figures);
}

/* Returns: the rules with all that the GM can change here put back as published */
static MusterHouseRules
get_reset_rules (MusterHouseRulesEditor *self)
{
  const MusterHouseRules *published = muster_house_rules_get_default ();
  MusterHouseRules house = self->house;

  for (guint i = 0; i < self->option_rows->len; i++) {
    const MusterHouseOption *option = g_array_index (self->option_rows, OptionRow, i).option;

    if (is_editable (self, option))
      muster_house_option_set (option, &house, muster_house_option_get (option, published));
  }
  if (self->table != NULL && !self->figures_locked)
    memcpy (house.ratings, published->ratings, sizeof house.ratings);
  return house;
}

static void
update_reset (MusterHouseRulesEditor *self)
{
  MusterHouseRules reset = get_reset_rules (self);

  gtk_widget_set_sensitive (self->reset_button, !muster_house_rules_equal (&reset, &self->house));
}

static void
show_rules (MusterHouseRulesEditor *self)
{
  self->showing = TRUE;
  for (guint i = 0; i < self->option_rows->len; i++) {
    const OptionRow *entry = &g_array_index (self->option_rows, OptionRow, i);

    g_object_set (entry->row, entry->option->is_switch ? "active" : "value",
                  muster_house_option_get (entry->option, &self->house), NULL);
  }
  for (guint i = 0; i < MUSTER_N_CHALLENGES && self->rating_rows[i] != NULL; i++)
    muster_spin_row_set_value (self->rating_rows[i], (int) self->house.ratings[i]);
  self->showing = FALSE;
  update_reset (self);
}

static void
on_row_changed (MusterHouseRulesEditor *self)
{
  if (self->showing)
    return;

  for (guint i = 0; i < self->option_rows->len; i++) {
    const OptionRow *entry = &g_array_index (self->option_rows, OptionRow, i);
    int value;

    g_object_get (entry->row, entry->option->is_switch ? "active" : "value", &value, NULL);
    muster_house_option_set (entry->option, &self->house, value);
  }
  for (guint i = 0; i < MUSTER_N_CHALLENGES && self->rating_rows[i] != NULL; i++)
    self->house.ratings[i] = muster_spin_row_get_value (self->rating_rows[i]);
  update_reset (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
reset_rules (MusterHouseRulesEditor *self)
{
  self->house = get_reset_rules (self);
  show_rules (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
fill_table (MusterHouseRulesEditor *self)
{
  if (self->rating_rows[0] != NULL)
    return;

  for (guint i = 0; i < MUSTER_N_CHALLENGES; i++) {
    g_autofree char *title = g_strdup_printf (_ ("BR at CR %s"), muster_challenge_label (i));
    GtkWidget *row = muster_spin_row_new (title, 0, (int) MUSTER_MAX_RATING);

    g_object_set (row, "digits", 2, "step", 5, "sensitive", !self->figures_locked, NULL);
    g_signal_connect_swapped (row, "notify::value", G_CALLBACK (on_row_changed), self);
    adw_expander_row_add_row (self->table, row);
    self->rating_rows[i] = MUSTER_SPIN_ROW (row);
  }
  show_rules (self);
}

static void
add_table (MusterHouseRulesEditor *self, AdwPreferencesGroup *group)
{
  self->table = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("CR-to-BR Table"), "subtitle",
                              _ ("What one creature of each challenge rating is worth"), NULL);
  g_signal_connect_swapped (self->table, "notify::expanded", G_CALLBACK (fill_table), self);
  adw_preferences_group_add (group, GTK_WIDGET (self->table));
}

static void
add_option (MusterHouseRulesEditor *self, AdwPreferencesGroup *group,
            const MusterHouseOption *option)
{
  OptionRow entry = {
    .option = option,
    .row = option->is_switch ? muster_switch_row_new (_ (option->title))
                             : muster_spin_row_new (_ (option->title), option->min, option->max),
  };

  if (option->explanation != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (entry.row), _ (option->explanation));
  gtk_widget_set_sensitive (entry.row, is_editable (self, option));
  g_signal_connect_swapped (entry.row, option->is_switch ? "notify::active" : "notify::value",
                            G_CALLBACK (on_row_changed), self);
  adw_preferences_group_add (group, entry.row);
  g_array_append_val (self->option_rows, entry);
}

static void
add_reset_button (MusterHouseRulesEditor *self, AdwPreferencesGroup *group)
{
  self->reset_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Reset to Defaults"), "valign",
                                     GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped (self->reset_button, "clicked", G_CALLBACK (reset_rules), self);
  adw_preferences_group_set_header_suffix (group, self->reset_button);
}

static void
add_group (MusterHouseRulesEditor *self, MusterRules *rules)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  const char *key = muster_rules_get_key (rules);
  guint n_options;
  const MusterHouseOption *options = muster_house_options (&n_options);

  adw_preferences_group_set_title (group, muster_rules_get_title (rules));
  if (self->figures_locked)
    adw_preferences_group_set_description (
        group, _ ("Rules that set a unit’s figures cannot change once the battle has begun."));
  if (self->reset_button == NULL)
    add_reset_button (self, group);

  if (g_str_equal (key, RATINGS_RULES_KEY))
    add_table (self, group);
  for (guint i = 0; i < n_options; i++) {
    if (g_str_equal (options[i].rules_key, key))
      add_option (self, group, &options[i]);
  }
  adw_preferences_page_add (self->page, group);
}

static void
muster_house_rules_editor_finalize (GObject *object)
{
  g_array_unref (MUSTER_HOUSE_RULES_EDITOR (object)->option_rows);

  G_OBJECT_CLASS (muster_house_rules_editor_parent_class)->finalize (object);
}

static void
muster_house_rules_editor_class_init (MusterHouseRulesEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = muster_house_rules_editor_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_house_rules_editor_init (MusterHouseRulesEditor *self)
{
  self->option_rows = g_array_new (FALSE, FALSE, sizeof (OptionRow));
  self->page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->page));
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

GtkWidget *
muster_house_rules_editor_new (const MusterHouseRules *house, MusterRules *only,
                               gboolean figures_locked)
{
  MusterHouseRulesEditor *self = g_object_new (MUSTER_TYPE_HOUSE_RULES_EDITOR, NULL);

  self->figures_locked = figures_locked;
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    if (only == NULL || only == muster_rule_sets_get (i))
      add_group (self, muster_rule_sets_get (i));
  }
  muster_house_rules_editor_set_rules (self, house);
  return GTK_WIDGET (self);
}

const MusterHouseRules *
muster_house_rules_editor_get_rules (MusterHouseRulesEditor *self)
{
  g_return_val_if_fail (MUSTER_IS_HOUSE_RULES_EDITOR (self), NULL);

  return &self->house;
}

void
muster_house_rules_editor_set_rules (MusterHouseRulesEditor *self, const MusterHouseRules *house)
{
  g_return_if_fail (MUSTER_IS_HOUSE_RULES_EDITOR (self));

  self->house = *house;
  show_rules (self);
}
