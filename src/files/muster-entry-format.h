/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"
#include "files/muster-creature-format.h"

G_BEGIN_DECLS

/* An entry is an array of events, each without the members that are zero, nobody or nowhere. */
void muster_entry_write (MusterJsonWriter *writer, const MusterEntry *entry);

/* Checks types, enums and flags. Whether the events fit a state is for muster_event_check().
 *
 * Returns: (transfer full): an entry, even on a fault */
MusterEntry *muster_entry_read (const MusterJson *json, MusterCreaturePool *pool);

G_END_DECLS
