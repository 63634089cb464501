/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"
#include "app/map/muster-map-view.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_FIELD (muster_field_get_type ())

/* The GM's map. It shows what a click on a hex would do, and turns the click into orders. */
G_DECLARE_FINAL_TYPE (MusterField, muster_field, MUSTER, FIELD, AdwBin)

void muster_field_bind (MusterField *self, MusterSession *session, MusterLibrary *library);
MusterMapView *muster_field_get_map (MusterField *self);

/* Shows a toast of plain text in place of the last. The window's own would cover the actions. */
void muster_field_tell (MusterField *self, const char *text);

/* Puts the cursor on the next marked target, or with a @step of -1 on the previous. With
 * 0 it stays on the one that it is on. */
void muster_field_cycle_targets (MusterField *self, int step);

/* Acts on the target under the cursor; if there is none, puts the cursor on one. */
void muster_field_confirm_target (MusterField *self);

/* Returns: the piece under the cursor, or else the selected one, or else MUSTER_NOBODY */
MusterPieceId muster_field_get_pointed_piece (MusterField *self);

void muster_field_pop_up_menu (MusterField *self, MusterHex hex, GMenuModel *menu);

G_END_DECLS
