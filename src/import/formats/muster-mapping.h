/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/formats/muster-formats.h"

G_BEGIN_DECLS

/* What the mappings from JSON share. Paths are those of muster_json_find(). */

typedef struct {
  MusterPart part;
  const char *path;
} MusterMapping;

/* Hands each value to the draft. Where a part has several paths, the first that is there counts.
 *
 * @mappings: (array zero-terminated=1) */
void muster_mapping_apply (MusterDraft *draft, JsonNode *record, const MusterMapping *mappings);

/* @pattern: a path with %s for "strength", "dexterity" and so on */
void muster_mapping_read_scores (MusterDraft *draft, JsonNode *record, const char *pattern);

/* Reads speeds from text, or from an object with "walk" and "fly". */
void muster_mapping_read_speed (MusterDraft *draft, JsonNode *speed);

typedef void (*MusterEntryFunc) (MusterDraft *draft, const char *name, const char *text);

/* Calls @read for each trait or action in the array @entries. */
void muster_mapping_read_entries (MusterDraft *draft, JsonNode *entries, const char *name_key,
                                  const char *text_key, MusterEntryFunc read);

/* Returns: (transfer full): all that is in @node as a list with commas: "walk 30, fly 60" */
char *muster_mapping_flatten (JsonNode *node);

/* Returns: the string at @path, or "" */
const char *muster_mapping_get_string (JsonNode *node, const char *path);
int muster_mapping_get_int (JsonNode *node, const char *path, int fallback);

/* Returns: (transfer container) (element-type JsonNode): what is in the array or object at @path */
GPtrArray *muster_mapping_list (JsonNode *node, const char *path);

G_END_DECLS
