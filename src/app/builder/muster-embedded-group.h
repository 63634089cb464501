/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_EMBEDDED_GROUP (muster_embedded_group_get_type ())

/* The heroes embedded in a unit, and a menu of those who could be. */
G_DECLARE_FINAL_TYPE (MusterEmbeddedGroup, muster_embedded_group, MUSTER, EMBEDDED_GROUP,
                      AdwPreferencesGroup)

/* Call this again when the army changes. */
void muster_embedded_group_show (MusterEmbeddedGroup *self, MusterArmy *army, MusterUnit *unit);

G_END_DECLS
