/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The first call of a program: takes the user's locale and finds the translations. */
void muster_program_init (const char *argv0);

/* Returns: (transfer full) (nullable): the path of @folder in the build folder, if the program is
 * running from there rather than installed */
char *muster_program_find_built (const char *folder);

G_END_DECLS
