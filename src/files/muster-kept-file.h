/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-disk-copy.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_KEPT_FILE (muster_kept_file_get_type ())

/* A file of the library that follows something in memory: it is written off the main thread soon
 * after each change, and never over what another program wrote. For the library's own use.
 *
 * Signals:
 * - save-error-changed ()
 * - notice (const char *message) */
G_DECLARE_DERIVABLE_TYPE (MusterKeptFile, muster_kept_file, MUSTER, KEPT_FILE, GObject)

struct _MusterKeptFileClass {
  GObjectClass parent_class;

  /* A snapshot is taken on the main thread and turned into a file on another. */
  gpointer (*take_snapshot) (MusterKeptFile *self);
  GBytes *(*serialize) (gconstpointer snapshot, GError **error);
  GDestroyNotify free_snapshot;

  /* Another program has changed the file, and nothing here is unsaved. */
  void (*reload) (MusterKeptFile *self);

  /* Another program has put @theirs in place of @before (nullable), and there are changes here too.
   * After TRUE, the file is written over. */
  gboolean (*reconcile) (MusterKeptFile *self, GBytes *before, GBytes *theirs, GError **error);

  /* (nullable) The file would pass a limit. Returns: whether to try again */
  gboolean (*shorten) (MusterKeptFile *self);
};

/* Returns: (transfer none): valid until the main loop runs, or this is flushed */
MusterDiskCopy *muster_kept_file_get_disk (MusterKeptFile *self);

/* @disk: (transfer full): a subclass sets the first as it is made */
void muster_kept_file_set_disk (MusterKeptFile *self, MusterDiskCopy *disk);

const char *muster_kept_file_get_path (MusterKeptFile *self);

/* A damaged file is never written over. */
const GError *muster_kept_file_get_damage (MusterKeptFile *self);
void muster_kept_file_set_damage (MusterKeptFile *self, const GError *damage);

void muster_kept_file_mark_changed (MusterKeptFile *self);

/* Has things as they are now kept as a version. */
void muster_kept_file_keep_version (MusterKeptFile *self);

gboolean muster_kept_file_is_unsaved (MusterKeptFile *self);
const GError *muster_kept_file_get_save_error (MusterKeptFile *self);
gboolean muster_kept_file_flush (MusterKeptFile *self, GError **error);

/* Writes things as they are now to another file, and waits for it. */
gboolean muster_kept_file_write_copy (MusterKeptFile *self, const char *path, GError **error);

/* Takes in any change from outside. */
void muster_kept_file_refresh (MusterKeptFile *self);

/* Stops for good. Nothing may be unsaved. */
void muster_kept_file_abandon (MusterKeptFile *self);
gboolean muster_kept_file_is_abandoned (MusterKeptFile *self);

void muster_kept_file_tell (MusterKeptFile *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
