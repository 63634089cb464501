/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct {
  guint number; /* as a spreadsheet counts, from 1 */
  guint first;  /* among the sheet's cells */
  guint n_cells;
} MusterRow;

/* A CSV or TSV sheet, from its header down, without its blank rows. */
typedef struct {
  GArray *rows; /* (element-type MusterRow): the header first */
  GPtrArray *cells;
  GStringChunk *strings;
} MusterSheet;

/* @keys: a row's cells as muster_sheet_dup_keys() gives them. Returns: whether they are a header */
typedef gboolean (*MusterHeaderFunc) (const char *const *keys);

/* Finds the separator, and the header among any title rows. @text must be valid UTF-8.
 *
 * Returns: (transfer full) (nullable): NULL, with no error, if no row is a header */
MusterSheet *muster_sheet_read (const char *text, gsize length, MusterHeaderFunc is_header,
                                GError **error);
void muster_sheet_free (MusterSheet *self);

/* Whether @bytes has such a header, whatever faults may follow it. */
gboolean muster_sheet_detect (GBytes *bytes, MusterHeaderFunc is_header);

/* Returns: a cell without its outer spaces; "" past the row's end, or if @column is -1 */
const char *muster_sheet_get (const MusterSheet *self, guint row, int column);

/* Returns: (transfer full): the row's cells, each in lower case and with only its letters and
 * digits, so that "Hit Points" and "hit_points" are alike */
GStrv muster_sheet_dup_keys (const MusterSheet *self, guint row);

/* @names: keys with spaces between, the best first. Returns: the column of one of them, or -1 */
int muster_sheet_find_column (const char *const *keys, const char *names);

/* Whether @cell is the label of a row of sums. */
gboolean muster_sheet_is_total (const char *cell);

/* Appends a cell, quoted if need be, and never in a form that a spreadsheet takes for a formula. */
void muster_sheet_write_text (GString *sheet, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSheet, muster_sheet_free)

G_END_DECLS
