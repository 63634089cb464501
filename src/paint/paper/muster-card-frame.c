/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-card-frame.h"

#include <math.h>

#define POKER_WIDTH (63 * MUSTER_MM)
#define LEAST_POINTS 6.0

#define INSET (2 * MUSTER_MM) /* room for the scissors to stray */
#define MARGIN (INSET + 5)
#define FOOT_HEIGHT 12.0
#define SLIM_HEIGHT 21.0
#define BADGE_SIZE 25.0
#define TITLE_SIZE 17.0
#define MAX_BANNER_LINES 5

typedef struct {
  MusterPassage passage;
  char *text;
  double height;
  gboolean whole;
} Caption;

static void
caption_clear (Caption *self)
{
  g_free (self->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Caption, caption_clear)

MusterCardFrame
muster_card_frame_for (const MusterPaperOptions *options, int side)
{
  gboolean large = options->card_size == MUSTER_CARD_LARGE;
  double scale = large ? 88 * MUSTER_MM / POKER_WIDTH : 1;

  return (MusterCardFrame){ muster_livery_for_side (side, options->save_ink), POKER_WIDTH,
                            (large ? 126 : 88) * MUSTER_MM / scale, scale, LEAST_POINTS / scale };
}

static Caption
fit_caption (MusterPassage passage, guint n_lines, double least)
{
  Caption caption = { passage };

  caption.whole = muster_passage_shrink (&caption.passage, n_lines, least);
  caption.text = muster_passage_abridge (&caption.passage, n_lines);
  caption.passage.text = caption.text;
  if (*caption.text != '\0')
    caption.height = muster_passage_measure (&caption.passage).height;
  return caption;
}

/* One large line if it can be had, and otherwise more and smaller ones. */
static Caption
fit_title (const MusterCardHead *head, double width)
{
  static const double sizes[MAX_BANNER_LINES + 1] = { TITLE_SIZE, 10.5, 9.5, 8.5, 7.5, 7 };
  MusterPassage title = { head->title, MUSTER_FONT_TITLE, 12, width };
  guint n_lines;

  if (head->slim)
    return fit_caption (title, 1, 9);

  for (n_lines = 1; n_lines < MAX_BANNER_LINES; n_lines++) {
    title.size = sizes[n_lines - 1];
    if (muster_passage_shrink (&title, n_lines, sizes[n_lines]))
      break;
  }
  return fit_caption (title, n_lines, sizes[n_lines]);
}

static Caption
fit_subtitle (const MusterCardFrame *self, const MusterCardHead *head, double width)
{
  MusterPassage subtitle = { head->slim ? "" : head->subtitle, MUSTER_FONT_BODY, 7, width };

  muster_passage_shrink (&subtitle, 1, 6.3);
  return fit_caption (subtitle, 3, self->least_size);
}

/* Returns: where the banner ends */
static double
add_banner (const MusterCardFrame *self, MusterFace *face, const MusterCardHead *head,
            gboolean *abridged)
{
  double badge = head->slim ? SLIM_HEIGHT - 6 : BADGE_SIZE;
  double width = self->width - 2 * MARGIN - badge - 3;
  g_auto (Caption) title = fit_title (head, width);
  g_auto (Caption) subtitle = fit_subtitle (self, head, width);
  double text_height = title.height + subtitle.height;
  double height = head->slim ? SLIM_HEIGHT : fmax (text_height + 7, BADGE_SIZE + 12);
  double top = INSET + (height - text_height) / 2 - (head->slim ? 0 : 0.6);

  muster_livery_add_banner (&self->livery, face,
                            (cairo_rectangle_t){ INSET, INSET, self->width - 2 * INSET, height },
                            TRUE);
  muster_livery_add_badge (&self->livery, face, head->emblem, self->width - MARGIN - badge / 2,
                           INSET + height / 2, badge);
  muster_face_add_text (face, &title.passage, MARGIN, top, self->livery.on_banner);
  muster_face_add_text (face, &subtitle.passage, MARGIN, top + title.height,
                        self->livery.on_banner);
  if (abridged != NULL)
    *abridged = !title.whole || !subtitle.whole;
  return INSET + height;
}

MusterFace *
muster_card_frame_begin (const MusterCardFrame *self, const MusterCardHead *head, MusterFlow *flow,
                         gboolean *abridged)
{
  MusterFace *face = muster_face_new (self->width, self->height);
  double bottom = self->height - INSET - FOOT_HEIGHT;
  double top;

  muster_face_add_box (
      face, (cairo_rectangle_t){ INSET, INSET, self->width - 2 * INSET, self->height - 2 * INSET },
      (MusterBoxStyle){ self->livery.ground, self->livery.accent, 0.8, 5 });
  top = add_banner (self, face, head, abridged) + 1;
  muster_flow_enter (flow, face,
                     (cairo_rectangle_t){ MARGIN, top, self->width - 2 * MARGIN, bottom - top });
  return face;
}

static Caption
fit_foot (const MusterCardFrame *self, const char *left, const char *right)
{
  MusterPassage passage = { right, MUSTER_FONT_BODY, self->least_size };

  passage.width = self->width - 2 * MARGIN - muster_passage_measure (&passage).width - 6;
  passage.text = left;
  return fit_caption (passage, 1, self->least_size);
}

gboolean
muster_card_frame_holds (const MusterCardFrame *self, const char *left, const char *right)
{
  g_auto (Caption) foot = fit_foot (self, left, right);

  return foot.whole;
}

MusterFace *
muster_card_frame_finish (const MusterCardFrame *self, MusterFace *face, const char *left,
                          const char *right)
{
  MusterFace *card = muster_face_new (self->width * self->scale, self->height * self->scale);
  g_auto (Caption) foot = fit_foot (self, left, right);
  cairo_rectangle_t box = { MARGIN, self->height - INSET - FOOT_HEIGHT, self->width - 2 * MARGIN,
                            FOOT_HEIGHT };

  muster_face_add_label (face, foot.passage, box, self->livery.muted);
  muster_face_add_label (
      face,
      (MusterPassage){ right, MUSTER_FONT_BODY, self->least_size, .align = PANGO_ALIGN_RIGHT }, box,
      self->livery.muted);
  muster_face_add_face (card, face, 0, 0, self->scale);
  return card;
}
