/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-mapping.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"

void
muster_mapping_apply (MusterDraft *draft, JsonNode *record, const MusterMapping *mappings)
{
  for (; mappings->path; mappings++) {
    JsonNode *node = muster_json_find (record, mappings->path);
    g_autofree char *text = node ? muster_mapping_flatten (node) : NULL;

    muster_draft_read (draft, mappings->part, text);
  }
}

void
muster_mapping_read_scores (MusterDraft *draft, JsonNode *record, const char *pattern)
{
  static const char *const names[] = { "strength",     "dexterity", "constitution",
                                       "intelligence", "wisdom",    "charisma" };

  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++) {
    g_autofree char *path = g_strdup_printf (pattern, names[ability]);
    g_autofree char *score = muster_json_dup_text (record, path);

    muster_draft_read (draft, (MusterPart) ability, score);
  }
}

static char *
dup_speed (JsonNode *speeds, const char *mode)
{
  JsonNode *speed = muster_json_find (speeds, mode);
  char *text = muster_json_dup_text (speed, NULL);

  if (!text)
    text = muster_json_dup_text (speed, "number");
  return text ? text : g_strdup ("0");
}

void
muster_mapping_read_speed (MusterDraft *draft, JsonNode *speed)
{
  JsonObject *modes = muster_json_find_object (speed, NULL);
  g_autofree char *text = NULL;

  if (modes && json_object_get_size (modes) > 0) {
    g_autofree char *walk = dup_speed (speed, "walk");
    g_autofree char *fly = dup_speed (speed, "fly");

    text = g_strdup_printf ("walk %s, fly %s", walk, fly);
  } else {
    text = muster_mapping_flatten (speed);
  }
  muster_draft_read (draft, MUSTER_PART_SPEED, text);
}

void
muster_mapping_read_entries (MusterDraft *draft, JsonNode *entries, const char *name_key,
                             const char *text_key, MusterEntryFunc read)
{
  g_autoptr (GPtrArray) list = muster_mapping_list (entries, NULL);

  for (guint i = 0; i < list->len; i++)
    read (draft, muster_json_find_string (list->pdata[i], name_key),
          muster_json_find_string (list->pdata[i], text_key));
}

static void
append_flat (GString *list, const char *key, JsonNode *node)
{
  JsonObject *object = muster_json_find_object (node, NULL);
  JsonArray *array = muster_json_find_array (node, NULL);
  g_autofree char *text = muster_json_dup_text (node, NULL);
  if (text && *text) {
    muster_text_join (list, ", ", key ? key : "");
    g_string_append_printf (list, key ? " %s" : "%s", text);
  } else if (array) {
    for (guint i = 0; i < json_array_get_length (array); i++)
      append_flat (list, NULL, json_array_get_element (array, i));
  } else if (muster_json_find_string (node, "name")) {
    append_flat (list, NULL, muster_json_find (node, "name"));
  } else if (object) {
    g_autoptr (GList) keys = json_object_get_members (object);

    for (const GList *member = keys; member; member = member->next)
      append_flat (list, member->data, json_object_get_member (object, member->data));
  }
}

char *
muster_mapping_flatten (JsonNode *node)
{
  char *text = muster_json_dup_text (node, NULL);
  GString *list;

  if (text)
    return text;
  list = g_string_new (NULL);
  append_flat (list, NULL, node);
  return g_string_free (list, FALSE);
}

const char *
muster_mapping_get_string (JsonNode *node, const char *path)
{
  const char *text = muster_json_find_string (node, path);

  return text ? text : "";
}

int
muster_mapping_get_int (JsonNode *node, const char *path, int fallback)
{
  int value;

  /* Past every limit, yet safe to add up. */
  if (muster_json_find_int (node, path, &value))
    return CLAMP (value, -10 * MUSTER_MAX_DAMAGE, 10 * MUSTER_MAX_DAMAGE);
  return fallback;
}

GPtrArray *
muster_mapping_list (JsonNode *node, const char *path)
{
  JsonNode *found = muster_json_find (node, path);
  JsonArray *array = muster_json_find_array (found, NULL);
  JsonObject *object = muster_json_find_object (found, NULL);
  GPtrArray *list = g_ptr_array_new ();
  g_autoptr (GList) members = object ? json_object_get_values (object) : NULL;

  for (guint i = 0; array && i < json_array_get_length (array); i++)
    g_ptr_array_add (list, json_array_get_element (array, i));
  for (const GList *member = members; member; member = member->next)
    g_ptr_array_add (list, member->data);
  return list;
}
