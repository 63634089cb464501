/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_AREA_ROW (muster_area_row_get_type ())

/* The form of one area action, for a MusterEditList. */
G_DECLARE_FINAL_TYPE (MusterAreaRow, muster_area_row, MUSTER, AREA_ROW, AdwExpanderRow)

GtkWidget *muster_area_row_new (const MusterAreaAction *action);

/* A field that cannot be read keeps its last good value here. */
const MusterAreaAction *muster_area_row_get_action (MusterAreaRow *self);
gboolean muster_area_row_is_valid (MusterAreaRow *self);

G_END_DECLS
