/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-json.h"

#include "base/muster-error.h"
#include "base/muster-json-scan.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void
skip_byte_order_mark (const char **text, gsize *length)
{
  gsize size = strlen (BYTE_ORDER_MARK);

  if (*length >= size && memcmp (*text, BYTE_ORDER_MARK, size) == 0) {
    *text += size;
    *length -= size;
  }
}

static gboolean
check_length (gsize length, GError **error)
{
  if (length == 0)
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("The file is empty."));
  else if (length > MUSTER_MAX_FILE_BYTES)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("The file is larger than %d MB, which is the limit."),
                 MUSTER_MAX_FILE_BYTES >> 20);
  else
    return TRUE;
  return FALSE;
}

JsonNode *
muster_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = NULL;

  skip_byte_order_mark (&text, &length);
  if (!check_length (length, error) || !muster_text_check (text, length, error) ||
      !muster_json_scan (text, length, error))
    return NULL;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, text, length, error))
    return NULL;
  return json_node_ref (json_parser_get_root (parser));
}

JsonNode *
muster_json_parse_head (const char *text, gsize length)
{
  g_autoptr (GString) head = NULL;

  if (length == 0)
    return NULL;

  skip_byte_order_mark (&text, &length);
  head = g_string_new_len (text, muster_json_scan_head (text, length));
  g_string_append_c (head, '}');
  return muster_json_parse (head->str, head->len, NULL);
}

gboolean
muster_json_sniff (const char *text, gsize length)
{
  skip_byte_order_mark (&text, &length);
  for (gsize i = 0; i < length; i++) {
    if (!g_ascii_isspace (text[i]))
      return text[i] == '{' || text[i] == '[';
  }
  return FALSE;
}

static JsonNode *
find_child (JsonNode *node, const char *step)
{
  guint64 index;

  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_member (json_node_get_object (node), step);
  if (JSON_NODE_HOLDS_ARRAY (node) &&
      g_ascii_string_to_unsigned (step, 10, 0, G_MAXUINT, &index, NULL) &&
      index < json_array_get_length (json_node_get_array (node)))
    return json_array_get_element (json_node_get_array (node), index);
  return NULL;
}

JsonNode *
muster_json_find (JsonNode *node, const char *path)
{
  const char *dot;

  while (node != NULL && path != NULL && (dot = strchr (path, '.')) != NULL) {
    g_autofree char *step = g_strndup (path, dot - path);

    node = find_child (node, step);
    path = dot + 1;
  }
  if (node != NULL && path != NULL)
    node = find_child (node, path);
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

static JsonNode *
find_typed (JsonNode *node, const char *path, GType type)
{
  node = muster_json_find (node, path);
  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

JsonObject *
muster_json_find_object (JsonNode *node, const char *path)
{
  node = find_typed (node, path, JSON_TYPE_OBJECT);
  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonArray *
muster_json_find_array (JsonNode *node, const char *path)
{
  node = find_typed (node, path, JSON_TYPE_ARRAY);
  return node != NULL ? json_node_get_array (node) : NULL;
}

const char *
muster_json_find_string (JsonNode *node, const char *path)
{
  node = find_typed (node, path, G_TYPE_STRING);
  return node != NULL ? json_node_get_string (node) : NULL;
}

gboolean
muster_json_find_true (JsonNode *node, const char *path)
{
  node = find_typed (node, path, G_TYPE_BOOLEAN);
  return node != NULL && json_node_get_boolean (node);
}

/* Returns: NAN for anything but a decimal number */
static double
parse_number (const char *text)
{
  char *end = NULL;
  double number = g_ascii_strtod (text, &end);

  return end != text && end[strspn (end, " ")] == '\0' && strpbrk (text, "xX") == NULL ? number
                                                                                       : NAN;
}

static double
to_number (JsonNode *node)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_NONE;

  if (type == G_TYPE_STRING)
    return parse_number (json_node_get_string (node));
  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : NAN;
}

gboolean
muster_json_find_number (JsonNode *node, const char *path, double *value)
{
  double number = to_number (muster_json_find (node, path));

  if (!isfinite (number))
    return FALSE;
  *value = number;
  return TRUE;
}

gboolean
muster_json_find_int (JsonNode *node, const char *path, int *value)
{
  double number;

  if (!muster_json_find_number (node, path, &number) || number != floor (number) ||
      fabs (number) > G_MAXINT)
    return FALSE;
  *value = (int) number;
  return TRUE;
}

char *
muster_json_dup_text (JsonNode *node, const char *path)
{
  const char *string = muster_json_find_string (node, path);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (string == NULL && muster_json_find_number (node, path, &number))
    string = g_ascii_formatd (buffer, sizeof buffer, "%.15g", number);
  return g_strdup (string);
}
