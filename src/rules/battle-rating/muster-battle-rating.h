/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BATTLE_RATING (muster_battle_rating_get_type ())

/* "Mass Warfare": each unit is one number, and an attack is a contest of d20 + BR. */
G_DECLARE_FINAL_TYPE (MusterBattleRating, muster_battle_rating, MUSTER, BATTLE_RATING, MusterRules)

G_END_DECLS
