/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-track.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_COLUMNS 10
#define N_BLANKS 5

typedef struct {
  const MusterProfile *profile;
  gint64 step;
  guint n_boxes;
  guint n_columns;
  double size; /* of the numbers */
  double box_height;
} Track;

/* The first box is the full strength, and the others are the multiples of @step below it. */
static gint64
count_boxes (const MusterProfile *profile, gint64 step)
{
  return 1 + muster_floor_div (profile->full - 1, step) - muster_floor_div (profile->floor, step);
}

static gint64
get_box_value (const Track *track, guint box)
{
  const MusterProfile *profile = track->profile;

  if (box == 0)
    return profile->full;
  if (box >= track->n_boxes)
    return profile->floor;
  return (muster_floor_div (profile->full - 1, track->step) - (box - 1)) * track->step;
}

/* Returns: the least of 1, 2, 5, 10, 20, 50 and so on that needs no more than @max_boxes */
static gint64
choose_step (const MusterProfile *profile, guint max_boxes)
{
  static const int leads[] = { 1, 2, 5 };

  for (gint64 power = 1;; power *= 10)
    for (guint i = 0; i < G_N_ELEMENTS (leads); i++)
      if (count_boxes (profile, leads[i] * power) <= max_boxes)
        return leads[i] * power;
}

static Track
plan_track (const MusterFlow *flow, const MusterProfile *profile, guint max_rows)
{
  MusterNumber widest = muster_number (profile->full);
  MusterPassage number = { widest.text, MUSTER_FONT_BODY, flow->size };
  double box_width = muster_passage_measure (&number).width + flow->size * 0.45;
  Track track = { profile, .size = flow->size, .box_height = flow->size * 1.55 };

  track.n_columns = CLAMP ((guint) (flow->column.width / box_width), 2, MAX_COLUMNS);
  if (track.n_columns < MAX_COLUMNS && track.n_columns > MAX_COLUMNS / 2 + 2)
    track.n_columns = 8;

  /* With a step, one of the rows goes to the blanks. */
  track.step = choose_step (profile, track.n_columns * max_rows);
  if (track.step > 1)
    track.step = choose_step (profile, track.n_columns * (max_rows - 1));
  track.n_boxes = count_boxes (profile, track.step);

  if (track.step == 1 && track.n_boxes <= track.n_columns) {
    track.n_columns = MAX (track.n_boxes, MIN (track.n_columns, 6));
    track.box_height *= 1.5;
    track.size *= profile->full < 100 ? 1.3 : 1;
  }
  return track;
}

static void
add_box (MusterFlow *flow, cairo_rectangle_t box, MusterColour fill)
{
  muster_face_add_box (flow->face, box, (MusterBoxStyle){ fill, flow->livery.rule, 0.5 });
}

static void
add_numbered_box (MusterFlow *flow, const Track *track, guint index)
{
  guint row = index / track->n_columns;
  double width = flow->column.width / track->n_columns;
  cairo_rectangle_t box = { flow->column.x + index % track->n_columns * width,
                            flow->y + row * track->box_height, width, track->box_height };
  gboolean lost = track->profile->left <= get_box_value (track, index + 1);
  MusterNumber number = muster_number (get_box_value (track, index));

  add_box (flow, box, lost ? flow->livery.tint : MUSTER_WHITE);
  muster_face_add_label (
      flow->face,
      (MusterPassage){ number.text, MUSTER_FONT_BODY, track->size, .align = PANGO_ALIGN_CENTER },
      box, flow->livery.muted);
  if (lost)
    muster_face_add_line (flow->face, box.x + 1.5, box.y + box.height - 1.5,
                          box.x + box.width - 1.5, box.y + 1.5,
                          (MusterStroke){ flow->livery.accent, 0.8 });
}

/* The first blank holds the figure as it stands, and the GM writes on from there. */
static void
add_blanks (MusterFlow *flow, const Track *track)
{
  MusterNumber left = muster_number (track->profile->left);
  MusterPassage figure = { left.text, MUSTER_FONT_BOLD, track->size, .align = PANGO_ALIGN_CENTER };
  /* Translators: beside blanks in which the GM keeps a unit's exact strength */
  MusterPassage label = { _ ("Exactly"), MUSTER_FONT_BODY, track->size };
  double start = muster_passage_measure (&label).width + track->size / 2;
  double room = flow->column.width - start;
  double least = muster_passage_measure (&figure).width + track->size / 2;
  guint n_blanks = CLAMP ((guint) (room / least), 1, N_BLANKS);
  cairo_rectangle_t box = { flow->column.x, flow->y + 2, start, track->box_height * 1.15 };

  muster_face_add_label (flow->face, label, box, flow->livery.muted);
  box.width = room / n_blanks;
  for (guint i = 0; i < n_blanks; i++) {
    box.x = flow->column.x + start + i * box.width;
    add_box (flow, box, MUSTER_WHITE);
    if (i == 0)
      muster_face_add_label (flow->face, figure, box, flow->livery.text);
  }
  flow->y = box.y + box.height;
}

void
muster_track_add (MusterFlow *flow, const MusterProfile *profile, guint max_rows)
{
  Track track;

  g_return_if_fail (max_rows >= 2);

  if (profile->track_title == NULL || profile->full <= profile->floor)
    return;

  track = plan_track (flow, profile, max_rows);
  muster_flow_begin_section (flow, profile->track_title);
  muster_flow_reserve (flow, 0);
  flow->y += 1;
  for (guint i = 0; i < track.n_boxes; i++)
    add_numbered_box (flow, &track, i);
  flow->y += ceil ((double) track.n_boxes / track.n_columns) * track.box_height;
  if (track.step > 1)
    add_blanks (flow, &track);
}
