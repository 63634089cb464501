/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-text.h"
#include "battle/muster-profile.h"
#include "paint/map/muster-audience.h"
#include "paint/map/muster-grid.h"
#include "paint/muster-palette.h"

G_BEGIN_DECLS

/* All that a token shows: a plain value, which borrows its name from the piece's record. */
typedef struct {
  const char *name;
  int side;
  MusterEmblem emblem;
  MusterSize size;
  MusterDisclosure disclosure; /* with words there is a rough bar, and with nothing no bar */
  gint64 strength;
  double share;
  int n_heroes;
  MusterConditions conditions;
  gboolean has_facing;
  MusterDirection facing;
  gboolean has_formation;
  MusterFormation formation;
  gboolean roomy; /* with no token to its east or west, its name may spread */
} MusterToken;

/* @audience: (nullable) */
MusterToken muster_token_for_piece (const MusterState *state, MusterPieceId id,
                                    const MusterAudience *audience);

/* The same for a piece on the map, which is roomy where its neighbours allow. */
MusterToken muster_token_on_map (const MusterState *state, MusterPieceId id,
                                 const MusterAudience *audience);
gboolean muster_token_equal (const MusterToken *a, const MusterToken *b);

/* Nothing of a token lies more than this many hex widths across or down from its centre. */
#define MUSTER_TOKEN_EXTENT 0.62
#define MUSTER_ROOMY_TOKEN_EXTENT 0.78

/* Paints the token for a hex @hex_width wide at @centre, with less detail as that shrinks. */
void muster_token_paint (const MusterToken *self, cairo_t *cr, MusterPoint centre, double hex_width,
                         MusterLook look);

/* Paints only a side's shape with an emblem on it, in a square @size wide. */
void muster_token_paint_icon (cairo_t *cr, int side, MusterEmblem emblem, MusterPoint centre,
                              double size, MusterLook look);

/* Paints the token of each piece that @audience (nullable) sees within the clip of @cr. */
void muster_tokens_paint (const MusterState *state, const MusterAudience *audience, cairo_t *cr,
                          const MusterGrid *grid, MusterLook look);

/* The same without @absent, which is drawn elsewhere while it moves. */
void muster_tokens_paint_except (const MusterState *state, const MusterAudience *audience,
                                 MusterPieceId absent, cairo_t *cr, const MusterGrid *grid,
                                 MusterLook look);

/* Returns: "198", or for what would not fit on a token "12k" */
MusterNumber muster_token_format_strength (gint64 strength);

G_END_DECLS
