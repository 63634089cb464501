/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files-support.h"

#include "base/muster-error.h"
#include "files/muster-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define THEIRS ARMY ("'name': 'Theirs', 'budget': 9")

static void
count (int *counter)
{
  ++*counter;
}

static void
assert_file_has (const char *path, const char *words)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  assert_contains (text, words);
}

/* A limit on the size of files fails a write half-way, as a full disk does, even for root. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

static void
test_full_disk (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (GPtrArray) unsaved = NULL;
  gboolean saved;

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  set_disk_full (TRUE);
  saved = muster_library_flush (library, NULL);
  set_disk_full (FALSE);

  unsaved = muster_library_list_unsaved (library);
  g_assert_false (saved);
  g_assert_cmpuint (unsaved->len, ==, 1);
  assert_contains (muster_library_get_save_error (library), muster_library_item_get_id (item));
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 0);

  while (muster_library_get_save_error (library) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 1);
}

static void
test_read_only (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autofree char *rescue = scratch_path ("rescue.muster");
  g_autoptr (GError) error = NULL;

  g_chmod (muster_library_item_get_path (item), 0444);
  muster_army_set_budget (muster_library_item_get_army (item), 1);
  g_assert_false (muster_library_flush (library, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  g_assert_true (export(item, rescue, NULL));
  g_assert_cmpint (read_budget (rescue), ==, 1);

  g_chmod (muster_library_item_get_path (item), 0644);
  flush (library);
  g_assert_null (muster_library_get_save_error (library));
}

static void
test_write_keeps_links (void)
{
  g_autofree char *target = scratch_path ("target");
  g_autofree char *link = scratch_path ("link");
  GStatBuf status;

  write_text (target, "old");
  g_chmod (target, 0600);
  g_assert_cmpint (symlink ("target", link), ==, 0);
  write_text (link, "new");

  g_stat (target, &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  assert_file_has (target, "new");
}

static void
test_changed_outside (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (MusterVersion) ours = NULL;
  int n_replaced = 0;

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  flush (library);
  g_signal_connect_swapped (item, "replaced", G_CALLBACK (count), &n_replaced);
  write_text (muster_library_item_get_path (item), THEIRS);
  while (n_replaced == 0)
    g_main_context_iteration (NULL, TRUE);

  ours = muster_library_item_find_good_version (item);
  g_assert_cmpstr (muster_library_item_get_name (item), ==, "Theirs");
  g_assert_cmpint (muster_army_get_budget (muster_library_item_get_army (item)), ==, 9);
  g_assert_cmpint (read_budget (ours->path), ==, 1);
}

static void
test_touched_outside (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (GFile) file = g_file_new_for_path (muster_library_item_get_path (item));
  g_autoptr (MusterArmy) army = g_object_ref (muster_library_item_get_army (item));

  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL));
  muster_library_refresh (library);
  g_assert_true (muster_library_item_get_army (item) == army);
}

static void
test_changed_on_both_sides (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (MusterLibraryItem) other = NULL;
  int n_notices = 0;

  g_signal_connect_swapped (library, "notice", G_CALLBACK (count), &n_notices);
  muster_army_set_budget (muster_library_item_get_army (item), 1);
  write_text (muster_library_item_get_path (item), THEIRS);
  flush (library);

  other = g_list_model_get_item (G_LIST_MODEL (library), 1);
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 1);
  g_assert_cmpint (read_budget (muster_library_item_get_path (other)), ==, 9);
  g_assert_cmpstr (muster_library_item_get_name (other), ==, "Theirs (changed elsewhere)");
  g_assert_cmpint (n_notices, ==, 1);
}

static void
test_removed_outside (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (GPtrArray) bin = NULL;

  g_unlink (muster_library_item_get_path (add_horde (library)));
  muster_library_refresh (library);

  bin = muster_library_list_bin (library);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 0);
  g_assert_cmpstr (muster_library_item_get_name (bin->pdata[0]), ==, "Horde");
}

/* Returns: (transfer none): an army saved with a budget of 1, whose file became @text before
 * *@library was opened */
static MusterLibraryItem *
spoil (MusterLibrary **library, const char *text)
{
  g_autoptr (MusterLibrary) first = open_library ();
  MusterLibraryItem *item = add_horde (first);

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  flush (first);
  write_text (muster_library_item_get_path (item), text);
  *library = open_library ();
  return muster_library_find (*library, muster_library_item_get_id (item));
}

static void
test_damaged (gconstpointer text)
{
  g_autoptr (MusterLibrary) library = NULL;
  MusterLibraryItem *item = spoil (&library, text);
  g_autoptr (MusterVersion) good = muster_library_item_find_good_version (item);
  g_autoptr (GPtrArray) bin = NULL;

  g_assert_cmpstr (muster_library_item_get_name (item), ==, "Horde");
  assert_contains (muster_library_item_get_damage (item)->message,
                   muster_library_item_get_path (item));
  g_assert_null (muster_library_item_get_army (item));
  flush (library);
  assert_file_has (muster_library_item_get_path (item), "spoilt");

  g_assert_true (revert (item, good));
  flush (library);
  g_assert_null (muster_library_item_get_damage (item));
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 1);
  bin = muster_library_list_bin (library);
  assert_file_has (muster_library_item_get_path (bin->pdata[0]), "spoilt");
}

static void
test_too_new (void)
{
  g_autoptr (MusterLibrary) library = NULL;
  MusterLibraryItem *item =
      spoil (&library, "{'format': 'muster-army', 'version': 2, 'name': 'Later'}");
  g_autoptr (MusterVersion) good = muster_library_item_find_good_version (item);

  g_assert_error (muster_library_item_get_damage (item), MUSTER_ERROR, MUSTER_ERROR_TOO_NEW);
  g_assert_false (revert (item, good));
  g_assert_false (export(add_horde (library), muster_library_item_get_path (item), NULL));
  flush (library);
  assert_file_has (muster_library_item_get_path (item), "Later");
}

/* A later Muster writes the file while this one has changes to save. */
static void
test_too_new_meanwhile (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (MusterLibraryItem) later = NULL;

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  write_text (muster_library_item_get_path (item), "{'format': 'muster-army', 'version': 2}");
  flush (library);
  flush (library);

  later = g_list_model_get_item (G_LIST_MODEL (library), 1);
  g_assert_error (muster_library_item_get_damage (later), MUSTER_ERROR, MUSTER_ERROR_TOO_NEW);
  assert_file_has (muster_library_item_get_path (later), "\"version\": 2}");
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 1);
}

static void
test_house_rules_left_alone (gconstpointer text)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autofree char *path =
      g_build_filename (muster_library_get_folder (library), "house-rules.json", NULL);
  MusterHouseRules house;

  write_text (path, text);
  house = *muster_library_get_house_rules (library);
  house.fight_on = !house.fight_on;
  muster_library_set_house_rules (library, &house);
  g_assert_false (muster_library_flush (library, NULL));
  assert_file_has (path, "untouched");
}

/* Returns: (transfer full): the path of a file that was last written @seconds ago */
static char *
make_old_file (const char *name, int seconds)
{
  char *path = scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  write_text (path, "old");
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                              g_get_real_time () / G_USEC_PER_SEC - seconds,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  return path;
}

static void
test_write_sweeps_drafts (void)
{
  g_autofree char *left = make_old_file (".muster-draft-1", 3600);
  g_autofree char *in_use = make_old_file (".muster-draft-2", 1);
  g_autofree char *backup = make_old_file ("a.muster.BACKUP", 3600);
  g_autofree char *path = scratch_path ("a.muster");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);

  g_assert_true (muster_file_write (path, bytes, NULL));
  g_assert_false (g_file_test (left, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (in_use, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (backup, G_FILE_TEST_EXISTS));
}

static void
add_creature (MusterLibrary *library, const char *name)
{
  g_autoptr (GPtrArray) creatures = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (creatures, muster_creature_new (muster_stats_new (name)));
  muster_bestiary_add_own (muster_library_get_bestiary (library), creatures);
}

static void
assert_creatures (MusterLibrary *library, const char *expected)
{
  g_autoptr (GPtrArray) own = muster_bestiary_list_own (muster_library_get_bestiary (library));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < own->len; i++)
    g_string_append (names, muster_creature_get_name (own->pdata[i]));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_two_programs_share_the_bestiary (void)
{
  g_autoptr (MusterLibrary) window = open_library ();
  g_autoptr (MusterLibrary) script = muster_library_new (muster_library_get_folder (window));
  MusterBestiary *bestiary = muster_library_get_bestiary (script);

  add_creature (window, "A");
  flush (window);
  muster_library_refresh (script);
  assert_creatures (script, "A");

  add_creature (window, "B");
  add_creature (script, "Cc");
  muster_bestiary_remove_own (bestiary, muster_bestiary_lookup (bestiary, "A", NULL));
  flush (script);
  flush (window);
  assert_creatures (window, "BCc");

  muster_library_refresh (script);
  assert_creatures (script, "BCc");
}

static void
test_damaged_bestiary (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autofree char *path =
      g_build_filename (muster_library_get_folder (library), "bestiary.json", NULL);

  add_creature (library, "A");
  g_object_unref (library);
  write_text (path, "{spoilt");

  library = open_library ();
  add_creature (library, "B");
  assert_creatures (library, "AB");
  g_assert_false (muster_library_flush (library, NULL));
  assert_contains (muster_library_get_save_error (library), "bestiary.json: Line 1");
  assert_file_has (path, "spoilt");

  g_unlink (path);
  flush (library);
  assert_file_has (path, "\"B\"");
}

static void
test_unsaved_creatures_can_be_rescued (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autofree char *rescue = scratch_path ("rescue.json");
  g_autoptr (GPtrArray) unsaved = NULL;

  add_creature (library, "Marsh Wight");
  unsaved = muster_library_list_unsaved (library);
  g_assert_cmpuint (unsaved->len, ==, 1);
  g_assert_true (muster_kept_file_write_copy (unsaved->pdata[0], rescue, NULL));
  assert_file_has (rescue, "Marsh Wight");
}

/* Returns: (transfer full): an item with a budget of 1, that is being reverted to 0 */
static MusterLibraryItem *
begin_reverting (MusterLibrary *library, GAsyncResult **result)
{
  MusterLibraryItem *item = add_horde (library);
  g_autoptr (MusterVersion) version = NULL;

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  flush (library);
  version = muster_library_item_find_good_version (item);
  muster_library_item_revert_async (item, version, NULL, store_result, result);
  return g_object_ref (item);
}

static void
test_edited_while_reverting (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MusterLibraryItem) item = begin_reverting (library, &result);
  g_autoptr (MusterVersion) edited = NULL;

  muster_army_set_budget (muster_library_item_get_army (item), 2);
  g_assert_true (muster_library_item_revert_finish (item, wait_for (&result), NULL));
  flush (library);

  edited = muster_library_item_find_good_version (item);
  g_assert_cmpint (read_budget (muster_library_item_get_path (item)), ==, 0);
  g_assert_cmpint (read_budget (edited->path), ==, 2);
}

static void
test_deleted_while_reverting (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MusterLibraryItem) item = begin_reverting (library, &result);
  g_autoptr (GError) error = NULL;

  g_assert_true (muster_library_delete (library, item, NULL));
  g_assert_false (muster_library_item_revert_finish (item, wait_for (&result), &error));
  g_assert_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND);
}

static void
test_deleted_while_exporting (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  MusterLibraryItem *item = add_horde (library);
  g_autofree char *path = scratch_path ("copy.muster");
  g_autoptr (GAsyncResult) result = NULL;

  muster_army_set_budget (muster_library_item_get_army (item), 1);
  muster_library_item_export_async (item, path, NULL, store_result, &result);
  muster_army_set_budget (muster_library_item_get_army (item), 2);
  g_assert_true (muster_library_delete (library, item, NULL));

  g_assert_true (muster_library_item_export_finish (item, wait_for (&result), NULL));
  g_assert_cmpint (read_budget (path), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/full-disk", test_full_disk);
  g_test_add_func ("/library/read-only", test_read_only);
  g_test_add_func ("/library/write-keeps-links", test_write_keeps_links);
  g_test_add_func ("/library/outside/changed", test_changed_outside);
  g_test_add_func ("/library/outside/touched", test_touched_outside);
  g_test_add_func ("/library/outside/changed-on-both-sides", test_changed_on_both_sides);
  g_test_add_func ("/library/outside/removed", test_removed_outside);
  g_test_add_data_func ("/library/damaged/garbage", "spoilt", test_damaged);
  g_test_add_data_func ("/library/damaged/cut-short",
                        "{'format': 'muster-army', 'name': 'Horde', 'units': ['spoilt",
                        test_damaged);
  g_test_add_func ("/library/damaged/too-new", test_too_new);
  g_test_add_func ("/library/damaged/too-new-meanwhile", test_too_new_meanwhile);
  g_test_add_data_func ("/library/house-rules/damaged", "{untouched", test_house_rules_left_alone);
  g_test_add_data_func ("/library/house-rules/too-new",
                        "{'format': 'muster-house-rules', 'version': 2, 'untouched': true}",
                        test_house_rules_left_alone);
  g_test_add_func ("/library/write-sweeps-drafts", test_write_sweeps_drafts);
  g_test_add_func ("/library/bestiary/two-programs", test_two_programs_share_the_bestiary);
  g_test_add_func ("/library/bestiary/damaged", test_damaged_bestiary);
  g_test_add_func ("/library/bestiary/rescue", test_unsaved_creatures_can_be_rescued);
  g_test_add_func ("/library/meanwhile/edited-reverting", test_edited_while_reverting);
  g_test_add_func ("/library/meanwhile/deleted-reverting", test_deleted_while_reverting);
  g_test_add_func ("/library/meanwhile/deleted-exporting", test_deleted_while_exporting);
  return run_isolated_tests ();
}
