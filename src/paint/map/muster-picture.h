/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-chronicle.h"
#include "paint/map/muster-grid.h"

G_BEGIN_DECLS

/* The GM's own map picture, decoded. It is immutable and counted. */
typedef struct _MusterPicture MusterPicture;

/* Refuses what is not a picture, and one past MUSTER_MAX_PICTURE_PIXELS. It is slow: call it from
 * a thread, or in a program with no window.
 *
 * Returns: (transfer full) (nullable) */
MusterPicture *muster_picture_new (GBytes *bytes, GError **error);
MusterPicture *muster_picture_ref (MusterPicture *self);
void muster_picture_unref (MusterPicture *self);

/* In the pixels of the file, which are those of MusterBackdrop. */
int muster_picture_get_width (const MusterPicture *self);
int muster_picture_get_height (const MusterPicture *self);

/* Paints the picture under @grid, as @backdrop lays the one over the other. */
void muster_picture_paint (const MusterPicture *self, cairo_t *cr, const MusterBackdrop *backdrop,
                           const MusterGrid *grid);

/* A MusterShrinkFunc. Returns: (transfer full) (nullable): a JPEG of at most @max_bytes */
GBytes *muster_picture_shrink (GBytes *picture, gsize max_bytes, double *scale, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterPicture, muster_picture_unref)

G_END_DECLS
