/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"
#include "files/muster-shared-file.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BESTIARY_FILE (muster_bestiary_file_get_type ())

/* Keeps the GM's own creatures. */
G_DECLARE_FINAL_TYPE (MusterBestiaryFile, muster_bestiary_file, MUSTER, BESTIARY_FILE,
                      MusterSharedFile)

MusterBestiaryFile *muster_bestiary_file_new (const char *folder);

/* Returns: (transfer none) */
MusterBestiary *muster_bestiary_file_get (MusterBestiaryFile *self);

G_END_DECLS
