/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-event.h"

G_BEGIN_DECLS

/* The events of one order, or of one turn of the computer's: one step of undo. Once it is in a
 * battle it never changes, so a thread that saves may share it. */
typedef struct _MusterEntry MusterEntry;

MusterEntry *muster_entry_new (void);
MusterEntry *muster_entry_ref (const MusterEntry *self);
void muster_entry_unref (MusterEntry *self);

/* Copies all that @event points to. */
void muster_entry_append (MusterEntry *self, const MusterEvent *event);

const MusterEvent *muster_entry_get_events (const MusterEntry *self, guint *n_events);
void muster_entry_apply (const MusterEntry *self, MusterState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterEntry, muster_entry_unref)

G_END_DECLS
