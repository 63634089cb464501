/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-stats.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DEFENCE_ROW (muster_defence_row_get_type ())

/* Chooses how a creature takes one type of damage. */
G_DECLARE_FINAL_TYPE (MusterDefenceRow, muster_defence_row, MUSTER, DEFENCE_ROW, AdwComboRow)

GtkWidget *muster_defence_row_new (const MusterStats *stats, MusterDamageType type);

/* Makes the choice the only one that @stats has for the type. */
void muster_defence_row_apply (MusterDefenceRow *self, MusterStats *stats);

G_END_DECLS
