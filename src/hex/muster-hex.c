/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-hex.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

#define N_LETTERS 26

G_DEFINE_ENUM_TYPE (MusterDirection, muster_direction,
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_E, "E"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_NE, "NE"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_NW, "NW"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_W, "W"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_SW, "SW"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DIRECTION_SE, "SE"))

const char *
muster_direction_label (MusterDirection direction)
{
  static const char *const labels[] = { N_ ("east"), N_ ("north-east"), N_ ("north-west"),
                                        N_ ("west"), N_ ("south-west"), N_ ("south-east") };

  return _ (labels[direction]);
}

MusterDirection
muster_hex_direction (MusterHex from, MusterHex to)
{
  int q = to.q - from.q;
  int r = to.r - from.r;
  /* How far the line runs along each direction. */
  const int runs[] = { 2 * q + r, q - r, -q - 2 * r, -2 * q - r, r - q, q + 2 * r };
  int best = G_MININT;

  /* A run and its direction as one number, so that the longest is found without a branch. */
  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++)
    best = MAX (best, 8 * runs[direction] + 7 - direction);
  return 7 - (best & 7);
}

typedef struct {
  int above;
  int below; /* positive */
} Fraction;

static gboolean
is_less (Fraction a, Fraction b)
{
  return a.above * b.below < b.above * a.below;
}

/* Narrows the stretch from @enter to @leave to where |@start + t × @run| < 1. */
static gboolean
clip (int start, int run, Fraction *enter, Fraction *leave)
{
  int offset = run < 0 ? start : -start;
  Fraction first = { offset - 1, ABS (run) };
  Fraction last = { offset + 1, ABS (run) };

  if (run == 0)
    return start == 0;

  if (is_less (*enter, first))
    *enter = first;
  if (is_less (last, *leave))
    *leave = last;
  return is_less (*enter, *leave);
}

/* A hex is where three open strips meet, one for each pair of its edges. Fractions keep a line
 * along an edge exactly on it. */
gboolean
muster_hex_is_crossed (MusterHex hex, MusterHex from, MusterHex to)
{
  int q = from.q - hex.q;
  int r = from.r - hex.r;
  int run_q = to.q - from.q;
  int run_r = to.r - from.r;
  Fraction enter = { 0, 1 };
  Fraction leave = { 1, 1 };

  return clip (q - r, run_q - run_r, &enter, &leave) &&
         clip (q + 2 * r, run_q + 2 * run_r, &enter, &leave) &&
         clip (2 * q + r, 2 * run_q + run_r, &enter, &leave);
}

MusterHexName
muster_hex_name (MusterHex hex)
{
  int column = muster_hex_column (hex);
  MusterHexName name = { "–" };
  char *end = name.text;

  if (column < 0 || column >= MUSTER_MAX_MAP_SIDE || hex.r < 0)
    return name;

  if (column >= N_LETTERS)
    *end++ = 'A' + column / N_LETTERS - 1;
  g_snprintf (end, sizeof name.text - 1, "%c%d", 'A' + column % N_LETTERS, hex.r + 1);
  return name;
}

gboolean
muster_hex_parse (const char *text, MusterHex *hex, GError **error)
{
  const char *digits = text;
  int column = 0;
  guint64 row = 0;

  for (; g_ascii_isalpha (*digits) && column <= MUSTER_MAX_MAP_SIDE; digits++)
    column = column * N_LETTERS + g_ascii_toupper (*digits) - 'A' + 1;

  if (column < 1 || column > MUSTER_MAX_MAP_SIDE ||
      !g_ascii_string_to_unsigned (digits, 10, 1, MUSTER_MAX_MAP_SIDE, &row, NULL)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("“%s” is not a hex. Give its column and row, such as C3, on a map of at most "
                    "%d × %d hexes."),
                 text, MUSTER_MAX_MAP_SIDE, MUSTER_MAX_MAP_SIDE);
    return FALSE;
  }

  *hex = muster_hex_at (column - 1, row - 1);
  return TRUE;
}
