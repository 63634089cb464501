/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* json-glib takes more than JSON and bounds nothing: it overflows the stack on deep nesting, wraps
 * large integers and can return invalid UTF-8. These vet a text before it sees it. */

gboolean muster_json_scan (const char *text, gsize length, GError **error);

/* Returns: how much of @text, which may be cut short, is an opening brace and members that are
 * single values; 0 if there is no such member */
gsize muster_json_scan_head (const char *text, gsize length);

G_END_DECLS
