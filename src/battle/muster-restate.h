/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"

G_BEGIN_DECLS

/* Returns: (transfer full): one entry that leads straight from @setup to @state, in which a turn
 * has just begun */
MusterEntry *muster_restate (const MusterState *setup, const MusterState *state);

G_END_DECLS
