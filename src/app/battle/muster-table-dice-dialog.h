/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-dialog.h"
#include "battle/muster-battle.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TABLE_DICE_DIALOG (muster_table_dice_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterTableDiceDialog, muster_table_dice_dialog, MUSTER, TABLE_DICE_DIALOG,
                      MusterDialog)

/* Chooses the sides and heroes whose dice are rolled at the table. */
void muster_table_dice_dialog_present (GtkWidget *parent, MusterBattle *battle);

G_END_DECLS
