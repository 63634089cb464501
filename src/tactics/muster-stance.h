/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-outlook.h"

G_BEGIN_DECLS

/* What the commander does with ground worth keeping, and with an action that has no target. */

gboolean muster_stance_is_on_rampart (const MusterState *state, const MusterPiece *piece);

/* Whether the piece has good ground, and the enemy has to come to it. */
gboolean muster_stance_should_hold (const MusterOutlook *outlook);

/* Whether its side mans the walls, and so leaves its own gate shut. */
gboolean muster_stance_keeps_gate (const MusterOutlook *outlook);

/* Spreads out under arrows. Returns: whether that took the action */
gboolean muster_stance_spread_out (const MusterOutlook *outlook, MusterPlay *play);

/* Changes formation, Guards or Defends, as suits what is coming. */
void muster_stance_stand_ready (const MusterOutlook *outlook, MusterPlay *play);

/* Whether the nearest enemy is on or behind a wall, and so will not come to the piece. */
gboolean muster_stance_is_besieging (const MusterOutlook *outlook);

/* Whether waiting is no use: the piece is besieging, or its side is hunting down what is left. */
gboolean muster_stance_must_close (const MusterOutlook *outlook);

G_END_DECLS
