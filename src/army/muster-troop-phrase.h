/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads what a GM types to call up troops: "44 orc", "orc 44", "1,200 × guards" or only "troll".
 *
 * @count: (out): 1 if none is given
 *
 * Returns: (transfer full) (nullable): the words for the creature, which may be ""; NULL for a
 * count outside the limits */
char *muster_troop_phrase_parse (const char *text, int *count, GError **error);

G_END_DECLS
