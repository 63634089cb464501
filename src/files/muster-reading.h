/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-bestiary-file.h"
#include "files/muster-document.h"

G_BEGIN_DECLS

/* The reading of a library's army or battle, in two steps. */
typedef struct {
  MusterDiskCopy *disk;
  char *name;               /* for a document that has none */
  MusterDocument *document; /* in the end, one of these two is NULL */
  GError *error;
} MusterReading;

MusterReading *muster_reading_new (const char *name, const char *path);
void muster_reading_free (MusterReading *self);

/* For any thread. It is all that a file written by Muster needs. */
void muster_reading_begin (MusterReading *self);

/* The same on another thread. @self (transfer full) becomes the data of @task, which returns TRUE.
 */
void muster_reading_begin_in_task (MusterReading *self, GTask *task);

/* For the main thread: reads again, with the bestiary, a file that only names a creature. */
void muster_reading_complete (MusterReading *self, MusterBestiaryFile *bestiary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReading, muster_reading_free)

G_END_DECLS
