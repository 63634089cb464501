/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DAMAGE_ROW (muster_damage_row_get_type ())

/* An entry for damage as muster_damage_format() words it: "2d10 + 8 piercing + 2d6 fire". */
G_DECLARE_FINAL_TYPE (MusterDamageRow, muster_damage_row, MUSTER, DAMAGE_ROW, AdwEntryRow)

/* @damage: (element-type MusterDamage) */
void muster_damage_row_set_damage (MusterDamageRow *self, const GArray *damage);

/* Replaces the parts of @damage with those typed. If they cannot be read, or there are fewer than
 * @min_parts or more than @max_parts, it marks the row and leaves @damage alone.
 *
 * @damage: (element-type MusterDamage): clears its parts as an attack's does
 *
 * Returns: (transfer full) (nullable): the fault */
char *muster_damage_row_read (MusterDamageRow *self, GArray *damage, guint min_parts,
                              guint max_parts);

G_END_DECLS
