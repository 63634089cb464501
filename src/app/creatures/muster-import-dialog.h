/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens the dialog that previews creatures from other tools and adds them to @bestiary.
 *
 * @text: (nullable): pasted text to start with
 * @files: (nullable) (element-type GFile): files to start with */
void muster_import_dialog_present (GtkWindow *parent, MusterBestiary *bestiary, const char *text,
                                   GListModel *files);

/* The same, starting with the text on the clipboard. */
void muster_import_dialog_present_clipboard (GtkWindow *parent, MusterBestiary *bestiary);

G_END_DECLS
