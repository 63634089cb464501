/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-kept-file.h"

#include "base/muster-error.h"
#include "files/muster-file.h"

#include <errno.h>

/* Later changes do not postpone a save. */
#define SAVE_DELAY_MS 250
#define RETRY_DELAY_MS 2000

/* A flush tries again after a fold or a conflict, but another program must not hold it for ever. */
#define MAX_FLUSH_TRIES 20

/* One save. Its thread has all of this to itself until it is joined. */
typedef struct {
  const MusterKeptFileClass *klass;
  MusterDiskCopy *disk;
  GError *damage;
  GPtrArray *keepsakes;
  gpointer snapshot;
  GError *error;
  GSource *done;
  GThread *thread;
} Job;

typedef struct {
  char *path;
  MusterDiskCopy *disk;
  GError *damage;
  GError *save_error;
  GPtrArray *keepsakes; /* (nullable): snapshots that are yet to become versions, oldest first */
  gboolean is_changed;  /* since the last snapshot that was or is being written */
  gboolean is_abandoned;
  guint timer;
  Job *job;
} MusterKeptFilePrivate;

enum {
  SIGNAL_SAVE_ERROR_CHANGED,
  SIGNAL_NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MusterKeptFile, muster_kept_file, G_TYPE_OBJECT)

static void finish_job (MusterKeptFile *self);

/* One that is too long for a file is passed over. */
static gboolean
write_keepsakes (Job *job)
{
  while (job->keepsakes != NULL && job->keepsakes->len > 0) {
    g_autoptr (GBytes) bytes = job->klass->serialize (g_ptr_array_index (job->keepsakes, 0), NULL);

    if (!muster_disk_copy_keep (job->disk, bytes, &job->error))
      return FALSE;
    g_ptr_array_remove_index (job->keepsakes, 0);
  }
  return TRUE;
}

static void
write_snapshot (Job *job)
{
  g_autoptr (GBytes) bytes = job->klass->serialize (job->snapshot, &job->error);

  if (bytes == NULL)
    muster_file_prefix_error (&job->error, job->disk->path);
  else if (muster_disk_copy_back_up (job->disk, bytes, &job->error) && write_keepsakes (job))
    muster_disk_copy_write (job->disk, bytes, &job->error);
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;

  if (job->damage != NULL && !muster_disk_copy_is_stale (job->disk))
    job->error = g_error_copy (job->damage);
  else
    write_snapshot (job);
  g_source_attach (job->done, NULL);
  return NULL;
}

static gboolean
on_job_done (gpointer data)
{
  g_autoptr (MusterKeptFile) self = g_object_ref (data);

  finish_job (self);
  muster_kept_file_refresh (self);
  return G_SOURCE_REMOVE;
}

static void
start_job (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);
  Job *job = g_new0 (Job, 1);

  job->klass = MUSTER_KEPT_FILE_GET_CLASS (self);
  job->disk = muster_disk_copy_dup (priv->disk);
  job->damage = priv->damage != NULL ? g_error_copy (priv->damage) : NULL;
  job->keepsakes = g_steal_pointer (&priv->keepsakes);
  job->snapshot = job->klass->take_snapshot (self);
  job->done = g_idle_source_new ();
  g_source_set_priority (job->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (job->done, on_job_done, self, NULL);

  g_clear_handle_id (&priv->timer, g_source_remove);
  priv->is_changed = FALSE;
  priv->job = job;
  job->thread = g_thread_new ("muster-save", run_job, job);
}

static void
free_job (Job *job)
{
  g_clear_pointer (&job->disk, muster_disk_copy_free);
  g_clear_error (&job->damage);
  g_clear_pointer (&job->keepsakes, g_ptr_array_unref);
  job->klass->free_snapshot (job->snapshot);
  g_clear_error (&job->error);
  g_source_destroy (job->done);
  g_source_unref (job->done);
  g_free (job);
}

static void
set_save_error (MusterKeptFile *self, const GError *error)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  if (priv->save_error == NULL && error == NULL)
    return;

  g_clear_error (&priv->save_error);
  priv->save_error = error != NULL ? g_error_copy (error) : NULL;
  g_signal_emit (self, signals[SIGNAL_SAVE_ERROR_CHANGED], 0);
}

static gboolean
hold_same (const MusterDiskCopy *a, const MusterDiskCopy *b)
{
  return a->bytes != NULL && b->bytes != NULL && g_bytes_equal (a->bytes, b->bytes);
}

static gboolean
resolve_conflict (MusterKeptFile *self, GError **error)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);
  g_autoptr (MusterDiskCopy) theirs = muster_disk_copy_new (priv->path);

  if (!muster_disk_copy_read (theirs, error))
    return FALSE;
  if (!hold_same (priv->disk, theirs)) {
    if (!MUSTER_KEPT_FILE_GET_CLASS (self)->reconcile (self, priv->disk->bytes, theirs->bytes,
                                                       error))
      return FALSE;
    g_clear_error (&priv->damage);
  }
  muster_kept_file_set_disk (self, g_steal_pointer (&theirs));
  return TRUE;
}

/* Clears *@error if the next try should do better. */
static void
recover (MusterKeptFile *self, GError **error)
{
  const MusterKeptFileClass *klass = MUSTER_KEPT_FILE_GET_CLASS (self);

  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    g_clear_error (error);
    resolve_conflict (self, error);
  } else if (g_error_matches (*error, MUSTER_ERROR, MUSTER_ERROR_LIMIT) && klass->shorten != NULL &&
             klass->shorten (self)) {
    g_clear_error (error);
  }
}

static void
take_back_keepsakes (MusterKeptFilePrivate *priv, Job *job)
{
  if (job->keepsakes == NULL)
    return;

  if (priv->keepsakes != NULL)
    g_ptr_array_extend_and_steal (job->keepsakes, priv->keepsakes);
  priv->keepsakes = g_steal_pointer (&job->keepsakes);
}

static void
finish_job (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);
  Job *job = g_steal_pointer (&priv->job);
  gboolean failed;

  if (job == NULL)
    return;

  g_thread_join (job->thread);
  muster_kept_file_set_disk (self, g_steal_pointer (&job->disk));
  take_back_keepsakes (priv, job);
  failed = job->error != NULL;
  priv->is_changed |= failed;
  if (failed)
    recover (self, &job->error);
  else
    g_clear_error (&priv->damage);

  set_save_error (self, job->error);
  if (failed)
    muster_kept_file_mark_changed (self);
  free_job (job);
}

static gboolean
on_timer (gpointer data)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (data);

  if (priv->job != NULL)
    return G_SOURCE_CONTINUE;

  priv->timer = 0;
  start_job (data);
  return G_SOURCE_REMOVE;
}

static void
muster_kept_file_dispose (GObject *object)
{
  muster_kept_file_flush (MUSTER_KEPT_FILE (object), NULL);
  muster_kept_file_abandon (MUSTER_KEPT_FILE (object));

  G_OBJECT_CLASS (muster_kept_file_parent_class)->dispose (object);
}

static void
muster_kept_file_finalize (GObject *object)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (MUSTER_KEPT_FILE (object));

  g_free (priv->path);
  g_clear_pointer (&priv->disk, muster_disk_copy_free);
  g_clear_error (&priv->damage);
  g_clear_error (&priv->save_error);
  g_clear_pointer (&priv->keepsakes, g_ptr_array_unref);

  G_OBJECT_CLASS (muster_kept_file_parent_class)->finalize (object);
}

static void
muster_kept_file_class_init (MusterKeptFileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->dispose = muster_kept_file_dispose;
  object_class->finalize = muster_kept_file_finalize;

  signals[SIGNAL_SAVE_ERROR_CHANGED] = g_signal_new ("save-error-changed", type, G_SIGNAL_RUN_LAST,
                                                     0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                         G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
muster_kept_file_init (MusterKeptFile *self)
{
}

MusterDiskCopy *
muster_kept_file_get_disk (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->disk;
}

void
muster_kept_file_set_disk (MusterKeptFile *self, MusterDiskCopy *disk)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  if (priv->path == NULL)
    priv->path = g_strdup (disk->path);
  g_clear_pointer (&priv->disk, muster_disk_copy_free);
  priv->disk = disk;
}

const char *
muster_kept_file_get_path (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->path;
}

const GError *
muster_kept_file_get_damage (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->damage;
}

void
muster_kept_file_set_damage (MusterKeptFile *self, const GError *damage)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  g_clear_error (&priv->damage);
  priv->damage = damage != NULL ? g_error_copy (damage) : NULL;
}

void
muster_kept_file_mark_changed (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  if (priv->is_abandoned)
    return;

  priv->is_changed = TRUE;
  if (priv->timer == 0)
    priv->timer =
        g_timeout_add (priv->save_error != NULL ? RETRY_DELAY_MS : SAVE_DELAY_MS, on_timer, self);
}

void
muster_kept_file_keep_version (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);
  const MusterKeptFileClass *klass = MUSTER_KEPT_FILE_GET_CLASS (self);

  if (priv->keepsakes == NULL)
    priv->keepsakes = g_ptr_array_new_with_free_func (klass->free_snapshot);
  g_ptr_array_add (priv->keepsakes, klass->take_snapshot (self));
  muster_kept_file_mark_changed (self);
}

gboolean
muster_kept_file_is_unsaved (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->is_changed || priv->job != NULL;
}

const GError *
muster_kept_file_get_save_error (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->save_error;
}

gboolean
muster_kept_file_flush (MusterKeptFile *self, GError **error)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  finish_job (self);
  for (int i = 0; priv->is_changed && i < MAX_FLUSH_TRIES && (i == 0 || priv->save_error == NULL);
       i++) {
    start_job (self);
    finish_job (self);
  }

  if (priv->is_changed && priv->save_error == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, g_strerror (EBUSY));
    muster_file_prefix_error (error, priv->path);
  } else if (priv->is_changed) {
    g_propagate_error (error, g_error_copy (priv->save_error));
  }
  return !priv->is_changed;
}

gboolean
muster_kept_file_write_copy (MusterKeptFile *self, const char *path, GError **error)
{
  const MusterKeptFileClass *klass = MUSTER_KEPT_FILE_GET_CLASS (self);
  gpointer snapshot = klass->take_snapshot (self);
  g_autoptr (GBytes) bytes = klass->serialize (snapshot, error);

  klass->free_snapshot (snapshot);
  return bytes != NULL && muster_file_write (path, bytes, error);
}

/* With changes unsaved, the save itself comes upon the conflict. */
void
muster_kept_file_refresh (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);
  g_autoptr (MusterDiskCopy) theirs = NULL;

  if (priv->is_abandoned || muster_kept_file_is_unsaved (self) ||
      !muster_disk_copy_is_stale (priv->disk))
    return;

  theirs = muster_disk_copy_new (priv->path);
  if (priv->disk->bytes != NULL && muster_disk_copy_read (theirs, NULL) &&
      hold_same (priv->disk, theirs))
    muster_kept_file_set_disk (self, g_steal_pointer (&theirs));
  else if (priv->damage != NULL || muster_disk_copy_keep (priv->disk, priv->disk->bytes, NULL))
    MUSTER_KEPT_FILE_GET_CLASS (self)->reload (self);
  else
    muster_kept_file_mark_changed (self);
}

void
muster_kept_file_abandon (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  g_clear_handle_id (&priv->timer, g_source_remove);
  priv->is_changed = FALSE;
  priv->is_abandoned = TRUE;
}

gboolean
muster_kept_file_is_abandoned (MusterKeptFile *self)
{
  MusterKeptFilePrivate *priv = muster_kept_file_get_instance_private (self);

  return priv->is_abandoned;
}

void
muster_kept_file_tell (MusterKeptFile *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[SIGNAL_NOTICE], 0, message);
}
