/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the files in scenes/. In them, "== NAME" starts each scene; scene.h has the rest. */

#include "scene.h"

static const struct {
  const char *file;
  const char *rules;
} plays[] = {
  { "common", "battle-rating" },
  { "common", "hit-dice" },
  { "battle-rating", "battle-rating" },
  { "hit-dice", "hit-dice" },
};

/* @data: the rules, then the script */
static void
test_scene (gconstpointer data)
{
  const char *const *scene = data;

  scene_check (scene[0], "%s", scene[1]);
}

static void
add_scenes (const char *file, const char *rules)
{
  g_autofree char *name = g_strconcat (file, ".txt", NULL);
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "rules", "scenes", name, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) scenes = NULL;

  g_file_get_contents (source, &text, NULL, &error);
  g_assert_no_error (error);

  scenes = g_strsplit (text, "\n== ", -1);
  for (guint i = 1; scenes[i] != NULL; i++) {
    GStrv scene = g_strsplit (scenes[i], "\n", 2);
    g_autofree char *path = g_strdup_printf ("/%s/%s", rules, scene[0]);

    g_free (scene[0]);
    scene[0] = g_strdup (rules);
    g_test_add_data_func_full (path, scene, test_scene, (GDestroyNotify) g_strfreev);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (guint i = 0; i < G_N_ELEMENTS (plays); i++)
    add_scenes (plays[i].file, plays[i].rules);
  return g_test_run ();
}
