/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-kept-file.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SHARED_FILE (muster_shared_file_get_type ())

/* A kept file that the whole library depends on. Changes from outside are merged in, by the
 * subclass's reconcile(), and the last good version stands in for a file that cannot be read. */
G_DECLARE_DERIVABLE_TYPE (MusterSharedFile, muster_shared_file, MUSTER, SHARED_FILE, MusterKeptFile)

struct _MusterSharedFileClass {
  MusterKeptFileClass parent_class;
};

/* Returns: (transfer full): an object of @type, which has yet to read its file */
gpointer muster_shared_file_new (GType type, const char *folder, const char *name);

/* Reads the file, the first time only. */
void muster_shared_file_ensure_read (MusterSharedFile *self);

G_END_DECLS
