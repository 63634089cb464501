/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"

G_BEGIN_DECLS

/* The entries that follow a set-up, with checkpoints so that any state among them is quick to get.
 */
typedef struct _MusterHistory MusterHistory;

MusterHistory *muster_history_new (void);
void muster_history_free (MusterHistory *self);

guint muster_history_get_length (const MusterHistory *self);
const MusterEntry *muster_history_get_entry (const MusterHistory *self, guint index);

/* @after: the state that @entry leads to */
void muster_history_append (MusterHistory *self, const MusterEntry *entry,
                            const MusterState *after);
void muster_history_truncate (MusterHistory *self, guint length);

/* Returns: (transfer full): the state after the first @position entries */
MusterState *muster_history_replay (const MusterHistory *self, const MusterState *setup,
                                    guint position);

/* Returns: (transfer full) (nullable): the same history with at most the first @n_entries made into
 * one, or NULL if no turn begins among them */
MusterHistory *muster_history_fold (const MusterHistory *self, const MusterState *setup,
                                    guint n_entries);

G_END_DECLS
