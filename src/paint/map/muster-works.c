/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hex/muster-noise.h"
#include "paint/map/muster-survey.h"

#include <math.h>

#define WAYS (MUSTER_BIT (ROAD) | MUSTER_BIT (BRIDGE) | MUSTER_BIT (GATE))
#define MASONRY (MUSTER_BIT (WALL) | MUSTER_BIT (GATE))
#define DEFENCES (MASONRY | MUSTER_BIT (RAMPART))

/* Bits: the directions in which a road or a wall goes on from a hex. */
typedef guint Links;
typedef Links (*LinkFunc) (const MusterSurvey *survey, MusterHex hex);

/* One stroke along a network. */
typedef struct {
  MusterInk ink;
  double width;
  double dash; /* with gaps as long; 0 for none */
} Coat;

static gboolean
has_link (Links links, int direction)
{
  return (links >> direction % MUSTER_N_DIRECTIONS & 1) != 0;
}

static int
count_links (Links links)
{
  int count = 0;

  for (; links != 0; links >>= 1)
    count += links & 1;
  return count;
}

static Links
link_both_ways (MusterDirection direction)
{
  return 1U << direction | 1U << muster_direction_turn (direction, 3);
}

static Links
find_neighbours (const MusterSurvey *self, MusterHex hex, guint terrains)
{
  Links links = 0;

  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex next = muster_hex_step (hex, direction);

    if (muster_map_contains (self->map, next) && muster_survey_is (self, next, terrains))
      links |= 1U << direction;
  }
  return links;
}

/* Where three hexes all touch, both ends drop the same one of the three links. */
static Links
open_triangles (Links links)
{
  for (int direction = MUSTER_DIRECTION_NW; direction < MUSTER_N_DIRECTIONS; direction += 3) {
    if (has_link (links, direction - 1) || has_link (links, direction + 1))
      links &= ~(1U << direction);
  }
  return links;
}

/* What ends at the edge of the map runs on past it. */
static Links
run_off_map (const MusterSurvey *self, MusterHex hex, Links links)
{
  static const int turns[] = { 3, 2, 4 };

  for (guint i = 0; i < G_N_ELEMENTS (turns) && count_links (links) == 1; i++) {
    MusterDirection onwards = muster_direction_turn (g_bit_nth_lsf (links, -1), turns[i]);

    if (!muster_map_contains (self->map, muster_hex_step (hex, onwards)))
      links |= 1U << onwards;
  }
  return links;
}

/* Returns: the direction whose two ends best avoid @terrains and meet a road */
static MusterDirection
find_crossing (const MusterSurvey *self, MusterHex hex, guint terrains)
{
  Links blocked = find_neighbours (self, hex, terrains);
  Links roads = find_neighbours (self, hex, WAYS);
  MusterDirection best = MUSTER_DIRECTION_E;
  int best_score = G_MININT;

  for (int direction = 0; direction < MUSTER_N_DIRECTIONS / 2; direction++) {
    Links ends = link_both_ways (direction);
    int score = 2 * count_links (ends & roads) - count_links (ends & blocked);

    if (score > best_score) {
      best = direction;
      best_score = score;
    }
  }
  return best;
}

static Links
link_road (const MusterSurvey *self, MusterHex hex)
{
  Links links = open_triangles (find_neighbours (self, hex, WAYS));

  if (count_links (links) < 2 && muster_survey_is (self, hex, MUSTER_BIT (ROAD)))
    links = open_triangles (links | find_neighbours (self, hex, MUSTER_BIT (FORD)));
  return links != 0 ? run_off_map (self, hex, links) : link_both_ways (MUSTER_DIRECTION_E);
}

static Links
link_bridge (const MusterSurvey *self, MusterHex hex)
{
  Links links = open_triangles (find_neighbours (self, hex, WAYS));

  if (links == 0)
    return link_both_ways (find_crossing (self, hex, MUSTER_WET));
  return count_links (links) == 1 ? link_both_ways (g_bit_nth_lsf (links, -1)) : links;
}

static guint
get_kin (const MusterSurvey *self, MusterHex hex)
{
  return muster_survey_is (self, hex, MASONRY) ? MASONRY : MUSTER_BIT (RAMPART);
}

static gboolean
is_loose_end (const MusterSurvey *self, MusterHex hex)
{
  return count_links (find_neighbours (self, hex, get_kin (self, hex))) < 2;
}

/* A wall and a rampart join end to end, but not where one runs behind the other. */
static Links
link_wall (const MusterSurvey *self, MusterHex hex)
{
  Links links = open_triangles (find_neighbours (self, hex, get_kin (self, hex)));
  Links others = find_neighbours (self, hex, DEFENCES & ~get_kin (self, hex));

  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    if (has_link (others, direction) && is_loose_end (self, hex) &&
        is_loose_end (self, muster_hex_step (hex, direction)))
      links |= 1U << direction;
  }
  return run_off_map (self, hex, links);
}

static MusterPoint
get_exit (const MusterSurvey *self, MusterHex hex, MusterDirection direction)
{
  MusterHex next = muster_hex_step (hex, direction);

  return muster_point_mix (muster_survey_centre (hex), muster_survey_centre (next),
                           muster_map_contains (self->map, next) ? 0.5 : 1.2);
}

/* Each link bends into the next, so that a junction has no sharp corner. */
static void
trace_links (const MusterSurvey *self, MusterHex hex, Links links)
{
  MusterPoint centre = muster_survey_centre (hex);
  int first = g_bit_nth_lsf (links, -1);
  MusterPoint start = first < 0 ? centre : get_exit (self, hex, first);

  if (count_links (links) < 2) {
    cairo_move_to (self->cr, start.x, start.y);
    cairo_line_to (self->cr, centre.x, centre.y);
    return;
  }

  for (int from = first, to; (to = g_bit_nth_lsf (links, from)) >= 0; from = to) {
    start = get_exit (self, hex, from);
    cairo_move_to (self->cr, start.x, start.y);
    muster_trace_bend (self->cr, centre, get_exit (self, hex, to));
  }
}

static void
trace_network (const MusterSurvey *self, guint terrains, LinkFunc link)
{
  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, terrains, &hex);)
    trace_links (self, hex, link (self, hex));
}

static void
stroke_coats (const MusterSurvey *self, const Coat *coats, guint n_coats)
{
  cairo_t *cr = self->cr;

  for (const Coat *coat = coats; coat < coats + n_coats; coat++) {
    if (coat->dash > 0 && self->hex_width < MUSTER_DETAIL_FINE)
      continue;
    cairo_set_dash (cr, &coat->dash, coat->dash > 0, coat->dash / 2);
    muster_stroke_preserve (cr, muster_ink_colour (coat->ink, self->look), 1, coat->width);
  }
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);
}

void
muster_survey_paint_roads (const MusterSurvey *self)
{
  static const Coat near[] = { { MUSTER_INK_VERGE, 0.3 }, { MUSTER_INK_ROAD, 0.25 } };
  static const Coat far[] = { { MUSTER_INK_VERGE, 0.6 }, { MUSTER_INK_ROAD, 0.3 } };

  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  trace_network (self, WAYS, link_road);
  stroke_coats (self, self->hex_width >= MUSTER_DETAIL_SOME ? near : far, G_N_ELEMENTS (near));
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
}

static void
paint_stepping_stones (const MusterSurvey *self, MusterHex hex)
{
  MusterPoint centre = muster_survey_centre (hex);
  MusterPoint along = muster_direction_vector (find_crossing (self, hex, MUSTER_WET));

  for (int i = -3; i <= 3; i++) {
    double chance = muster_noise_at (hex.q, hex.r, 20 + i);
    double aside = (i % 2 == 0 ? 1 : -1) * (0.03 + 0.05 * chance);

    muster_trace_circle (self->cr, centre.x + along.x * i * 0.125 - along.y * aside,
                         centre.y + along.y * i * 0.125 + along.x * aside, 0.036 + 0.018 * chance);
  }
  muster_stroke_preserve (self->cr, muster_ink_colour (MUSTER_INK_SHORE, self->look), 1, 0.03);
  muster_survey_fill (self, MUSTER_INK_STONE_LIGHT);
}

static void
cast_shadow (const MusterSurvey *self, guint terrains, LinkFunc link, double width)
{
  if (self->look & MUSTER_LOOK_INK_SAVING || self->hex_width < MUSTER_DETAIL_SOME)
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, 0.05, 0.07);
  trace_network (self, terrains, link);
  muster_stroke (self->cr, MUSTER_BLACK, 0.22, width);
  cairo_restore (self->cr);
}

void
muster_survey_paint_bridges (const MusterSurvey *self)
{
  static const Coat coats[] = {
    { MUSTER_INK_TIMBER_SHADE, 0.5, 0.1 },
    { MUSTER_INK_TIMBER_SHADE, 0.43 },
    { MUSTER_INK_TIMBER, 0.34 },
    { MUSTER_INK_VERGE, 0.34, 0.05 },
  };

  for (MusterHex hex = MUSTER_NOWHERE;
       self->hex_width >= MUSTER_DETAIL_SOME && muster_survey_next (self, MUSTER_BIT (FORD), &hex);)
    paint_stepping_stones (self, hex);

  cast_shadow (self, MUSTER_BIT (BRIDGE), link_bridge, 0.43);
  trace_network (self, MUSTER_BIT (BRIDGE), link_bridge);
  stroke_coats (self, coats, G_N_ELEMENTS (coats));
}

static void
paint_tower (const MusterSurvey *self, MusterPoint at, double radius)
{
  double merlon = G_PI * (radius - 0.05) / 8;
  const Coat coats[] = { { MUSTER_INK_STONE_SHADE, 0.13 },
                         { MUSTER_INK_STONE, 0.07 },
                         { MUSTER_INK_STONE_LIGHT, 0.07, merlon } };

  muster_trace_circle (self->cr, at.x, at.y, radius - 0.05);
  muster_survey_fill (self, MUSTER_INK_STONE);
  muster_trace_circle (self->cr, at.x, at.y, radius - 0.05);
  stroke_coats (self, coats, G_N_ELEMENTS (coats));
}

/* A tower stands wherever a wall does not simply run on. */
static gboolean
has_tower (const MusterSurvey *self, MusterHex hex)
{
  return count_links (link_wall (self, hex)) != 2 &&
         count_links (find_neighbours (self, hex, MASONRY)) < 4;
}

static Links
link_gate (const MusterSurvey *self, MusterHex hex)
{
  Links links = link_wall (self, hex);

  if (links == 0)
    return link_both_ways (muster_direction_turn (find_crossing (self, hex, 0), 1));
  return count_links (links) == 1 ? link_both_ways (g_bit_nth_lsf (links, -1)) : links;
}

/* Each blow leaves a split in the timber. */
static void
paint_gate (const MusterSurvey *self, MusterHex hex)
{
  static const Coat coats[] = { { MUSTER_INK_TIMBER_SHADE, 0.3 },
                                { MUSTER_INK_TIMBER, 0.22 },
                                { MUSTER_INK_VERGE, 0.22, 0.05 },
                                { MUSTER_INK_TIMBER_SHADE, 0.035 } };
  MusterPoint centre = muster_survey_centre (hex);
  Links links = link_gate (self, hex);

  trace_links (self, hex, links);
  stroke_coats (self, coats, G_N_ELEMENTS (coats));
  for (int direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex next = muster_hex_step (hex, direction);

    if (has_link (links, direction) && !muster_survey_is (self, next, MUSTER_BIT (GATE)))
      paint_tower (self, muster_point_mix (centre, muster_survey_centre (next), 0.58), 0.25);
  }

  for (int blow = 0; blow < muster_survey_get (self, hex).blows; blow++) {
    muster_trace_star (self->cr, 7, centre.x + 0.05 + 0.04 * blow, centre.y - 0.09 + 0.2 * blow,
                       0.12, 0.055);
    muster_stroke_preserve (self->cr, 0xffe9b0, 1, 0.035);
    muster_fill (self->cr, 0xa51d2d, 1);
  }
}

static Links
link_rampart (const MusterSurvey *self, MusterHex hex)
{
  return link_wall (self, hex) & ~find_neighbours (self, hex, MASONRY);
}

/* A rampart is a paved walk between battlements, with a bastion at each end. */
static void
paint_ramparts (const MusterSurvey *self)
{
  static const Coat battlements[] = { { MUSTER_INK_STONE_SHADE, 0.8 },
                                      { MUSTER_INK_STONE, 0.74 },
                                      { MUSTER_INK_STONE_LIGHT, 0.74, 0.125 } };
  static const Coat walk[] = { { MUSTER_INK_STONE_SHADE, 0.6 }, { MUSTER_INK_SCREE, 0.55 } };

  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MUSTER_BIT (RAMPART), &hex);) {
    if (count_links (link_rampart (self, hex)) < 2)
      paint_tower (self, muster_survey_centre (hex), 0.39);
  }
  trace_network (self, MUSTER_BIT (RAMPART), link_rampart);
  stroke_coats (self, battlements, G_N_ELEMENTS (battlements));
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  trace_network (self, MUSTER_BIT (RAMPART), link_rampart);
  stroke_coats (self, walk, G_N_ELEMENTS (walk));
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
}

void
muster_survey_paint_walls (const MusterSurvey *self)
{
  static const Coat coats[] = {
    { MUSTER_INK_STONE_SHADE, 0.46 },
    { MUSTER_INK_STONE, 0.39 },
    { MUSTER_INK_STONE_LIGHT, 0.39, 0.125 },
    { MUSTER_INK_STONE_SHADE, 0.22 },
    { MUSTER_INK_STONE, 0.17 },
  };

  cast_shadow (self, DEFENCES, link_wall, 0.5);
  trace_network (self, DEFENCES & ~MUSTER_BIT (GATE), link_wall);
  stroke_coats (self, coats, G_N_ELEMENTS (coats));
  paint_ramparts (self);

  for (MusterHex hex = MUSTER_NOWHERE; muster_survey_next (self, MASONRY, &hex);) {
    if (muster_survey_is (self, hex, MUSTER_BIT (GATE)))
      paint_gate (self, hex);
    else if (has_tower (self, hex))
      paint_tower (self, muster_survey_centre (hex), 0.34);
  }
}
