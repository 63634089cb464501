/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "army/muster-bestiary.h"
#include "battle/muster-battle.h"

G_BEGIN_DECLS

#define MUSTER_FILE_SUFFIX ".muster"

/* What a file holds: an army or a battle. */
typedef struct {
  MusterArmy *army; /* (owned): one of these two is NULL */
  MusterBattle *battle;
  GBytes *picture;     /* (owned) (nullable): a battle's backdrop, where the file carries it */
  GPtrArray *warnings; /* (element-type utf8): sentences for the user */
} MusterDocument;

/* Reads an army, a battle or a roster, whatever the extension, and no other file. The error names
 * the file, the place in it and the cause.
 *
 * @bestiary: (nullable): for creatures that are only named; without one they are
 * MUSTER_ERROR_NOT_FOUND
 *
 * Returns: (transfer full) (nullable) */
MusterDocument *muster_document_load (const char *path, MusterBestiary *bestiary, GError **error);

/* The same for @bytes that have been read from @path already. */
MusterDocument *muster_document_parse_file (GBytes *bytes, const char *path,
                                            MusterBestiary *bestiary, GError **error);

/* The same from memory. @name is given to an army or a battle that has none. */
MusterDocument *muster_document_parse (GBytes *bytes, const char *name, MusterBestiary *bestiary,
                                       GError **error);

/* Writes @self as a file that stands alone, with muster_file_write(). A battle too long for a file
 * has its oldest history folded, which adds a warning. @self may be on the stack, with borrowed
 * members and no warnings. A file from a later Muster is not replaced. */
gboolean muster_document_save (const MusterDocument *self, const char *path, GError **error);

/* Folds the older half of a battle's history. Returns: FALSE if that made it no shorter */
gboolean muster_document_fold (const MusterDocument *self);

/* Returns: (transfer full): a sentence that tells of a fold */
char *muster_document_describe_fold (const MusterDocument *self);

/* Returns: (transfer full): a document that takes a reference to whichever is not NULL */
MusterDocument *muster_document_new (MusterArmy *army, MusterBattle *battle);

const char *muster_document_get_name (const MusterDocument *self);
void muster_document_set_name (const MusterDocument *self, const char *name);

void muster_document_free (MusterDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDocument, muster_document_free)

G_END_DECLS
