/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/muster-roller.h"

G_BEGIN_DECLS

/* A parsed dice expression. It is immutable and counted, so threads may share it. */
typedef struct _MusterDice MusterDice;

/* Returns: (transfer full) (nullable): NULL with an error that names the place and the cause */
MusterDice *muster_dice_parse (const char *text, GError **error);

/* Returns: (transfer full): @self with twice as many of each die, as for a critical hit */
MusterDice *muster_dice_new_doubled (const MusterDice *self);

MusterDice *muster_dice_ref (MusterDice *self);
void muster_dice_unref (MusterDice *self);

/* Returns: the expression in ASCII without spaces, labels or comment, as files hold it: "1d12+3" */
const char *muster_dice_get_text (const MusterDice *self);

/* Returns: (transfer full): the expression set for reading: "1d12 + 3" */
char *muster_dice_format (const MusterDice *self);

/* The average: exact for sums of plain dice and numbers, and close for the rest. Costs nothing. */
double muster_dice_get_mean (const MusterDice *self);

/* Whether every total is sure to lie within ±@limit, and within twice that when doubled, with no
 * explosion and no division by a roll. Only such dice may be damage. */
gboolean muster_dice_is_within (const MusterDice *self, gint64 limit);

/* @account: (out) (optional) (transfer full): every die, in no language: "2d6 (3, 5) + 1".
 *   A dropped die is "[1]", a changed one "1→4", an exploded one "6!", and a typed sum "(= 8)".
 *
 * Allocates nothing for ordinary dice when @account is NULL.
 *
 * Returns: the total */
gint64 muster_dice_roll (const MusterDice *self, MusterRoller *roller, char **account);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterDice, muster_dice_unref)

G_END_DECLS
