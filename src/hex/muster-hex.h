/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>
#include <stdlib.h>

G_BEGIN_DECLS

/* Anticlockwise, which is also the order in which equal choices are settled. */
typedef enum {
  MUSTER_DIRECTION_E,
  MUSTER_DIRECTION_NE,
  MUSTER_DIRECTION_NW,
  MUSTER_DIRECTION_W,
  MUSTER_DIRECTION_SW,
  MUSTER_DIRECTION_SE,
} MusterDirection;

#define MUSTER_N_DIRECTIONS 6
#define MUSTER_TYPE_DIRECTION (muster_direction_get_type ())
GType muster_direction_get_type (void);
const char *muster_direction_label (MusterDirection direction); /* "north-east" */

/* Turns by sixths of a circle, anticlockwise, from -6 up. */
static inline MusterDirection
muster_direction_turn (MusterDirection direction, int sixths)
{
  return (direction + MUSTER_N_DIRECTIONS + sixths) % MUSTER_N_DIRECTIONS;
}

/* A pointed-top hex in axial coordinates: @r is the row, and @q grows eastwards along it. In these,
 * steps and distances are the same on odd and even rows. */
typedef struct {
  gint16 q;
  gint16 r;
} MusterHex;

/* A hex that is on no map. */
#define MUSTER_NOWHERE ((MusterHex){ -9999, -9999 })

/* Columns and rows count from 0. */
static inline MusterHex
muster_hex_at (int column, int row)
{
  return (MusterHex){ column - (row >> 1), row };
}

static inline int
muster_hex_column (MusterHex hex)
{
  return hex.q + (hex.r >> 1);
}

static inline gboolean
muster_hex_equal (MusterHex a, MusterHex b)
{
  return a.q == b.q && a.r == b.r;
}

static inline MusterHex
muster_hex_step (MusterHex hex, MusterDirection direction)
{
  static const MusterHex steps[] = {
    { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, 0 }, { -1, 1 }, { 0, 1 }
  };

  return (MusterHex){ hex.q + steps[direction].q, hex.r + steps[direction].r };
}

static inline int
muster_hex_distance (MusterHex a, MusterHex b)
{
  int q = a.q - b.q;
  int r = a.r - b.r;

  return (abs (q) + abs (r) + abs (q + r)) >> 1;
}

/* Returns: the direction that points most nearly from @from to @to */
MusterDirection muster_hex_direction (MusterHex from, MusterHex to);

/* Whether the straight line between two centres enters @hex. Touching it is not entering. */
gboolean muster_hex_is_crossed (MusterHex hex, MusterHex from, MusterHex to);

typedef struct {
  char text[12];
} MusterHexName;

/* Returned by value, to stand in a call: `g_print ("%s", muster_hex_name (hex).text)`. */
MusterHexName muster_hex_name (MusterHex hex);

/* Takes "C3" or "aa12", for any hex of the largest map. */
gboolean muster_hex_parse (const char *text, MusterHex *hex, GError **error);

G_END_DECLS
