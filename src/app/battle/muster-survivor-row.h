/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-survivors.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SURVIVOR_ROW (muster_survivor_row_get_type ())

/* The dead and the living of one troop, and how many of them to keep. */
G_DECLARE_FINAL_TYPE (MusterSurvivorRow, muster_survivor_row, MUSTER, SURVIVOR_ROW, GtkBox)

/* The row edits @survivors, which must outlast it. */
void muster_survivor_row_show (MusterSurvivorRow *self, const MusterState *state,
                               MusterSurvivors *survivors);

G_END_DECLS
