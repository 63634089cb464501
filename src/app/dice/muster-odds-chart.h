/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/muster-chart.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ODDS_CHART (muster_odds_chart_get_type ())

/* As many as can be told apart in a side panel. */
#define MUSTER_ODDS_CHART_BARS 60

/* A histogram with its ends and its mean below it. Pointing at a bar gives its chance. */
G_DECLARE_FINAL_TYPE (MusterOddsChart, muster_odds_chart, MUSTER, ODDS_CHART, GtkWidget)

/* @histogram: (transfer full) (nullable) */
void muster_odds_chart_set_histogram (MusterOddsChart *self, MusterHistogram *histogram);

/* Makes the bar of @value stand out, in this histogram and the next, until it is unmarked. */
void muster_odds_chart_mark (MusterOddsChart *self, gint64 value);
void muster_odds_chart_unmark (MusterOddsChart *self);

G_END_DECLS
