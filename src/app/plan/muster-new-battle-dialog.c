/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/plan/muster-new-battle-dialog.h"

#include "app/map/muster-map-chooser.h"
#include "app/muster-house-rules-editor.h"
#include "app/plan/muster-likely-armies.h"
#include "app/plan/muster-prospects-panel.h"
#include "app/plan/muster-side-group.h"
#include "base/muster-error.h"
#include "base/muster-text.h"
#include "battle/muster-setup.h"
#include "rules/muster-rule-sets.h"
#include "tactics/muster-prospects.h"

#include <glib/gi18n.h>

#define SETTLE_MS 200 /* so that typing does not start a forecast at each key */

struct _MusterNewBattleDialog {
  MusterDialog parent_instance;

  GtkEntry *name_entry;
  AdwPreferencesGroup *rules_group;
  GtkBox *sides_box;
  AdwBin *map_page;
  AdwBin *house_page;
  MusterProspectsPanel *prospects;
  GtkWidget *counts_box;
  GtkLabel *counts_label;

  MusterLibrary *library;
  MusterRules *rules;
  GListModel *armies;
  GPtrArray *likely; /* (element-type MusterLibraryItem) */
  GPtrArray *sides;  /* (element-type MusterSideGroup) */
  MusterMapChooser *map_chooser;
  MusterHouseRulesEditor *house_editor;
  GHashTable *counts; /* the numbers that the GM took from the prospects, by the unit's name */
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (MusterNewBattleDialog, muster_new_battle_dialog, MUSTER_TYPE_DIALOG)

/* The set-up */

static gboolean
add_side_to_setup (MusterSetup *setup, MusterSideGroup *group, MusterNames *names, GError **error)
{
  g_autoptr (GPtrArray) items = muster_side_group_list_armies (group);
  g_autofree char *wanted = muster_side_group_dup_name (group);
  g_autofree char *name = muster_names_claim (names, wanted);
  int side = muster_setup_add_side (setup, name);
  guint n_before = setup->placements->len;

  for (guint i = 0; i < items->len; i++) {
    MusterLibraryItem *item = g_ptr_array_index (items, i);

    if (!muster_library_item_open (item, error))
      return FALSE;
    muster_setup_add_army (setup, side, muster_library_item_get_army (item),
                           muster_library_item_get_id (item));
  }

  if (setup->placements->len > n_before)
    return TRUE;

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               _ ("Side %d has nobody to fight for it. Choose an army with units, or make one with "
                  "New Army."),
               side + 1);
  return FALSE;
}

static MusterSetup *
gather_setup (MusterNewBattleDialog *self, GError **error)
{
  g_autoptr (MusterNames) names = muster_names_new ();
  g_autoptr (MusterSetup) setup =
      muster_setup_new (self->rules, muster_house_rules_editor_get_rules (self->house_editor),
                        muster_map_chooser_get_map (self->map_chooser));

  for (guint i = 0; i < self->sides->len; i++)
    if (!add_side_to_setup (setup, g_ptr_array_index (self->sides, i), names, error))
      return NULL;

  return g_steal_pointer (&setup);
}

/* @state: (transfer full) */
static MusterState *
apply_counts (MusterNewBattleDialog *self, MusterState *state, GError **error)
{
  GHashTableIter iter;
  gpointer name, count;

  g_hash_table_iter_init (&iter, self->counts);
  while (state != NULL && g_hash_table_iter_next (&iter, &name, &count)) {
    g_autoptr (MusterState) before = state;
    MusterPieceId id = muster_state_find (before, name, error);

    state = id != MUSTER_NOBODY
                ? muster_balance_with_count (before, id, GPOINTER_TO_INT (count), error)
                : NULL;
  }

  return state;
}

static MusterState *
build_state (MusterNewBattleDialog *self, GError **error)
{
  g_autoptr (MusterSetup) setup = gather_setup (self, error);

  if (setup == NULL)
    return NULL;

  muster_map_chooser_make_room (self->map_chooser, setup->placements->len);
  muster_map_unref (setup->map);
  setup->map = muster_map_ref (muster_map_chooser_get_map (self->map_chooser));
  return apply_counts (self, muster_setup_build (setup, error), error);
}

static void
show_counts (MusterNewBattleDialog *self, const MusterState *state)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint id = 0; state != NULL && id < state->n_pieces; id++) {
    const MusterRecord *record = state->pieces[id].record;

    if (g_hash_table_contains (self->counts, record->name)) {
      g_autofree char *troops =
          muster_creature_format_count (record->troops[0].creature, record->troops[0].count);
      /* Translators: "In this battle only, Red Fangs has 130 orcs." */
      g_autofree char *line =
          g_strdup_printf (_ ("In this battle only, %s has %s."), record->name, troops);

      muster_text_join (text, "\n", line);
    }
  }

  gtk_label_set_text (self->counts_label, text->str);
  gtk_widget_set_visible (self->counts_box, g_hash_table_size (self->counts) > 0);
}

static void
refresh (gpointer data)
{
  MusterNewBattleDialog *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterState) state = build_state (self, &error);
  g_autofree char *name = state != NULL ? muster_prospects_name_battle (state) : NULL;

  /* Only now, so that a map which grew to fit the armies asks for no second refresh. */
  self->refresh_source = 0;

  gtk_entry_set_placeholder_text (self->name_entry, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "plan.create", state != NULL);
  show_counts (self, state);
  if (error == NULL)
    muster_prospects_panel_show (self->prospects, state);
  else
    muster_prospects_panel_show_problem (self->prospects, error->message);
}

static void
queue_refresh (MusterNewBattleDialog *self)
{
  muster_prospects_panel_stop (self->prospects);
  if (self->refresh_source == 0)
    self->refresh_source = g_timeout_add_once (SETTLE_MS, refresh, self);
}

static void
forget_counts (MusterNewBattleDialog *self)
{
  g_hash_table_remove_all (self->counts);
  queue_refresh (self);
}

static void
on_count_chosen (MusterNewBattleDialog *self, const char *unit, int count)
{
  g_hash_table_insert (self->counts, g_strdup (unit), GINT_TO_POINTER (count));
  queue_refresh (self);
}

static void
on_pace_chosen (MusterNewBattleDialog *self, int value)
{
  MusterHouseRules house = *muster_house_rules_editor_get_rules (self->house_editor);

  muster_house_option_set (muster_rules_get_pace_option (self->rules), &house, value);
  muster_house_rules_editor_set_rules (self->house_editor, &house);
  queue_refresh (self);
}

static void
set_rules (MusterNewBattleDialog *self, MusterRules *rules)
{
  MusterHouseRules house = self->house_editor != NULL
                               ? *muster_house_rules_editor_get_rules (self->house_editor)
                               : *muster_library_get_house_rules (self->library);
  GtkWidget *editor = muster_house_rules_editor_new (&house, rules, FALSE);

  self->rules = rules;
  self->house_editor = MUSTER_HOUSE_RULES_EDITOR (editor);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (queue_refresh), self);
  adw_bin_set_child (self->house_page, editor);
  forget_counts (self);
}

static void
on_rules_toggled (MusterNewBattleDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    set_rules (self, g_object_get_data (G_OBJECT (button), "rules"));
}

static GtkCheckButton *
add_rules_row (MusterNewBattleDialog *self, MusterRules *rules)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), muster_rules_get_title (rules));
  adw_action_row_set_subtitle (row, muster_rules_get_summary (rules));
  adw_action_row_add_prefix (row, button);
  adw_action_row_set_activatable_widget (row, button);
  adw_preferences_group_add (self->rules_group, GTK_WIDGET (row));

  g_object_set_data (G_OBJECT (button), "rules", rules);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_rules_toggled), self);
  return GTK_CHECK_BUTTON (button);
}

static void
offer_rule_sets (MusterNewBattleDialog *self)
{
  GtkCheckButton *first = add_rules_row (self, muster_rule_sets_get (0));

  for (guint i = 1; i < MUSTER_N_RULE_SETS; i++)
    gtk_check_button_set_group (add_rules_row (self, muster_rule_sets_get (i)), first);
  gtk_check_button_set_active (first, TRUE);
}

/* Sides */

static gboolean
is_in_use (MusterNewBattleDialog *self, MusterLibraryItem *item)
{
  for (guint i = 0; i < self->sides->len; i++) {
    g_autoptr (GPtrArray) items =
        muster_side_group_list_armies (g_ptr_array_index (self->sides, i));

    if (g_ptr_array_find (items, item, NULL))
      return TRUE;
  }

  return FALSE;
}

static guint
find_army (MusterNewBattleDialog *self, MusterLibraryItem *wanted)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->armies); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (self->armies, i);

    if (item == wanted)
      return i;
  }

  return 0;
}

/* Returns: the position of the likeliest army that is not yet in the battle, or failing that of one
 * that is */
static guint
suggest_army (MusterNewBattleDialog *self)
{
  for (guint i = 0; i < self->likely->len; i++)
    if (!is_in_use (self, self->likely->pdata[i]))
      return find_army (self, self->likely->pdata[i]);
  return self->likely->len > 0 ? find_army (self, self->likely->pdata[0]) : 0;
}

static void
number_sides (MusterNewBattleDialog *self)
{
  for (guint i = 0; i < self->sides->len; i++)
    muster_side_group_set_side (g_ptr_array_index (self->sides, i), (int) i, self->sides->len);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "plan.add-side",
                                 self->sides->len < MUSTER_MAX_SIDES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "plan.remove-side", self->sides->len > 2);
  forget_counts (self);
}

static void
add_side (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);
  GtkWidget *group = muster_side_group_new (self->armies);

  muster_side_group_add_army (MUSTER_SIDE_GROUP (group), suggest_army (self));
  g_signal_connect_swapped (group, "changed", G_CALLBACK (forget_counts), self);
  g_signal_connect_swapped (group, "renamed", G_CALLBACK (queue_refresh), self);
  g_ptr_array_add (self->sides, group);
  gtk_box_append (self->sides_box, group);
  number_sides (self);
}

static void
remove_side (GtkWidget *widget, const char *name, GVariant *side)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);

  gtk_box_remove (self->sides_box,
                  g_ptr_array_remove_index (self->sides, g_variant_get_int32 (side)));
  number_sides (self);
}

static void
swap_sides (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);
  GtkWidget *last = g_ptr_array_steal_index (self->sides, self->sides->len - 1);

  g_ptr_array_insert (self->sides, 0, last);
  gtk_box_reorder_child_after (self->sides_box, last, NULL);
  number_sides (self);
}

static void
add_ally (GtkWidget *widget, const char *name, GVariant *side)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);

  muster_side_group_add_army (g_ptr_array_index (self->sides, g_variant_get_int32 (side)),
                              suggest_army (self));
}

/* The dialog */

static void
reset_counts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  forget_counts (MUSTER_NEW_BATTLE_DIALOG (widget));
}

static char *
dup_name (MusterNewBattleDialog *self, const MusterState *state)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));

  return *g_strstrip (typed) != '\0' ? g_steal_pointer (&typed)
                                     : muster_prospects_name_battle (state);
}

static void
create (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GError) error = NULL;
  MusterState *state = build_state (self, &error);
  g_autoptr (MusterBattle) battle = NULL;
  g_autofree char *name = NULL;
  MusterLibraryItem *item;

  if (error != NULL) {
    muster_prospects_panel_show_problem (self->prospects, error->message);
    return;
  }

  name = dup_name (self, state);
  battle = muster_battle_new (name, state);
  muster_battle_set_backdrop (battle, muster_map_chooser_get_backdrop (self->map_chooser));
  item = muster_library_add_battle (self->library, battle);

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.show-item", "s",
                              muster_library_item_get_id (item));
}

static void
muster_new_battle_dialog_unmap (GtkWidget *widget)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (widget);

  muster_prospects_panel_stop (self->prospects);
  g_clear_handle_id (&self->refresh_source, g_source_remove);

  GTK_WIDGET_CLASS (muster_new_battle_dialog_parent_class)->unmap (widget);
}

static void
muster_new_battle_dialog_finalize (GObject *object)
{
  MusterNewBattleDialog *self = MUSTER_NEW_BATTLE_DIALOG (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_object_unref (self->library);
  g_object_unref (self->armies);
  g_ptr_array_unref (self->likely);
  g_ptr_array_unref (self->sides);
  g_hash_table_unref (self->counts);

  G_OBJECT_CLASS (muster_new_battle_dialog_parent_class)->finalize (object);
}

static void
muster_new_battle_dialog_class_init (MusterNewBattleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_new_battle_dialog_finalize;
  widget_class->unmap = muster_new_battle_dialog_unmap;

  gtk_widget_class_install_action (widget_class, "plan.create", NULL, create);
  gtk_widget_class_install_action (widget_class, "plan.add-side", NULL, add_side);
  gtk_widget_class_install_action (widget_class, "plan.remove-side", "i", remove_side);
  gtk_widget_class_install_action (widget_class, "plan.swap-sides", NULL, swap_sides);
  gtk_widget_class_install_action (widget_class, "plan.add-ally", "i", add_ally);
  gtk_widget_class_install_action (widget_class, "plan.reset-counts", NULL, reset_counts);

  g_type_ensure (MUSTER_TYPE_PROSPECTS_PANEL);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/plan/new-battle-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, sides_box);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, map_page);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, house_page);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, prospects);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, counts_box);
  gtk_widget_class_bind_template_child (widget_class, MusterNewBattleDialog, counts_label);
  gtk_widget_class_bind_template_callback (widget_class, on_count_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_pace_chosen);
}

static void
muster_new_battle_dialog_init (MusterNewBattleDialog *self)
{
  self->sides = g_ptr_array_new ();
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
is_sound_army (gpointer item, gpointer unused)
{
  return muster_library_item_get_kind (item) == MUSTER_ITEM_ARMY &&
         muster_library_item_get_damage (item) == NULL;
}

void
muster_new_battle_dialog_present (GtkWindow *parent, MusterLibrary *library)
{
  MusterNewBattleDialog *self = g_object_new (MUSTER_TYPE_NEW_BATTLE_DIALOG, NULL);
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (is_sound_army, NULL, NULL));

  self->library = g_object_ref (library);
  self->armies =
      G_LIST_MODEL (gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (library)), filter));

  self->map_chooser = MUSTER_MAP_CHOOSER (muster_map_chooser_new (library));
  g_signal_connect_swapped (self->map_chooser, "changed", G_CALLBACK (queue_refresh), self);
  adw_bin_set_child (self->map_page, GTK_WIDGET (self->map_chooser));

  offer_rule_sets (self);
  self->likely = muster_likely_armies_list (self->armies, self->rules);
  while (self->sides->len < 2)
    add_side (GTK_WIDGET (self), NULL, NULL);

  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
