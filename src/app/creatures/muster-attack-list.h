/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/creatures/muster-edit-list.h"
#include "army/muster-attack.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ATTACK_LIST (muster_attack_list_get_type ())

/* A preferences group, titled "Attacks", that edits the attacks of a creature or a hero.
 *
 * Signals: changed, after each edit by the GM. */
G_DECLARE_FINAL_TYPE (MusterAttackList, muster_attack_list, MUSTER, ATTACK_LIST, MusterEditList)

/* Shows copies of @attacks. If they equal those shown nothing happens, so typing is not disturbed.
 *
 * @attacks: (element-type MusterAttack) */
void muster_attack_list_set_attacks (MusterAttackList *self, const GPtrArray *attacks);

/* An entry that cannot be read is marked, and leaves the last good value in force.
 *
 * Returns: (transfer full) (element-type MusterAttack) */
GPtrArray *muster_attack_list_dup_attacks (MusterAttackList *self);

/* Whether every entry can be read. */
gboolean muster_attack_list_is_valid (MusterAttackList *self);

G_END_DECLS
