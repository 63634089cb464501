/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-json-cursor.h"
#include "base/muster-json-writer.h"

G_BEGIN_DECLS

/* What all of Muster's own formats share. */

#define MUSTER_FORMAT_VERSION 1

#define MUSTER_FORMAT_ARMY "muster-army"
#define MUSTER_FORMAT_BATTLE "muster-battle"
#define MUSTER_FORMAT_BESTIARY "muster-bestiary"
#define MUSTER_FORMAT_HOUSE_RULES "muster-house-rules"

#define MUSTER_FORMAT_KEYS "format", "version"

/* Returns: (transfer full): a writer inside the outermost object */
MusterJsonWriter *muster_format_begin (const char *format);

/* Returns: (transfer full) (nullable): the file, as from muster_json_writer_finish() */
GBytes *muster_format_end (MusterJsonWriter *writer, GError **error);

/* Returns: (transfer full) (nullable) */
JsonNode *muster_format_parse (GBytes *bytes, GError **error);

/* Returns: (transfer full) (nullable): an object of the first few members in the file at @path */
JsonNode *muster_format_read_head (const char *path);

gboolean muster_format_is (JsonNode *root, const char *format);

/* Faults with MUSTER_ERROR_TOO_NEW on a file from a later Muster. */
gboolean muster_format_check_version (const MusterJson *root);

/* Checks the version first, since a later one may have keys that this one does not know. */
gboolean muster_format_open (const MusterJson *root, const char *format, const char *const *keys);

/* Returns: the member "name", or @fallback if that is absent or empty. With no @fallback it must be
 * there, and a fault gives "". */
const char *muster_format_get_name (const MusterJson *json, const char *fallback);

/* These write nothing for what a reader takes by default: NULL or "", 0, FALSE. */
void muster_format_put_text (MusterJsonWriter *writer, const char *key, const char *text);
void muster_format_put_amount (MusterJsonWriter *writer, const char *key, gint64 amount);
void muster_format_put_switch (MusterJsonWriter *writer, const char *key, gboolean on);

G_END_DECLS
