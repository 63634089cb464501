/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/muster-roster.h"

#include "files/muster-creature-format.h"

#include <string.h>

#define HEADER "Unit,Creature,Count,Mount,Commander,Charisma,Morale,Formation,Role\r\n"
#define CLEAN \
  HEADER "Fangs,Orc,1200,,Gorza,16,-1,close,\r\nFangs,Troll,6,,Gorza,16,-1,close,\r\n" \
         "Riders,Goblin,40,Worg,,,0,open,ranged\r\n"

static MusterBestiary *bestiary;

static MusterArmy *
read_roster (const char *text, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return muster_roster_read (bytes, "Horde", bestiary, warnings, error);
}

static void
assert_reads_as (const char *text, const char *expected, guint n_warnings)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterArmy) army = read_roster (text, warnings, &error);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *written = NULL;

  g_assert_no_error (error);
  bytes = muster_roster_write (army, ',');
  written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (written, ==, expected);
  g_assert_cmpuint (warnings->len, ==, n_warnings);
}

static void
test_clean (void)
{
  g_autoptr (MusterArmy) army = read_roster (CLEAN, NULL, NULL);
  g_autoptr (MusterUnit) fangs = g_list_model_get_item (muster_army_get_units (army), 0);
  const MusterUnitSheet *sheet = muster_unit_get_sheet (fangs);

  g_assert_cmpuint (g_list_model_get_n_items (muster_army_get_units (army)), ==, 2);
  g_assert_cmpuint (sheet->groups->len, ==, 2);
  g_assert_cmpint (g_array_index (sheet->groups, MusterGroup, 0).count, ==, 1200);
  g_assert_cmpint (sheet->charisma, ==, 16);
  g_assert_cmpint (muster_unit_sheet_get_rung (sheet), ==, -1);
  g_assert_cmpint (sheet->formation, ==, MUSTER_FORMATION_CLOSE);
  assert_reads_as (CLEAN, CLEAN, 0);
}

static void
test_as_people_save_it (void)
{
  assert_reads_as ("\xEF\xBB\xBFThe horde, at last;;\r\n\r\n"
                   "COUNT;role; Creature ;unit;Mount;Morale;Formation;Charisma;Commander;Notes\r\n"
                   "\"1,200\";;Orcs;Fangs;-;−1;Close;16,0;Gorza;brave\r\n;;;;;\r\n"
                   "40;Ranged;goblins;Riders;Worgs\r\n6.0;;TROLLS;fangs\r\n1246;;;Total\r\n",
                   CLEAN, 2);
  assert_reads_as ("Creature\tCount\rWolves\t3", HEADER "Wolves,Wolf,3,,,,0,open,\r\n", 0);
}

static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { "Unit,Creature,Count\r\n\r\nA,Gobiln,3\r\nB,Orc,many\r\n", "Row 3, Creature", "Goblin" },
    { "Unit,Creature,Count\n\nA,Gobiln,3\nB,Orc,many\n", "Row 4, Count", "many" },
    { "Unit,Creature,Count\nA,Orc,1.000\n", "Row 2", "1.000" },
    { "Unit,Creature,Count\nA,Orc,2.5\n", "Row 2", "whole number" },
    { "Unit,Creature,Count\nA,Orc,100001\n", "Row 2", "100000" },
    { "Unit,Creature,Count\nA,,5\n", "Row 2", "empty" },
    { "Unit,Creature,Count,Role\nA,Orc,5,bard\n", "Row 2, Role", "caster" },
    { "Unit,Creature,Count,Mount\nA,Orc,5,Worg\nA,Goblin,5,Wolf\n", "Row 3, Mount", "otherwise" },
    { "Unit,Creature,Count,count\nA,Orc,5,6\n", "Row 1", "two columns" },
    { "Unit,Creature,Count\n\"A,Orc,5\nB,Orc,5\n", "Row 2", "never closed" },
    { "Name,Number\nA,5\n", "No row", "Creature" },
    { "", "No row", "Creature" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_roster (cases[i][0], NULL, &error));
    g_test_message ("%s", error->message);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
    g_assert_nonnull (strstr (error->message, cases[i][2]));
  }
}

static void
test_text_stays_text (void)
{
  const char *safe =
      HEADER "'=1+1,Orc,1,,'@boss,10,0,open,\r\n\"A, \"\"B\"\"\",Orc,1,,,,0,open,\r\n";
  g_autoptr (MusterArmy) army = read_roster (safe, NULL, NULL);
  g_autoptr (MusterUnit) unit = g_list_model_get_item (muster_army_get_units (army), 0);

  g_assert_cmpstr (muster_unit_get_sheet (unit)->name, ==, "=1+1");
  assert_reads_as (safe, safe, 0);
  assert_reads_as ("Unit,Creature,Count\nÉlite,Orc,1",
                   "\xEF\xBB\xBF" HEADER "Élite,Orc,1,,,,0,open,\r\n", 0);
}

static void
test_unit_limit (void)
{
  g_autoptr (GString) text = g_string_new ("Unit,Creature,Count\n");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= 2000; i++)
    g_string_append_printf (text, "Band %d,Orc,1\n", i);
  g_assert_null (read_roster (text->str, NULL, &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

static void
test_detect (void)
{
  g_autoptr (GBytes) roster = g_bytes_new_static (CLEAN, strlen (CLEAN));
  g_autoptr (GBytes) creatures = g_bytes_new_static ("Creature,AC\nOrc,13\n", 19);

  g_assert_true (muster_roster_detect (roster));
  g_assert_false (muster_roster_detect (creatures));
}

static void
test_several_armies (void)
{
  static const char text[] = "Side,Unit,Creature,Count\nHorde,Archers,Goblin,40\n,Fangs,Orc,9\n"
                             "Town,Archers,Scout,30\nhorde,Fangs,Troll,2\nTotal,,,\n";
  static const char *const expected[] = {
    HEADER "Archers,Goblin,40,,,,0,open,\r\nFangs,Orc,9,,,,0,open,\r\nFangs,Troll,2,,,,0,open,\r\n",
    HEADER "Archers,Scout,30,,,,0,open,\r\n",
  };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GBytes) single = g_bytes_new_static (CLEAN, strlen (CLEAN));
  g_autoptr (GPtrArray) armies = muster_roster_read_armies (bytes, bestiary, NULL, NULL);
  g_autoptr (GPtrArray) none = muster_roster_read_armies (single, bestiary, NULL, NULL);

  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpuint (armies->len, ==, 2);
  g_assert_cmpstr (muster_army_get_name (armies->pdata[1]), ==, "Town");
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autoptr (GBytes) written = muster_roster_write (armies->pdata[i], ',');

    g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), expected[i],
                     strlen (expected[i]));
  }
}

static void
test_unknown_names (void)
{
  static const char text[] =
      "Creature,Count,Mount\nOrks,1,\norks,1,Wolves\nArchers,1,-\nKnight,1,Sky Pirate\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_auto (GStrv) unknown = muster_roster_list_unknown (bytes, bestiary);

  g_assert_cmpstrv (unknown, ((const char *[]){ "Orks", "Archers", "Sky Pirate", NULL }));
  g_assert_cmpstr (muster_creature_get_name (muster_bestiary_guess (bestiary, "Orks")), ==, "Orc");
  g_assert_cmpstr (muster_creature_get_name (muster_bestiary_guess (bestiary, "Archers")), ==,
                   "Scout");
  g_assert_null (muster_bestiary_guess (bestiary, "Sky Pirate"));
}

int
main (int argc, char **argv)
{
  g_autoptr (MusterBestiary) built_in = muster_bestiary_new_built_in ();

  bestiary = built_in;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/clean", test_clean);
  g_test_add_func ("/roster/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/roster/faults", test_faults);
  g_test_add_func ("/roster/text-stays-text", test_text_stays_text);
  g_test_add_func ("/roster/unit-limit", test_unit_limit);
  g_test_add_func ("/roster/several-armies", test_several_armies);
  g_test_add_func ("/roster/unknown-names", test_unknown_names);
  g_test_add_func ("/roster/detect", test_detect);
  return g_test_run ();
}
