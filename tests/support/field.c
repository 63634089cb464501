/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/field.h"

#include "battle/muster-setup.h"
#include "files/muster-creature-format.h"
#include "files/muster-document.h"
#include "hex/muster-map-generator.h"

/* Counts that come to about BR 10. */
static const struct {
  const char *creature;
  int count;
  const char *mount;
} troops[] = {
  { "Orc", 50 },
  { "Guard", 200 },
  { "Hobgoblin", 50 },
  { "Skeleton", 100 },
  { "Zombie", 100 },
  { "Scout", 50 },
  { "Ogre", 10 },
  { "Bugbear", 20 },
  { "Gnoll", 50 },
  { "Berserker", 10 },
  { "Dire Wolf", 20 },
  { "Ghoul", 20 },
  { "Veteran", 5 },
  { "Knight", 5, "Warhorse" },
  { "Goblin", 34, "Worg" },
  { "Lizardfolk", 50 },
  { "Harpy", 20 },
  { "Animated Armor", 20 },
  { "Hell Hound", 5 },
  { "Thug", 50 },
};

MusterBestiary *
field_get_bestiary (void)
{
  static MusterBestiary *bestiary;

  if (bestiary == NULL)
    bestiary = muster_bestiary_new_built_in ();
  return bestiary;
}

MusterBattle *
field_parse (const char *format, ...)
{
  g_autoptr (GString) text = g_string_new ("{'format': 'muster-battle', 'version': 1, ");
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  g_strdelimit (g_string_append_c (text, '}')->str, "'", '"');

  bytes = g_bytes_new (text->str, text->len);
  document = muster_document_parse (bytes, "Test", field_get_bestiary (), &error);
  g_assert_no_error (error);
  return g_object_ref (document->battle);
}

static MusterHex
get_opposite (const MusterMap *map, MusterHex hex)
{
  return muster_hex_at (map->columns - 1 - muster_hex_column (hex), map->rows - 1 - hex.r);
}

/* Keeps the northern half, and turns it about the middle for the southern. Woods and hills cannot
 * be cut in two by that, as a river's crossings could. */
static MusterMap *
new_mirrored_map (GRand *rand, int columns, int rows)
{
  MusterLandscape landscape = g_rand_int_range (rand, 0, MUSTER_LANDSCAPE_TOWN);
  MusterMap *map =
      muster_map_generate (landscape, columns, rows, MUSTER_DEFAULT_SCALE, g_rand_int (rand));

  for (int row = 0; row < rows / 2; row++) {
    for (int column = 0; column < columns; column++)
      muster_map_paint (&map, get_opposite (map, muster_hex_at (column, row)),
                        muster_map_get (map, muster_hex_at (column, row)));
  }
  return map;
}

static MusterUnitSheet *
new_random_unit (GRand *rand)
{
  guint kind = g_rand_int_range (rand, 0, G_N_ELEMENTS (troops));
  MusterUnitSheet *sheet = muster_unit_sheet_new (troops[kind].creature);
  MusterBestiary *bestiary = field_get_bestiary ();

  muster_unit_sheet_add_group (sheet,
                               muster_bestiary_lookup (bestiary, troops[kind].creature, NULL),
                               troops[kind].count * g_rand_int_range (rand, 70, 150) / 100);
  if (troops[kind].mount != NULL)
    sheet->mount = g_object_ref (muster_bestiary_lookup (bestiary, troops[kind].mount, NULL));
  return sheet;
}

MusterState *
field_new_mirrored (MusterRules *rules, guint32 seed, guint n_units, int columns, int rows)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (MusterMap) map = new_mirrored_map (rand, columns, rows);
  g_autoptr (MusterSetup) half = muster_setup_new (rules, muster_house_rules_get_default (), map);
  g_autoptr (MusterState) west = NULL;
  g_autoptr (MusterSetup) whole = NULL;

  g_assert_cmpint (rows % 2, ==, 0);

  muster_setup_add_side (half, "West");
  muster_setup_add_side (half, "East");
  for (guint i = 0; i < n_units; i++) {
    g_autoptr (MusterUnitSheet) sheet = new_random_unit (rand);

    muster_setup_add_unit (half, 0, sheet, NULL, NULL);
  }

  west = muster_setup_build (half, NULL);
  whole = muster_setup_new_from_state (west);
  for (guint id = 0; id < n_units; id++) {
    MusterPlacement *twin =
        muster_setup_add_unit (whole, 1, west->pieces[id].record->unit, NULL, NULL);

    twin->at = get_opposite (map, west->pieces[id].at);
    twin->has_facing = TRUE;
    twin->facing = muster_direction_turn (west->pieces[id].facing, 3);
  }
  return muster_setup_build (whole, NULL);
}
