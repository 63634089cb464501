/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-record.h"
#include "files/muster-sheet-format.h"

G_BEGIN_DECLS

/* A record is its sheet under the name that it has in the battle, and a member "source": the army
 * that it came from, and what was different there. The caller begins, opens and ends the object. */

#define MUSTER_RECORD_KEYS "source"

/* @formation: the one that a unit stands in
 * @host: (nullable): the name of a hero's unit */
void muster_record_write (MusterJsonWriter *writer, const MusterRecord *record,
                          MusterFormation formation, const char *host);

/* Returns: (transfer full) (nullable): NULL on a fault */
MusterRecord *muster_record_read_unit (const MusterJson *json, MusterCreaturePool *pool);
MusterRecord *muster_record_read_hero (const MusterJson *json);

G_END_DECLS
