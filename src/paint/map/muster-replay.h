/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"
#include "paint/map/muster-scene.h"

G_BEGIN_DECLS

/* The animation of one entry: a list of effects, each of which plays for a part of it. Times are
 * in seconds from its start. */
typedef struct _MusterReplay MusterReplay;

/* With @still, nothing moves: words and losses only show for a while.
 *
 * Returns: (transfer full) (nullable): NULL if there is nothing for @audience to see */
MusterReplay *muster_replay_new (const MusterEntry *entry, const MusterAudience *audience,
                                 gboolean still);
void muster_replay_free (MusterReplay *self);

gboolean muster_replay_is_over (const MusterReplay *self, double time);

/* Returns: the piece that has yet to reach its hex, or MUSTER_NOBODY */
MusterPieceId muster_replay_get_walker (const MusterReplay *self, double time);

guint muster_replay_count_effects (const MusterReplay *self);

/* Returns: whether an effect shows now, in which case it keeps close to the two hexes in @ends */
gboolean muster_replay_locate (const MusterReplay *self, guint index, double time,
                               const MusterScene *scene, MusterHex ends[2]);

/* Only for an effect that shows. */
void muster_replay_paint (const MusterReplay *self, guint index, double time,
                          const MusterScene *scene, cairo_t *cr, const MusterGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterReplay, muster_replay_free)

G_END_DECLS
