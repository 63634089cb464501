/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT_PANEL (muster_unit_panel_get_type ())

/* The unit in hand: its figures with their workings, what it has left to do, and its heroes. */
G_DECLARE_FINAL_TYPE (MusterUnitPanel, muster_unit_panel, MUSTER, UNIT_PANEL, GtkBox)

void muster_unit_panel_bind (MusterUnitPanel *self, MusterSession *session);

G_END_DECLS
