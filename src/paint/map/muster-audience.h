/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_DISCLOSE_NUMBERS,
  MUSTER_DISCLOSE_WORDS,
  MUSTER_DISCLOSE_NOTHING,
} MusterDisclosure;

/* Who is looking. All zeroes, or NULL in a call, is the GM. */
typedef struct {
  gboolean players;
  guint sides;                     /* bits: the players' own, whose strength they know */
  MusterDisclosure enemy_strength; /* that of every other side */
} MusterAudience;

/* FALSE for a piece that is hidden from the players, or a hero in such a unit. */
gboolean muster_audience_sees (const MusterAudience *self, const MusterState *state,
                               MusterPieceId id);

MusterDisclosure muster_audience_get_disclosure (const MusterAudience *self, int side);

/* Returns: the piece's strength, without what hidden heroes add */
gint64 muster_audience_get_strength (const MusterAudience *self, const MusterState *state,
                                     MusterPieceId id);

/* Returns: (transfer full): "BR 32", "Bloodied" or "" */
char *muster_audience_format_strength (const MusterAudience *self, const MusterState *state,
                                       MusterPieceId id);

/* Returns: (transfer full): what is on @hex, for a status line or a screen reader:
 * "C3, Forest, height 2, Town Watch, Defenders, BR 12, defending" */
char *muster_audience_describe_hex (const MusterAudience *self, const MusterState *state,
                                    MusterHex hex);

/* Returns: from 0 to 1, the part of its own strength that a piece has left */
double muster_piece_get_share (const MusterPiece *piece);

/* Returns: "Fresh", "Bloodied" and so on */
const char *muster_share_label (double share);

/* Returns: one share for all that have the same label, so that a bar tells no more than it does */
double muster_share_blur (double share);

G_END_DECLS
