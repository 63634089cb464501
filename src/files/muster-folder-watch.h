/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Tells of each file of a folder that has changed, once its writer has had a moment to finish. */
typedef struct _MusterFolderWatch MusterFolderWatch;

typedef void (*MusterFolderWatchFunc) (gpointer data, const char *name);

/* Where the system cannot watch @folder, @func is never called. */
MusterFolderWatch *muster_folder_watch_new (const char *folder, MusterFolderWatchFunc func,
                                            gpointer data);
void muster_folder_watch_free (MusterFolderWatch *self);

G_END_DECLS
