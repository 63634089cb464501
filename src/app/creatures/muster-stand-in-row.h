/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_STAND_IN_ROW (muster_stand_in_row_get_type ())

/* A name that the bestiary lacked, as its title, and the creature that is to serve for it.
 *
 * Signals: changed. */
G_DECLARE_FINAL_TYPE (MusterStandInRow, muster_stand_in_row, MUSTER, STAND_IN_ROW, AdwActionRow)

GtkWidget *muster_stand_in_row_new (MusterBestiary *bestiary, const char *name);

/* Returns: (transfer none) (nullable): the one that has the name by now, or else the GM's choice */
MusterCreature *muster_stand_in_row_get_creature (MusterStandInRow *self);

G_END_DECLS
