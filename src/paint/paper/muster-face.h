/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/muster-palette.h"
#include "paint/paper/muster-passage.h"

G_BEGIN_DECLS

#define MUSTER_INCH 72.0
#define MUSTER_MM (MUSTER_INCH / 25.4)
#define MUSTER_NO_COLOUR G_MAXUINT32

/* A printed face: a page, a card, or a part of one. It is a list of marks, in points. Once it is
 * filled in, it may be shared, and drawn by any thread on any surface. */
typedef struct _MusterFace MusterFace;

typedef struct {
  MusterColour fill; /* either may be MUSTER_NO_COLOUR */
  MusterColour stroke;
  double line_width;
  double radius;
} MusterBoxStyle;

typedef struct {
  MusterColour colour;
  double width;
  double dash; /* the length of a dash and its gap; 0 for a solid line */
} MusterStroke;

typedef void (*MusterPaintFunc) (cairo_t *cr, gconstpointer data);

MusterFace *muster_face_new (double width, double height);
MusterFace *muster_face_ref (MusterFace *self);
void muster_face_unref (MusterFace *self);

/* Returns: (transfer full) (element-type MusterFace) */
GPtrArray *muster_face_array_new (void);

double muster_face_get_width (const MusterFace *self);
double muster_face_get_height (const MusterFace *self);

/* @x, @y: the top left corner. The text is copied. */
void muster_face_add_text (MusterFace *self, const MusterPassage *passage, double x, double y,
                           MusterColour colour);

/* Sets the text across @box, halfway down it. */
void muster_face_add_label (MusterFace *self, MusterPassage passage, cairo_rectangle_t box,
                            MusterColour colour);
void muster_face_add_box (MusterFace *self, cairo_rectangle_t box, MusterBoxStyle style);
void muster_face_add_line (MusterFace *self, double x, double y, double to_x, double to_y,
                           MusterStroke stroke);
void muster_face_add_face (MusterFace *self, MusterFace *child, double x, double y, double scale);

/* Has @paint draw with its origin at @x, @y. The @size bytes at @data are copied, but whatever
 * they point to must outlive the face. */
void muster_face_add_painting (MusterFace *self, double x, double y, MusterPaintFunc paint,
                               gconstpointer data, gsize size);

void muster_face_draw (const MusterFace *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterFace, muster_face_unref)

G_END_DECLS
