/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-error.h"
#include "base/muster-json.h"

G_BEGIN_DECLS

/* A place in a file of one of Muster's own formats, for strict reading. It knows its JSON path.
 *
 * The first fault is kept, with that path. From then on every value reads as absent, so a reader
 * checks muster_json_ok() only before it acts on what it has read. A null is absent too.
 *
 * Where a function takes a @key, NULL means the value at the cursor itself. */
typedef struct _MusterJson MusterJson;

struct _MusterJson {
  JsonNode *node;
  const MusterJson *parent;
  const char *key; /* or, if this is NULL, @index */
  guint index;
  GError **fault;
};

/* @fault: (not optional) */
MusterJson muster_json_root (JsonNode *node, GError **fault);

/* @self must outlive the cursors that these return. An element must be within the length that
 * muster_json_open_array() gave, and faults if it is null. */
MusterJson muster_json_member (const MusterJson *self, const char *key);
MusterJson muster_json_element (const MusterJson *self, guint index);

gboolean muster_json_ok (const MusterJson *self);
gboolean muster_json_has (const MusterJson *self, const char *key);
gboolean muster_json_is_string (const MusterJson *self);

/* Faults if the value is absent. */
gboolean muster_json_require (const MusterJson *self, const char *key);

/* Faults on anything but an object with no other keys than @keys. Returns: whether there is one */
gboolean muster_json_open_object (const MusterJson *self, const char *const *keys);

/* Faults on anything but an array of at most @limit. Returns: its length, or 0 if it is absent */
guint muster_json_open_array (const MusterJson *self, guint limit);

/* These return @fallback for an absent value, and fault on a wrong type or one out of range. */
const char *muster_json_get_string (const MusterJson *self, const char *key, const char *fallback);
gboolean muster_json_get_boolean (const MusterJson *self, const char *key, gboolean fallback);
gint64 muster_json_get_int (const MusterJson *self, const char *key, gint64 min, gint64 max,
                            gint64 fallback);
double muster_json_get_number (const MusterJson *self, const char *key, double min, double max,
                               double fallback);
int muster_json_get_enum (const MusterJson *self, const char *key, GType type, int fallback);

/* Reads an array of nicks. */
guint muster_json_get_flags (const MusterJson *self, const char *key, GType type);

/* Returns: (transfer full) (nullable): an array of at most @limit strings; NULL for none */
GStrv muster_json_dup_strings (const MusterJson *self, const char *key, guint limit);

void muster_json_fail (const MusterJson *self, const char *key, MusterError code,
                       const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Faults with @error, if it is not NULL. Returns: muster_json_ok() */
gboolean muster_json_check (const MusterJson *self, const char *key, const GError *error);

G_END_DECLS
