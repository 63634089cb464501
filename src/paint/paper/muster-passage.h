/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

typedef enum {
  MUSTER_FONT_BODY,
  MUSTER_FONT_BOLD,
  MUSTER_FONT_TITLE,
  MUSTER_FONT_ITALIC,
} MusterFont;

/* Plain text, and how it is set. Nothing is hinted, so it takes the same room on screen and on
 * paper, and in any thread. */
typedef struct {
  const char *text;
  MusterFont font;
  double size;
  double width; /* it wraps at this; with 0 it never does, and is aligned about a point */
  PangoAlignment align;
  guint n_bold; /* bytes at the start */
} MusterPassage;

typedef struct {
  double width;
  double height;
  guint n_lines;
} MusterExtent;

MusterExtent muster_passage_measure (const MusterPassage *self);
void muster_passage_draw (const MusterPassage *self, cairo_t *cr, double x, double y);

/* Lowers the size until the text takes no more than @n_lines, but not below @least.
 *
 * Returns: whether it now fits */
gboolean muster_passage_shrink (MusterPassage *self, guint n_lines, double least);

/* Returns: (transfer full): the text, cut short with an ellipsis if it takes over @n_lines */
char *muster_passage_abridge (const MusterPassage *self, guint n_lines);

/* Returns: (transfer full) (element-type utf8): the text, line by line */
GPtrArray *muster_passage_split (const MusterPassage *self);

G_END_DECLS
