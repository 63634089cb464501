/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-march.h"
#include "tactics/muster-outlook.h"

G_BEGIN_DECLS

/* Where a move is a hex or two, a fight turns on who stands where: the strong should draw the
 * blows, and the weak strike from behind them. */
typedef struct {
  MusterHex stand;        /* where to end the turn */
  gboolean follows_march; /* otherwise that is where the piece is, or one step from it */
  gboolean attacks_first; /* and moves after */
} MusterFootwork;

/* Weighs staying put, each single step and @march, by what the piece would deal and by what it
 * would draw on its side.
 *
 * Returns: FALSE if no enemy is near enough for that to matter */
gboolean muster_footwork_plan (MusterFootwork *self, const MusterOutlook *outlook,
                               const MusterMarch *march);

G_END_DECLS
