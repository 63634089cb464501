/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-battle.h"

G_BEGIN_DECLS

/* A scene is a short battle with what must come of it. First the cast, where anything after a bar
 * is more members for the battle file, in single quotes:
 *
 *   battle | 'map': {'scale': 5}
 *   unit Red Fangs C3 44 Orc, 6 Troll | 'formation': 'close'
 *   hero Red Brenna C4        or in place of the hex, a unit; a level 5 fighter unless told
 *
 * The first side faces east and the others west. Then, in any order:
 *
 *   begin                     starts the battle, to be played in the order of the cast
 *   attack Watch @ 8 4        any order of muster-cli, with exactly the dice that it rolls
 *   ! too-far move H3         an order that is refused for that reason, and changes nothing
 *   ? Fangs hp=189 at=C3      figures of a piece; with ~ for =, a part of one
 *   ? round=2 turn=Fangs      figures of the battle
 *
 * At the end the battle must undo, redo, save and open to the same state. */

/* Fails the test at the first line that does not hold. Returns: (transfer full) */
MusterBattle *scene_play (const char *rules, const char *script);
void scene_check (const char *rules, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The rest is for scene.c. */

/* Moves *@lines past the cast. @names (element-type utf8) gains the names in it, in order. */
MusterBattle *scene_read_cast (const char *rules, char ***lines, GPtrArray *names);

/* Returns: (transfer full) (nullable): what is wrong, if @claims are not all true of @state */
char *scene_check_figures (const MusterState *state, const char *claims);

G_END_DECLS
