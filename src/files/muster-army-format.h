/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "files/muster-creature-format.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): NULL past the limits of a file */
GBytes *muster_army_serialize (MusterArmy *army, GError **error);

/* @name: for an army that has none
 *
 * Returns: (transfer full) (nullable): NULL on a fault */
MusterArmy *muster_army_read (const MusterJson *root, const char *name, MusterCreaturePool *pool);

G_END_DECLS
