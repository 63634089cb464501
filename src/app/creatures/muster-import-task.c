/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-import-task.h"

#include "files/muster-creature-format.h"
#include "files/muster-file.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  char *text;
  GPtrArray *files;
} Sources;

static void
sources_free (gpointer data)
{
  Sources *sources = data;

  g_free (sources->text);
  g_ptr_array_unref (sources->files);
  g_free (sources);
}

static void
read_text (MusterImport *import, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  if (text[strspn (text, " \t\r\n")] &&
      !muster_import_add (import, bytes, muster_creature_read, &error))
    muster_import_add_problem (import, NULL, "%s", error->message);
}

static void
read_file (MusterImport *import, GFile *file)
{
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = path ? muster_file_read (path, &error) : NULL;

  if (!path)
    muster_import_add_problem (import, NULL, _ ("%s is not on this computer. Download it first."),
                               name);
  if (bytes && !muster_import_add (import, bytes, muster_creature_read, &error))
    muster_file_prefix_error (&error, path);
  if (error)
    muster_import_add_problem (import, NULL, "%s", error->message);
}

static void
run (GTask *task, gpointer source_object, gpointer data, GCancellable *cancellable)
{
  const Sources *sources = data;
  MusterImport *import = muster_import_new ();

  read_text (import, sources->text);
  for (guint i = 0; i < sources->files->len && !g_cancellable_is_cancelled (cancellable); i++)
    read_file (import, sources->files->pdata[i]);
  g_task_return_pointer (task, import, (GDestroyNotify) muster_import_free);
}

void
muster_import_task_start (const char *text, GPtrArray *files, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Sources *sources = g_new (Sources, 1);

  sources->text = g_strdup (text);
  sources->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (sources->files, g_object_ref (files->pdata[i]));
  g_task_set_task_data (task, sources, sources_free);
  g_task_run_in_thread (task, run);
}

MusterImport *
muster_import_task_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
