/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-call.h"

#include "files/muster-creature-format.h"
#include "files/muster-file.h"
#include "import/muster-import.h"

static gboolean add;

static const GOptionEntry options[] = {
  MUSTER_FLAG_OPTION ("add", &add, N_ ("Keep them in the bestiary")),
  G_OPTION_ENTRY_NULL,
};

static void
print_import (const MusterImport *import, const char *name)
{
  g_print (ngettext ("%s (%s): %u creature\n", "%s (%s): %u creatures\n", import->creatures->len),
           name, import->format, import->creatures->len);

  for (guint i = 0; i < import->creatures->len; i++) {
    const MusterStats *stats = muster_creature_get_stats (g_ptr_array_index (import->creatures, i));

    g_print (_ ("  %s: CR %s, AC %d, hit dice %d, hit points %d, attacks %u\n"), stats->name,
             muster_challenge_to_string (stats->cr), stats->ac, stats->hit_dice, stats->hit_points,
             stats->attacks->len);
  }
}

/* A file that cannot be read is one more problem, and does not stop the others. */
static void
read_file (const MusterCall *call, const char *path, GPtrArray *creatures, GPtrArray *problems)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = muster_file_read (path, &error);
  g_autoptr (MusterImport) import =
      bytes != NULL ? muster_import_read (bytes, muster_creature_read, &error) : NULL;

  if (import == NULL) {
    if (bytes != NULL)
      muster_file_prefix_error (&error, path);
    g_ptr_array_add (problems, g_strdup (error->message));
    return;
  }

  for (guint i = 0; i < import->creatures->len; i++)
    g_ptr_array_add (creatures, g_object_ref (g_ptr_array_index (import->creatures, i)));
  for (guint i = 0; i < import->problems->len; i++) {
    g_autofree char *problem = muster_problem_format (g_ptr_array_index (import->problems, i));

    g_ptr_array_add (problems, g_strdup_printf ("%s: %s", name, problem));
  }

  if (call->json == NULL)
    print_import (import, name);
}

static void
write_json (MusterJsonWriter *json, const GPtrArray *creatures, const GPtrArray *problems)
{
  muster_json_begin_object (json, NULL);
  muster_json_begin_array (json, "creatures");
  for (guint i = 0; i < creatures->len; i++)
    muster_creature_write (json, NULL, g_ptr_array_index (creatures, i));
  muster_json_end (json);

  muster_json_begin_array (json, "problems");
  for (guint i = 0; i < problems->len; i++)
    muster_json_put_string (json, NULL, g_ptr_array_index (problems, i));
  muster_json_end (json);
  muster_json_end (json);
}

static gboolean
keep (const MusterCall *call, GPtrArray *creatures, GError **error)
{
  muster_bestiary_add_own (muster_library_get_bestiary (call->library), creatures);
  if (!muster_library_flush (call->library, error))
    return FALSE;

  if (call->json == NULL)
    g_print (ngettext ("Added %u creature to the bestiary.\n",
                       "Added %u creatures to the bestiary.\n", creatures->len),
             creatures->len);
  return TRUE;
}

static gboolean
run (const MusterCall *call, GError **error)
{
  g_autoptr (GPtrArray) creatures = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; call->arguments[i] != NULL; i++)
    read_file (call, call->arguments[i], creatures, problems);

  if (call->json != NULL)
    write_json (call->json, creatures, problems);
  for (guint i = 0; (call->json == NULL || creatures->len == 0) && i < problems->len; i++)
    g_printerr ("%s\n", (const char *) g_ptr_array_index (problems, i));

  if (creatures->len == 0)
    return muster_refuse_input (error, _ ("No creature was read"));
  return !add || keep (call, creatures, error);
}

const MusterCommand muster_import_command = {
  .name = "import",
  .parameters = N_ ("FILE…"),
  .summary = N_ ("Read creatures written by other tools"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
