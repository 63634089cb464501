/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CREATURE_ROW (muster_creature_row_get_type ())

/* A line of a MusterCreatureList. */
G_DECLARE_FINAL_TYPE (MusterCreatureRow, muster_creature_row, MUSTER, CREATURE_ROW, GtkBox)

/* @remark: (nullable): a few words after its size and type
 * @doubtful: whether to warn, even if no figure is missing or estimated */
void muster_creature_row_show (MusterCreatureRow *self, MusterCreature *creature,
                               const char *remark, gboolean doubtful);

G_END_DECLS
