/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where things lie in a library's folder. No path is ever made from what a file says, but for a
 * picture's hash. All strings returned are (transfer full). */

/* Returns: (nullable): the id of the item with the file name @name, or NULL if it is no item's */
char *muster_folder_id_of (const char *name);

char *muster_folder_path_of (const char *folder, const char *id);

/* Returns: the path for a new item, with a random id */
char *muster_folder_new_path (const char *folder);

/* Returns: (element-type utf8): the ids of the items in @folder */
GPtrArray *muster_folder_list_ids (const char *folder);

char *muster_folder_dup_bin (const char *folder);
gboolean muster_folder_move_to_bin (const char *folder, const char *id, GError **error);

/* Returns: (nullable): the path that the file has now; under a new id if @id has been taken */
char *muster_folder_restore (const char *folder, const char *id, GError **error);

/* Does nothing unless the folder has never held an item. */
gboolean muster_folder_install_examples (const char *folder, GError **error);

/* Returns: (nullable): the picture's hash */
char *muster_folder_add_picture (const char *folder, GBytes *picture, GError **error);
GBytes *muster_folder_load_picture (const char *folder, const char *hash, GError **error);

/* Stores *@picture (nullable) and clears it. One that cannot be stored is left. */
void muster_folder_take_picture (const char *folder, GBytes **picture);

G_END_DECLS
