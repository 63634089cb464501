/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Finds the schema in the build folder, or in a prefix that GLib does not search.
 *
 * Returns: (transfer full) */
GSettings *muster_settings_new (void);

G_END_DECLS
