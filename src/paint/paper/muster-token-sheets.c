/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-token.h"
#include "paint/paper/muster-gang.h"

/* A square of an inch, as for a miniature, holds the whole of the largest token. */
#define SQUARE MUSTER_INCH
#define HEX_WIDTH (SQUARE / (2 * MUSTER_TOKEN_EXTENT))

typedef struct {
  MusterToken token;
  MusterLook look;
} Counter;

static void
paint_counter (cairo_t *cr, gconstpointer data)
{
  const Counter *counter = data;

  muster_token_paint (&counter->token, cr, (MusterPoint){ 0, 0 }, HEX_WIDTH, counter->look);
}

/* A cut-out lasts the whole battle, so it shows nothing that changes in play. */
static MusterFace *
make_counter (const MusterDraft *draft, MusterPieceId id)
{
  MusterFace *face = muster_face_new (SQUARE, SQUARE);
  Counter counter = { muster_token_for_piece (draft->subject->state, id, NULL),
                      muster_draft_get_look (draft) };

  counter.token.side = muster_subject_get_side (draft->subject, id);
  counter.token.disclosure = MUSTER_DISCLOSE_NOTHING;
  counter.token.conditions = 0;
  counter.token.n_heroes = 0;
  counter.token.has_formation = FALSE;
  counter.token.has_facing = FALSE;
  counter.token.facing = MUSTER_DIRECTION_E;
  for (guint i = 0; i < draft->rule_sets->len; i++) {
    const MusterRulesClass *rules = MUSTER_RULES_GET_CLASS (draft->rule_sets->pdata[i]);

    counter.token.has_facing |= (rules->features & MUSTER_FEATURE_FACING) != 0;
  }
  muster_face_add_painting (face, SQUARE / 2, SQUARE / 2, paint_counter, &counter, sizeof counter);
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
