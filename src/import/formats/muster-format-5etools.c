/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-mapping.h"

#include "base/muster-text.h"
#include "import/formats/muster-markup.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_COPIES 8 /* in a chain; this also ends a circle */

static const MusterMapping mappings[] = {
  { MUSTER_PART_STR, "str" },
  { MUSTER_PART_DEX, "dex" },
  { MUSTER_PART_CON, "con" },
  { MUSTER_PART_INT, "int" },
  { MUSTER_PART_WIS, "wis" },
  { MUSTER_PART_CHA, "cha" },
  { MUSTER_PART_TYPE, "type.type.choose" },
  { MUSTER_PART_TYPE, "type.type" },
  { MUSTER_PART_TYPE, "type" },
  { MUSTER_PART_GEAR, "gear" },
  { MUSTER_PART_HIT_POINTS, "hp.average" },
  { MUSTER_PART_HIT_POINTS, "hp.special" },
  { MUSTER_PART_HIT_DICE, "hp.formula" },
  { MUSTER_PART_CR, "cr.cr" },
  { MUSTER_PART_CR, "cr" },
  { MUSTER_PART_SAVES, "save" },
  { 0 },
};

static gboolean
detect (JsonNode *record)
{
  return muster_json_find (record, "_copy") ||
         (muster_json_find (record, "name") && muster_json_find (record, "cr")) ||
         (muster_json_find (record, "hp") && muster_json_find (record, "str"));
}

static void
read_size (MusterDraft *draft, JsonNode *record)
{
  static const char letters[] = "TSMLHG";
  static const char *const words[] = { "tiny", "small", "medium", "large", "huge", "gargantuan" };
  g_autofree char *flat = muster_mapping_flatten (muster_json_find (record, "size"));
  g_auto (GStrv) sizes = g_strsplit (flat, ", ", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; sizes[i]; i++) {
    const char *letter = strlen (sizes[i]) == 1 ? strchr (letters, *sizes[i]) : NULL;

    muster_text_join (text, " or ", letter ? words[letter - letters] : sizes[i]);
  }
  muster_draft_read (draft, MUSTER_PART_SIZE, text->str);
}

static void
read_tagged (MusterDraft *draft, MusterPart part, const char *text)
{
  g_autofree char *plain = muster_markup_strip_5etools (text);

  muster_draft_read (draft, part, plain);
}

static void
append_ac (GString *text, JsonNode *entry)
{
  g_autofree char *value =
      muster_json_dup_text (entry, muster_json_find (entry, "ac") ? "ac" : NULL);
  g_autofree char *from = muster_mapping_flatten (muster_json_find (entry, "from"));
  const char *condition = muster_mapping_get_string (entry, "condition");

  muster_text_join (text, ", ", value ? value : muster_mapping_get_string (entry, "special"));
  g_string_append_printf (text, " %s (%s)", condition, from);
}

static void
read_ac (MusterDraft *draft, JsonNode *record)
{
  JsonNode *ac = muster_json_find (record, "ac");
  JsonArray *entries = muster_json_find_array (ac, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; entries && i < json_array_get_length (entries); i++)
    append_ac (text, json_array_get_element (entries, i));
  if (ac && !entries)
    append_ac (text, ac);
  read_tagged (draft, MUSTER_PART_AC, text->str);
}

static void
read_damage_set (MusterDraft *draft, MusterPart part, JsonNode *record, const char *key)
{
  g_autoptr (GPtrArray) entries = muster_mapping_list (record, key);
  g_autoptr (GString) text = g_string_new (muster_json_find_string (record, key));

  for (guint i = 0; i < entries->len; i++) {
    JsonNode *types = muster_json_find (entries->pdata[i], key);
    g_autofree char *flat = muster_mapping_flatten (types ? types : entries->pdata[i]);

    g_string_append_printf (text, "%s %s %s; ",
                            muster_mapping_get_string (entries->pdata[i], "preNote"), flat,
                            muster_mapping_get_string (entries->pdata[i], "note"));
  }
  read_tagged (draft, part, text->str);
}

/* Entries nest: a string, an array of them, or an object such as a list of named items. */
static void
append_entries (GString *text, JsonNode *node)
{
  static const char *const keys[] = { "entries", "entry", "items", "text" };
  JsonArray *array = muster_json_find_array (node, NULL);

  if (muster_json_find_string (node, NULL))
    muster_text_join (text, " ", muster_json_find_string (node, NULL));
  for (guint i = 0; array && i < json_array_get_length (array); i++) {
    JsonNode *entry = json_array_get_element (array, i);
    const char *name = muster_json_find_string (entry, "name");

    if (name)
      g_string_append_printf (text, g_str_has_suffix (name, ".") ? " %s" : " %s.", name);
    append_entries (text, entry);
  }
  for (guint i = 0; muster_json_find_object (node, NULL) && i < G_N_ELEMENTS (keys); i++)
    append_entries (text, muster_json_find (node, keys[i]));
}

static void
read_entries (MusterDraft *draft, JsonNode *record, const char *key, MusterEntryFunc read)
{
  g_autoptr (GPtrArray) entries = muster_mapping_list (record, key);

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (GString) tagged = g_string_new (NULL);
    g_autofree char *name =
        muster_markup_strip_5etools (muster_mapping_get_string (entries->pdata[i], "name"));
    g_autofree char *text = NULL;

    append_entries (tagged, entries->pdata[i]);
    text = muster_markup_strip_5etools (tagged->str);
    read (draft, name, text);
  }
}

/* Returns: (transfer container) (element-type JsonNode): an array's elements, or the one value */
static GPtrArray *
list_values (JsonNode *node)
{
  GPtrArray *list = muster_mapping_list (muster_json_find_array (node, NULL) ? node : NULL, NULL);

  if (node && !JSON_NODE_HOLDS_ARRAY (node))
    g_ptr_array_add (list, node);
  return list;
}

static int
find_named (const GPtrArray *entries, const char *name)
{
  for (guint i = 0; name && i < entries->len; i++)
    if (g_strcmp0 (muster_json_find_string (entries->pdata[i], "name"), name) == 0)
      return (int) i;
  return -1;
}

/* Returns: whether the change is one that is understood, or that touches no figure */
static gboolean
change_entries (GPtrArray *entries, JsonNode *change)
{
  const char *mode = muster_mapping_get_string (change, "mode");
  g_autoptr (GPtrArray) items = list_values (muster_json_find (change, "items"));
  g_autoptr (GPtrArray) names = list_values (muster_json_find (change, "names"));
  int at = g_str_equal (mode, "prependArr") ? 0 : (int) entries->len;
  int found;

  if (!g_str_has_suffix (mode, "Arr"))
    return g_str_equal (mode, "replaceTxt");

  for (guint i = 0; i < names->len; i++)
    if ((found = find_named (entries, muster_json_find_string (names->pdata[i], NULL))) >= 0)
      g_ptr_array_remove_index (entries, found);
  if ((found = find_named (entries, muster_json_find_string (change, "replace"))) >= 0)
    g_ptr_array_remove_index (entries, at = found);
  for (guint i = 0; !g_str_equal (mode, "removeArr") && i < items->len; i++)
    g_ptr_array_insert (entries, MIN (at + (int) i, (int) entries->len), items->pdata[i]);
  return found >= 0 || !g_str_equal (mode, "replaceArr");
}

static gboolean
change_member (JsonNode *record, const char *key, JsonNode *changes)
{
  g_autoptr (GPtrArray) list = list_values (changes);
  g_autoptr (GPtrArray) entries = muster_mapping_list (record, key);
  gboolean understood = TRUE;
  JsonArray *changed;

  for (guint i = 0; i < list->len; i++)
    understood &= change_entries (entries, list->pdata[i]);
  if (entries->len == 0 || muster_json_find_object (record, key))
    return understood;

  changed = json_array_new ();
  for (guint i = 0; i < entries->len; i++)
    json_array_add_element (changed, json_node_copy (entries->pdata[i]));
  json_object_set_array_member (json_node_get_object (record), key, changed);
  return understood;
}

static void
copy_member (JsonObject *object, const char *key, JsonNode *value, gpointer target)
{
  json_object_set_member (target, key, json_node_copy (value));
}

static void
apply_changes (MusterDraft *draft, JsonNode *merged, JsonNode *copy)
{
  JsonObject *changes = muster_json_find_object (copy, "_mod");
  g_autoptr (GList) keys = changes ? json_object_get_members (changes) : NULL;
  gboolean understood =
      !muster_json_find (copy, "_templates") && !muster_json_find (copy, "_trait");

  for (const GList *key = keys; key; key = key->next)
    understood &= change_member (merged, key->data, json_object_get_member (changes, key->data));
  if (!understood)
    muster_draft_report (draft, _ ("Some of its changes to “%s” were not applied. Check it."),
                         muster_mapping_get_string (copy, "name"));
}

/* Returns: (transfer full): @record laid over the creature that it is a copy of, if any */
static JsonNode *
resolve_copy (MusterDraft *draft, JsonNode *record, GHashTable *siblings, guint depth)
{
  JsonNode *copy = muster_json_find (record, "_copy");
  const char *name = muster_mapping_get_string (copy, "name");
  g_autofree char *key = muster_name_key (name);
  JsonNode *original = g_hash_table_lookup (siblings, key);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonNode *merged;

  if (!copy)
    return json_node_ref (record);
  if (original && JSON_NODE_HOLDS_OBJECT (original) && original != record && depth < MAX_COPIES) {
    g_autoptr (JsonNode) base = resolve_copy (draft, original, siblings, depth + 1);

    json_object_foreach_member (json_node_get_object (base), copy_member, object);
  } else {
    muster_draft_report (draft, _ ("It is based on “%s”, which is not in the file."), name);
  }
  json_object_foreach_member (json_node_get_object (record), copy_member, object);
  merged = json_node_init_object (json_node_alloc (), object);
  apply_changes (draft, merged, copy);
  return merged;
}

static void
read_record (MusterDraft *draft, JsonNode *source, GHashTable *siblings)
{
  g_autoptr (JsonNode) record = resolve_copy (draft, source, siblings, 0);

  if (muster_json_find (record, "type.swarmSize"))
    muster_draft_read (draft, MUSTER_PART_TYPE, "swarm");
  muster_mapping_apply (draft, record, mappings);
  muster_mapping_read_speed (draft, muster_json_find (record, "speed"));
  read_size (draft, record);
  read_ac (draft, record);
  read_damage_set (draft, MUSTER_PART_RESISTANCES, record, "resist");
  read_damage_set (draft, MUSTER_PART_IMMUNITIES, record, "immune");
  read_damage_set (draft, MUSTER_PART_VULNERABILITIES, record, "vulnerable");
  read_entries (draft, record, "spellcasting", muster_draft_read_trait);
  read_entries (draft, record, "trait", muster_draft_read_trait);
  read_entries (draft, record, "action", muster_draft_read_action);
}

const MusterJsonFormat muster_format_5etools = { "5etools", "name", detect, read_record };
