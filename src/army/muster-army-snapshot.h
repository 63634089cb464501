/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"

G_BEGIN_DECLS

/* An army at one moment. */
typedef struct _MusterArmySnapshot MusterArmySnapshot;

MusterArmySnapshot *muster_army_snapshot_new (MusterArmy *army);
void muster_army_snapshot_free (MusterArmySnapshot *self);

/* Returns: (transfer none) (nullable): the first unit or hero that this changed or brought back */
gpointer muster_army_snapshot_restore (const MusterArmySnapshot *self, MusterArmy *army);

/* Whether the two differ as typing could make them: in one place, with nothing added or removed.
 *
 * @subject: (out) (nullable): the unit or hero that differs, or NULL for the army itself */
gboolean muster_army_snapshot_is_retyped (const MusterArmySnapshot *before,
                                          const MusterArmySnapshot *after, gconstpointer *subject);

G_END_DECLS
