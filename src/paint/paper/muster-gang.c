/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-gang.h"

#include <math.h>

#define LEAST_MARGIN (7 * MUSTER_MM)
#define MARK_GAP (1 * MUSTER_MM)
#define MARK_LENGTH (4 * MUSTER_MM)
#define OUTLINE 0xd0d0d0

static MusterGang
fit (double page_width, double page_height, double width, double height)
{
  double n_columns = floor ((page_width - 2 * LEAST_MARGIN) / width);
  double n_rows = floor ((page_height - 2 * LEAST_MARGIN) / height);

  return (MusterGang){ (page_width - n_columns * width) / 2,
                       (page_height - n_rows * height) / 2,
                       width,
                       height,
                       (guint) n_columns,
                       (guint) n_rows };
}

MusterGang
muster_gang_plan (MusterDraft *draft, double width, double height)
{
  MusterGang upright = fit (draft->width, draft->height, width, height);
  MusterGang turned = fit (draft->height, draft->width, width, height);

  if (muster_gang_count_places (&turned) <= muster_gang_count_places (&upright))
    return upright;
  muster_draft_turn (draft);
  return turned;
}

cairo_rectangle_t
muster_gang_get_place (const MusterGang *self, guint index, gboolean mirrored)
{
  guint row = index / self->n_columns;
  guint column = index % self->n_columns;

  if (mirrored)
    column = self->n_columns - 1 - column;
  return (cairo_rectangle_t){ self->x + column * self->width, self->y + row * self->height,
                              self->width, self->height };
}

/* @across, @down: the direction that leads away from the things to cut */
static void
add_mark (MusterFace *page, double x, double y, int across, int down)
{
  muster_face_add_line (page, x + across * MARK_GAP, y + down * MARK_GAP,
                        x + across * (MARK_GAP + MARK_LENGTH), y + down * (MARK_GAP + MARK_LENGTH),
                        (MusterStroke){ MUSTER_BLACK, 0.4 });
}

void
muster_gang_add_cut_marks (const MusterGang *self, MusterFace *page, guint n_used)
{
  guint n_columns = MIN (n_used, self->n_columns);
  guint n_rows = (n_used + self->n_columns - 1) / self->n_columns;

  for (guint i = 0; i < n_used; i++)
    muster_face_add_box (page, muster_gang_get_place (self, i, FALSE),
                         (MusterBoxStyle){ MUSTER_NO_COLOUR, OUTLINE, 0.25 });
  for (guint i = 0; i <= n_columns; i++) {
    add_mark (page, self->x + i * self->width, self->y, 0, -1);
    add_mark (page, self->x + i * self->width, self->y + n_rows * self->height, 0, 1);
  }
  for (guint i = 0; i <= n_rows; i++) {
    add_mark (page, self->x, self->y + i * self->height, -1, 0);
    add_mark (page, self->x + n_columns * self->width, self->y + i * self->height, 1, 0);
  }
}
