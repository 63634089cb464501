/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-log.h"

G_BEGIN_DECLS

/* A run of events that makes one line of the log. The first is what the line is about. */
typedef struct {
  const MusterEvent *events;
  guint n_events;
  gboolean opening; /* of the entry that starts the battle */
} MusterLogPassage;

/* Returns: (transfer full) */
MusterLogLine *muster_log_line_new (MusterLogPassage passage, const MusterState *state);
void muster_log_line_free (MusterLogLine *self);

G_END_DECLS
