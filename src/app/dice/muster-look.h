/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/muster-palette.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: the desktop's style, for the painters */
MusterLook muster_look_get (void);

/* Redraws @widget whenever that changes. */
void muster_look_follow (GtkWidget *widget);

G_END_DECLS
