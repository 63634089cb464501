/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-face.h"

typedef enum {
  MARK_TEXT,
  MARK_BOX,
  MARK_LINE,
  MARK_FACE,
  MARK_PAINTING,
} MarkKind;

typedef struct {
  MarkKind kind;
  double x;
  double y;
  union {
    struct {
      MusterPassage passage;
      MusterColour colour;
    } text;
    struct {
      double width;
      double height;
      MusterBoxStyle style;
    } box;
    struct {
      double x;
      double y;
      MusterStroke stroke;
    } line;
    struct {
      MusterFace *face;
      double scale;
    } child;
    struct {
      MusterPaintFunc paint;
      gpointer data;
    } painting;
  };
} Mark;

struct _MusterFace {
  double width;
  double height;
  GArray *marks;
};

static void
mark_clear (gpointer data)
{
  Mark *mark = data;

  if (mark->kind == MARK_TEXT)
    g_free ((char *) mark->text.passage.text);
  else if (mark->kind == MARK_FACE)
    muster_face_unref (mark->child.face);
  else if (mark->kind == MARK_PAINTING)
    g_free (mark->painting.data);
}

static void
face_clear (gpointer data)
{
  MusterFace *self = data;

  g_array_unref (self->marks);
}

MusterFace *
muster_face_new (double width, double height)
{
  MusterFace *self = g_atomic_rc_box_new0 (MusterFace);

  self->width = width;
  self->height = height;
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, mark_clear);
  return self;
}

MusterFace *
muster_face_ref (MusterFace *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
muster_face_unref (MusterFace *self)
{
  g_atomic_rc_box_release_full (self, face_clear);
}

GPtrArray *
muster_face_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) muster_face_unref);
}

double
muster_face_get_width (const MusterFace *self)
{
  return self->width;
}

double
muster_face_get_height (const MusterFace *self)
{
  return self->height;
}

void
muster_face_add_text (MusterFace *self, const MusterPassage *passage, double x, double y,
                      MusterColour colour)
{
  Mark mark = { MARK_TEXT, x, y, .text = { *passage, colour } };

  if (*passage->text == '\0')
    return;
  mark.text.passage.text = g_strdup (passage->text);
  g_array_append_val (self->marks, mark);
}

void
muster_face_add_label (MusterFace *self, MusterPassage passage, cairo_rectangle_t box,
                       MusterColour colour)
{
  double height;

  passage.width = box.width;
  height = muster_passage_measure (&passage).height;
  muster_face_add_text (self, &passage, box.x, box.y + (box.height - height) / 2, colour);
}

void
muster_face_add_box (MusterFace *self, cairo_rectangle_t box, MusterBoxStyle style)
{
  Mark mark = { MARK_BOX, box.x, box.y, .box = { box.width, box.height, style } };

  g_array_append_val (self->marks, mark);
}

void
muster_face_add_line (MusterFace *self, double x, double y, double to_x, double to_y,
                      MusterStroke stroke)
{
  Mark mark = { MARK_LINE, x, y, .line = { to_x, to_y, stroke } };

  g_array_append_val (self->marks, mark);
}

void
muster_face_add_face (MusterFace *self, MusterFace *child, double x, double y, double scale)
{
  Mark mark = { MARK_FACE, x, y, .child = { muster_face_ref (child), scale } };

  g_array_append_val (self->marks, mark);
}

void
muster_face_add_painting (MusterFace *self, double x, double y, MusterPaintFunc paint,
                          gconstpointer data, gsize size)
{
  Mark mark = { MARK_PAINTING, x, y, .painting = { paint, g_memdup2 (data, size) } };

  g_array_append_val (self->marks, mark);
}

static void
draw_box (const Mark *mark, cairo_t *cr)
{
  const MusterBoxStyle *style = &mark->box.style;

  if (style->radius > 0)
    muster_trace_rounded (cr, mark->x, mark->y, mark->box.width, mark->box.height, style->radius);
  else
    cairo_rectangle (cr, mark->x, mark->y, mark->box.width, mark->box.height);

  if (style->fill != MUSTER_NO_COLOUR) {
    muster_colour_use (cr, style->fill, 1);
    cairo_fill_preserve (cr);
  }
  if (style->stroke != MUSTER_NO_COLOUR) {
    muster_colour_use (cr, style->stroke, 1);
    cairo_set_line_width (cr, style->line_width);
    cairo_stroke_preserve (cr);
  }
  cairo_new_path (cr);
}

static void
draw_line (const Mark *mark, cairo_t *cr)
{
  const MusterStroke *stroke = &mark->line.stroke;
  const double dashes[] = { stroke->dash / 3, stroke->dash * 2 / 3 };

  muster_colour_use (cr, stroke->colour, 1);
  cairo_set_line_width (cr, stroke->width);
  cairo_set_dash (cr, dashes, stroke->dash > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_move_to (cr, mark->x, mark->y);
  cairo_line_to (cr, mark->line.x, mark->line.y);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_inset (const Mark *mark, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, mark->x, mark->y);
  if (mark->kind == MARK_FACE) {
    cairo_scale (cr, mark->child.scale, mark->child.scale);
    muster_face_draw (mark->child.face, cr);
  } else {
    mark->painting.paint (cr, mark->painting.data);
  }
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
muster_face_draw (const MusterFace *self, cairo_t *cr)
{
  for (guint i = 0; i < self->marks->len; i++) {
    const Mark *mark = &g_array_index (self->marks, Mark, i);

    switch (mark->kind) {
    case MARK_TEXT:
      muster_colour_use (cr, mark->text.colour, 1);
      muster_passage_draw (&mark->text.passage, cr, mark->x, mark->y);
      break;
    case MARK_BOX:
      draw_box (mark, cr);
      break;
    case MARK_LINE:
      draw_line (mark, cr);
      break;
    case MARK_FACE:
    case MARK_PAINTING:
      draw_inset (mark, cr);
      break;
    }
  }
}
