/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"
#include "paint/map/muster-picture.h"

G_BEGIN_DECLS

/* Reads and decodes the library's picture with @hash, off the main thread. */
void muster_backdrop_load_async (MusterLibrary *library, const char *hash,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data);

/* Decodes the picture at @path and stores it in the library, off the main thread. */
void muster_backdrop_import_async (MusterLibrary *library, const char *path,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data);

/* Finishes either. @hash: (out) (optional) (transfer full)
 *
 * Returns: (transfer full) (nullable) */
MusterPicture *muster_backdrop_finish (GAsyncResult *result, char **hash, GError **error);

G_END_DECLS
