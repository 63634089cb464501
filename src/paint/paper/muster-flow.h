/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-livery.h"

G_BEGIN_DECLS

typedef struct _MusterFlow MusterFlow;

/* Gives @flow a fresh face to go on with, through muster_flow_enter(). */
typedef void (*MusterTurnFunc) (MusterFlow *flow, gpointer data);

/* Text that runs down a column, and on to another card or page when that is full. */
struct _MusterFlow {
  MusterLivery livery;
  double size;         /* of the type */
  MusterTurnFunc turn; /* (nullable): the column then has no end */
  gpointer data;

  MusterFace *face; /* (unowned) */
  cairo_rectangle_t column;
  double y;
  const char *heading; /* (nullable): repeated after each turn */
  gboolean heading_due;
};

/* One of the texts of a row. */
typedef struct {
  MusterPassage passage;
  double x; /* from the left of the column */
  MusterColour colour;
} MusterFlowCell;

void muster_flow_enter (MusterFlow *self, MusterFace *face, cairo_rectangle_t column);
double muster_flow_get_room (const MusterFlow *self);

/* @title: (nullable): is borrowed, and set only when something follows it */
void muster_flow_begin_section (MusterFlow *self, const char *title);

/* Turns unless there is room for @height, and sets a heading that is due. Does not move down. */
void muster_flow_reserve (MusterFlow *self, double height);

/* Returns: a cell of body text that is as wide as the column */
MusterFlowCell muster_flow_make_cell (const MusterFlow *self, const char *text);

/* A row stays together unless it is many lines high.
 *
 * @shade: behind the row, or MUSTER_NO_COLOUR */
void muster_flow_add_row (MusterFlow *self, const MusterFlowCell *cells, guint n_cells,
                          MusterColour shade);

/* @lead in bold and @text after it, with @value at the right. Any may be "". */
void muster_flow_add_line (MusterFlow *self, const char *lead, const char *text, const char *value);
void muster_flow_add_remark (MusterFlow *self, const char *text);

/* @rows: (element-type GStrv): all of one length, the headings first */
void muster_flow_add_table (MusterFlow *self, const GPtrArray *rows);

G_END_DECLS
