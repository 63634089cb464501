/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-flow.h"

#include <math.h>

/* Lengths here are in ems. */
#define HEADING_GAP 0.42
#define ROW_PADDING 0.06
#define GUTTER 0.8

#define MAX_LINES_TOGETHER 5

void
muster_flow_enter (MusterFlow *self, MusterFace *face, cairo_rectangle_t column)
{
  self->face = face;
  self->column = column;
  self->y = column.y;
  self->heading_due = self->heading != NULL;
}

double
muster_flow_get_room (const MusterFlow *self)
{
  return self->column.y + self->column.height - self->y;
}

void
muster_flow_begin_section (MusterFlow *self, const char *title)
{
  self->heading = title;
  self->heading_due = title != NULL;
}

static MusterPassage
get_heading (const MusterFlow *self)
{
  return (MusterPassage){ self->heading, MUSTER_FONT_BOLD, self->size, self->column.width };
}

static double
measure_heading (const MusterFlow *self)
{
  MusterPassage heading = get_heading (self);

  if (!self->heading_due)
    return 0;
  return muster_passage_measure (&heading).height + (HEADING_GAP + ROW_PADDING) * self->size;
}

/* The rule runs on from the words, which saves a card a line for every few headings. */
static void
add_heading (MusterFlow *self)
{
  MusterPassage heading = get_heading (self);
  MusterExtent extent = muster_passage_measure (&heading);
  double top = self->y + HEADING_GAP * self->size;
  double middle = top + extent.height * 0.58;
  double start = fmin (extent.width + self->size / 2, self->column.width);

  muster_face_add_text (self->face, &heading, self->column.x, top, self->livery.accent);
  muster_face_add_line (self->face, self->column.x + start, middle,
                        self->column.x + self->column.width, middle,
                        (MusterStroke){ self->livery.accent, 0.5 });
  self->y += measure_heading (self);
  self->heading_due = FALSE;
}

void
muster_flow_reserve (MusterFlow *self, double height)
{
  if (self->turn != NULL && measure_heading (self) + height > muster_flow_get_room (self))
    self->turn (self, self->data);
  if (self->heading_due)
    add_heading (self);
}

MusterFlowCell
muster_flow_make_cell (const MusterFlow *self, const char *text)
{
  return (MusterFlowCell){ { text, MUSTER_FONT_BODY, self->size, self->column.width },
                           0,
                           self->livery.text };
}

static MusterExtent
measure_row (const MusterFlowCell *cells, guint n_cells)
{
  MusterExtent row = { 0 };

  for (guint i = 0; i < n_cells; i++) {
    MusterExtent extent = muster_passage_measure (&cells[i].passage);

    row.height = fmax (row.height, extent.height);
    row.n_lines = MAX (row.n_lines, extent.n_lines);
  }
  return row;
}

static void
place_row (MusterFlow *self, const MusterFlowCell *cells, guint n_cells, MusterColour shade,
           double padding)
{
  double height = measure_row (cells, n_cells).height + 2 * padding;

  muster_flow_reserve (self, height);
  if (shade != MUSTER_NO_COLOUR)
    muster_face_add_box (self->face,
                         (cairo_rectangle_t){ self->column.x, self->y, self->column.width, height },
                         (MusterBoxStyle){ shade, MUSTER_NO_COLOUR });
  for (guint i = 0; i < n_cells; i++)
    muster_face_add_text (self->face, &cells[i].passage, self->column.x + cells[i].x,
                          self->y + padding, cells[i].colour);
  self->y += height;
}

static void
place_row_by_lines (MusterFlow *self, const MusterFlowCell *cells, guint n_cells,
                    MusterColour shade, guint n_lines)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree MusterFlowCell *parts = g_memdup2 (cells, n_cells * sizeof *cells);

  for (guint i = 0; i < n_cells; i++)
    g_ptr_array_add (texts, muster_passage_split (&cells[i].passage));

  for (guint line = 0; line < n_lines; line++) {
    for (guint i = 0; i < n_cells; i++) {
      const GPtrArray *lines = g_ptr_array_index (texts, i);
      MusterPassage *part = &parts[i].passage;

      part->n_bold -= MIN (part->n_bold, line > 0 ? strlen (part->text) : 0);
      part->text = line < lines->len ? g_ptr_array_index (lines, line) : "";
    }
    place_row (self, parts, n_cells, shade, 0);
  }
}

void
muster_flow_add_row (MusterFlow *self, const MusterFlowCell *cells, guint n_cells,
                     MusterColour shade)
{
  guint n_lines = measure_row (cells, n_cells).n_lines;

  if (n_lines > MAX_LINES_TOGETHER)
    place_row_by_lines (self, cells, n_cells, shade, n_lines);
  else
    place_row (self, cells, n_cells, shade, ROW_PADDING * self->size);
}

static double
measure_width (const MusterFlowCell *cell)
{
  return muster_passage_measure (&cell->passage).width;
}

/* Dots that lead the eye along the row just added. */
static void
add_leader (MusterFlow *self, double left_width, double right_width)
{
  double from = self->column.x + left_width + self->size / 2;
  double to = self->column.x + self->column.width - right_width - self->size / 3;
  double y = self->y - self->size * 0.36;

  if (to - from > self->size)
    muster_face_add_line (self->face, from, y, to, y,
                          (MusterStroke){ self->livery.rule, 0.5, 1.8 });
}

/* Side by side if they fit or one is short enough to leave the other room to wrap. */
static void
add_pair (MusterFlow *self, MusterFlowCell left, MusterFlowCell right)
{
  double room = self->column.width - GUTTER * self->size;
  double left_width = measure_width (&left);
  double right_width = measure_width (&right);
  gboolean fits = left_width + right_width <= room;

  if (!fits && fmin (left_width, right_width) > room * 0.45) {
    muster_flow_reserve (self, 2.8 * self->size);
    muster_flow_add_row (self, &left, 1, MUSTER_NO_COLOUR);
    muster_flow_add_row (self, &right, 1, MUSTER_NO_COLOUR);
    return;
  }

  if (!fits && left_width > right_width) {
    left.passage.width = room - right_width;
  } else if (!fits) {
    right.passage.width = room - left_width;
    right.x = self->column.width - right.passage.width;
  }
  muster_flow_add_row (self, (MusterFlowCell[]){ left, right }, 2, MUSTER_NO_COLOUR);
  if (fits)
    add_leader (self, left_width, right_width);
}

void
muster_flow_add_line (MusterFlow *self, const char *lead, const char *text, const char *value)
{
  g_autofree char *words = g_strjoin (*lead != '\0' && *text != '\0' ? " " : "", lead, text, NULL);
  MusterFlowCell left = muster_flow_make_cell (self, words);
  MusterFlowCell right = muster_flow_make_cell (self, value);

  left.passage.n_bold = strlen (lead);
  right.passage.align = PANGO_ALIGN_RIGHT;
  if (*value == '\0')
    muster_flow_add_row (self, &left, 1, MUSTER_NO_COLOUR);
  else
    add_pair (self, left, right);
}

void
muster_flow_add_remark (MusterFlow *self, const char *text)
{
  MusterFlowCell cell = muster_flow_make_cell (self, text);

  cell.colour = self->livery.muted;
  muster_flow_add_row (self, &cell, 1, MUSTER_NO_COLOUR);
}

static const char *
get_entry (const GPtrArray *rows, guint row, guint column)
{
  return row < rows->len ? ((const char **) g_ptr_array_index (rows, row))[column] : "";
}

static MusterFont
get_font (guint row, guint column)
{
  return row == 0 || column == 0 ? MUSTER_FONT_BOLD : MUSTER_FONT_BODY;
}

/* Returns: the sum of @widths */
static double
measure_columns (const MusterFlow *self, const GPtrArray *rows, double *widths, guint n_columns)
{
  double sum = 0;

  for (guint column = 0; column < n_columns; column++) {
    for (guint row = 0; row < rows->len; row++) {
      MusterFlowCell cell = muster_flow_make_cell (self, get_entry (rows, row, column));

      cell.passage.font = get_font (row, column);
      widths[column] = fmax (widths[column], measure_width (&cell));
    }
    sum += widths[column];
  }
  return sum;
}

/* Gutters narrow if that saves the figures from wrapping. Returns: the width of one */
static double
add_gutters (const MusterFlow *self, double *widths, guint n_columns, double *sum)
{
  double spare = (self->column.width - *sum - 0.1) / n_columns;
  double gutter = GUTTER * self->size;

  if (spare > gutter / 4)
    gutter = fmin (gutter, spare);
  for (guint i = 0; i < n_columns; i++)
    widths[i] += gutter;
  *sum += n_columns * gutter;
  return gutter;
}

/* Spare room is shared out. A lack of it is taken from the widest columns, which then wrap. */
static void
fit_columns (double *widths, guint n_columns, double sum, double room)
{
  while (sum > room) {
    double *widest = widths;

    for (guint i = 1; i < n_columns; i++)
      widest = widths[i] > *widest ? &widths[i] : widest;
    *widest -= 1;
    sum -= 1;
  }
  for (guint i = 0; i < n_columns; i++)
    widths[i] += (room - sum) / n_columns;
}

/* A narrow table is cut into lengths that stand side by side. */
void
muster_flow_add_table (MusterFlow *self, const GPtrArray *rows)
{
  guint n_columns = g_strv_length (g_ptr_array_index (rows, 0));
  g_autofree double *widths = g_new0 (double, n_columns);
  double sum = measure_columns (self, rows, widths, n_columns);
  double gutter = add_gutters (self, widths, n_columns, &sum);
  double inset = gutter / 3;
  guint n_folds = (guint) fmax (1, fmin (self->column.width / sum, rows->len / 3.0));
  guint length = (rows->len - 1 + n_folds - 1) / n_folds;
  g_autofree MusterFlowCell *cells = g_new (MusterFlowCell, (gsize) n_folds * n_columns);

  fit_columns (widths, n_columns, sum, self->column.width / n_folds);

  for (guint row = 0; row <= length; row++) {
    double x = 0;

    for (guint i = 0; i < n_folds * n_columns; i++) {
      guint source = row == 0 ? 0 : row + i / n_columns * length;

      cells[i] = muster_flow_make_cell (self, get_entry (rows, source, i % n_columns));
      cells[i].passage.font = get_font (row, i % n_columns);
      cells[i].passage.width = widths[i % n_columns] - 2 * inset;
      cells[i].x = x + inset;
      x += widths[i % n_columns];
    }
    muster_flow_add_row (self, cells, n_folds * n_columns,
                         row % 2 == 0 ? self->livery.tint : MUSTER_NO_COLOUR);
  }
}
