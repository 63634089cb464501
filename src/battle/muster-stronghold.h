/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

G_BEGIN_DECLS

/* The ground that walls, gates and ramparts close off from the west edge of a map. */
typedef struct {
  int side;      /* that holds it */
  int west;      /* the column of its nearest wall */
  GArray *posts; /* (element-type MusterHex): its ramparts and its ground, the most pressed first */
} MusterStronghold;

/* It is held by the side that stands in it, or else by the second, unless that has taken the field.
 *
 * Returns: (transfer full) (nullable): NULL if the map has none, or nobody holds it */
MusterStronghold *muster_stronghold_find (const MusterState *state);
void muster_stronghold_free (MusterStronghold *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterStronghold, muster_stronghold_free)

G_END_DECLS
