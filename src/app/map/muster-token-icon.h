/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_TOKEN_ICON (muster_token_icon_get_type ())

/* A side's shape and colour with an emblem, for lists. It is 32 pixels wide unless the CSS of its
 * `tokenicon` node says otherwise; the class `small` makes it 20. Screen readers pass over it. */
G_DECLARE_FINAL_TYPE (MusterTokenIcon, muster_token_icon, MUSTER, TOKEN_ICON, GtkWidget)

void muster_token_icon_set (MusterTokenIcon *self, int side, MusterEmblem emblem);
void muster_token_icon_set_piece (MusterTokenIcon *self, const MusterState *state,
                                  MusterPieceId id);

G_END_DECLS
