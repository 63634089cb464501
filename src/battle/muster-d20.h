/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The reasons for advantage and for disadvantage. */
typedef enum {
  MUSTER_EDGE_GM_FAVOURS = 1 << 0,
  MUSTER_EDGE_HIGH_GROUND = 1 << 1,
  MUSTER_EDGE_FLANKED = 1 << 2,
  MUSTER_EDGE_SKIRMISH = 1 << 3,
  MUSTER_EDGE_BRACED = 1 << 4, /* Defend, on a Dexterity save */

  MUSTER_EDGE_GM_HINDERS = 1 << 8,
  MUSTER_EDGE_DEFENDED = 1 << 9,
  MUSTER_EDGE_RAMPART = 1 << 10,
  MUSTER_EDGE_LONG_RANGE = 1 << 11,
  MUSTER_EDGE_ENGAGED = 1 << 12,
  MUSTER_EDGE_FOREST = 1 << 13,
  MUSTER_EDGE_SUPPORTED = 1 << 14,
  MUSTER_EDGE_CLOSE = 1 << 15,
} MusterEdges;

#define MUSTER_TYPE_EDGES (muster_edges_get_type ())
GType muster_edges_get_type (void);

/* Returns: 1 for advantage, -1 for disadvantage, 0 for neither or both */
static inline int
muster_edges_net (MusterEdges edges)
{
  return (edges % MUSTER_EDGE_GM_HINDERS != 0) - (edges >= MUSTER_EDGE_GM_HINDERS);
}

/* Returns: (transfer full): a phrase for each: "Disadvantage: the target is defending" */
GStrv muster_edges_describe (MusterEdges edges);

/* A d20 roll: first its modifiers, and once rolled its faces. */
typedef struct {
  gint64 bonus;
  int gm_bonus;
  MusterEdges edges;
  int face;  /* the one that counts; 0 if it was not rolled */
  int spare; /* the other one, with advantage or disadvantage; else 0 */
  gboolean typed;
} MusterD20;

static inline gint64
muster_d20_total (const MusterD20 *self)
{
  return self->face + self->bonus + self->gm_bonus;
}

/* Returns: in how many of the 400 falls of two d20 the face that counts is @face or more */
static inline int
muster_d20_ways_at_least (MusterEdges edges, gint64 face)
{
  int good = CLAMP (21 - face, 0, 20);

  return 20 * good + muster_edges_net (edges) * good * (20 - good);
}

#define MUSTER_D20_WAYS 400

/* Returns: the chance that the total of @attack passes that of @defence by @margin or more */
double muster_d20_get_contest_chance (const MusterD20 *attack, const MusterD20 *defence,
                                      int margin);

/* Returns: (transfer full): "d20 + 9", or once rolled "14 + 9 = 23" */
char *muster_d20_format (const MusterD20 *self);

G_END_DECLS
