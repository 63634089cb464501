/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-folio.h"

#include <glib/gi18n.h>

#define MARGIN (14 * MUSTER_MM)
#define FOOT_HEIGHT 12.0
#define BODY_SIZE 8.5
#define BANNER_PADDING 12.0
#define MAX_TITLE_LINES 3

static void
turn_page (MusterFlow *flow, gpointer data)
{
  MusterDraft *draft = data;

  muster_flow_enter (flow, muster_draft_add_page (draft),
                     (cairo_rectangle_t){ MARGIN, MARGIN, draft->width - 2 * MARGIN,
                                          draft->height - 2 * MARGIN - FOOT_HEIGHT });
}

static void
add_banner (MusterFlow *flow, const char *name, const char *subtitle)
{
  double padding = flow->livery.look == MUSTER_LOOK_INK_SAVING ? 0 : BANNER_PADDING;
  MusterPassage title = { name, MUSTER_FONT_TITLE, 26, flow->column.width - 2 * padding };
  MusterPassage below = { subtitle, MUSTER_FONT_BODY, 9.5, title.width };
  cairo_rectangle_t box = flow->column;
  g_autofree char *text = NULL;
  double title_height;

  if (!muster_passage_shrink (&title, 1, 16))
    muster_passage_shrink (&title, MAX_TITLE_LINES, 10);
  text = muster_passage_abridge (&title, MAX_TITLE_LINES);
  title.text = text;
  title_height = muster_passage_measure (&title).height;
  box.height = title_height + muster_passage_measure (&below).height + 15;

  muster_livery_add_banner (&flow->livery, flow->face, box, FALSE);
  muster_face_add_text (flow->face, &title, box.x + padding, box.y + 7, flow->livery.on_banner);
  muster_face_add_text (flow->face, &below, box.x + padding, box.y + 7 + title_height,
                        flow->livery.on_banner);
  flow->y += box.height + 6;
}

void
muster_folio_begin (MusterDraft *draft, MusterFlow *flow, int side, const char *subtitle)
{
  *flow = (MusterFlow){ muster_livery_for_side (side, draft->options->save_ink), BODY_SIZE,
                        turn_page, draft };
  turn_page (flow, draft);
  add_banner (flow, draft->subject->name, subtitle);
}

void
muster_folio_add_title (MusterFlow *flow, const char *title, double following)
{
  MusterFlowCell cell = { { title, MUSTER_FONT_TITLE, 16, flow->column.width },
                          0,
                          flow->livery.accent };

  muster_flow_begin_section (flow, NULL);
  flow->y += 6;
  muster_flow_reserve (flow, 24 + following);
  muster_flow_add_row (flow, &cell, 1, MUSTER_NO_COLOUR);
}

void
muster_folio_add_foot (MusterFace *page, double margin, double top, const char *left,
                       const char *right)
{
  MusterColour colour = muster_livery_for_side (MUSTER_NO_SIDE, TRUE).muted;
  double width = muster_face_get_width (page) - 2 * margin;
  MusterPassage end = { right, MUSTER_FONT_BODY, 7, width, PANGO_ALIGN_RIGHT };
  MusterPassage start = { left, MUSTER_FONT_BODY, 7,
                          width - muster_passage_measure (&end).width - 12 };
  g_autofree char *text = muster_passage_abridge (&start, 1);

  start.text = text;
  muster_face_add_text (page, &start, margin, top + 4, colour);
  muster_face_add_text (page, &end, margin, top + 4, colour);
}

void
muster_folio_end (MusterDraft *draft)
{
  for (guint i = 0; i < draft->pages->len; i++) {
    g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, draft->pages->len);

    muster_folio_add_foot (g_ptr_array_index (draft->pages, i), MARGIN,
                           draft->height - MARGIN - FOOT_HEIGHT, draft->subject->name, number);
  }
}
