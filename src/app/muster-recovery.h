/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-dialog.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RECOVERY (muster_recovery_get_type ())

/* A list of things to bring back: what is in the bin, or an item's earlier versions. */
G_DECLARE_FINAL_TYPE (MusterRecovery, muster_recovery, MUSTER, RECOVERY, MusterDialog)

void muster_recovery_present_bin (GtkWindow *parent, MusterLibrary *library);
void muster_recovery_present_versions (GtkWindow *parent, MusterLibraryItem *item);

/* Reverts @item, and tells the GM in @window how that went. */
void muster_recovery_revert (GtkWindow *window, MusterLibraryItem *item,
                             const MusterVersion *version);

/* Returns: (transfer full): when @version was taken, in the locale's way */
char *muster_recovery_format_time (const MusterVersion *version);

G_END_DECLS
