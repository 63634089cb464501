/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-bestiary-file.h"
#include "files/muster-library-item.h"
#include "files/muster-reading.h"

G_BEGIN_DECLS

/* For MusterLibrary alone, as is this signal:
 * - forked (const char *path): what another program wrote over unsaved changes is now at @path. */

/* Reads only as much of the file as tells its name and kind.
 *
 * Returns: (transfer full) (nullable): NULL if there is no such file */
MusterLibraryItem *muster_library_item_new (const char *path, MusterBestiaryFile *bestiary);

/* @document: (transfer full): to be saved at @path */
MusterLibraryItem *muster_library_item_new_for_document (const char *path,
                                                         MusterBestiaryFile *bestiary,
                                                         MusterDocument *document);

/* Opens the item if need be. Returns: (transfer none) (nullable) */
const MusterDocument *muster_library_item_get_document (MusterLibraryItem *self, GError **error);

/* Completes the reading of another file as if it were the item's own.
 *
 * Returns: (transfer full) (nullable) */
MusterDocument *muster_library_item_finish_reading (MusterLibraryItem *self, MusterReading *reading,
                                                    GError **error);

/* Puts @document (transfer full) in place of what the item holds, to be saved. */
void muster_library_item_replace (MusterLibraryItem *self, MusterDocument *document);

/* Returns: (transfer full): the library's */
char *muster_library_item_dup_folder (MusterLibraryItem *self);

G_END_DECLS
