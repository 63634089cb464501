/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library-item.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_LIBRARY (muster_library_get_type ())

/* The GM's saved work, in one folder: a GListModel of MusterLibraryItem, by name as they were
 * listed, with newcomers last. For the main thread only.
 *
 * Read-only properties: save-error (a message, for as long as something cannot be saved, or NULL).
 *
 * Signals:
 * - notice (const char *message): plain text that the GM should see once, as in a toast.
 * - house-rules-changed (): the default house rules have changed. */
G_DECLARE_FINAL_TYPE (MusterLibrary, muster_library, MUSTER, LIBRARY, GObject)

/* The folder that both programs use: $MUSTER_LIBRARY, or else the one that the GM chose, or else
 * one in the user's data folder.
 *
 * Returns: (transfer full) */
char *muster_library_dup_chosen_folder (void);

/* @folder: (nullable): NULL goes back to the one in the user's data folder */
gboolean muster_library_choose_folder (const char *folder, GError **error);

/* Touches no file, and has no items until muster_library_load(). The bestiary and the house rules
 * work without that.
 *
 * @folder: (nullable): NULL for the chosen one */
MusterLibrary *muster_library_new (const char *folder);

/* Lists the items and starts to watch for changes from outside. A library that has never held
 * anything gets the examples, each with its file's name for an id ("ford-of-harrow"). */
void muster_library_load (MusterLibrary *self);

/* Looks for changes from outside at once, for a folder that cannot be watched. */
void muster_library_refresh (MusterLibrary *self);

const char *muster_library_get_folder (MusterLibrary *self);

/* Returns: (transfer none) (nullable) */
MusterLibraryItem *muster_library_find (MusterLibrary *self, const char *id);

/* The item takes a reference, and is open. A failure to write it shows in save-error.
 *
 * Returns: (transfer none) */
MusterLibraryItem *muster_library_add_army (MusterLibrary *self, MusterArmy *army);
MusterLibraryItem *muster_library_add_battle (MusterLibrary *self, MusterBattle *battle);

/* Adds a copy of the army, roster or battle at @path; one of the library's own files gives its
 * item. Warnings come as notices. */
void muster_library_bring_in_async (MusterLibrary *self, const char *path,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer data);

/* Adds a copy named "Name (copy)", of the item as it is at this call. */
void muster_library_duplicate_async (MusterLibrary *self, MusterLibraryItem *item,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer data);

/* The library changes only in these.
 *
 * Returns: (transfer none) (nullable) */
MusterLibraryItem *muster_library_bring_in_finish (MusterLibrary *self, GAsyncResult *result,
                                                   GError **error);
MusterLibraryItem *muster_library_duplicate_finish (MusterLibrary *self, GAsyncResult *result,
                                                    GError **error);

/* Moves the file to the bin. */
gboolean muster_library_delete (MusterLibrary *self, MusterLibraryItem *item, GError **error);

/* Returns: (transfer full) (element-type MusterLibraryItem): what is in the bin, last deleted
 * first. Of these, use only the id, name and kind. */
GPtrArray *muster_library_list_bin (MusterLibrary *self);

/* Returns: (transfer none) (nullable): a new item for the one deleted with @id */
MusterLibraryItem *muster_library_restore (MusterLibrary *self, const char *id, GError **error);

/* Saves all that has changed, and waits for it. Call it before quitting; dropping the library does
 * so too, but can tell of no failure. */
gboolean muster_library_flush (MusterLibrary *self, GError **error);

/* Returns: (nullable): a message, while saving fails. The library keeps trying. */
const char *muster_library_get_save_error (MusterLibrary *self);

/* Returns: (transfer full) (element-type MusterKeptFile): those with changes not yet on disk, of
 * the items, the bestiary and the house rules */
GPtrArray *muster_library_list_unsaved (MusterLibrary *self);

/* Returns: (transfer none): the SRD's creatures and the GM's own, whose changes are saved */
MusterBestiary *muster_library_get_bestiary (MusterLibrary *self);

/* The house rules that new battles start with. */
const MusterHouseRules *muster_library_get_house_rules (MusterLibrary *self);
void muster_library_set_house_rules (MusterLibrary *self, const MusterHouseRules *house);

/* Stores a map picture, once. Any thread may call these two.
 *
 * Returns: (transfer full) (nullable): its hash, for a MusterBackdrop */
char *muster_library_add_picture (MusterLibrary *self, GBytes *picture, GError **error);

/* Returns: (transfer full) (nullable): bytes that may have come from anywhere, so check
 * MUSTER_MAX_PICTURE_PIXELS while decoding them */
GBytes *muster_library_load_picture (MusterLibrary *self, const char *hash, GError **error);

G_END_DECLS
