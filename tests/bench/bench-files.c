/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-creature-format.h"
#include "files/muster-library.h"
#include "files/muster-snapshot.h"
#include "tactics/muster-commander.h"

#include <glib/gstdio.h>
#include <time.h>

#define N_EVENTS 50000
#define N_UNITS 100
#define N_FILES 500
#define N_RUNS 5
#define N_JUMPS 200

/* Returns: the least processor time that @func took, in milliseconds */
static double
measure (void (*func) (gpointer), gpointer data)
{
  double best = G_MAXDOUBLE;

  for (int i = 0; i < N_RUNS; i++) {
    clock_t start = clock ();

    func (data);
    best = MIN (best, 1000.0 * (clock () - start) / CLOCKS_PER_SEC);
  }
  return best;
}

static void
append_side (GString *text, const char *creature)
{
  g_string_append (text, "{\"units\": [");
  for (int i = 0; i < N_UNITS; i++)
    g_string_append_printf (text, "%s{\"troops\": [{\"creature\": \"%s\", \"count\": 400}]}",
                            i > 0 ? ", " : "", creature);
  g_string_append (text, "]}");
}

static MusterDocument *
make_battle (void)
{
  g_autoptr (MusterBestiary) bestiary = muster_bestiary_new_built_in ();
  GString *text = g_string_new ("{\"format\": \"muster-battle\", \"rules\": \"hit-dice\", \"map\": "
                                "{\"columns\": 40, \"rows\": 50}, \"sides\": [");
  g_autoptr (GBytes) bytes = NULL;

  append_side (text, "Orc");
  g_string_append (text, ", ");
  append_side (text, "Hobgoblin");
  bytes = g_string_free_to_bytes (g_string_append (text, "]}"));
  return muster_document_parse (bytes, "Long battle", bestiary, NULL);
}

static guint
play_long (MusterBattle *battle)
{
  g_autoptr (MusterCommander) commander = muster_commander_new ();
  guint total = 0;

  muster_roller_init_seeded (muster_battle_get_roller (battle), 1);
  muster_battle_give (battle, &(MusterOrder){ .kind = MUSTER_ORDER_START }, NULL, NULL);
  while (total < N_EVENTS &&
         muster_battle_run (battle, muster_commander_play_turn, commander, NULL, NULL)) {
    guint n_events;

    muster_entry_get_events (
        muster_battle_get_entry (battle, muster_battle_get_position (battle) - 1), &n_events);
    total += n_events;
  }
  return total;
}

static void
parse_with_json_glib (gpointer bytes)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  json_parser_load_from_data (parser, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                              NULL);
}

static void
open_battle (gpointer bytes)
{
  muster_document_free (muster_document_parse (bytes, "", NULL, NULL));
}

static void
take_snapshot (gpointer document)
{
  muster_snapshot_free (muster_snapshot_new (document));
}

static void
serialize (gpointer snapshot)
{
  g_bytes_unref (muster_snapshot_serialize (snapshot, NULL));
}

static void
undo_many (gpointer battle)
{
  for (int i = 0; i < N_JUMPS; i++)
    muster_battle_undo (battle);
}

static void
jump_about (gpointer battle)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < N_JUMPS; i++)
    muster_state_free (muster_battle_look_back (
        battle, g_rand_int_range (random, 0, muster_battle_count_entries (battle))));
}

static void
bench_long_battle (void)
{
  g_autoptr (MusterDocument) document = make_battle ();
  guint n_events = play_long (document->battle);
  g_autoptr (MusterSnapshot) snapshot = muster_snapshot_new (document);
  g_autoptr (GBytes) bytes = muster_snapshot_serialize (snapshot, NULL);
  double baseline = measure (parse_with_json_glib, bytes);
  double opening = measure (open_battle, bytes);

  g_print ("A battle of %d units and %u events, %.1f MB\n", 2 * N_UNITS, n_events,
           g_bytes_get_size (bytes) / 1e6);
  g_print ("  opening: %.0f ms (target 500), %.2f times json-glib's %.0f ms\n", opening,
           opening / baseline, baseline);
  g_print ("  saving: %.2f ms on the main thread, %.0f ms off it\n",
           measure (take_snapshot, document), measure (serialize, snapshot));
  g_print ("  a jump in the log: %.3f ms (target 5)\n",
           measure (jump_about, document->battle) / N_JUMPS);
  g_print ("  undo: %.3f ms (target 5)\n", measure (undo_many, document->battle) / N_JUMPS);
}

static void
load_library (gpointer folder)
{
  g_autoptr (MusterLibrary) library = muster_library_new (folder);

  muster_library_load (library);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (library)), ==, N_FILES);
}

static void
bench_library (void)
{
  g_autofree char *folder = g_dir_make_tmp ("muster-bench-XXXXXX", NULL);
  g_autoptr (MusterDocument) document = make_battle ();
  g_autoptr (MusterSnapshot) snapshot = muster_snapshot_new (document);
  g_autoptr (GBytes) bytes = muster_snapshot_serialize (snapshot, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < N_FILES; i++) {
    g_ptr_array_add (paths, g_strdup_printf ("%s/%d" MUSTER_FILE_SUFFIX, folder, i));
    g_file_set_contents (paths->pdata[i], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                         NULL);
  }
  g_print ("Listing a library of %d files of %.0f kB: %.1f ms\n", N_FILES,
           g_bytes_get_size (bytes) / 1e3, measure (load_library, folder));

  for (int i = 0; i < N_FILES; i++)
    g_unlink (paths->pdata[i]);
  g_rmdir (folder);
}

int
main (void)
{
  bench_long_battle ();
  bench_library ();
  return 0;
}
