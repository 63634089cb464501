/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (element-type utf8): what a GM should know about how a piece is made up,
 * under either rule set. None of it is ever a refusal. */
GPtrArray *muster_advice_list (const MusterState *state, MusterPieceId id);

G_END_DECLS
