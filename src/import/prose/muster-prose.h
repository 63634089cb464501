/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/prose/muster-draft.h"
#include "import/prose/muster-words.h"

G_BEGIN_DECLS

/* The draft's own readers. Each takes tidy text on one line, and reports what it cannot read. */

gboolean muster_prose_read_part (MusterDraft *draft, MusterPart part, const char *text);

/* Returns: the figure that a creature lacks without @part, if any */
MusterFields muster_part_get_field (MusterPart part);

/* Returns: whether @text is an attack at all */
gboolean muster_prose_read_attack (MusterDraft *draft, const char *title, const char *text);
void muster_prose_read_area_actions (MusterDraft *draft, const char *title, const char *text);
void muster_prose_read_routines (MusterDraft *draft, const char *text);

/* Returns: the recharge that an action's @title gives, as in MusterAreaAction */
int muster_prose_read_recharge (const char *title);

/* Reads dice such as "2d6 + 3", mending a scanner's slips ("l5dl 2").
 *
 * @average: what the source says that they come to, or -1
 *
 * Returns: (transfer full) (nullable) */
MusterDice *muster_prose_read_dice (MusterDraft *draft, const char *text, int average);

/* Reads the damage that @text starts with, and all that is always added to it. Alternatives and
 * conditional extras are left out, but for one that applies at range.
 *
 * @damage: (element-type MusterDamage)
 * @at_range: (element-type MusterDamage) (nullable) */
void muster_prose_read_damage (MusterDraft *draft, const char *text, GArray *damage,
                               GArray *at_range);

/* Returns: (nullable): where in @text the first amount of damage starts */
const char *muster_prose_find_damage (const char *text);

G_END_DECLS
