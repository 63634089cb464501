/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DICE_PANEL (muster_dice_panel_get_type ())

/* Buttons for the usual dice, an entry for any expression, earlier rolls and the exact odds. It
 * fits 270 by 200 pixels. Grabbing its focus puts the cursor in the entry.
 *
 * Signals:
 * - rolled (const char *expression, gint64 total, const char *account): all plain text. */
G_DECLARE_FINAL_TYPE (MusterDicePanel, muster_dice_panel, MUSTER, DICE_PANEL, GtkWidget)

G_END_DECLS
