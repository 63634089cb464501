/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-map-format.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>

#define DEFAULT_COLUMNS 24
#define DEFAULT_ROWS 16

void
muster_hex_write (MusterJsonWriter *writer, const char *key, MusterHex hex)
{
  if (!muster_hex_equal (hex, MUSTER_NOWHERE))
    muster_json_put_string (writer, key, muster_hex_name (hex).text);
}

MusterHex
muster_hex_read (const MusterJson *owner, const char *key)
{
  const char *name = muster_json_get_string (owner, key, NULL);
  g_autoptr (GError) error = NULL;
  MusterHex hex;

  if (name != NULL && muster_hex_parse (name, &hex, &error))
    return hex;
  muster_json_check (owner, key, error);
  return MUSTER_NOWHERE;
}

static void
write_cell (MusterJsonWriter *writer, MusterHex hex, MusterCell cell)
{
  if (cell.terrain == MUSTER_TERRAIN_PLAIN && cell.height == 0)
    return;

  muster_json_begin_object (writer, NULL);
  muster_json_keep_inline (writer);
  muster_hex_write (writer, "at", hex);
  if (cell.terrain != MUSTER_TERRAIN_PLAIN)
    muster_json_put_enum (writer, "terrain", MUSTER_TYPE_TERRAIN, cell.terrain);
  muster_format_put_amount (writer, "height", cell.height);
  muster_json_end (writer);
}

static void
read_cell (const MusterJson *json, MusterMap **map)
{
  static const char *const keys[] = { "at", "terrain", "height", NULL };
  MusterHex hex = muster_hex_read (json, "at");
  MusterCell cell;

  if (!muster_json_open_object (json, keys) || !muster_json_require (json, "at"))
    return;
  if (!muster_map_contains (*map, hex)) {
    muster_json_fail (json, "at", MUSTER_ERROR_INVALID, _ ("%s is off the map, which ends at %s."),
                      muster_hex_name (hex).text,
                      muster_hex_name (muster_hex_at ((*map)->columns - 1, (*map)->rows - 1)).text);
    return;
  }

  cell = muster_map_get (*map, hex);
  cell.terrain = muster_json_get_enum (json, "terrain", MUSTER_TYPE_TERRAIN, cell.terrain);
  cell.height = muster_json_get_int (json, "height", 0, MUSTER_MAX_HEIGHT, cell.height);
  muster_map_paint (map, hex, cell);
}

void
muster_map_write (MusterJsonWriter *writer, const MusterMap *map)
{
  muster_json_begin_object (writer, "map");
  muster_json_put_int (writer, "columns", map->columns);
  muster_json_put_int (writer, "rows", map->rows);
  muster_json_put_int (writer, "scale", map->scale);
  muster_json_begin_array (writer, "hexes");
  for (int row = 0; row < map->rows; row++) {
    for (int column = 0; column < map->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);

      write_cell (writer, hex, muster_map_get (map, hex));
    }
  }
  muster_json_end (writer);
  muster_json_end (writer);
}

static MusterMap *
read_blank (const MusterJson *json)
{
  static const char *const keys[] = { "columns", "rows", "scale", "hexes", NULL };
  int columns;
  int rows;

  muster_json_open_object (json, keys);
  columns = muster_json_get_int (json, "columns", 1, MUSTER_MAX_MAP_SIDE, DEFAULT_COLUMNS);
  rows = muster_json_get_int (json, "rows", 1, MUSTER_MAX_MAP_SIDE, DEFAULT_ROWS);
  return muster_map_new (
      columns, rows,
      muster_json_get_int (json, "scale", 1, MUSTER_MAX_SCALE, MUSTER_DEFAULT_SCALE));
}

MusterMap *
muster_map_read (const MusterJson *battle)
{
  MusterJson json = muster_json_member (battle, "map");
  MusterJson list = muster_json_member (&json, "hexes");
  MusterMap *map = read_blank (&json);
  guint length = muster_json_open_array (&list, G_MAXUINT);

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    read_cell (&element, &map);
  }
  return map;
}
