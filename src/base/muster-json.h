/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* All JSON is read through this. It takes standard JSON in UTF-8, with or without a byte order
 * mark, within the limits of muster-limits.h. It refuses a key that an object has twice. The error
 * names the line.
 *
 * Returns: (transfer full) (nullable): a tree whose strings are all valid UTF-8 */
JsonNode *muster_json_parse (const char *text, gsize length, GError **error);

/* Reads the start of an object, as far as its members are single values. The rest need not be
 * there.
 *
 * Returns: (transfer full) (nullable): an object of those members */
JsonNode *muster_json_parse_head (const char *text, gsize length);

/* Whether the first thing in @text opens an object or an array. */
gboolean muster_json_sniff (const char *text, gsize length);

/* Tolerant getters, for other tools' files. @node may be NULL. @path is keys or array indices with
 * dots between ("system.hp.max", "ac.0"), or NULL for @node itself. What is absent, null or of
 * another type gives NULL or FALSE, and leaves *@value alone. All results are (transfer none). */
JsonNode *muster_json_find (JsonNode *node, const char *path);
JsonObject *muster_json_find_object (JsonNode *node, const char *path);
JsonArray *muster_json_find_array (JsonNode *node, const char *path);
const char *muster_json_find_string (JsonNode *node, const char *path);
gboolean muster_json_find_true (JsonNode *node, const char *path);

/* These two also take a string that is nothing but a number. An int may be written 6.0. */
gboolean muster_json_find_number (JsonNode *node, const char *path, double *value);
gboolean muster_json_find_int (JsonNode *node, const char *path, int *value);

/* Returns: (transfer full) (nullable): a string as it is, or a number as text */
char *muster_json_dup_text (JsonNode *node, const char *path);

G_END_DECLS
