/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-gang.h"
#include "paint/paper/muster-livery.h"

#include <math.h>

#define SQUARE MUSTER_INCH /* as for a miniature */
#define INSET 2.5
#define PADDING (INSET + 3)
#define ARROW 7.0
#define MAX_NAME_LINES 4

static void
paint_arrow (cairo_t *cr, gconstpointer data)
{
  const MusterColour *colour = data;

  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, ARROW, ARROW);
  cairo_line_to (cr, 0, ARROW * 0.7);
  cairo_line_to (cr, -ARROW, ARROW);
  muster_fill (cr, *colour, 1);
}

static gboolean
needs_facing (const MusterDraft *draft)
{
  for (guint i = 0; i < draft->rule_sets->len; i++)
    if (MUSTER_RULES_GET_CLASS (draft->rule_sets->pdata[i])->features & MUSTER_FEATURE_FACING)
      return TRUE;
  return FALSE;
}

/* Returns: where the name begins */
static double
add_name (MusterFace *face, const char *text, MusterColour colour)
{
  MusterPassage name = { text, MUSTER_FONT_BOLD, 9, SQUARE - 2 * PADDING, PANGO_ALIGN_CENTER };
  g_autofree char *abridged = NULL;
  double top;

  if (!muster_passage_shrink (&name, 1, 7.5))
    muster_passage_shrink (&name, 2, 6);
  abridged = muster_passage_abridge (&name, MAX_NAME_LINES);
  name.text = abridged;
  top = SQUARE - PADDING - muster_passage_measure (&name).height;
  muster_face_add_text (face, &name, PADDING, top, colour);
  return top;
}

/* A cut-out lasts the whole battle. So unlike the token on the screen, it shows nothing that
 * changes in play, and gives the room to the name. */
static MusterFace *
make_counter (const MusterDraft *draft, MusterPieceId id)
{
  const MusterState *state = draft->subject->state;
  MusterLivery livery = muster_livery_for_side (muster_subject_get_side (draft->subject, id),
                                                draft->options->save_ink);
  MusterFace *face = muster_face_new (SQUARE, SQUARE);
  double largest = 34 + 4 * MAX ((int) muster_state_get_size (state, id) - MUSTER_SIZE_MEDIUM, 0);
  double top = PADDING;
  double bottom;

  muster_face_add_box (face,
                       (cairo_rectangle_t){ INSET, INSET, SQUARE - 2 * INSET, SQUARE - 2 * INSET },
                       (MusterBoxStyle){ livery.tint, livery.accent, 1.2, 7 });
  if (needs_facing (draft)) {
    muster_face_add_painting (face, SQUARE / 2, top, paint_arrow, &livery.text, sizeof livery.text);
    top += ARROW;
  }
  bottom = add_name (face, muster_state_get_name (state, id), livery.text);
  muster_livery_add_icon (&livery, face, muster_emblem_for_piece (state, id), SQUARE / 2,
                          (top + bottom) / 2, fmin (largest, bottom - top));
  return face;
}

static void
add_page (MusterDraft *draft, const MusterGang *gang, guint first)
{
  MusterFace *page = muster_draft_add_page (draft);
  guint n_used = MIN (draft->pieces->len - first, muster_gang_count_places (gang));

  for (guint i = 0; i < n_used; i++) {
    MusterFace *counter = make_counter (draft, muster_draft_get_piece (draft, first + i));
    cairo_rectangle_t place = muster_gang_get_place (gang, i, FALSE);

    muster_face_add_face (page, counter, place.x, place.y, 1);
    g_ptr_array_add (draft->pictures, counter);
  }
  if (draft->options->cut_marks)
    muster_gang_add_cut_marks (gang, page, n_used);
}

void
muster_draft_add_tokens (MusterDraft *self)
{
  MusterGang gang = muster_gang_plan (self, SQUARE, SQUARE);

  self->pixels_per_inch = 400;
  for (guint i = 0; i < self->pieces->len; i += muster_gang_count_places (&gang))
    add_page (self, &gang, i);
}
