/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/muster-import.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reads pasted text and files into one import, on another thread. A source that cannot be read
 * becomes a problem.
 *
 * @files: (element-type GFile) */
void muster_import_task_start (const char *text, GPtrArray *files, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* Returns: (transfer full) (nullable): NULL if it was cancelled */
MusterImport *muster_import_task_finish (GAsyncResult *result);

G_END_DECLS
