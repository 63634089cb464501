/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-audience.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_TURN_ROW (muster_turn_row_get_type ())

/* A piece in the initiative list. Dropping one row on another activates battle.move-before. */
G_DECLARE_FINAL_TYPE (MusterTurnRow, muster_turn_row, MUSTER, TURN_ROW, GtkBox)

/* @heroes: (nullable): the names of those embedded in it */
void muster_turn_row_show (MusterTurnRow *self, const MusterState *state, MusterPieceId id,
                           const char *heroes, const MusterAudience *audience);

G_END_DECLS
