/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-document.h"
#include "files/muster-kept-file.h"
#include "files/muster-versions.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_ITEM_ARMY, /* also a file too damaged to tell */
  MUSTER_ITEM_BATTLE,
} MusterItemKind;

#define MUSTER_TYPE_ITEM_KIND (muster_item_kind_get_type ())
GType muster_item_kind_get_type (void);

#define MUSTER_TYPE_LIBRARY_ITEM (muster_library_item_get_type ())

/* An army or a battle in the library. It is read when first opened and then stays open; every
 * change to it is saved within a second.
 *
 * Read-only properties: id, name, kind, damaged.
 *
 * Signals:
 * - replaced (): after a revert or a change from outside, the army or battle is another object, or
 *   none if the file is now damaged. Whatever shows the item must open it again. */
G_DECLARE_FINAL_TYPE (MusterLibraryItem, muster_library_item, MUSTER, LIBRARY_ITEM, MusterKeptFile)

/* Returns: what the item is known by for good; also the origin of a battle's pieces */
const char *muster_library_item_get_id (MusterLibraryItem *self);
const char *muster_library_item_get_name (MusterLibraryItem *self);
const char *muster_library_item_get_path (MusterLibraryItem *self);
MusterItemKind muster_library_item_get_kind (MusterLibraryItem *self);

/* Returns: (nullable): why the file cannot be opened. Some damage shows only on opening. */
const GError *muster_library_item_get_damage (MusterLibraryItem *self);

gboolean muster_library_item_open (MusterLibraryItem *self, GError **error);

/* The same off the main thread, for a long battle. */
void muster_library_item_open_async (MusterLibraryItem *self, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
gboolean muster_library_item_open_finish (MusterLibraryItem *self, GAsyncResult *result,
                                          GError **error);

/* These open the item if need be.
 *
 * Returns: (transfer none) (nullable): NULL if it is damaged or of the other kind */
MusterArmy *muster_library_item_get_army (MusterLibraryItem *self);
MusterBattle *muster_library_item_get_battle (MusterLibraryItem *self);

/* Returns: (transfer full) (element-type MusterVersion): the earlier versions, newest first */
GPtrArray *muster_library_item_list_versions (MusterLibraryItem *self);

/* Returns: (transfer full) (nullable): the newest version that opens, to offer for a damaged file
 */
MusterVersion *muster_library_item_find_good_version (MusterLibraryItem *self);

/* What the item held until now becomes a version; a damaged file goes to the bin. A file from a
 * later Muster is refused. The item changes only on finishing, and is then saved as ever. */
void muster_library_item_revert_async (MusterLibraryItem *self, const MusterVersion *version,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer data);
gboolean muster_library_item_revert_finish (MusterLibraryItem *self, GAsyncResult *result,
                                            GError **error);

/* Returns: (transfer full) (nullable): @picture in at most @max_bytes, and in *@scale its new width
 * over the old */
typedef GBytes *(*MusterShrinkFunc) (GBytes *picture, gsize max_bytes, double *scale,
                                     GError **error);

/* Writes a copy that stands alone, of the item as it is now, saved or not.
 *
 * @shrink: (nullable): for a picture that would not fit the file; called on another thread */
void muster_library_item_export_async (MusterLibraryItem *self, const char *path,
                                       MusterShrinkFunc shrink, GAsyncReadyCallback callback,
                                       gpointer data);
gboolean muster_library_item_export_finish (MusterLibraryItem *self, GAsyncResult *result,
                                            GError **error);

G_END_DECLS
