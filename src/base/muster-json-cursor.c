/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-json-cursor.h"

#include "base/muster-enum.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_FLAGS 32

MusterJson
muster_json_root (JsonNode *node, GError **fault)
{
  return (MusterJson){ .node = node, .fault = fault };
}

gboolean
muster_json_ok (const MusterJson *self)
{
  return *self->fault == NULL;
}

static JsonNode *
get_node (const MusterJson *self, const char *key)
{
  JsonNode *node = muster_json_ok (self) ? self->node : NULL;

  if (node != NULL && key != NULL)
    node = JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_member (json_node_get_object (node), key)
                                         : NULL;
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

MusterJson
muster_json_member (const MusterJson *self, const char *key)
{
  if (key == NULL)
    return *self;
  return (
      MusterJson){ .node = get_node (self, key), .parent = self, .key = key, .fault = self->fault };
}

MusterJson
muster_json_element (const MusterJson *self, guint index)
{
  JsonNode *node = json_array_get_element (json_node_get_array (self->node), index);
  MusterJson element = { .node = node, .parent = self, .index = index, .fault = self->fault };

  muster_json_require (&element, NULL);
  return element;
}

gboolean
muster_json_has (const MusterJson *self, const char *key)
{
  return get_node (self, key) != NULL;
}

gboolean
muster_json_is_string (const MusterJson *self)
{
  return muster_json_find_string (get_node (self, NULL), NULL) != NULL;
}

static void
append_path (GString *path, const MusterJson *self)
{
  if (self->parent == NULL)
    return;

  append_path (path, self->parent);
  if (self->key != NULL)
    muster_text_join (path, ".", self->key);
  else
    g_string_append_printf (path, "[%u]", self->index);
}

gboolean
muster_json_check (const MusterJson *self, const char *key, const GError *error)
{
  if (error != NULL && muster_json_ok (self)) {
    MusterJson place = muster_json_member (self, key);
    g_autoptr (GString) path = g_string_new (NULL);

    append_path (path, &place);
    *self->fault = g_error_copy (error);
    if (path->len > 0)
      g_prefix_error (self->fault, "%s: ", path->str);
  }
  return muster_json_ok (self);
}

void
muster_json_fail (const MusterJson *self, const char *key, MusterError code, const char *format,
                  ...)
{
  g_autoptr (GError) error = NULL;
  va_list arguments;

  if (!muster_json_ok (self))
    return;

  va_start (arguments, format);
  error = g_error_new_valist (MUSTER_ERROR, code, format, arguments);
  va_end (arguments);
  muster_json_check (self, key, error);
}

gboolean
muster_json_require (const MusterJson *self, const char *key)
{
  if (!muster_json_has (self, key))
    muster_json_fail (self, key, MUSTER_ERROR_INVALID,
                      _ ("This is missing, and has no default. Add it."));
  return muster_json_ok (self);
}

/* @complaint: untranslated */
static JsonNode *
get_typed (const MusterJson *self, const char *key, GType type, const char *complaint)
{
  JsonNode *node = get_node (self, key);

  if (node == NULL || json_node_get_value_type (node) == type)
    return node;
  muster_json_fail (self, key, MUSTER_ERROR_INVALID, "%s", _ (complaint));
  return NULL;
}

gboolean
muster_json_open_object (const MusterJson *self, const char *const *keys)
{
  JsonNode *node =
      get_typed (self, NULL, JSON_TYPE_OBJECT, N_ ("This must be an object, between “{” and “}”."));
  JsonObjectIter members;
  const char *key;

  if (node == NULL)
    return FALSE;

  json_object_iter_init (&members, json_node_get_object (node));
  while (json_object_iter_next (&members, &key, NULL)) {
    if (!g_strv_contains (keys, key)) {
      g_autofree char *choices = g_strjoinv (", ", (GStrv) keys);

      muster_json_fail (self, key, MUSTER_ERROR_INVALID,
                        _ ("The key “%s” is unknown. Remove it, or use one of: %s"), key, choices);
      return FALSE;
    }
  }
  return TRUE;
}

guint
muster_json_open_array (const MusterJson *self, guint limit)
{
  JsonNode *node =
      get_typed (self, NULL, JSON_TYPE_ARRAY, N_ ("This must be a list, between “[” and “]”."));
  guint length = node != NULL ? json_array_get_length (json_node_get_array (node)) : 0;

  if (length <= limit)
    return length;
  muster_json_fail (self, NULL, MUSTER_ERROR_LIMIT,
                    _ ("This list has a length of %u, and the limit is %u."), length, limit);
  return 0;
}

const char *
muster_json_get_string (const MusterJson *self, const char *key, const char *fallback)
{
  JsonNode *node =
      get_typed (self, key, G_TYPE_STRING, N_ ("This must be text, in quotation marks."));

  return node != NULL ? json_node_get_string (node) : fallback;
}

gboolean
muster_json_get_boolean (const MusterJson *self, const char *key, gboolean fallback)
{
  JsonNode *node = get_typed (self, key, G_TYPE_BOOLEAN, N_ ("This must be true or false."));

  return node != NULL ? json_node_get_boolean (node) : fallback;
}

static gboolean
is_number (JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

/* json-glib casts a fraction or a huge number without a word. */
static gboolean
is_whole (JsonNode *node)
{
  double number;

  if (json_node_get_value_type (node) != G_TYPE_DOUBLE)
    return is_number (node);
  number = json_node_get_double (node);
  return number == floor (number) && fabs (number) < 0x1p62;
}

static JsonNode *
get_unquoted (const MusterJson *self, const char *key)
{
  JsonNode *node = get_node (self, key);

  if (muster_json_find_string (node, NULL) == NULL)
    return node;
  muster_json_fail (self, key, MUSTER_ERROR_INVALID,
                    _ ("This must be a number, without quotation marks."));
  return NULL;
}

gint64
muster_json_get_int (const MusterJson *self, const char *key, gint64 min, gint64 max,
                     gint64 fallback)
{
  JsonNode *node = get_unquoted (self, key);
  MusterError code = MUSTER_ERROR_INVALID;

  if (node == NULL)
    return fallback;

  if (is_whole (node)) {
    gint64 value = json_node_get_int (node);

    if (value >= min && value <= max)
      return value;
    if (value > max)
      code = MUSTER_ERROR_LIMIT;
  }
  muster_json_fail (self, key, code, _ ("This must be a whole number from %s to the limit of %s."),
                    muster_number (min).text, muster_number (max).text);
  return fallback;
}

double
muster_json_get_number (const MusterJson *self, const char *key, double min, double max,
                        double fallback)
{
  JsonNode *node = get_unquoted (self, key);

  if (node == NULL)
    return fallback;
  if (is_number (node) && json_node_get_double (node) >= min && json_node_get_double (node) <= max)
    return json_node_get_double (node);

  muster_json_fail (self, key, MUSTER_ERROR_INVALID, _ ("This must be a number from %g to %g."),
                    min, max);
  return fallback;
}

int
muster_json_get_enum (const MusterJson *self, const char *key, GType type, int fallback)
{
  const char *nick = muster_json_get_string (self, key, NULL);
  g_autoptr (GError) error = NULL;
  int value = fallback;

  if (nick != NULL && !muster_enum_from_nick (type, nick, &value, &error))
    muster_json_check (self, key, error);
  return value;
}

static guint
get_flag (const MusterJson *self, const GFlagsClass *klass)
{
  const char *nick = muster_json_get_string (self, NULL, "");
  g_autoptr (GString) choices = NULL;

  for (guint i = 0; i < klass->n_values; i++) {
    if (g_ascii_strcasecmp (klass->values[i].value_nick, nick) == 0)
      return klass->values[i].value;
  }

  choices = g_string_new (NULL);
  for (guint i = 0; i < klass->n_values; i++)
    muster_text_join (choices, ", ", klass->values[i].value_nick);
  muster_json_fail (self, NULL, MUSTER_ERROR_INVALID, _ ("“%s” is not known; use one of: %s"), nick,
                    choices->str);
  return 0;
}

guint
muster_json_get_flags (const MusterJson *self, const char *key, GType type)
{
  MusterJson list = muster_json_member (self, key);
  guint length = muster_json_open_array (&list, MAX_FLAGS);
  guint flags = 0;

  for (guint i = 0; i < length; i++) {
    g_autoptr (GFlagsClass) klass = g_type_class_ref (type);
    MusterJson element = muster_json_element (&list, i);

    flags |= get_flag (&element, klass);
  }
  return flags;
}

GStrv
muster_json_dup_strings (const MusterJson *self, const char *key, guint limit)
{
  MusterJson list = muster_json_member (self, key);
  guint length = muster_json_open_array (&list, limit);
  GStrv strings = length > 0 ? g_new0 (char *, length + 1) : NULL;

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    strings[i] = g_strdup (muster_json_get_string (&element, NULL, ""));
  }
  return strings;
}
