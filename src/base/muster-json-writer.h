/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-fixed.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* Writes JSON straight into text, indented, and the same in every locale. Give a @key inside an
 * object, and NULL in an array or for the outermost value. */
typedef struct _MusterJsonWriter MusterJsonWriter;

MusterJsonWriter *muster_json_writer_new (void);
void muster_json_writer_free (MusterJsonWriter *self);

void muster_json_begin_object (MusterJsonWriter *self, const char *key);
void muster_json_begin_array (MusterJsonWriter *self, const char *key);
void muster_json_end (MusterJsonWriter *self);

/* Keeps the object or array just begun on one line, with all that is in it. */
void muster_json_keep_inline (MusterJsonWriter *self);

/* @value: (nullable): NULL writes null */
void muster_json_put_string (MusterJsonWriter *self, const char *key, const char *value);
void muster_json_put_int (MusterJsonWriter *self, const char *key, gint64 value);
void muster_json_put_fixed (MusterJsonWriter *self, const char *key, MusterFixed value);
void muster_json_put_double (MusterJsonWriter *self, const char *key, double value);
void muster_json_put_boolean (MusterJsonWriter *self, const char *key, gboolean value);
void muster_json_put_null (MusterJsonWriter *self, const char *key);
void muster_json_put_enum (MusterJsonWriter *self, const char *key, GType type, int value);
void muster_json_put_flags (MusterJsonWriter *self, const char *key, GType type, guint value);
void muster_json_put_strings (MusterJsonWriter *self, const char *key, const char *const *values);

/* Returns: (transfer none): all that has been written; once it is whole, it ends in a newline */
const char *muster_json_writer_get_text (const MusterJsonWriter *self);

/* Hands over the text, unless it is past a limit of muster_json_parse().
 *
 * Returns: (transfer full) (nullable) */
GBytes *muster_json_writer_finish (MusterJsonWriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterJsonWriter, muster_json_writer_free)

G_END_DECLS
