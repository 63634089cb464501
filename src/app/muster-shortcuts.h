/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lists the keyboard shortcuts of the window and of its views. */
void muster_shortcuts_present (GtkWindow *parent);

G_END_DECLS
