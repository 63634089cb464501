/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-audience.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_TURN_LIST (muster_turn_list_get_type ())

/* The pieces in order of initiative, as far as an audience may see them.
 *
 * Signals: chosen (int id), when a row is clicked. */
G_DECLARE_FINAL_TYPE (MusterTurnList, muster_turn_list, MUSTER, TURN_LIST, GtkBox)

/* @audience: (nullable): NULL for the GM */
void muster_turn_list_show (MusterTurnList *self, const MusterState *state,
                            const MusterAudience *audience, MusterPieceId selected);

G_END_DECLS
