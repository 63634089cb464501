/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): "Dire Wolves", "Swarms of Rats"; NULL if @name is not plain
 * English. It is the same in every locale. */
char *muster_plural (const char *name);

G_END_DECLS
