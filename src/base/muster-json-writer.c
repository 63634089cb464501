/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-json-writer.h"

#include "base/muster-enum.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>
#include <math.h>

/* JsonGenerator would need a tree of twenty times the text's size for every save. */
struct _MusterJsonWriter {
  GString *text;
  guint n_values;
  guint depth;
  guint inline_depth; /* from which all is on one line */
  gboolean is_empty;  /* the innermost object or array */
  char closers[MUSTER_MAX_JSON_DEPTH];
};

MusterJsonWriter *
muster_json_writer_new (void)
{
  MusterJsonWriter *self = g_new0 (MusterJsonWriter, 1);

  self->text = g_string_new (NULL);
  self->inline_depth = G_MAXUINT;
  return self;
}

void
muster_json_writer_free (MusterJsonWriter *self)
{
  g_string_free (self->text, TRUE);
  g_free (self);
}

static void
append_escape (GString *text, char c)
{
  if (c == '"' || c == '\\')
    g_string_append_printf (text, "\\%c", c);
  else if (c == '\n')
    g_string_append (text, "\\n");
  else
    g_string_append_printf (text, "\\u%04x", c);
}

static void
append_quoted (GString *text, const char *string)
{
  /* A name taken from a file's name need not be UTF-8. */
  g_autofree char *mended =
      g_utf8_validate (string, -1, NULL) ? NULL : g_utf8_make_valid (string, -1);

  g_string_append_c (text, '"');
  for (const char *c = mended != NULL ? mended : string; *c != '\0'; c++) {
    if ((guchar) *c < ' ' || *c == '"' || *c == '\\')
      append_escape (text, *c);
    else
      g_string_append_c (text, *c);
  }
  g_string_append_c (text, '"');
}

static void
break_line (MusterJsonWriter *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < self->depth; i++)
    g_string_append_c (self->text, ' ');
}

static void
begin_value (MusterJsonWriter *self, const char *key)
{
  if (self->depth > 0 && !self->is_empty)
    g_string_append_c (self->text, ',');
  if (self->depth > 0 && self->depth < self->inline_depth)
    break_line (self);
  else if (self->depth > 0 && !self->is_empty)
    g_string_append_c (self->text, ' ');

  if (key != NULL) {
    append_quoted (self->text, key);
    g_string_append (self->text, ": ");
  }
  self->n_values++;
}

static void
end_value (MusterJsonWriter *self)
{
  self->is_empty = FALSE;
  if (self->depth == 0)
    g_string_append_c (self->text, '\n');
}

static void
put_literal (MusterJsonWriter *self, const char *key, const char *literal)
{
  begin_value (self, key);
  g_string_append (self->text, literal);
  end_value (self);
}

static void
begin_container (MusterJsonWriter *self, const char *key, char opener, char closer)
{
  g_return_if_fail (self->depth < MUSTER_MAX_JSON_DEPTH);

  begin_value (self, key);
  g_string_append_c (self->text, opener);
  self->closers[self->depth++] = closer;
  self->is_empty = TRUE;
}

void
muster_json_begin_object (MusterJsonWriter *self, const char *key)
{
  begin_container (self, key, '{', '}');
}

void
muster_json_begin_array (MusterJsonWriter *self, const char *key)
{
  begin_container (self, key, '[', ']');
}

void
muster_json_end (MusterJsonWriter *self)
{
  g_return_if_fail (self->depth > 0);

  if (self->depth-- < self->inline_depth && !self->is_empty)
    break_line (self);
  if (self->depth < self->inline_depth)
    self->inline_depth = G_MAXUINT;
  g_string_append_c (self->text, self->closers[self->depth]);
  end_value (self);
}

void
muster_json_keep_inline (MusterJsonWriter *self)
{
  self->inline_depth = MIN (self->inline_depth, self->depth);
}

void
muster_json_put_string (MusterJsonWriter *self, const char *key, const char *value)
{
  if (value == NULL) {
    muster_json_put_null (self, key);
    return;
  }

  begin_value (self, key);
  append_quoted (self->text, value);
  end_value (self);
}

void
muster_json_put_int (MusterJsonWriter *self, const char *key, gint64 value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  put_literal (self, key, digits);
}

void
muster_json_put_fixed (MusterJsonWriter *self, const char *key, MusterFixed value)
{
  muster_json_put_double (self, key, (double) value / MUSTER_FIXED_ONE);
}

void
muster_json_put_double (MusterJsonWriter *self, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* The short form where it loses nothing: 0.05, not 0.050000000000000003. */
  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", value), NULL) != value)
    g_ascii_dtostr (digits, sizeof digits, value);
  put_literal (self, key, isfinite (value) ? digits : "null");
}

void
muster_json_put_boolean (MusterJsonWriter *self, const char *key, gboolean value)
{
  put_literal (self, key, value ? "true" : "false");
}

void
muster_json_put_null (MusterJsonWriter *self, const char *key)
{
  put_literal (self, key, "null");
}

void
muster_json_put_enum (MusterJsonWriter *self, const char *key, GType type, int value)
{
  muster_json_put_string (self, key, muster_enum_to_nick (type, value));
}

void
muster_json_put_flags (MusterJsonWriter *self, const char *key, GType type, guint value)
{
  g_autoptr (GFlagsClass) klass = g_type_class_ref (type);

  muster_json_begin_array (self, key);
  muster_json_keep_inline (self);
  for (guint i = 0; i < klass->n_values; i++) {
    if ((value & klass->values[i].value) != 0)
      muster_json_put_string (self, NULL, klass->values[i].value_nick);
  }
  muster_json_end (self);
}

void
muster_json_put_strings (MusterJsonWriter *self, const char *key, const char *const *values)
{
  muster_json_begin_array (self, key);
  muster_json_keep_inline (self);
  for (; values != NULL && *values != NULL; values++)
    muster_json_put_string (self, NULL, *values);
  muster_json_end (self);
}

const char *
muster_json_writer_get_text (const MusterJsonWriter *self)
{
  return self->text->str;
}

GBytes *
muster_json_writer_finish (MusterJsonWriter *self, GError **error)
{
  GString *text = self->text;

  g_return_val_if_fail (self->depth == 0, NULL);

  if (text->len > MUSTER_MAX_FILE_BYTES || self->n_values > MUSTER_MAX_JSON_VALUES) {
    g_set_error (
        error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
        _ ("This is too much for one file, which may have %d MB and %d values. Remove something."),
        MUSTER_MAX_FILE_BYTES >> 20, MUSTER_MAX_JSON_VALUES);
    return NULL;
  }

  self->text = g_string_new (NULL);
  return g_string_free_to_bytes (text);
}
