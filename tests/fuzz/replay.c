/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the target fuzz-NAME on each file in seeds/NAME, without libFuzzer. */

#include "fuzz.h"

static void
test_seed (gconstpointer path)
{
  g_autofree char *data = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  g_assert_cmpint (LLVMFuzzerTestOneInput ((const uint8_t *) data, size), ==, 0);
}

static void
add_seeds (const char *target)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "fuzz", "seeds", target, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  g_assert_nonnull (listing);
  while ((name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *test = g_strdup_printf ("/fuzz/%s/%s", target, name);

    g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_seed, g_free);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *program = g_path_get_basename (argv[0]);

  g_test_init (&argc, &argv, NULL);
  add_seeds (program + strlen ("fuzz-"));
  return g_test_run ();
}
