/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"
#include "battle/muster-battle.h"

G_BEGIN_DECLS

/* Battles for tests and benchmarks. */

MusterBestiary *field_get_bestiary (void);

/* Reads the members of a battle file, written with single quotes and without the braces. */
MusterBattle *field_parse (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Returns: (transfer full): the set-up of two copies of one random army of @n_units, on a random
 * map that looks the same from either end */
MusterState *field_new_mirrored (MusterRules *rules, guint32 seed, guint n_units, int columns,
                                 int rows);

G_END_DECLS
