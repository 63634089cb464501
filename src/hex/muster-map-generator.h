/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hex/muster-map.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_LANDSCAPE_OPEN,
  MUSTER_LANDSCAPE_RIVER,
  MUSTER_LANDSCAPE_HILLS,
  MUSTER_LANDSCAPE_FOREST,
  MUSTER_LANDSCAPE_TOWN, /* its wall faces west */
} MusterLandscape;

#define MUSTER_N_LANDSCAPES (MUSTER_LANDSCAPE_TOWN + 1)
const char *muster_landscape_label (MusterLandscape landscape); /* "River Crossing" */

/* The same arguments always give the same map. There is a way on foot from its west edge to its
 * east edge, which in a town leads through a gate.
 *
 * Returns: (transfer full) */
MusterMap *muster_map_generate (MusterLandscape landscape, int columns, int rows, int scale,
                                guint32 seed);

G_END_DECLS
