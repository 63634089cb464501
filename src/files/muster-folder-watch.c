/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-folder-watch.h"

#define SETTLE_MS 200

struct _MusterFolderWatch {
  GFileMonitor *monitor; /* (nullable) */
  MusterFolderWatchFunc func;
  gpointer data;
  GHashTable *timers; /* from a file's name to its Timer */
};

typedef struct {
  MusterFolderWatch *watch;
  char *name;
  guint source;
} Timer;

static void
timer_free (gpointer data)
{
  Timer *timer = data;

  g_source_remove (timer->source);
  g_free (timer->name);
  g_free (timer);
}

static gboolean
on_settled (gpointer data)
{
  const Timer *timer = data;
  MusterFolderWatch *self = timer->watch;
  g_autofree char *name = g_strdup (timer->name);

  g_hash_table_remove (self->timers, name);
  self->func (self->data, name);
  return G_SOURCE_REMOVE;
}

static void
on_changed (MusterFolderWatch *self, GFile *file)
{
  Timer *timer = g_new (Timer, 1);

  timer->watch = self;
  timer->name = g_file_get_basename (file);
  timer->source = g_timeout_add (SETTLE_MS, on_settled, timer);
  g_hash_table_replace (self->timers, timer->name, timer);
}

MusterFolderWatch *
muster_folder_watch_new (const char *folder, MusterFolderWatchFunc func, gpointer data)
{
  MusterFolderWatch *self = g_new (MusterFolderWatch, 1);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  self->monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  self->func = func;
  self->data = data;
  self->timers = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, timer_free);
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
muster_folder_watch_free (MusterFolderWatch *self)
{
  if (self->monitor != NULL) {
    g_signal_handlers_disconnect_by_data (self->monitor, self);
    g_file_monitor_cancel (self->monitor);
    g_object_unref (self->monitor);
  }
  g_hash_table_unref (self->timers);
  g_free (self);
}
