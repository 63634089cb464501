/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hex/muster-map.h"

G_BEGIN_DECLS

/* Ways across a map for those who walk. They depend on the terrain alone, so each is worked out
 * once and serves every unit, turn and run. */
typedef struct _MusterGround MusterGround;

/* What a step costs in a field. A way leads through a gate if going round is much longer, and
 * across water or a wall only if there is no other: then it leads to the nearest bank. */
#define MUSTER_GROUND_STEP 2
#define MUSTER_GROUND_BARRED 250

MusterGround *muster_ground_new (void);
void muster_ground_free (MusterGround *self);

/* Returns: (transfer none): by muster_map_index(), what it costs to get to @goal. It is right for
 * every hex that is not much further off than @from, and valid until the next call. */
const guint16 *muster_ground_get_field (MusterGround *self, const MusterMap *map, MusterHex goal,
                                        MusterHex from);

G_END_DECLS
