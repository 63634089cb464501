/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ATTACK_ROW (muster_attack_row_get_type ())

/* The form of one attack, for a MusterEditList. */
G_DECLARE_FINAL_TYPE (MusterAttackRow, muster_attack_row, MUSTER, ATTACK_ROW, AdwExpanderRow)

GtkWidget *muster_attack_row_new (const MusterAttack *attack);

/* A field that cannot be read keeps its last good value here. */
const MusterAttack *muster_attack_row_get_attack (MusterAttackRow *self);
gboolean muster_attack_row_is_valid (MusterAttackRow *self);

G_END_DECLS
