/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-entry.h"

G_BEGIN_DECLS

/* The GM's own map picture, and how the grid lies over it. */
typedef struct {
  char *hash;        /* SHA-256 of its bytes, in hexadecimal; NULL for no picture */
  double hex_width;  /* the picture's pixels from one hex's centre to its eastern neighbour's */
  double row_height; /* and from one row to the next */
  double x;          /* the pixel at the centre of A1 */
  double y;
} MusterBackdrop;

/* All that is stored of a battle, as a value that another thread may be handed. */
typedef struct {
  char *name;
  MusterState *setup;
  GPtrArray *entries; /* (element-type MusterEntry) */
  guint position;     /* the entries from here on are undone */
  guint table_sides;  /* bits: the sides that roll real dice */
  GStrv table_heroes; /* the names of heroes who do */
  MusterBackdrop backdrop;
} MusterChronicle;

/* @setup: (transfer full) */
MusterChronicle *muster_chronicle_new (const char *name, MusterState *setup);
void muster_chronicle_free (MusterChronicle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterChronicle, muster_chronicle_free)

G_END_DECLS
