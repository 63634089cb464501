/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-dialog.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RESULT_DIALOG (muster_result_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterResultDialog, muster_result_dialog, MUSTER, RESULT_DIALOG, MusterDialog)

/* Shows the dead and the living by unit. Keep Survivors makes new armies of them in @library. */
void muster_result_dialog_present (GtkWidget *parent, MusterLibrary *library,
                                   const MusterState *state);

/* Returns: (transfer full): "Set-up", "Round 4", "Defenders won in round 9" */
char *muster_result_format (const MusterState *state);

G_END_DECLS
