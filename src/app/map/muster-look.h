/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/muster-palette.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: the look that goes with the desktop's style */
MusterLook muster_look_get_current (void);

/* Calls @callback with @object whenever that may have changed, for as long as it lives. */
void muster_look_follow (gpointer object, GCallback callback);

G_END_DECLS
