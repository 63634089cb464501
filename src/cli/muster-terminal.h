/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

G_BEGIN_DECLS

/* Has g_print() and g_printerr() write UTF-8 in any locale, and leave out the control characters
 * by which a name in a file could command the terminal. */
void muster_terminal_init (void);

/* Writes to standard output as it is. */
void muster_terminal_write (const char *text);

/* Prints the rows in aligned columns, below the title unless it is empty. */
void muster_terminal_print_table (const MusterRuleTable *table);

/* Prints where each piece is and how it fares, and whose turn it is or who has won. */
void muster_terminal_print_state (const MusterState *state);

G_END_DECLS
