/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CREATURE_ENTRY (muster_creature_entry_get_type ())

/* An entry that takes "44 orc", suggests creatures as the GM types, and has the bestiary beside it.
 *
 * Write-only properties: label (for screen readers), hint, counted (FALSE leaves the count out of
 * the suggestions). Signals: chosen (MusterCreature *creature, int count). */
G_DECLARE_FINAL_TYPE (MusterCreatureEntry, muster_creature_entry, MUSTER, CREATURE_ENTRY, GtkWidget)

void muster_creature_entry_set_library (MusterCreatureEntry *self, MusterLibrary *library);

G_END_DECLS
