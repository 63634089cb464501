/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-reading.h"

#include "base/muster-error.h"
#include "files/muster-file.h"

MusterReading *
muster_reading_new (const char *name, const char *path)
{
  MusterReading *self = g_new0 (MusterReading, 1);

  self->disk = muster_disk_copy_new (path);
  self->name = g_strdup (name);
  return self;
}

void
muster_reading_free (MusterReading *self)
{
  g_clear_pointer (&self->disk, muster_disk_copy_free);
  g_free (self->name);
  g_clear_pointer (&self->document, muster_document_free);
  g_clear_error (&self->error);
  g_free (self);
}

static void
parse (MusterReading *self, MusterBestiary *bestiary)
{
  g_clear_error (&self->error);
  self->document = muster_document_parse (self->disk->bytes, self->name, bestiary, &self->error);
  muster_file_prefix_error (&self->error, self->disk->path);
}

void
muster_reading_begin (MusterReading *self)
{
  if (muster_disk_copy_read (self->disk, &self->error))
    parse (self, NULL);
}

static void
begin_in_thread (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  muster_reading_begin (self);
  g_task_return_boolean (task, TRUE);
}

void
muster_reading_begin_in_task (MusterReading *self, GTask *task)
{
  g_task_set_task_data (task, self, (GDestroyNotify) muster_reading_free);
  g_task_run_in_thread (task, begin_in_thread);
}

void
muster_reading_complete (MusterReading *self, MusterBestiaryFile *bestiary)
{
  if (g_error_matches (self->error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND))
    parse (self, muster_bestiary_file_get (bestiary));
}
