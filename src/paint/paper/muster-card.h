/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-face.h"
#include "paint/paper/muster-paper-options.h"

G_BEGIN_DECLS

/* Lays out the card of a unit or hero. What does not fit in 6-point type goes on to further cards.
 *
 * Returns: (transfer full) (element-type MusterFace): at least one */
GPtrArray *muster_card_lay_out (const MusterProfile *profile, int side,
                                const MusterPaperOptions *options);

G_END_DECLS
