/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-backdrop.h"

#include "files/muster-file.h"

typedef struct {
  char *path; /* NULL for a picture that is in the library */
  char *hash;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_free (request->hash);
  g_free (request);
}

static MusterPicture *
load (MusterLibrary *library, const Request *request, GError **error)
{
  g_autoptr (GBytes) bytes = muster_library_load_picture (library, request->hash, error);

  return bytes != NULL ? muster_picture_new (bytes, error) : NULL;
}

static MusterPicture *
import (MusterLibrary *library, Request *request, GError **error)
{
  g_autoptr (GBytes) bytes = muster_file_read (request->path, error);
  g_autoptr (MusterPicture) picture = NULL;

  if (bytes == NULL)
    return NULL;

  picture = muster_picture_new (bytes, error);
  if (picture == NULL) {
    muster_file_prefix_error (error, request->path);
    return NULL;
  }

  request->hash = muster_library_add_picture (library, bytes, error);
  return request->hash != NULL ? g_steal_pointer (&picture) : NULL;
}

static void
run_in_thread (GTask *task, gpointer library, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;
  MusterPicture *picture =
      request->path != NULL ? import (library, request, &error) : load (library, request, &error);

  if (picture == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, picture, (GDestroyNotify) muster_picture_unref);
}

static void
start (MusterLibrary *library, Request request, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (library, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, run_in_thread);
}

void
muster_backdrop_load_async (MusterLibrary *library, const char *hash, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  start (library, (Request){ .hash = g_strdup (hash) }, cancellable, callback, data);
}

void
muster_backdrop_import_async (MusterLibrary *library, const char *path, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data)
{
  start (library, (Request){ .path = g_strdup (path) }, cancellable, callback, data);
}

MusterPicture *
muster_backdrop_finish (GAsyncResult *result, char **hash, GError **error)
{
  const Request *request = g_task_get_task_data (G_TASK (result));

  if (hash != NULL)
    *hash = g_strdup (request->hash);
  return g_task_propagate_pointer (G_TASK (result), error);
}
