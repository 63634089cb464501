/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files-support.h"

#include "base/muster-error.h"
#include "files/muster-creature-format.h"
#include "files/muster-file.h"
#include "files/muster-snapshot.h"
#include "tactics/muster-commander.h"

#include <glib/gstdio.h>

static GBytes *
to_bytes (const char *text)
{
  return g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
}

MusterDocument *
try_document (const char *text, GError **error)
{
  static MusterBestiary *bestiary;
  g_autoptr (GBytes) bytes = to_bytes (text);

  if (bestiary == NULL)
    bestiary = muster_bestiary_new_built_in ();
  return muster_document_parse (bytes, "Unnamed", bestiary, error);
}

MusterDocument *
make_document (const char *text)
{
  g_autoptr (GError) error = NULL;
  MusterDocument *document = try_document (text, &error);

  g_assert_no_error (error);
  return document;
}

void
write_text (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = to_bytes (text);

  g_assert_true (muster_file_make_folder_for (path, NULL));
  g_assert_true (muster_file_write (path, bytes, NULL));
}

void
assert_contains (const char *text, const char *words)
{
  if (text == NULL || strstr (text, words) == NULL)
    g_assert_cmpstr (text, ==, words);
}

void
assert_refused (const char *text, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_document (text, &error));
  assert_contains (error->message, words);
  g_assert_error (error, MUSTER_ERROR, code);
}

static void
append_side (GString *text, const char *const *creatures, int n_units, int count)
{
  g_string_append_printf (
      text, "{'name': '%ss', 'heroes': [{'name': 'Brenna', 'level': 5}], 'units': [", creatures[0]);
  for (int i = 0; i < n_units; i++)
    g_string_append_printf (text, "%s{'troops': [{'creature': '%s', 'count': %d}]}",
                            i > 0 ? ", " : "", creatures[i % 2], count);
  g_string_append (text, "]}");
}

MusterDocument *
make_battle (const char *rules, int n_units, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "{'format': 'muster-battle', 'name': 'Field', 'rules': '%s', 'sides': [",
                   rules);
  append_side (text, (const char *[]){ "Orc", "Goblin" }, n_units, count);
  g_string_append (text, ", ");
  append_side (text, (const char *[]){ "Guard", "Scout" }, n_units, count);
  g_string_append (text, "]}");
  return make_document (text->str);
}

void
play_turns (MusterBattle *battle, guint n_turns)
{
  g_autoptr (MusterCommander) commander = muster_commander_new ();
  g_autoptr (GError) error = NULL;

  if (muster_battle_get_state (battle)->round == 0)
    muster_battle_give (battle, &(MusterOrder){ .kind = MUSTER_ORDER_START }, NULL, &error);
  for (guint i = 0;
       i < n_turns && error == NULL && muster_state_is_in_play (muster_battle_get_state (battle));
       i++)
    muster_battle_run (battle, muster_commander_play_turn, commander, NULL, &error);
  g_assert_no_error (error);
}

GBytes *
serialize (const MusterDocument *document)
{
  g_autoptr (MusterSnapshot) snapshot = muster_snapshot_new (document);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = muster_snapshot_serialize (snapshot, &error);

  g_assert_no_error (error);
  return bytes;
}

MusterDocument *
reopen (const MusterDocument *document)
{
  g_autoptr (GBytes) bytes = serialize (document);
  g_autoptr (GError) error = NULL;
  MusterDocument *again = muster_document_parse (bytes, "Unnamed", NULL, &error);

  g_assert_no_error (error);
  return again;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

int
run_isolated_tests (void)
{
  g_autofree char *home = g_dir_make_tmp ("muster-test-XXXXXX", NULL);
  int status;

  g_unsetenv ("MUSTER_LIBRARY");
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, home);
  g_assert_cmpstr (g_get_user_config_dir (), ==, home);

  status = g_test_run ();
  remove_tree (home);
  return status;
}

char *
scratch_path (const char *name)
{
  char *path = g_build_filename (g_get_user_data_dir (), g_test_get_path (), name, NULL);

  g_assert_true (muster_file_make_folder_for (path, NULL));
  return path;
}

MusterLibrary *
open_library (void)
{
  g_autofree char *folder = scratch_path ("library");
  g_autofree char *bin = g_build_filename (folder, "bin", NULL);
  MusterLibrary *library = muster_library_new (folder);

  g_assert_cmpint (g_mkdir_with_parents (bin, 0700), ==, 0);
  muster_library_load (library);
  return library;
}

void
flush (MusterLibrary *library)
{
  g_autoptr (GError) error = NULL;

  muster_library_flush (library, &error);
  g_assert_no_error (error);
}

MusterLibraryItem *
add_horde (MusterLibrary *library)
{
  g_autoptr (MusterDocument) document = make_document (ARMY (
      "'name': 'Horde', 'units': [" UNIT ("Orcs", "Orc", 44) ", " UNIT ("Trolls", "Troll", 6) "]"));
  MusterLibraryItem *item = muster_library_add_army (library, document->army);

  flush (library);
  return item;
}

int
read_budget (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) document = muster_document_load (path, NULL, &error);

  g_assert_no_error (error);
  return muster_army_get_budget (document->army);
}

void
store_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  g_set_object ((GAsyncResult **) slot, result);
}

GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

MusterLibraryItem *
bring_in (MusterLibrary *library, const char *path)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_library_bring_in_async (library, path, NULL, store_result, &result);
  return muster_library_bring_in_finish (library, wait_for (&result), NULL);
}

gboolean
revert (MusterLibraryItem *item, const MusterVersion *version)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_library_item_revert_async (item, version, NULL, store_result, &result);
  return muster_library_item_revert_finish (item, wait_for (&result), NULL);
}

gboolean export(MusterLibraryItem *item, const char *path, MusterShrinkFunc shrink)
{
  g_autoptr (GAsyncResult) result = NULL;

  muster_library_item_export_async (item, path, shrink, store_result, &result);
  return muster_library_item_export_finish (item, wait_for (&result), NULL);
}
