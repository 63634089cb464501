/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each returns the text that a reader would see. All results are (transfer full). */

/* Drops comments and tags, and ends a line where a paragraph ends. */
char *muster_markup_strip_html (const char *text);

/* Takes Homebrewery's and GM Binder's syntax, with any HTML. A heading keeps one "#" before it, and
 * the end of a quoted stat block becomes a line of just that. */
char *muster_markup_strip_markdown (const char *text);

/* Spells out tags such as {@hit 5}. */
char *muster_markup_strip_5etools (const char *text);

G_END_DECLS
