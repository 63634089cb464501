/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-table-dice-dialog.h"

#include "app/muster-switch-row.h"

struct _MusterTableDiceDialog {
  MusterDialog parent_instance;

  AdwPreferencesGroup *sides;
  AdwPreferencesGroup *heroes;
};

G_DEFINE_FINAL_TYPE (MusterTableDiceDialog, muster_table_dice_dialog, MUSTER_TYPE_DIALOG)

static void
muster_table_dice_dialog_class_init (MusterTableDiceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/battle/table-dice-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTableDiceDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, MusterTableDiceDialog, heroes);
}

static void
muster_table_dice_dialog_init (MusterTableDiceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_side_switched (MusterSwitchRow *row, GParamSpec *pspec, MusterBattle *battle)
{
  muster_battle_set_side_rolls (battle, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)),
                                muster_switch_row_get_active (row));
}

static void
on_hero_switched (MusterSwitchRow *row, GParamSpec *pspec, MusterBattle *battle)
{
  muster_battle_set_hero_rolls (battle, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)),
                                muster_switch_row_get_active (row));
}

static void
add_row (AdwPreferencesGroup *group, const char *name, gboolean active, GCallback on_switched,
         MusterBattle *battle)
{
  GtkWidget *row = muster_switch_row_new (name);

  muster_switch_row_set_active (MUSTER_SWITCH_ROW (row), active);
  g_signal_connect_object (row, "notify::active", on_switched, battle, 0);
  adw_preferences_group_add (group, row);
  gtk_widget_set_visible (GTK_WIDGET (group), TRUE);
}

void
muster_table_dice_dialog_present (GtkWidget *parent, MusterBattle *battle)
{
  MusterTableDiceDialog *self = g_object_new (MUSTER_TYPE_TABLE_DICE_DIALOG, NULL);
  const MusterState *state = muster_battle_get_state (battle);

  for (int side = 0; side < (int) state->sides->len; side++)
    add_row (self->sides, muster_state_get_side_name (state, side),
             muster_battle_get_side_rolls (battle, side), G_CALLBACK (on_side_switched), battle);
  for (int id = 0; id < (int) state->n_pieces; id++) {
    const char *name = muster_state_get_name (state, id);

    if (muster_piece_is_hero (&state->pieces[id]))
      add_row (self->heroes, name, muster_battle_get_hero_rolls (battle, name),
               G_CALLBACK (on_hero_switched), battle);
  }
  muster_dialog_present (MUSTER_DIALOG (self), parent);
}
