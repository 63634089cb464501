/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SWITCH_ROW (muster_switch_row_get_type ())

/* A row with a switch. Its titles are plain text.
 *
 * Properties: active. */
G_DECLARE_FINAL_TYPE (MusterSwitchRow, muster_switch_row, MUSTER, SWITCH_ROW, AdwActionRow)

GtkWidget *muster_switch_row_new (const char *title);

gboolean muster_switch_row_get_active (MusterSwitchRow *self);
void muster_switch_row_set_active (MusterSwitchRow *self, gboolean active);

G_END_DECLS
