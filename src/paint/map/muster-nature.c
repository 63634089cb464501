/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-noise.h"
#include "paint/map/muster-survey.h"

#include <math.h>

#define DEEP (MUSTER_BIT (WATER) | MUSTER_BIT (BRIDGE))
#define MAX_TREES 7

/* Returns: from 0 to 1, for one trait of one thing on @hex */
static double
vary (MusterHex hex, int thing, int trait)
{
  return muster_noise_at (hex.q, hex.r, 100 + 10 * thing + trait);
}

static void
trace_oval (cairo_t *cr, MusterPoint centre, double across, double down)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, across, down);
  muster_trace_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

static void
trace_tuft (cairo_t *cr, MusterPoint root, double height)
{
  for (int blade = -1; blade <= 1; blade++) {
    cairo_move_to (cr, root.x + blade * height * 0.25, root.y);
    cairo_rel_line_to (cr, blade * height * 0.35, blade == 0 ? -height : -height * 0.7);
  }
}

static int
get_meadow_level (const MusterSurvey *survey, MusterHex hex, int unused)
{
  return muster_noise_smooth ((hex.q + hex.r / 2.0) / 2.7, hex.r / 2.3, 7) > 0.55;
}

void
muster_survey_paint_grass (const MusterSurvey *self)
{
  muster_colour_use (self->cr, muster_ink_colour (MUSTER_INK_GRASS, self->look), 1);
  cairo_paint (self->cr);
  if (self->hex_width < MUSTER_DETAIL_SOME)
    return;

  muster_survey_trace (self, get_meadow_level, 0, 0);
  muster_survey_fill (self, MUSTER_INK_MEADOW);
  if (self->hex_width < MUSTER_DETAIL_FINE)
    return;

  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (PLAIN), &hex);) {
    for (int i = 0; i < (int) (vary (hex, 0, 0) * 4) - 1; i++)
      trace_tuft (self->cr, muster_survey_strew (hex, i + 1, 4), 0.07);
  }
  muster_survey_stroke (self, MUSTER_INK_TUFT, 0.014);
}

static int
get_height_level (const MusterSurvey *survey, MusterHex hex, int height)
{
  return muster_survey_get (survey, hex).height - height + 1;
}

static void
fill_shifted (cairo_t *cr, const cairo_path_t *path, double shift, MusterColour colour,
              double alpha)
{
  cairo_save (cr);
  cairo_translate (cr, shift * 0.8, shift);
  cairo_append_path (cr, path);
  muster_fill (cr, colour, alpha);
  cairo_restore (cr);
}

/* The light comes from the north-west. */
static void
paint_terrace (const MusterSurvey *self, int height)
{
  gboolean dark = (self->look & MUSTER_LOOK_DARK) != 0;
  cairo_t *cr = self->cr;
  cairo_path_t *path;

  muster_survey_trace (self, get_height_level, height, -0.05);
  if (self->hex_width < MUSTER_DETAIL_SOME) {
    muster_fill (cr, muster_height_colour (height, self->look), 1);
    return;
  }

  path = cairo_copy_path (cr);
  cairo_new_path (cr);
  if (!(self->look & MUSTER_LOOK_INK_SAVING)) {
    fill_shifted (cr, path, 0.1, 0x2a2008, dark ? 0.2 : 0.09);
    fill_shifted (cr, path, 0.05, 0x2a2008, dark ? 0.25 : 0.13);
    fill_shifted (cr, path, -0.035, MUSTER_WHITE, dark ? 0.07 : 0.35);
  }
  cairo_append_path (cr, path);
  muster_stroke_preserve (cr, muster_ink_colour (MUSTER_INK_CONTOUR, self->look), 0.7,
                          MAX (0.026, 1.4 / self->hex_width));
  muster_fill (cr, muster_height_colour (height, self->look), 1);
  cairo_path_destroy (path);
}

void
muster_survey_paint_hills (const MusterSurvey *self)
{
  for (int height = 1; height <= self->summit; height++)
    paint_terrace (self, height);
}

static void
paint_boulder (const MusterSurvey *self, MusterPoint at, double size)
{
  static const MusterPoint outline[] = { { -1, 0.5 },   { -0.75, -0.35 }, { -0.1, -0.85 },
                                         { 0.7, -0.4 }, { 1.05, 0.5 },    { 0.15, 0.7 } };
  static const int lit[] = { 0, 1, 2, 5 };
  cairo_t *cr = self->cr;

  if (!muster_survey_shows (self, at, 2 * size))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, at.x + outline[i].x * size, at.y + outline[i].y * size);
  cairo_close_path (cr);
  muster_stroke_preserve (cr, muster_ink_colour (MUSTER_INK_STONE_SHADE, self->look), 0.75, 0.022);
  muster_survey_fill (self, MUSTER_INK_STONE);
  for (guint i = 0; i < G_N_ELEMENTS (lit); i++)
    cairo_line_to (cr, at.x + outline[lit[i]].x * size, at.y + outline[lit[i]].y * size);
  muster_survey_fill (self, MUSTER_INK_STONE_LIGHT);
}

static void
paint_rough (const MusterSurvey *self, int count)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (ROUGH), &hex);) {
    for (int i = 0; i < count; i++)
      paint_boulder (self, muster_survey_strew (hex, i, count + 1),
                     (i < 2 ? 0.08 : 0.035) + 0.05 * vary (hex, i, 0));
  }
}

static void
paint_marsh (const MusterSurvey *self, int count)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (MARSH), &hex);) {
    for (int i = 0; i < count; i++)
      trace_oval (self->cr, muster_survey_strew (hex, i, count + 1), 0.09 + 0.08 * vary (hex, i, 0),
                  0.045);
    muster_survey_fill (self, MUSTER_INK_WATER);
    for (int i = 0; i < count; i++)
      trace_tuft (self->cr, muster_survey_strew (hex, i, count + 1), 0.1 + 0.06 * vary (hex, i, 1));
    muster_survey_stroke (self, MUSTER_INK_REED, MAX (0.018, 0.6 / self->hex_width));
  }
}

void
muster_survey_paint_cover (const MusterSurvey *self)
{
  gboolean has_trees = self->hex_width >= MUSTER_DETAIL_SOME;
  int count = self->hex_width >= MUSTER_DETAIL_FINE ? 5 : 2;

  muster_survey_flood (self, MUSTER_BIT (ROUGH), MUSTER_INK_SCREE, 0.02);
  muster_survey_flood (self, MUSTER_BIT (MARSH), MUSTER_INK_BOG, -0.05);
  muster_survey_flood (self, MUSTER_BIT (FOREST),
                       has_trees ? MUSTER_INK_UNDERGROWTH : MUSTER_INK_LEAF, 0);
  if (has_trees) {
    paint_rough (self, count);
    paint_marsh (self, count);
  }
}

static void
paint_ripples (const MusterSurvey *self)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (WATER), &hex);) {
    for (int i = 0; i < 2; i++) {
      MusterPoint at = muster_survey_strew (hex, i, 5);

      cairo_move_to (self->cr, at.x - 0.1, at.y);
      cairo_rel_curve_to (self->cr, 0.07, -0.07, 0.13, 0.07, 0.2, 0);
    }
  }
  muster_survey_stroke (
      self, self->look & MUSTER_LOOK_INK_SAVING ? MUSTER_INK_SHORE : MUSTER_INK_FOAM, 0.018);
}

void
muster_survey_paint_water (const MusterSurvey *self)
{
  if (self->hex_width < MUSTER_DETAIL_SOME) {
    muster_survey_flood (self, MUSTER_WET, MUSTER_INK_SHALLOWS, -0.1);
    muster_survey_flood (self, DEEP, MUSTER_INK_DEEPS, -0.1);
    return;
  }

  muster_survey_flood (self, MUSTER_WET, MUSTER_INK_SAND, -0.09);
  muster_survey_flood (self, MUSTER_WET, MUSTER_INK_SHORE, -0.02);
  muster_survey_flood (self, MUSTER_WET, MUSTER_INK_SHALLOWS, 0.005);
  muster_survey_flood (self, DEEP, MUSTER_INK_WATER, 0.06);
  muster_survey_flood (self, DEEP, MUSTER_INK_DEEPS, 0.19);
  if (self->hex_width >= MUSTER_DETAIL_FINE)
    paint_ripples (self);
}

typedef struct {
  MusterPoint at;
  double size;
  double tint;
  gboolean is_fir;
} Tree;

static void
trace_fir (cairo_t *cr, const Tree *tree, gboolean whole)
{
  static const MusterPoint side[] = { { 0, -1.5 },    { 0.55, -0.45 }, { 0.3, -0.45 },
                                      { 0.78, 0.25 }, { 0.48, 0.25 },  { 0.95, 0.95 },
                                      { 0, 1.05 } };
  int n = G_N_ELEMENTS (side);

  for (int i = 0; i < n; i++)
    cairo_line_to (cr, tree->at.x - side[i].x * tree->size, tree->at.y + side[i].y * tree->size);
  for (int i = n - 2; i > 0 && whole; i--)
    cairo_line_to (cr, tree->at.x + side[i].x * tree->size, tree->at.y + side[i].y * tree->size);
  cairo_close_path (cr);
}

static void
trace_crown (cairo_t *cr, const Tree *tree, double shift, double share, int n_lobes)
{
  MusterPoint at = { tree->at.x + shift * tree->size, tree->at.y + shift * tree->size * 1.2 };
  double radius = tree->size * share;

  if (n_lobes == 0) {
    muster_trace_circle (cr, at.x, at.y, radius);
    return;
  }

  cairo_move_to (cr, at.x + 0.88 * radius * cos (tree->tint * 9),
                 at.y + 0.88 * radius * sin (tree->tint * 9));
  for (int i = 1; i <= n_lobes; i++) {
    double end = tree->tint * 9 + 2 * G_PI * i / n_lobes;
    double middle = end - G_PI / n_lobes;

    muster_trace_bend (
        cr,
        (MusterPoint){ at.x + 1.35 * radius * cos (middle), at.y + 1.35 * radius * sin (middle) },
        (MusterPoint){ at.x + 0.88 * radius * cos (end), at.y + 0.88 * radius * sin (end) });
  }
}

static void
paint_tree (const MusterSurvey *self, const Tree *tree)
{
  MusterColour shade = muster_ink_colour (MUSTER_INK_LEAF_SHADE, self->look);
  MusterColour light = muster_ink_colour (MUSTER_INK_LEAF_LIGHT, self->look);
  MusterColour leaf =
      muster_colour_mix (muster_ink_colour (MUSTER_INK_LEAF, self->look), light, tree->tint * 0.55);
  int n_lobes = self->hex_width >= 2 * MUSTER_DETAIL_FINE ? 7 : 0;
  cairo_t *cr = self->cr;

  if (tree->is_fir) {
    trace_fir (cr, tree, TRUE);
    muster_fill (cr, muster_colour_mix (shade, leaf, 0.25), 1);
    trace_fir (cr, tree, FALSE);
    muster_fill (cr, leaf, 1);
    return;
  }

  trace_crown (cr, tree, 0.08, 1.06, n_lobes);
  muster_fill (cr, shade, 1);
  trace_crown (cr, tree, -0.03, 0.93, n_lobes);
  muster_fill (cr, leaf, 1);
  if (self->hex_width >= MUSTER_DETAIL_FINE) {
    trace_crown (cr, tree, -0.22, 0.5, n_lobes);
    muster_fill (cr, muster_colour_mix (leaf, light, 0.75), 1);
  }
}

static int
compare_trees (gconstpointer a, gconstpointer b)
{
  double difference = ((const Tree *) a)->at.y - ((const Tree *) b)->at.y;

  return (difference > 0) - (difference < 0);
}

static void
paint_wood (const MusterSurvey *self, MusterHex hex, int count)
{
  double firs = muster_noise_smooth (hex.q / 4.0, hex.r / 4.0, 11) +
                0.1 * muster_survey_get (self, hex).height;
  double size = 0.4 / sqrt (count);
  Tree trees[MAX_TREES];

  for (int i = 0; i < count; i++) {
    trees[i] = (Tree){ muster_survey_strew (hex, i, count), size * (0.85 + 0.35 * vary (hex, i, 0)),
                       vary (hex, i, 1), count > 1 && vary (hex, i, 2) < 2 * firs - 0.8 };
  }
  qsort (trees, count, sizeof (Tree), compare_trees);
  for (int i = 0; i < count; i++) {
    if (muster_survey_shows (self, trees[i].at, 1.6 * trees[i].size))
      paint_tree (self, &trees[i]);
  }
}

void
muster_survey_paint_trees (const MusterSurvey *self)
{
  int count = CLAMP ((int) (self->hex_width / 8), 1, MAX_TREES);

  if (self->hex_width < MUSTER_DETAIL_SOME)
    return;

  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (FOREST), &hex);)
    paint_wood (self, hex, count);
}
