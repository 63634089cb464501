/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-audience.h"
#include "paint/paper/muster-face.h"
#include "paint/paper/muster-paper-options.h"
#include "paint/paper/muster-subject.h"

G_BEGIN_DECLS

/* A document while it is being laid out. Private to this folder. */
typedef struct {
  const MusterSubject *subject;
  const MusterPaperOptions *options;
  GCancellable *cancellable;
  const char *label; /* "Roster" */
  MusterAudience audience;
  GArray *pieces;       /* (element-type MusterPieceId): those to print, side by side */
  GPtrArray *rule_sets; /* (element-type MusterRules) */

  double width; /* of a page; upright at first */
  double height;
  GPtrArray *pages;    /* (element-type MusterFace) */
  GPtrArray *pictures; /* (element-type MusterFace): for PNG; with none, the pages serve */
  double pixels_per_inch;
} MusterDraft;

/* Lays the paper on its side. Only before the first page. */
void muster_draft_turn (MusterDraft *self);

/* Returns: (transfer none) */
MusterFace *muster_draft_add_page (MusterDraft *self);

/* Returns: (transfer full): the piece's profile, with what became of it if it has left the map */
MusterProfile *muster_draft_describe (const MusterDraft *self, MusterPieceId id,
                                      MusterRules *rules);

static inline MusterPieceId
muster_draft_get_piece (const MusterDraft *self, guint index)
{
  return g_array_index (self->pieces, MusterPieceId, index);
}

static inline MusterLook
muster_draft_get_look (const MusterDraft *self)
{
  return self->options->save_ink ? MUSTER_LOOK_INK_SAVING : MUSTER_LOOK_LIGHT;
}

static inline gboolean
muster_draft_is_cancelled (const MusterDraft *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

/* Each has a file of its own. They stop early if they are cancelled. */
void muster_draft_add_cards (MusterDraft *self);
void muster_draft_add_roster (MusterDraft *self);
void muster_draft_add_tokens (MusterDraft *self);
void muster_draft_add_map (MusterDraft *self);
void muster_draft_add_report (MusterDraft *self);

/* Returns: (transfer full): the whole map with its key, no larger than @width by @height */
MusterFace *muster_draft_make_map (const MusterDraft *self, double width, double height);

G_END_DECLS
