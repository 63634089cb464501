/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"
#include "base/muster-json-cursor.h"
#include "base/muster-json-writer.h"

G_BEGIN_DECLS

/* Writes @creature in full, as an army's file has it. */
void muster_creature_write (MusterJsonWriter *writer, const char *key, MusterCreature *creature);

/* Returns: (transfer full) (nullable): the creature written out at @json */
MusterCreature *muster_creature_read (const MusterJson *json);

/* A file of creatures: the SRD's, or the GM's own.
 *
 * @creatures: (element-type MusterCreature) */
GBytes *muster_creatures_serialize (GPtrArray *creatures, GError **error);

/* Returns: (transfer full) (element-type MusterCreature) (nullable) */
GPtrArray *muster_creatures_parse (GBytes *bytes, GError **error);

/* Returns: (transfer full): the SRD's creatures, read when one is first asked for */
MusterBestiary *muster_bestiary_new_built_in (void);

G_END_DECLS
