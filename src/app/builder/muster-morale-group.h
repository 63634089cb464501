/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-unit.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MORALE_GROUP (muster_morale_group_get_type ())

/* A unit's morale factors: the usual ones to tick beside the ladder, and the GM's own. */
G_DECLARE_FINAL_TYPE (MusterMoraleGroup, muster_morale_group, MUSTER, MORALE_GROUP,
                      AdwPreferencesGroup)

/* Call this again when the unit changes. */
void muster_morale_group_show (MusterMoraleGroup *self, MusterUnit *unit);

G_END_DECLS
