/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"
#include "paint/paper/muster-face.h"

G_BEGIN_DECLS

#define MUSTER_NO_SIDE (-1)

/* The colours and ornaments that one side's paper is dressed in. */
typedef struct {
  int side; /* or MUSTER_NO_SIDE */
  MusterLook look;
  MusterColour accent;
  MusterColour on_banner;
  MusterColour text;
  MusterColour muted;
  MusterColour rule;
  MusterColour tint; /* these two are MUSTER_NO_COLOUR where ink is saved */
  MusterColour ground;
} MusterLivery;

MusterLivery muster_livery_for_side (int side, gboolean save_ink);

/* A band for a title in the on_banner colour. @open leaves its lower corners square. */
void muster_livery_add_banner (const MusterLivery *self, MusterFace *face, cairo_rectangle_t box,
                               gboolean open);

/* The side's shape with @emblem on it, to stand on a banner. @x, @y is its centre. */
void muster_livery_add_badge (const MusterLivery *self, MusterFace *face, MusterEmblem emblem,
                              double x, double y, double size);

/* The same to stand on the page. */
void muster_livery_add_icon (const MusterLivery *self, MusterFace *face, MusterEmblem emblem,
                             double x, double y, double size);

G_END_DECLS
