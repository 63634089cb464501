/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Forms, files and the command line all enforce these. Within them no arithmetic overflows. */

#define MUSTER_MAX_COUNT 100000 /* creatures in a group */
#define MUSTER_MAX_GROUPS 100   /* groups in a unit */
#define MUSTER_MAX_UNITS 2000   /* units in an army or a battle */
#define MUSTER_MAX_HEROES 500   /* heroes in an army or a battle */
#define MUSTER_MAX_SIDES 6
#define MUSTER_MAX_ROUNDS 2000 /* after which the computer calls a draw */

#define MUSTER_MAX_MAP_SIDE 200
#define MUSTER_MAX_HEIGHT 9
#define MUSTER_MAX_SCALE 5280 /* feet to a hex */

#define MUSTER_MAX_SCORE 30
#define MUSTER_MAX_LEVEL 20
#define MUSTER_MAX_AC 99
#define MUSTER_MAX_BONUS 999 /* either way: to hit, saves, initiative, DCs, a GM's modifier */
#define MUSTER_MAX_HIT_DICE 1000
#define MUSTER_MAX_HIT_POINTS 100000 /* ordinary hit points of one creature */
#define MUSTER_MAX_FEET 10000        /* a speed or a range */
#define MUSTER_MAX_HEX_SPEED 20      /* a speed in hexes that the GM sets */
#define MUSTER_MAX_ATTACKS 32 /* of a creature; also its routines, and the attacks in a routine */
#define MUSTER_MAX_DAMAGE_PARTS 8
#define MUSTER_MAX_DAMAGE 1000000 /* the most that one damage roll may come to, either way */
#define MUSTER_MAX_SHIFT 99       /* rungs of morale in one factor, either way */

#define MUSTER_MAX_DICE 10000 /* in one roll */
#define MUSTER_MAX_FACES 1000000
#define MUSTER_MAX_BRACKETS 64

#define MUSTER_MAX_FILE_BYTES (32 * 1024 * 1024)
#define MUSTER_MAX_JSON_VALUES 2000000
#define MUSTER_MAX_JSON_DEPTH 64
#define MUSTER_MAX_PICTURE_PIXELS 100000000
