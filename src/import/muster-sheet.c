/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/muster-sheet.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "import/prose/muster-pattern.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define HEADER_SEARCH_BYTES 32768
#define MAX_CELLS MUSTER_MAX_JSON_VALUES

typedef struct {
  MusterSheet *sheet;
  MusterRow row;
  gboolean row_has_text;
  gboolean after_return;
} Parse;

/* Whether a spreadsheet would run @text, were it not behind an apostrophe. */
static gboolean
is_formula (const char *text)
{
  text += strspn (text, "' ");
  return *text && strchr ("=+-@\t\r\n", *text);
}

static char *
strip_spaces (char *text)
{
  char *end;

  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  end = strchr (text, '\0');
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return text;
}

static void
on_cell (void *data, size_t length, void *user_data)
{
  Parse *parse = user_data;
  char *cell;

  if (parse->sheet->cells->len > MAX_CELLS)
    return;
  cell = g_string_chunk_insert_len (parse->sheet->strings, data ? data : "", (gssize) length);
  /* The search for the header may cut its last cell within a character. */
  cell = g_utf8_validate (cell, -1, NULL) ? strip_spaces (cell) : strchr (cell, '\0');
  if (*cell == '\'' && is_formula (cell))
    cell++;
  g_ptr_array_add (parse->sheet->cells, cell);
  parse->row.n_cells++;
  parse->row_has_text |= *cell != '\0';
}

static void
on_row_end (int terminator, void *user_data)
{
  Parse *parse = user_data;
  gboolean ends_crlf = terminator == '\n' && parse->after_return && parse->row.n_cells == 0;

  parse->after_return = terminator == '\r';
  if (ends_crlf)
    return;
  if (parse->row_has_text)
    g_array_append_val (parse->sheet->rows, parse->row);
  else
    g_ptr_array_set_size (parse->sheet->cells, (int) parse->row.first);
  parse->row = (MusterRow){ parse->row.number + 1, parse->sheet->cells->len, 0 };
  parse->row_has_text = FALSE;
}

static MusterSheet *
split (const char *text, gsize length, char separator, GError **error)
{
  MusterSheet *self = g_new (MusterSheet, 1);
  Parse parse = { self, { .number = 1 } };
  struct csv_parser parser;

  self->rows = g_array_new (FALSE, FALSE, sizeof (MusterRow));
  self->cells = g_ptr_array_new ();
  self->strings = g_string_chunk_new (4096);

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, length + 1);
  csv_parse (&parser, text, length, on_cell, on_row_end, &parse);

  /* A stray quote within a cell is text, but one that is never closed swallows the rows below. */
  csv_set_opts (&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini (&parser, on_cell, on_row_end, &parse) != 0)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("Row %u: a quotation mark is never closed. Close it or remove it."),
                 parse.row.number);
  else if (self->cells->len > MAX_CELLS)
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("The sheet is over the limit of %d cells. Split it."), MAX_CELLS);
  csv_free (&parser);
  return self;
}

static int
find_header (const char *text, gsize length, char separator, MusterHeaderFunc is_header)
{
  g_autoptr (MusterSheet) top = split (text, MIN (length, HEADER_SEARCH_BYTES), separator, NULL);

  for (guint row = 0; row < top->rows->len; row++) {
    g_auto (GStrv) keys = muster_sheet_dup_keys (top, row);

    if (is_header ((const char *const *) keys))
      return (int) row;
  }
  return -1;
}

MusterSheet *
muster_sheet_read (const char *text, gsize length, MusterHeaderFunc is_header, GError **error)
{
  const gsize mark = strlen (BYTE_ORDER_MARK);

  if (length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0) {
    text += mark;
    length -= mark;
  }

  for (const char *separator = ",;\t"; *separator; separator++) {
    int header = find_header (text, length, *separator, is_header);
    g_autoptr (MusterSheet) self = NULL;
    GError *fault = NULL;

    if (header < 0)
      continue;
    self = split (text, length, *separator, &fault);
    if (fault) {
      g_propagate_error (error, fault);
      return NULL;
    }
    g_array_remove_range (self->rows, 0, header);
    return g_steal_pointer (&self);
  }
  return NULL;
}

gboolean
muster_sheet_detect (GBytes *bytes, MusterHeaderFunc is_header)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterSheet) top =
      text ? muster_sheet_read (text, MIN (length, HEADER_SEARCH_BYTES), is_header, &error) : NULL;

  return top || error;
}

void
muster_sheet_free (MusterSheet *self)
{
  g_array_unref (self->rows);
  g_ptr_array_unref (self->cells);
  g_string_chunk_free (self->strings);
  g_free (self);
}

const char *
muster_sheet_get (const MusterSheet *self, guint row, int column)
{
  const MusterRow *cells = &g_array_index (self->rows, MusterRow, row);

  if (column < 0 || (guint) column >= cells->n_cells)
    return "";
  return self->cells->pdata[cells->first + column];
}

GStrv
muster_sheet_dup_keys (const MusterSheet *self, guint row)
{
  guint n_cells = g_array_index (self->rows, MusterRow, row).n_cells;
  GStrv keys = g_new0 (char *, n_cells + 1);

  for (guint i = 0; i < n_cells; i++) {
    GString *key = g_string_new (NULL);

    for (const char *p = muster_sheet_get (self, row, (int) i); *p && *p != '('; p++)
      if (g_ascii_isalnum (*p))
        g_string_append_c (key, g_ascii_tolower (*p));
    keys[i] = g_string_free (key, FALSE);
  }
  return keys;
}

int
muster_sheet_find_column (const char *const *keys, const char *names)
{
  g_auto (GStrv) wanted = g_strsplit (names, " ", -1);

  for (guint name = 0; wanted[name]; name++)
    for (int column = 0; keys[column]; column++)
      if (g_str_equal (keys[column], wanted[name]))
        return column;
  return -1;
}

gboolean
muster_sheet_is_total (const char *cell)
{
  MUSTER_PATTERN (total, "^(?:grand |sub-?)?(?:totals?|sum)[ :]*$");

  return muster_pattern_test (&total, cell);
}

void
muster_sheet_write_text (GString *sheet, const char *text)
{
  g_autofree char *safe = g_strconcat (is_formula (text) ? "'" : "", text, NULL);
  gsize length = strlen (safe);
  gsize start = sheet->len;

  if (!strpbrk (safe, ",;\t\"\r\n")) {
    g_string_append (sheet, safe);
    return;
  }
  g_string_set_size (sheet, start + csv_write (NULL, 0, safe, length));
  csv_write (sheet->str + start, sheet->len - start, safe, length);
}
