/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"
#include "files/muster-format.h"

G_BEGIN_DECLS

/* The member "attacks" of a creature or a hero.
 *
 * @attacks: (element-type MusterAttack) */
void muster_attacks_write (MusterJsonWriter *writer, const GPtrArray *attacks);
void muster_attacks_read (const MusterJson *owner, GPtrArray *attacks);

/* The member "area-actions" of a creature.
 *
 * @actions: (element-type MusterAreaAction) */
void muster_area_actions_write (MusterJsonWriter *writer, const GPtrArray *actions);
void muster_area_actions_read (const MusterJson *owner, GPtrArray *actions);

G_END_DECLS
