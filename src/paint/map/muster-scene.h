/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/map/muster-ground.h"
#include "paint/map/muster-token.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_MARK_REACH = 1 << 0,
  MUSTER_MARK_DASH = 1 << 1,
  MUSTER_MARK_TARGET = 1 << 2,
  MUSTER_MARK_SELECTED = 1 << 3,
  MUSTER_MARK_ACTING = 1 << 4,
} MusterMark;

/* Says that what is drawn for @hex is out of date, and whether that includes its ground. With
 * MUSTER_NOWHERE it is every hex. */
typedef void (*MusterDamageFunc) (MusterHex hex, gboolean ground, gpointer data);

/* All that lies still on a map: ground, marks and resting tokens. It tells what each change makes
 * out of date. Read the members freely, and change them only through the functions. */
typedef struct {
  MusterState *state; /* (nullable) */
  MusterGround ground;
  MusterAudience audience;
  MusterPieceId selected;
  MusterPieceId absent; /* its token is drawn elsewhere while it moves */
  guint8 *marks;        /* MusterMark, by muster_map_index() */
  MusterDamageFunc damage;
  gpointer data;
} MusterScene;

void muster_scene_init (MusterScene *self, MusterDamageFunc damage, gpointer data);
void muster_scene_clear (MusterScene *self);

/* @state (nullable) is copied. Returns: whether the map is now of another size */
gboolean muster_scene_set_state (MusterScene *self, const MusterState *state);
void muster_scene_set_audience (MusterScene *self, const MusterAudience *audience);
void muster_scene_set_look (MusterScene *self, MusterLook look);
void muster_scene_set_picture (MusterScene *self, MusterPicture *picture,
                               const MusterBackdrop *backdrop);
void muster_scene_set_selected (MusterScene *self, MusterPieceId id);
void muster_scene_set_absent (MusterScene *self, MusterPieceId id);

/* Puts @mark on @hexes (nullable) (element-type MusterHex), and takes it off all others. */
void muster_scene_set_marks (MusterScene *self, MusterMark mark, const GArray *hexes);

/* Whether @id, which may be any number, is a piece that the audience sees, on the map or not. */
gboolean muster_scene_shows (const MusterScene *self, MusterPieceId id);

/* Paints what lies over the ground: the marks, then the tokens. */
void muster_scene_paint (const MusterScene *self, cairo_t *cr, const MusterGrid *grid);

G_END_DECLS
