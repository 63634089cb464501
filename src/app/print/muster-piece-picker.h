/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_PIECE_PICKER (muster_piece_picker_get_type ())

/* A checklist of units and heroes.
 *
 * Signals: changed. */
G_DECLARE_FINAL_TYPE (MusterPiecePicker, muster_piece_picker, MUSTER, PIECE_PICKER,
                      AdwPreferencesGroup)

/* Lists the pieces of @state, all ticked. */
void muster_piece_picker_fill (MusterPiecePicker *self, const MusterState *state);

/* Returns: (transfer full): the names that are ticked */
GStrv muster_piece_picker_list_names (MusterPiecePicker *self);

G_END_DECLS
