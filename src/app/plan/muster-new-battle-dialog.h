/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-dialog.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_NEW_BATTLE_DIALOG (muster_new_battle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterNewBattleDialog, muster_new_battle_dialog, MUSTER, NEW_BATTLE_DIALOG,
                      MusterDialog)

/* Create adds the battle to @library, and activates win.show-item on @parent with its id. */
void muster_new_battle_dialog_present (GtkWindow *parent, MusterLibrary *library);

G_END_DECLS
