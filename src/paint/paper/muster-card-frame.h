/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-flow.h"
#include "paint/paper/muster-paper-options.h"

G_BEGIN_DECLS

/* What fronts and backs share: the border, the banner and the foot. Every card is laid out as wide
 * as a poker card, and a large one is then enlarged. */
typedef struct {
  MusterLivery livery;
  double width;
  double height;
  double scale;
  double least_size; /* of type that comes to 6 points */
} MusterCardFrame;

typedef struct {
  const char *title;
  const char *subtitle; /* may be "" */
  MusterEmblem emblem;
  gboolean slim; /* the title on one line, and no subtitle */
} MusterCardHead;

MusterCardFrame muster_card_frame_for (const MusterPaperOptions *options, int side);

/* Starts a card, and has @flow enter the room between its banner and its foot.
 *
 * @abridged: (out) (optional): whether the banner could not hold all of @head
 *
 * Returns: (transfer full) */
MusterFace *muster_card_frame_begin (const MusterCardFrame *self, const MusterCardHead *head,
                                     MusterFlow *flow, gboolean *abridged);

/* Whether the foot has room for the whole of @left. If not, it is abridged. */
gboolean muster_card_frame_holds (const MusterCardFrame *self, const char *left, const char *right);

/* Adds the foot.
 *
 * Returns: (transfer full): the card at its true size */
MusterFace *muster_card_frame_finish (const MusterCardFrame *self, MusterFace *face,
                                      const char *left, const char *right);

G_END_DECLS
