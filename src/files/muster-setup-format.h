/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"
#include "files/muster-creature-format.h"

G_BEGIN_DECLS

/* The members of a battle that say how it stands before the start. */

#define MUSTER_SETUP_KEYS "rules", "house-rules", "map", "sides"

void muster_setup_write (MusterJsonWriter *writer, const MusterState *state);

/* Returns: (transfer full) (nullable): the state of round 0, or NULL on a fault */
MusterState *muster_setup_read (const MusterJson *root, MusterCreaturePool *pool);

G_END_DECLS
