/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"
#include "files/muster-format.h"

G_BEGIN_DECLS

/* Writes @creature in full, as an army's file has it. */
void muster_creature_write (MusterJsonWriter *writer, const char *key, MusterCreature *creature);

/* Returns: (transfer full) (nullable): the creature written out at @json */
MusterCreature *muster_creature_read (const MusterJson *json);

/* The member "scores" of a creature or a hero. Reading leaves alone those that are left out. */
void muster_scores_write (MusterJsonWriter *writer, const int scores[MUSTER_N_ABILITIES]);
void muster_scores_read (const MusterJson *owner, int scores[MUSTER_N_ABILITIES]);

/* Where the creatures of one file come from. */
typedef struct _MusterCreaturePool MusterCreaturePool;

/* @bestiary: (nullable) */
MusterCreaturePool *muster_creature_pool_new (MusterBestiary *bestiary);
void muster_creature_pool_free (MusterCreaturePool *self);

/* Reads a creature that is named or written out. Those that are alike become one object.
 *
 * Returns: (transfer none) (nullable): NULL if it is absent, or on a fault */
MusterCreature *muster_creature_pool_read (MusterCreaturePool *self, const MusterJson *owner,
                                           const char *key);

/* A file of creatures: the SRD's, or the GM's own.
 *
 * @creatures: (element-type MusterCreature) */
GBytes *muster_creatures_serialize (GPtrArray *creatures, GError **error);

/* Returns: (transfer full) (element-type MusterCreature) (nullable) */
GPtrArray *muster_creatures_parse (GBytes *bytes, GError **error);

/* Returns: (transfer full): the SRD's creatures, read when one is first asked for */
MusterBestiary *muster_bestiary_new_built_in (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterCreaturePool, muster_creature_pool_free)

G_END_DECLS
