/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-battle-format.h"

#include "files/muster-entry-format.h"
#include "files/muster-setup-format.h"

#include <glib/gi18n.h>

#define HASH_LENGTH 64
#define MIN_HEX_PIXELS 0.001

char *
muster_picture_hash (GBytes *picture)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, picture);
}

gboolean
muster_picture_hash_is_valid (const char *text)
{
  return strspn (text, "0123456789abcdef") == HASH_LENGTH && text[HASH_LENGTH] == '\0';
}

static void
write_backdrop (MusterJsonWriter *writer, const MusterBackdrop *backdrop, GBytes *picture)
{
  g_autofree char *encoded = NULL;

  if (backdrop->hash == NULL)
    return;
  if (picture != NULL)
    encoded = g_base64_encode (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture));

  muster_json_begin_object (writer, "backdrop");
  muster_json_put_double (writer, "hex-width", backdrop->hex_width);
  muster_json_put_double (writer, "row-height", backdrop->row_height);
  muster_json_put_double (writer, "x", backdrop->x);
  muster_json_put_double (writer, "y", backdrop->y);
  muster_json_put_string (writer, encoded != NULL ? "picture" : "hash",
                          encoded != NULL ? encoded : backdrop->hash);
  muster_json_end (writer);
}

/* Returns: (transfer full): the hash of the picture that @json carries or refers to */
static char *
read_picture (const MusterJson *json, GBytes **picture)
{
  const char *encoded = muster_json_get_string (json, "picture", NULL);
  const char *hash = muster_json_get_string (json, "hash", "");

  if (encoded != NULL) {
    gsize size;
    guchar *data = g_base64_decode (encoded, &size);

    *picture = g_bytes_new_take (data, size);
    return muster_picture_hash (*picture);
  }

  if (!muster_picture_hash_is_valid (hash))
    muster_json_fail (json, "hash", MUSTER_ERROR_INVALID,
                      _ ("This must be the picture’s SHA-256 hash, in lower-case hexadecimal."));
  return g_strdup (hash);
}

static void
read_backdrop (const MusterJson *root, MusterBackdrop *backdrop, GBytes **picture)
{
  static const char *const keys[] = {
    "hex-width", "row-height", "x", "y", "hash", "picture", NULL
  };
  const double max = MUSTER_MAX_PICTURE_PIXELS;
  MusterJson json = muster_json_member (root, "backdrop");

  if (!muster_json_open_object (&json, keys) || !muster_json_require (&json, "hex-width") ||
      !muster_json_require (&json, "row-height"))
    return;

  backdrop->hex_width = muster_json_get_number (&json, "hex-width", MIN_HEX_PIXELS, max, 0);
  backdrop->row_height = muster_json_get_number (&json, "row-height", MIN_HEX_PIXELS, max, 0);
  backdrop->x = muster_json_get_number (&json, "x", -max, max, 0);
  backdrop->y = muster_json_get_number (&json, "y", -max, max, 0);
  backdrop->hash = read_picture (&json, picture);
}

static void
write_table_dice (MusterJsonWriter *writer, const MusterChronicle *chronicle)
{
  if (chronicle->table_sides == 0 &&
      (chronicle->table_heroes == NULL || chronicle->table_heroes[0] == NULL))
    return;

  muster_json_begin_object (writer, "table-dice");
  muster_json_keep_inline (writer);
  muster_json_begin_array (writer, "sides");
  for (int side = 0; side < MUSTER_MAX_SIDES; side++) {
    if (chronicle->table_sides >> side & 1)
      muster_json_put_int (writer, NULL, side);
  }
  muster_json_end (writer);
  muster_json_put_strings (writer, "heroes", (const char *const *) chronicle->table_heroes);
  muster_json_end (writer);
}

static void
read_table_dice (const MusterJson *root, MusterChronicle *chronicle)
{
  static const char *const keys[] = { "sides", "heroes", NULL };
  MusterJson json = muster_json_member (root, "table-dice");
  MusterJson sides = muster_json_member (&json, "sides");
  guint length = muster_json_open_array (&sides, MUSTER_MAX_SIDES);
  GStrv heroes = muster_json_dup_strings (&json, "heroes", G_MAXUINT);

  muster_json_open_object (&json, keys);
  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&sides, i);

    chronicle->table_sides |=
        1U << muster_json_get_int (&element, NULL, 0, MUSTER_MAX_SIDES - 1, 0);
  }
  if (heroes != NULL) {
    g_strfreev (chronicle->table_heroes);
    chronicle->table_heroes = heroes;
  }
}

static void
write_history (MusterJsonWriter *writer, const MusterChronicle *chronicle)
{
  if (chronicle->entries->len == 0)
    return;

  muster_json_begin_object (writer, "history");
  muster_json_put_int (writer, "position", chronicle->position);
  muster_json_begin_array (writer, "entries");
  for (guint i = 0; i < chronicle->entries->len; i++)
    muster_entry_write (writer, g_ptr_array_index (chronicle->entries, i));
  muster_json_end (writer);
  muster_json_end (writer);
}

static void
read_history (const MusterJson *root, MusterCreaturePool *pool, MusterChronicle *chronicle)
{
  static const char *const keys[] = { "position", "entries", NULL };
  MusterJson json = muster_json_member (root, "history");
  MusterJson entries = muster_json_member (&json, "entries");
  guint length = muster_json_open_array (&entries, G_MAXUINT);

  muster_json_open_object (&json, keys);
  chronicle->position = muster_json_get_int (&json, "position", 0, length, length);
  for (guint i = 0; i < length && muster_json_ok (root); i++) {
    MusterJson element = muster_json_element (&entries, i);

    g_ptr_array_add (chronicle->entries, muster_entry_read (&element, pool));
  }
}

GBytes *
muster_chronicle_serialize (const MusterChronicle *chronicle, GBytes *picture, GError **error)
{
  g_autoptr (MusterJsonWriter) writer = muster_format_begin (MUSTER_FORMAT_BATTLE);

  muster_json_put_string (writer, "name", chronicle->name);
  muster_setup_write (writer, chronicle->setup);
  write_table_dice (writer, chronicle);
  write_backdrop (writer, &chronicle->backdrop, picture);
  write_history (writer, chronicle);
  return muster_format_end (writer, error);
}

MusterBattle *
muster_battle_read (const MusterJson *root, const char *name, MusterCreaturePool *pool,
                    GBytes **picture)
{
  static const char *const keys[] = {
    MUSTER_FORMAT_KEYS, "name", MUSTER_SETUP_KEYS, "table-dice", "backdrop", "history", NULL
  };
  MusterState *setup =
      muster_format_open (root, MUSTER_FORMAT_BATTLE, keys) ? muster_setup_read (root, pool) : NULL;
  g_autoptr (MusterChronicle) chronicle = NULL;
  g_autoptr (GError) error = NULL;
  MusterBattle *battle;

  if (setup == NULL)
    return NULL;

  chronicle = muster_chronicle_new (muster_format_get_name (root, name), setup);
  read_table_dice (root, chronicle);
  read_backdrop (root, &chronicle->backdrop, picture);
  read_history (root, pool, chronicle);

  battle = muster_json_ok (root) ? muster_battle_new_from_chronicle (chronicle, &error) : NULL;
  muster_json_check (root, "history", error);
  return battle;
}
