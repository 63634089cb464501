/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-text.h"
#include "dice/muster-odds.h"
#include "paint/muster-palette.h"

G_BEGIN_DECLS

/* Returns: "38%", "2.5%" or "<0.1%": never 0% or 100% for what is not certain */
MusterNumber muster_percent (double chance);

/* Returns: (transfer full): "38% ± 3.0%" */
char *muster_percent_with_margin (double chance, double margin);

typedef struct {
  gint64 low;
  gint64 high;
  double chance;
  double at_least; /* the chance of @low or more */
} MusterBar;

/* A distribution in few enough bars to draw. Where it is wide, each bar takes several values, and
 * the tails that would not show are left out. */
typedef struct {
  double mean;
  double tallest;
  guint n_bars;
  MusterBar bars[];
} MusterHistogram;

/* Returns: (transfer full): one to @max_bars bars */
MusterHistogram *muster_histogram_new (const MusterOdds *odds, guint max_bars);
void muster_histogram_free (MusterHistogram *self);

/* Returns: (nullable): the bar that holds @value */
const MusterBar *muster_histogram_find (const MusterHistogram *self, gint64 value);

/* Returns: the bar at @share (0 to 1) of the width */
const MusterBar *muster_histogram_pick (const MusterHistogram *self, double share);

/* @marked: (nullable): a bar to stand out */
void muster_histogram_paint (const MusterHistogram *self, cairo_t *cr, double width, double height,
                             const MusterBar *marked, MusterLook look);

/* One chance as a level bar, with whiskers for its margin of error. */
typedef struct {
  double chance;
  double margin;
  int side; /* whose colour it takes; negative for none */
} MusterGauge;

void muster_gauge_paint (const MusterGauge *self, cairo_t *cr, double width, double height,
                         MusterLook look);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterHistogram, muster_histogram_free)

G_END_DECLS
