/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The ladder's rungs run from -MUSTER_TOP_RUNG to MUSTER_TOP_RUNG, with Typical at 0. */
#define MUSTER_TOP_RUNG 4
#define MUSTER_MAX_MORALE 10

typedef struct {
  char *reason;
  int shift; /* rungs */
} MusterFactor;

/* Returns: the rung that @shift leads to from @rung, stopping at the ends */
int muster_rung_shift (int rung, int shift);
const char *muster_rung_label (int rung); /* "Stalwart" */

/* Returns: the rung's value plus @modifier, kept within the limits of morale */
static inline int
muster_rung_morale (int rung, int modifier)
{
  static const int values[] = { -10, -8, -4, -2, 0, 2, 4, 8, 10 };
  int morale = values[rung + MUSTER_TOP_RUNG] + modifier;

  return CLAMP (morale, -MUSTER_MAX_MORALE, MUSTER_MAX_MORALE);
}

/* The factors that the source lists. */
guint muster_usual_factor_count (void);
const char *muster_usual_factor_get (guint index, int *shift);

/* Whether @factor is the usual one at @index, in English or as translated. */
gboolean muster_factor_is_usual (const MusterFactor *factor, guint index);

/* That of the factor which a roster's Morale column gives. */
extern const char muster_roster_reason[];

/* Muster's own reasons are kept in English, so that a file is the same in every language.
 *
 * Returns: one of those translated, and any other @reason as it is */
const char *muster_reason_label (const char *reason);

G_END_DECLS
