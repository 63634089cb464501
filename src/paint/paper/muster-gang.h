/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-draft.h"

G_BEGIN_DECLS

/* Equal things to cut out, edge to edge in the middle of a page, so that one cut parts two and the
 * page is the same from behind. */
typedef struct {
  double x;
  double y;
  double width; /* of one place */
  double height;
  guint n_columns;
  guint n_rows;
} MusterGang;

/* Turns the paper of @draft on its side if it then holds more. */
MusterGang muster_gang_plan (MusterDraft *draft, double width, double height);

static inline guint
muster_gang_count_places (const MusterGang *self)
{
  return self->n_columns * self->n_rows;
}

/* Places count along the rows. @mirrored gives the one behind it, when the page is turned over. */
cairo_rectangle_t muster_gang_get_place (const MusterGang *self, guint index, gboolean mirrored);

/* Outlines the first @n_used places, with marks in the margin in line with every cut. */
void muster_gang_add_cut_marks (const MusterGang *self, MusterFace *page, guint n_used);

G_END_DECLS
