/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HIT_DICE (muster_hit_dice_get_type ())

/* "Massive Battle System": a unit fights as its majority does, with hit dice for hit points. */
G_DECLARE_FINAL_TYPE (MusterHitDice, muster_hit_dice, MUSTER, HIT_DICE, MusterRules)

G_END_DECLS
