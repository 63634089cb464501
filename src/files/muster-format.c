/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-format.h"

#include "files/muster-file.h"

#include <glib/gi18n.h>

#define HEAD_BYTES 512

MusterJsonWriter *
muster_format_begin (const char *format)
{
  MusterJsonWriter *writer = muster_json_writer_new ();

  muster_json_begin_object (writer, NULL);
  muster_json_put_string (writer, "format", format);
  muster_json_put_int (writer, "version", MUSTER_FORMAT_VERSION);
  return writer;
}

GBytes *
muster_format_end (MusterJsonWriter *writer, GError **error)
{
  muster_json_end (writer);
  return muster_json_writer_finish (writer, error);
}

JsonNode *
muster_format_parse (GBytes *bytes, GError **error)
{
  return muster_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

JsonNode *
muster_format_read_head (const char *path)
{
  g_autoptr (GBytes) start = muster_file_read_part (path, HEAD_BYTES, FALSE, NULL);

  return start != NULL
             ? muster_json_parse_head (g_bytes_get_data (start, NULL), g_bytes_get_size (start))
             : NULL;
}

gboolean
muster_format_is (JsonNode *root, const char *format)
{
  const char *found = muster_json_find_string (root, "format");

  return found != NULL && g_ascii_strcasecmp (found, format) == 0;
}

gboolean
muster_format_check_version (const MusterJson *root)
{
  int version = muster_json_get_int (root, "version", 1, G_MAXINT, 1);

  if (version > MUSTER_FORMAT_VERSION)
    muster_json_fail (root, NULL, MUSTER_ERROR_TOO_NEW,
                      _ ("This file is from a newer Muster: it has version %d, and this Muster "
                         "reads version %d. Update Muster to open it."),
                      version, MUSTER_FORMAT_VERSION);
  return muster_json_ok (root);
}

gboolean
muster_format_open (const MusterJson *root, const char *format, const char *const *keys)
{
  if (!muster_format_is (root->node, format))
    muster_json_fail (root, "format", MUSTER_ERROR_INVALID, _ ("This must be “%s”."), format);
  return muster_format_check_version (root) && muster_json_open_object (root, keys);
}

const char *
muster_format_get_name (const MusterJson *json, const char *fallback)
{
  const char *name = muster_json_get_string (json, "name", "");

  if (fallback == NULL)
    muster_json_require (json, "name");
  return fallback != NULL && *name == '\0' ? fallback : name;
}

void
muster_format_put_text (MusterJsonWriter *writer, const char *key, const char *text)
{
  if (text != NULL && *text != '\0')
    muster_json_put_string (writer, key, text);
}

void
muster_format_put_amount (MusterJsonWriter *writer, const char *key, gint64 amount)
{
  if (amount != 0)
    muster_json_put_int (writer, key, amount);
}

void
muster_format_put_switch (MusterJsonWriter *writer, const char *key, gboolean on)
{
  if (on)
    muster_json_put_boolean (writer, key, TRUE);
}
