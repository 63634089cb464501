/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-document.h"

G_BEGIN_DECLS

/* An army or a battle at one moment. It is cheap to take, and another thread may write it. */
typedef struct _MusterSnapshot MusterSnapshot;

MusterSnapshot *muster_snapshot_new (const MusterDocument *document);
void muster_snapshot_free (MusterSnapshot *self);

/* Returns: (transfer full) (nullable): one that changes apart from the original */
MusterDocument *muster_snapshot_to_document (const MusterSnapshot *self, GError **error);

/* Returns: (transfer full) (nullable): NULL in place of a file that Muster would refuse */
GBytes *muster_snapshot_serialize (const MusterSnapshot *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSnapshot, muster_snapshot_free)

G_END_DECLS
