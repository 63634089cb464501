/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The errors of these name the file, and any thread may call them. */

/* Refuses a file of over MUSTER_MAX_FILE_BYTES.
 *
 * Returns: (transfer full) (nullable): the contents, with a NUL after their end */
GBytes *muster_file_read (const char *path, GError **error);

/* The same for no more than @limit bytes from the start, or with @from_end from the end. */
GBytes *muster_file_read_part (const char *path, gsize limit, gboolean from_end, GError **error);

/* Returns: (transfer full) (nullable): text that changes whenever the file does; NULL if there is
 * no regular file */
char *muster_file_dup_etag (const char *path);

/* Replaces the file in one step: whatever happens, it is afterwards whole, as it was or as @bytes.
 * It keeps its permissions, and a symbolic link stays one. A kill can leave a hidden draft, which a
 * later write to that folder removes. */
gboolean muster_file_write (const char *path, GBytes *bytes, GError **error);

/* Makes the folders that lead to the file at @path. */
gboolean muster_file_make_folder_for (const char *path, GError **error);

/* Makes the folders too, and replaces any file at @to. */
gboolean muster_file_move (const char *from, const char *to, GError **error);

/* Puts the name of the file before the message of *@error. */
void muster_file_prefix_error (GError **error, const char *path);

G_END_DECLS
