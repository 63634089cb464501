/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"
#include "tactics/muster-ground.h"

G_BEGIN_DECLS

#define MUSTER_MAX_MARCH 48

/* A move that the piece to act could make: legal, step by step, by the rules' own word. */
typedef struct {
  guint n_steps;
  MusterHex end;
  MusterDirection heading; /* of the best first step, whether or not it can be taken */
  gboolean at_gate;        /* the way on from the end is through this gate */
  MusterHex gate;
  MusterHex steps[MUSTER_MAX_MARCH];
} MusterMarch;

/* Plans a move towards @goal that stops within @stand_off hexes and in sight of it, or as near as
 * the movement left allows. */
void muster_march_plan_advance (MusterMarch *self, MusterGround *ground, const MusterState *state,
                                MusterHex goal, int stand_off);

/* Plans a move to @distance hexes from @threat, by no other enemy. */
void muster_march_plan_retreat (MusterMarch *self, const MusterState *state, MusterHex threat,
                                int distance);

void muster_march_go (const MusterMarch *self, MusterPlay *play);

G_END_DECLS
