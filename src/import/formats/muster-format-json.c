/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the creatures in any tool's JSON, wherever the tool has put them: alone, in an array, on a
 * page of results, or as the values of an object. */

#include "import/formats/muster-mapping.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SEARCH_DEPTH 3

static gboolean
detect_own (JsonNode *record)
{
  return muster_json_find (record, "scores") || muster_json_find (record, "hit-dice") ||
         muster_json_find (record, "hit-points");
}

static const MusterJsonFormat own_format = { "Muster", "name", detect_own, NULL };

/* Open5e comes before dnd5eapi, from which it grew. */
static const MusterJsonFormat *const formats[] = {
  &own_format,           &muster_format_foundry,  &muster_format_improved_initiative,
  &muster_format_open5e, &muster_format_dnd5eapi, &muster_format_5etools,
};

typedef struct {
  JsonNode *node;                 /* (owned) */
  const MusterJsonFormat *format; /* (nullable): for what stands among creatures but is none */
  guint number;                   /* in its array, from 1 */
} Record;

static void
record_clear (gpointer data)
{
  json_node_unref (((Record *) data)->node);
}

static void
add_record (GArray *records, JsonNode *node, const MusterJsonFormat *format, guint number)
{
  Record record = { json_node_ref (node), format, number };

  g_array_append_val (records, record);
}

static const MusterJsonFormat *
detect (JsonNode *node)
{
  for (guint i = 0; JSON_NODE_HOLDS_OBJECT (node) && i < G_N_ELEMENTS (formats); i++)
    if (formats[i]->detect (node))
      return formats[i];
  return NULL;
}

static gboolean collect (GArray *records, JsonNode *node, guint depth);

/* A browser's storage, which Improved Initiative exports, holds each value as JSON in a string. */
static gboolean
collect_nested (GArray *records, const char *text, guint depth)
{
  g_autoptr (JsonNode) node = *text == '{' ? muster_json_parse (text, strlen (text), NULL) : NULL;

  return node && collect (records, node, depth + 1);
}

/* Returns: whether there is a creature at or under @node */
static gboolean
collect (GArray *records, JsonNode *node, guint depth)
{
  const MusterJsonFormat *format = detect (node);
  const char *text = muster_json_find_string (node, NULL);
  g_autoptr (GPtrArray) children = NULL;
  guint start = records->len;
  gboolean found = FALSE;

  if (format)
    add_record (records, node, format, 0);
  if (format || depth >= MAX_SEARCH_DEPTH)
    return format != NULL;
  if (text)
    return collect_nested (records, text, depth);

  /* A file of 5etools keeps objects, items and descriptions beside its creatures. */
  if (muster_json_find_array (node, "monster"))
    node = muster_json_find (node, "monster");
  children = muster_mapping_list (node, NULL);
  for (guint i = 0; i < children->len; i++) {
    if (collect (records, children->pdata[i], depth + 1))
      found = TRUE;
    else if (JSON_NODE_HOLDS_ARRAY (node))
      add_record (records, children->pdata[i], NULL, i + 1);
  }
  if (!found)
    g_array_set_size (records, start);
  return found;
}

/* Foundry's older compendium packs hold one record on each line. */
static gboolean
collect_lines (GArray *records, const char *text, gsize length)
{
  g_autofree char *whole = g_strndup (text, length);
  g_auto (GStrv) lines = strstr (whole, "\n{") ? g_strsplit (whole, "\n", -1) : NULL;
  g_autoptr (JsonNode) nothing = json_node_new (JSON_NODE_NULL);

  if (!lines || !collect_nested (records, lines[0], 0))
    return FALSE;
  for (guint i = 1; lines[i]; i++)
    if (*g_strstrip (lines[i]) && !collect_nested (records, lines[i], 0))
      add_record (records, nothing, NULL, i + 1);
  return TRUE;
}

static GHashTable *
index_by_name (const GArray *records)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = records->len; i-- > 0;) {
    JsonNode *node = g_array_index (records, Record, i).node;

    g_hash_table_insert (index, muster_name_key (muster_mapping_get_string (node, "name")), node);
  }
  return index;
}

static void
read_own_record (MusterImport *import, JsonNode *node, MusterOwnFormatFunc read_own)
{
  g_autoptr (GError) error = NULL;
  MusterJson json = muster_json_root (node, &error);
  MusterCreature *creature = read_own (&json);

  if (creature)
    g_ptr_array_add (import->creatures, creature);
  else if (error)
    muster_import_add_problem (import, muster_json_find_string (node, "name"), _ ("Skipped: %s"),
                               error->message);
}

static void
read_record (MusterImport *import, const Record *record, GHashTable *siblings,
             MusterOwnFormatFunc read_own)
{
  const MusterJsonFormat *format = record->format;
  MusterDraft *draft;

  if (!format || (!format->read && !read_own)) {
    muster_import_add_problem (import, muster_json_find_string (record->node, "name"),
                               _ ("Entry %u was skipped: it holds no creature’s figures."),
                               record->number);
    return;
  }

  import->format = format->name;
  if (!format->read) {
    read_own_record (import, record->node, read_own);
    return;
  }
  draft = muster_draft_new (import, muster_json_find_string (record->node, format->name_key));
  format->read (draft, record->node, siblings);
  muster_draft_finish (draft);
}

void
muster_format_read_json (MusterImport *import, const char *text, gsize length,
                         MusterOwnFormatFunc read_own, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (JsonNode) root = muster_json_parse (text, length, &fault);
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (Record));
  g_autoptr (GHashTable) siblings = NULL;

  g_array_set_clear_func (records, record_clear);
  if (root && muster_json_find (root, "format") &&
      (muster_json_find (root, "units") || muster_json_find (root, "sides"))) {
    g_set_error_literal (
        error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
        _ ("This is an army or a battle, not a list of creatures. Open it instead."));
    return;
  }
  if (root) {
    collect (records, root, 0);
  } else if (fault->code == MUSTER_ERROR_LIMIT || !collect_lines (records, text, length)) {
    g_propagate_error (error, g_steal_pointer (&fault));
    return;
  }

  if (!muster_format_check_count (records->len, error))
    return;
  siblings = index_by_name (records);
  for (guint i = 0; i < records->len; i++)
    read_record (import, &g_array_index (records, Record, i), siblings, read_own);
}
