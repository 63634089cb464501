/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"
#include "files/muster-creature-format.h"

G_BEGIN_DECLS

/* @picture: (nullable): the backdrop's bytes, for a file that is to stand alone
 *
 * Returns: (transfer full) (nullable): NULL past the limits of a file */
GBytes *muster_chronicle_serialize (const MusterChronicle *chronicle, GBytes *picture,
                                    GError **error);

/* @name: for a battle that has none
 * @picture: (out) (transfer full) (nullable): the backdrop's bytes, where the file carries them
 *
 * Returns: (transfer full) (nullable): NULL on a fault */
MusterBattle *muster_battle_read (const MusterJson *root, const char *name,
                                  MusterCreaturePool *pool, GBytes **picture);

/* Returns: (transfer full): the hash that a picture goes by */
char *muster_picture_hash (GBytes *picture);

/* Whether @text could be such a hash, and so is safe as a file's name. */
gboolean muster_picture_hash_is_valid (const char *text);

G_END_DECLS
