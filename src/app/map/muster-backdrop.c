/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-backdrop.h"

static void
load_in_thread (GTask *task, gpointer library, gpointer hash, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = muster_library_load_picture (library, hash, &error);
  MusterPicture *picture = bytes != NULL ? muster_picture_new (bytes, &error) : NULL;

  if (picture == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, picture, (GDestroyNotify) muster_picture_unref);
}

void
muster_backdrop_load_async (MusterLibrary *library, const char *hash, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (library, cancellable, callback, data);

  g_task_set_task_data (task, g_strdup (hash), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

MusterPicture *
muster_backdrop_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
