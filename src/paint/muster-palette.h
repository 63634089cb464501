/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  MUSTER_LOOK_LIGHT = 0,
  MUSTER_LOOK_DARK = 1 << 0,
  MUSTER_LOOK_CONTRAST = 1 << 1,   /* with either of those */
  MUSTER_LOOK_INK_SAVING = 1 << 2, /* dark lines on bare paper */
} MusterLook;

typedef guint32 MusterColour; /* 0xRRGGBB */

#define MUSTER_WHITE 0xffffff
#define MUSTER_BLACK 0x000000
#define MUSTER_SLATE 0x1f2128 /* of plates and labels on the map */

/* Makes @colour the source of @cr. */
void muster_colour_use (cairo_t *cr, MusterColour colour, double alpha);

/* Returns: @from, taken @share (0 to 1) of the way to @to */
MusterColour muster_colour_mix (MusterColour from, MusterColour to, double share);

/* Each side has a colour and a shape, so that neither need be seen to tell it from the others.
 * White text can be read on the colour. */
MusterColour muster_side_colour (int side, MusterLook look);
const char *muster_side_shape_label (int side); /* "red square" */

/* Adds the side's shape to the path, about @radius from its centre. */
void muster_side_trace (cairo_t *cr, int side, double x, double y, double radius);

void muster_trace_rounded (cairo_t *cr, double x, double y, double width, double height,
                           double radius);
void muster_trace_circle (cairo_t *cr, double x, double y, double radius);
void muster_trace_star (cairo_t *cr, int n_points, double x, double y, double outer, double inner);

/* As their namesakes in Cairo, in a colour. */
void muster_fill (cairo_t *cr, MusterColour colour, double alpha);
void muster_stroke (cairo_t *cr, MusterColour colour, double alpha, double width);
void muster_stroke_preserve (cairo_t *cr, MusterColour colour, double alpha, double width);

G_END_DECLS
