/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* If @bytes, read from @path, is a roster with creatures that the bestiary lacks, opens a dialog in
 * which the GM adds them or picks stand-ins. It then brings the roster in, and activates
 * win.show-item.
 *
 * Returns: whether the dialog opened */
gboolean muster_roster_dialog_offer (GtkWindow *parent, MusterLibrary *library, const char *path,
                                     GBytes *bytes);

G_END_DECLS
