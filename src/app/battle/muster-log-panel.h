/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_LOG_PANEL (muster_log_panel_get_type ())

/* The account of the battle, with a search. A click on a line looks back to it. */
G_DECLARE_FINAL_TYPE (MusterLogPanel, muster_log_panel, MUSTER, LOG_PANEL, GtkBox)

void muster_log_panel_bind (MusterLogPanel *self, MusterSession *session);
void muster_log_panel_start_search (MusterLogPanel *self);

G_END_DECLS
