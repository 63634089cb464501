/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-flow.h"

G_BEGIN_DECLS

/* Adds the boxes in which a unit's losses are ticked off, in no more than @max_rows. Where one box
 * must stand for several points, there are also blanks to keep the exact figure in. */
void muster_track_add (MusterFlow *flow, const MusterProfile *profile, guint max_rows);

G_END_DECLS
