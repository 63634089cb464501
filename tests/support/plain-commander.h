/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* Plays the commander against one who walks to the nearest enemy and attacks, on @n_fields mirrored
 * fields from @first_seed, each from both ends.
 *
 * Returns: the share of the battles that the commander wins */
double plain_commander_challenge (MusterRules *rules, guint32 first_seed, guint n_fields);

G_END_DECLS
