/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The versions of one file are whole copies in a folder of their own, each named for its time. */
typedef struct {
  GDateTime *time; /* local */
  char *path;
} MusterVersion;

void muster_version_free (MusterVersion *self);

/* Whether the version's contents are @bytes. */
gboolean muster_version_holds (const MusterVersion *self, GBytes *bytes);

/* Returns: (transfer full) (element-type MusterVersion): newest first */
GPtrArray *muster_versions_list (const char *folder);

/* Adds a version, unless the newest is the same, and thins the older ones.
 *
 * @path: (out) (optional) (transfer full): left alone if none was added */
gboolean muster_versions_add (const char *folder, GBytes *bytes, char **path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterVersion, muster_version_free)

G_END_DECLS
