/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-application.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WINDOW (muster_window_get_type ())

/* The main window: the header bar, the library's sidebar, and a MusterView of one item. It loads
 * the application's library, and reopens where the GM was. */
G_DECLARE_FINAL_TYPE (MusterWindow, muster_window, MUSTER, WINDOW, AdwApplicationWindow)

MusterWindow *muster_window_new (MusterApplication *application);

/* Brings armies, rosters and battles into the library, and offers to import the rest. */
void muster_window_open_files (MusterWindow *self, GFile **files, guint n_files);

/* Stores the window's size for the next start. */
void muster_window_remember (MusterWindow *self);

G_END_DECLS
