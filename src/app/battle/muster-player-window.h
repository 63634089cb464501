/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_PLAYER_WINDOW (muster_player_window_get_type ())

/* The map and the turn order, for a second screen. It is given the battle and not the session, so
 * that nothing the GM selects, hovers over or looks back at can show here. Closing it only hides
 * it, so that it keeps its choices. */
G_DECLARE_FINAL_TYPE (MusterPlayerWindow, muster_player_window, MUSTER, PLAYER_WINDOW, AdwWindow)

/* Shows the battle of @item in the one player window of @owner, where it stays whatever the GM goes
 * on to look at. */
void muster_player_window_present (GtkWindow *owner, MusterLibrary *library,
                                   MusterLibraryItem *item);

G_END_DECLS
