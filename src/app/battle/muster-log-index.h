/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-log.h"

G_BEGIN_DECLS

/* Where each line of a battle's log is. Only the lines that are asked for are put into words. */
typedef struct _MusterLogIndex MusterLogIndex;

MusterLogIndex *muster_log_index_new (MusterBattle *battle);
void muster_log_index_free (MusterLogIndex *self);

/* Catches up with the battle. Returns: how many lines at the start are as they were */
guint muster_log_index_update (MusterLogIndex *self);

guint muster_log_index_count_lines (const MusterLogIndex *self);

/* Returns: the place in the history of the entry that makes @line */
guint muster_log_index_find_entry (const MusterLogIndex *self, guint line);

/* Returns: (transfer none): good until the next call */
const MusterLogLine *muster_log_index_get_line (MusterLogIndex *self, guint line);

G_END_DECLS
