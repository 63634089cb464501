/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/muster-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#define TAIL 1e-4 /* the chance left out at each end of a wide distribution */
#define MARKER_HEIGHT 6

MusterNumber
muster_percent (double chance)
{
  double percent = 100 * chance;
  gboolean is_certain = chance <= 0 || chance >= 1 - 1e-13;
  gboolean is_near_end = !is_certain && (percent < 9.95 || percent > 99);
  g_autofree char *figure = NULL;
  MusterNumber number;

  if (is_near_end && (percent < 0.1 || percent > 99.9))
    figure = g_strdup_printf ("%s%.1f", percent < 50 ? "<" : ">", CLAMP (percent, 0.1, 99.9));
  else
    figure = g_strdup_printf ("%.*f", is_near_end ? 1 : 0, percent);

  g_snprintf (number.text, sizeof number.text, C_ ("percentage", "%s%%"), figure);
  return number;
}

char *
muster_percent_with_margin (double chance, double margin)
{
  return g_strdup_printf ("%s ± %s", muster_percent (chance).text,
                          muster_percent (MAX (margin, 0.001)).text);
}

/* Returns: the widest step that lands on every possible value: 10 for 1d10 × 10 */
static gint64
find_stride (const MusterOdds *odds)
{
  gint64 stride = 0;

  for (gint64 i = 1; i <= odds->max - odds->min && stride != 1; i++) {
    for (gint64 rest = odds->chances[i] > 0 ? i : 0; rest != 0;) {
      gint64 remainder = stride % rest;

      stride = rest;
      rest = remainder;
    }
  }

  return MAX (stride, 1);
}

MusterHistogram *
muster_histogram_new (const MusterOdds *odds, guint max_bars)
{
  gint64 stride = find_stride (odds);
  gboolean is_wide = (odds->max - odds->min) / stride >= max_bars;
  gint64 first = is_wide ? muster_odds_get_quantile (odds, TAIL) : odds->min;
  gint64 last = is_wide ? muster_odds_get_quantile (odds, 1 - TAIL) : odds->max;
  gint64 width = ((last - first) / stride / max_bars + 1) * stride;
  guint n_bars = (last - first) / width + 1;
  MusterHistogram *self = g_malloc0 (sizeof (MusterHistogram) + n_bars * sizeof (MusterBar));
  double above = muster_odds_get_chance (odds, first + n_bars * width, odds->max);

  self->mean = muster_odds_get_mean (odds);
  self->n_bars = n_bars;
  for (guint i = n_bars; i-- > 0;) {
    gint64 low = first + i * width;
    double chance = muster_odds_get_chance (odds, low, low + width - 1);

    above += chance;
    self->bars[i] = (MusterBar){ low, MIN (low + width - stride, odds->max), chance,
                                 low == odds->min ? 1 : above };
    self->tallest = MAX (self->tallest, chance);
  }

  return self;
}

void
muster_histogram_free (MusterHistogram *self)
{
  g_free (self);
}

const MusterBar *
muster_histogram_find (const MusterHistogram *self, gint64 value)
{
  for (guint i = 0; i < self->n_bars; i++)
    if (value >= self->bars[i].low && value <= self->bars[i].high)
      return &self->bars[i];

  return NULL;
}

const MusterBar *
muster_histogram_pick (const MusterHistogram *self, double share)
{
  return &self->bars[(guint) CLAMP (share * self->n_bars, 0, self->n_bars - 1)];
}

static MusterColour
ink (MusterLook look)
{
  return look & MUSTER_LOOK_DARK ? MUSTER_WHITE : MUSTER_BLACK;
}

static void
trace_marker (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x, y - 1);
  cairo_rel_line_to (cr, -4, 1 - MARKER_HEIGHT);
  cairo_rel_line_to (cr, 8, 0);
  cairo_close_path (cr);
}

void
muster_histogram_paint (const MusterHistogram *self, cairo_t *cr, double width, double height,
                        const MusterBar *marked, MusterLook look)
{
  MusterColour blue = look & MUSTER_LOOK_DARK ? 0x78aeed : 0x1c71d8;
  double faint = look & MUSTER_LOOK_CONTRAST ? 0.7 : 0.4;
  double pitch = width / self->n_bars;

  for (guint i = 0; i < self->n_bars; i++) {
    const MusterBar *bar = &self->bars[i];
    double left = round (i * pitch);
    double across = MAX (round ((i + 1) * pitch) - left - 1, 1);
    double tall = ceil ((height - MARKER_HEIGHT) * bar->chance / MAX (self->tallest, G_MINDOUBLE));

    cairo_rectangle (cr, left, height - tall, across, tall);
    if (bar == marked)
      trace_marker (cr, left + across / 2, height - tall);
    muster_fill (cr, blue, bar == marked ? 1 : faint);
  }
}

static void
paint_whiskers (const MusterGauge *self, cairo_t *cr, double width, double height, MusterLook look)
{
  double left = 0.5 + (width - 1) * MAX (self->chance - self->margin, 0);
  double right = 0.5 + (width - 1) * MIN (self->chance + self->margin, 1);

  cairo_move_to (cr, left, 0);
  cairo_line_to (cr, left, height);
  cairo_move_to (cr, left, height / 2);
  cairo_line_to (cr, right, height / 2);
  cairo_move_to (cr, right, 0);
  cairo_line_to (cr, right, height);
  muster_stroke (cr, ink (look), 0.8, 1);
}

void
muster_gauge_paint (const MusterGauge *self, cairo_t *cr, double width, double height,
                    MusterLook look)
{
  cairo_save (cr);
  muster_trace_rounded (cr, 0, 2, width, height - 4, 3);
  cairo_clip_preserve (cr);
  muster_fill (cr, ink (look), look & MUSTER_LOOK_CONTRAST ? 0.3 : 0.1);
  cairo_rectangle (cr, 0, 0, width * self->chance, height);
  muster_fill (cr, self->side < 0 ? 0x8b8a8e : muster_side_colour (self->side, look), 1);
  cairo_restore (cr);

  if (self->margin > 0)
    paint_whiskers (self, cr, width, height, look);
}
