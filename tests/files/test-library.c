/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files-support.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "files/muster-file.h"

#include <glib/gstdio.h>

static guint
count_items (MusterLibrary *library)
{
  return g_list_model_get_n_items (G_LIST_MODEL (library));
}

static guint
count_units (MusterLibraryItem *item)
{
  return g_list_model_get_n_items (muster_army_get_units (muster_library_item_get_army (item)));
}

static void
test_examples (void)
{
  g_autoptr (MusterLibrary) library = muster_library_new (NULL);
  g_autoptr (MusterLibrary) later = muster_library_new (NULL);

  muster_library_load (library);
  g_assert_cmpint (muster_library_item_get_kind (muster_library_find (library, "ford-of-harrow")),
                   ==, MUSTER_ITEM_BATTLE);
  while (count_items (library) > 0) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (G_LIST_MODEL (library), 0);

    g_assert_true (muster_library_item_open (item, NULL));
    g_assert_true (muster_library_delete (library, item, NULL));
  }

  muster_library_load (later);
  g_assert_cmpuint (count_items (later), ==, 0);
}

static void
test_chosen_folder (void)
{
  g_autofree char *folder = scratch_path ("campaign");
  g_autofree char *chosen = NULL;
  g_autofree char *usual = NULL;

  g_assert_true (muster_library_choose_folder (folder, NULL));
  chosen = muster_library_dup_chosen_folder ();
  g_assert_true (muster_library_choose_folder (NULL, NULL));
  usual = muster_library_dup_chosen_folder ();
  g_assert_cmpstr (chosen, ==, folder);
  g_assert_true (g_str_has_prefix (usual, g_get_user_data_dir ()));
}

static void
test_saves_by_itself (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);

  muster_army_set_budget (muster_library_item_get_army (item), 70);
  muster_army_set_name (muster_library_item_get_army (item), "../../Host");
  while (muster_kept_file_is_unsaved (MUSTER_KEPT_FILE (item)))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 70);
  g_assert_cmpstr (muster_library_item_get_name (item), ==, "../../Host");
  g_assert_null (strstr (muster_library_item_get_path (item), "Host"));
}

static void
test_opening_writes_nothing (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autofree char *path =
      g_build_filename (muster_library_get_folder (library), "mine.muster", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  MusterLibraryItem *item;

  write_text (path, ARMY ("'name': 'Mine', 'units': [" UNIT ("A", "Orc", 1) "]"));
  before = muster_file_dup_etag (path);
  muster_library_refresh (library);
  item = muster_library_find (library, "mine");
  g_assert_cmpstr (muster_library_item_get_name (item), ==, "Mine");

  muster_library_item_open_async (item, NULL, store_result, &result);
  g_assert_true (muster_library_item_open_finish (item, wait_for (&result), NULL));
  g_assert_cmpuint (count_units (item), ==, 1);
  g_assert_true (bring_in (library, path) == item);

  flush (library);
  after = muster_file_dup_etag (path);
  g_assert_cmpstr (before, ==, after);
}

static void
test_deleted_unit_comes_back (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autofree char *id = g_strdup (muster_library_item_get_id (item));
  MusterArmy *army = muster_library_item_get_army (item);
  g_autoptr (MusterUnit) unit = g_list_model_get_item (muster_army_get_units (army), 0);
  g_autoptr (GPtrArray) versions = NULL;

  muster_army_add_unit (army, muster_unit_get_sheet (unit), NULL);
  flush (library);
  muster_army_remove (army, unit);
  g_object_unref (library);

  library = open_library ();
  item = muster_library_find (library, id);
  versions = muster_library_item_list_versions (item);
  g_assert_cmpuint (count_units (item), ==, 2);
  g_assert_true (revert (item, versions->pdata[0]));
  g_assert_cmpuint (count_units (item), ==, 3);

  flush (library);
  g_ptr_array_unref (versions);
  versions = muster_library_item_list_versions (item);
  g_assert_true (revert (item, versions->pdata[0]));
  g_assert_cmpuint (count_units (item), ==, 2);
}

static void
test_small_edits_share_a_version (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (GPtrArray) versions = NULL;

  for (int budget = 1; budget <= 4; budget++) {
    muster_army_set_budget (muster_library_item_get_army (item), budget);
    flush (library);
  }

  versions = muster_library_item_list_versions (item);
  g_assert_cmpuint (versions->len, ==, 1);
  g_assert_cmpint (read_budget (((MusterVersion *) versions->pdata[0])->path), ==, 0);
}

static void
test_discarded_history_comes_back (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterDocument) document = make_battle ("battle-rating", 2, 40);
  MusterLibraryItem *item = muster_library_add_battle (library, document->battle);
  g_autoptr (GPtrArray) versions = NULL;

  play_turns (document->battle, 5);
  muster_battle_seek (document->battle, 1);
  play_turns (document->battle, 1);
  flush (library);

  versions = muster_library_item_list_versions (item);
  g_assert_true (revert (item, versions->pdata[0]));
  g_assert_cmpuint (muster_battle_count_entries (muster_library_item_get_battle (item)), ==, 6);
}

static void
test_thinning (void)
{
  g_autofree char *folder = scratch_path ("versions");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GPtrArray) versions = NULL;

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  for (int minute = 0; minute < 50; minute++) {
    g_autofree char *path = g_strdup_printf ("%s/20200110T12%02d00.000000Z", folder, minute);

    g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  }
  g_assert_true (muster_versions_add (folder, bytes, NULL, NULL));

  /* The new one, the twenty before it, and the first of that month. */
  versions = muster_versions_list (folder);
  g_assert_cmpuint (versions->len, ==, 22);
  g_assert_true (muster_version_holds (versions->pdata[0], bytes));
  assert_contains (((MusterVersion *) versions->pdata[21])->path, "T120000");
}

static void
test_bin (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterLibraryItem) item = g_object_ref (add_horde (library));
  const char *id = muster_library_item_get_id (item);
  g_autoptr (GPtrArray) bin = NULL;

  muster_army_set_budget (muster_library_item_get_army (item), 5);
  g_assert_true (muster_library_delete (library, item, NULL));
  muster_army_set_budget (muster_library_item_get_army (item), 6);
  flush (library);
  g_assert_cmpuint (count_items (library), ==, 0);

  bin = muster_library_list_bin (library);
  g_assert_cmpuint (bin->len, ==, 1);
  g_assert_cmpstr (muster_library_item_get_name (bin->pdata[0]), ==, "Horde");
  g_assert_null (muster_library_restore (library, "../bin/none", NULL));
  g_assert_cmpint (muster_army_get_budget (
                       muster_library_item_get_army (muster_library_restore (library, id, NULL))),
                   ==, 5);
}

static void
test_duplicate (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (GAsyncResult) result = NULL;
  MusterLibraryItem *copy;

  muster_library_duplicate_async (library, item, NULL, store_result, &result);
  muster_army_set_budget (muster_library_item_get_army (item), 9);
  copy = muster_library_duplicate_finish (library, wait_for (&result), NULL);

  g_assert_cmpint (muster_army_get_budget (muster_library_item_get_army (copy)), ==, 0);
  g_assert_cmpstr (muster_library_item_get_name (copy), ==, "Horde (copy)");
  g_assert_cmpstr (muster_library_item_get_name (item), ==, "Horde");
  g_assert_cmpuint (count_units (copy), ==, 2);
}

static void
test_roster_of_two_armies (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autofree char *path = scratch_path ("war.csv");
  MusterLibraryItem *first;

  write_text (path, "Side,Unit,Creature,Count\n"
                    "Raid,Fangs,Orc,40\nTown,Watch,Guard,60\nRaid,Brutes,Ogre,3\n");
  first = bring_in (library, path);
  g_assert_cmpstr (muster_library_item_get_name (first), ==, "Raid");
  g_assert_cmpuint (count_units (first), ==, 2);
  g_assert_cmpuint (count_items (library), ==, 2);
}

static GBytes *
shrink_by_half (GBytes *picture, gsize max_bytes, double *scale, GError **error)
{
  g_assert_cmpuint (max_bytes, <, MUSTER_MAX_FILE_BYTES / 4 * 3);
  *scale = 0.5;
  return g_bytes_new_static ("small", 5);
}

/* Returns: (transfer none): the backdrop, once exported and brought in again */
static const MusterBackdrop *
export_with_picture (MusterLibrary *library, GBytes *picture)
{
  g_autoptr (MusterDocument) document = make_battle ("hit-dice", 1, 10);
  g_autofree char *hash = muster_library_add_picture (library, picture, NULL);
  g_autofree char *stored =
      g_build_filename (muster_library_get_folder (library), "pictures", hash, NULL);
  g_autofree char *path = scratch_path ("export.muster");

  muster_battle_set_backdrop (document->battle, &(MusterBackdrop){ hash, 70, 60.5, 10, 20 });
  g_assert_true (
      export(muster_library_add_battle (library, document->battle), path, shrink_by_half));
  g_assert_cmpfloat (muster_battle_get_backdrop (document->battle)->hex_width, ==, 70);
  g_assert_cmpint (g_unlink (stored), ==, 0);
  return muster_battle_get_backdrop (muster_library_item_get_battle (bring_in (library, path)));
}

static void
test_picture (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (GBytes) picture = g_bytes_new_static ("\x89PNG\0\xff", 6);
  const MusterBackdrop *backdrop = export_with_picture (library, picture);
  g_autoptr (GBytes) carried = muster_library_load_picture (library, backdrop->hash, NULL);

  g_assert_cmpfloat (backdrop->row_height, ==, 60.5);
  g_assert_true (g_bytes_equal (picture, carried));
}

static void
test_large_picture (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (GBytes) picture = g_bytes_new_take (g_malloc0 (25 << 20), 25 << 20);
  const MusterBackdrop *backdrop = export_with_picture (library, picture);
  g_autoptr (GBytes) carried = muster_library_load_picture (library, backdrop->hash, NULL);

  g_assert_cmpfloat (backdrop->hex_width, ==, 35);
  g_assert_cmpuint (g_bytes_get_size (carried), ==, 5);
}

static void
test_fold_at_limit (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterDocument) document = make_battle ("hit-dice", 1, 10);
  g_autofree char *note = g_strnfill (MUSTER_MAX_FILE_BYTES / 2, 'x');
  MusterLibraryItem *item = muster_library_add_battle (library, document->battle);
  g_autoptr (MusterDocument) stored = NULL;

  play_turns (document->battle, 0);
  for (int i = 0; i < 2; i++)
    g_assert_true (muster_battle_give (
        document->battle, &(MusterOrder){ MUSTER_ORDER_NOTE, .text = note }, NULL, NULL));
  play_turns (document->battle, 3);
  flush (library);

  stored = muster_document_load (muster_library_item_get_path (item), NULL, NULL);
  g_assert_cmpuint (muster_battle_count_entries (stored->battle), <, 6);
  g_assert_true (muster_state_equal (muster_battle_get_state (stored->battle),
                                     muster_battle_get_state (document->battle)));
}

static void
test_house_rules (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterHouseRules house = *muster_library_get_house_rules (library);

  house.ratings[0] = 7;
  house.fight_on = !house.fight_on;
  muster_library_set_house_rules (library, &house);
  g_object_unref (library);

  library = open_library ();
  g_assert_true (muster_house_rules_equal (muster_library_get_house_rules (library), &house));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/examples", test_examples);
  g_test_add_func ("/library/chosen-folder", test_chosen_folder);
  g_test_add_func ("/library/saves-by-itself", test_saves_by_itself);
  g_test_add_func ("/library/opening-writes-nothing", test_opening_writes_nothing);
  g_test_add_func ("/library/deleted-unit-comes-back", test_deleted_unit_comes_back);
  g_test_add_func ("/library/small-edits-share-a-version", test_small_edits_share_a_version);
  g_test_add_func ("/library/discarded-history-comes-back", test_discarded_history_comes_back);
  g_test_add_func ("/library/thinning", test_thinning);
  g_test_add_func ("/library/bin", test_bin);
  g_test_add_func ("/library/duplicate", test_duplicate);
  g_test_add_func ("/library/roster-of-two-armies", test_roster_of_two_armies);
  g_test_add_func ("/library/picture", test_picture);
  g_test_add_func ("/library/large-picture", test_large_picture);
  g_test_add_func ("/library/fold-at-limit", test_fold_at_limit);
  g_test_add_func ("/library/house-rules", test_house_rules);
  return run_isolated_tests ();
}
