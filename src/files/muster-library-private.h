/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-folder-watch.h"
#include "files/muster-house-rules-file.h"
#include "files/muster-library-item-private.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

struct _MusterLibrary {
  GObject parent_instance;

  char *folder;
  GPtrArray *items;
  GPtrArray *files; /* of MusterKeptFile: the items, and these two */
  MusterBestiaryFile *bestiary;
  MusterHouseRulesFile *house_rules;
  MusterFolderWatch *watch;
  char *save_error;
};

/* Emits a notice. */
void muster_library_tell (MusterLibrary *self, const char *message);

/* Returns: (transfer full): the items in @folder, but for those that the library has */
GPtrArray *muster_library_list_items (MusterLibrary *self, const char *folder,
                                      GCompareFunc compare);
void muster_library_add_items (MusterLibrary *self, GPtrArray *items);

/* Returns: (transfer none) (nullable): NULL if there is no such file */
MusterLibraryItem *muster_library_add_file (MusterLibrary *self, const char *path);

/* @document: (transfer full). Returns: (transfer none) */
MusterLibraryItem *muster_library_add_document (MusterLibrary *self, MusterDocument *document);

/* Leaves its file alone. */
void muster_library_remove_item (MusterLibrary *self, MusterLibraryItem *item);

G_END_DECLS
