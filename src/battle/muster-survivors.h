/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "battle/muster-state.h"

G_BEGIN_DECLS

/* What is left of one troop of a unit, or of a hero. */
typedef struct {
  MusterPieceId piece;
  guint troop;
  int count; /* as it took the field */
  int living;
  int kept; /* for the next battle: at first the living, and every hero, down or not */
} MusterSurvivors;

/* Returns: (transfer full) (element-type MusterSurvivors): side by side, in the order of the
 * pieces and their troops */
GArray *muster_survivors_count (const MusterState *state);

/* Makes an army of what is kept of each army on each side. One with nothing kept is left out.
 *
 * @table: (element-type MusterSurvivors): from muster_survivors_count(), with @kept adjusted
 *
 * Returns: (transfer full) (element-type MusterArmy) */
GPtrArray *muster_survivors_make_armies (const MusterState *state, const GArray *table);

/* Returns: (transfer full): "Fled in round 3", "With Town Watch", "On the field" */
char *muster_survivors_describe_fate (const MusterState *state, MusterPieceId id);

G_END_DECLS
