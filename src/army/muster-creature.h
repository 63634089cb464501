/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-stats.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CREATURE (muster_creature_get_type ())

/* A kind of creature. It never changes, so the bestiary, armies, battles and threads share it; to
 * edit one, copy its stats and make another.
 *
 * Read-only properties: name, kind (the type), size, challenge. */
G_DECLARE_FINAL_TYPE (MusterCreature, muster_creature, MUSTER, CREATURE, GObject)

/* @stats: (transfer full) */
MusterCreature *muster_creature_new (MusterStats *stats);

const MusterStats *muster_creature_get_stats (MusterCreature *self);
const char *muster_creature_get_name (MusterCreature *self);
const char *muster_creature_get_key (MusterCreature *self); /* its muster_name_key() */
gboolean muster_creature_equal (MusterCreature *a, MusterCreature *b);

/* Returns: (transfer full): "Orcs", as a name for a unit of them */
char *muster_creature_format_plural (MusterCreature *self);

/* Returns: (transfer full): "44 orcs", "1 troll" */
char *muster_creature_format_count (MusterCreature *self, int count);

G_END_DECLS
