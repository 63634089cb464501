/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kills a process at random moments while it edits and plays through the library.
 *
 * MUSTER_KILLS=200 sets how often. It also demands that at most the last second is missing, which
 * a busy machine cannot promise. */

#include "files-support.h"

#define DEFAULT_KILLS 4
#define EDIT_INTERVAL_MS 20
#define MAX_LIFE_MS 1500

static MusterLibraryItem *
find_kind (MusterLibrary *library, MusterItemKind kind)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);

    if (muster_library_item_get_kind (item) == kind)
      return item;
  }
  g_assert_not_reached ();
}

/* Each edit leaves its time in the name, so a file tells how old it is. */
static gboolean
edit (gpointer library)
{
  MusterBattle *battle = muster_library_item_get_battle (find_kind (library, MUSTER_ITEM_BATTLE));
  g_autofree char *now = g_strdup_printf ("%" G_GINT64_FORMAT, g_get_monotonic_time ());

  if (!muster_state_is_in_play (muster_battle_get_state (battle)))
    muster_battle_seek (battle, 0);
  play_turns (battle, 1);
  muster_battle_set_name (battle, now);
  muster_army_set_name (muster_library_item_get_army (find_kind (library, MUSTER_ITEM_ARMY)), now);
  return G_SOURCE_CONTINUE;
}

static G_NORETURN void
run_victim (const char *folder)
{
  MusterLibrary *library = muster_library_new (folder);

  muster_library_load (library);
  edit (library);
  g_timeout_add (EDIT_INTERVAL_MS, edit, library);
  g_print ("editing\n");
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns: the time of its death */
static gint64
kill_victim (const char *program, const char *folder, int life_ms)
{
  g_autoptr (GSubprocess) victim =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--victim", folder, NULL);
  char first;
  gint64 time;

  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (victim), &first, 1, NULL, NULL), ==, 1);
  g_usleep (life_ms * G_TIME_SPAN_MILLISECOND);
  time = g_get_monotonic_time ();
  g_subprocess_force_exit (victim);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  return time;
}

/* Returns: the time of the last edit that the file has */
static gint64
check_item (MusterLibraryItem *item)
{
  g_autoptr (GPtrArray) versions = muster_library_item_list_versions (item);
  g_autoptr (GError) error = NULL;

  muster_library_item_open (item, &error);
  g_assert_no_error (error);
  if (versions->len > 0) {
    g_autoptr (MusterDocument) newest =
        muster_document_load (((MusterVersion *) versions->pdata[0])->path, NULL, NULL);

    g_assert_nonnull (newest);
  }
  return g_ascii_strtoll (muster_library_item_get_name (item), NULL, 10);
}

/* Returns: how much work the death at @time has cost */
static GTimeSpan
check_library (gint64 time, int life_ms)
{
  g_autoptr (MusterLibrary) library = open_library ();
  gint64 army = check_item (find_kind (library, MUSTER_ITEM_ARMY));
  gint64 battle = check_item (find_kind (library, MUSTER_ITEM_BATTLE));

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, 2);
  return MIN (time - MIN (army, battle), life_ms * G_TIME_SPAN_MILLISECOND);
}

static char *
fill_library (void)
{
  g_autoptr (MusterLibrary) library = open_library ();
  g_autoptr (MusterDocument) document = make_battle ("hit-dice", 4, 60);

  muster_library_add_battle (library, document->battle);
  add_horde (library);
  return g_strdup (muster_library_get_folder (library));
}

static void
test_kill (gconstpointer program)
{
  const char *wanted = g_getenv ("MUSTER_KILLS");
  gint64 n_kills = wanted != NULL ? g_ascii_strtoll (wanted, NULL, 10) : DEFAULT_KILLS;
  g_autofree char *folder = fill_library ();
  GTimeSpan worst = 0;

  for (gint64 i = 0; i < n_kills; i++) {
    int life_ms = g_test_rand_int_range (0, MAX_LIFE_MS);
    GTimeSpan lost = check_library (kill_victim (program, folder, life_ms), life_ms);

    worst = MAX (worst, lost);
  }

  g_test_message ("At worst, the last %d ms were missing", (int) (worst / G_TIME_SPAN_MILLISECOND));
  if (wanted != NULL)
    g_assert_cmpint (worst, <=, G_TIME_SPAN_SECOND);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--victim"))
    run_victim (argv[2]);

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/library/kill", argv[0], test_kill);
  return run_isolated_tests ();
}
