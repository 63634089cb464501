/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Refuses a figure outside @min to @max.
 *
 * @label: what the figure is, translated */
gboolean muster_check_figure (const char *label, int value, int min, int max, GError **error);

G_END_DECLS
