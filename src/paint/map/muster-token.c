/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-token.h"

#include "battle/muster-rules.h"
#include "paint/map/muster-lettering.h"
#include "paint/muster-emblem.h"

#include <math.h>

/* The least widths of a hex at which a token has these. */
#define WIDTH_FOR_SHAPE 7
#define WIDTH_FOR_EMBLEM 18
#define WIDTH_FOR_STRENGTH 24
#define WIDTH_FOR_NAME 33

#define CREAM 0xfffbee
#define GOLD 0xf8cf3e

#define SHOWN_CONDITIONS \
  (MUSTER_CONDITION_DEFENDING | MUSTER_CONDITION_GUARDING | MUSTER_CONDITION_HIDDEN)

/* A token being painted. It keeps between the plates of the row above and the bodies of the row
 * below, so that none hides another. */
typedef struct {
  const MusterToken *token;
  cairo_t *cr;
  MusterLook look;
  MusterColour colour;
  double width;
  MusterPoint centre; /* of the hex */
  MusterPoint body;
  double radius;
} Drawing;

static int
count_heroes (const MusterState *state, MusterPieceId id, const MusterAudience *audience)
{
  g_autoptr (GArray) heroes = NULL;
  int count = 0;

  if (state->pieces[id].n_heroes == 0)
    return 0;

  heroes = muster_state_list_heroes (state, id);
  for (guint i = 0; i < heroes->len; i++)
    count += muster_audience_sees (audience, state, g_array_index (heroes, MusterPieceId, i));
  return count;
}

MusterToken
muster_token_for_piece (const MusterState *state, MusterPieceId id, const MusterAudience *audience)
{
  const MusterPiece *piece = &state->pieces[id];
  MusterToken token = {
    .name = piece->record->name,
    .side = piece->side,
    .emblem = muster_emblem_for_piece (state, id),
    .size = muster_state_get_size (state, id),
    .disclosure = muster_audience_get_disclosure (audience, piece->side),
    .n_heroes = count_heroes (state, id, audience),
    .conditions = piece->conditions & SHOWN_CONDITIONS,
    .has_facing = muster_state_has (state, MUSTER_FEATURE_FACING),
    .facing = piece->facing,
    .has_formation = muster_state_has (state, MUSTER_FEATURE_FORMATIONS),
    .formation = piece->formation,
  };

  if (token.disclosure == MUSTER_DISCLOSE_NUMBERS) {
    token.strength = muster_audience_get_strength (audience, state, id);
    token.share = muster_piece_get_share (piece);
  } else if (token.disclosure == MUSTER_DISCLOSE_WORDS) {
    token.share = muster_share_blur (muster_piece_get_share (piece));
  }
  return token;
}

static gboolean
is_vacant (const MusterState *state, MusterHex hex, const MusterAudience *audience)
{
  MusterPieceId id = muster_state_get_occupant (state, hex);

  return id == MUSTER_NOBODY || !muster_audience_sees (audience, state, id);
}

MusterToken
muster_token_on_map (const MusterState *state, MusterPieceId id, const MusterAudience *audience)
{
  MusterToken token = muster_token_for_piece (state, id, audience);
  MusterHex hex = state->pieces[id].at;
  MusterHex east = muster_hex_step (hex, MUSTER_DIRECTION_E);
  MusterHex west = muster_hex_step (hex, MUSTER_DIRECTION_W);

  token.roomy = muster_map_contains (state->map, east) && muster_map_contains (state->map, west) &&
                is_vacant (state, east, audience) && is_vacant (state, west, audience);
  return token;
}

gboolean
muster_token_equal (const MusterToken *a, const MusterToken *b)
{
  return g_str_equal (a->name, b->name) && a->side == b->side && a->emblem == b->emblem &&
         a->size == b->size && a->disclosure == b->disclosure && a->strength == b->strength &&
         a->share == b->share && a->n_heroes == b->n_heroes && a->conditions == b->conditions &&
         a->has_facing == b->has_facing && a->facing == b->facing &&
         a->has_formation == b->has_formation && a->formation == b->formation &&
         a->roomy == b->roomy;
}

/* A hidden piece is hollow, with a broken rim. */
static void
paint_body (cairo_t *cr, int side, MusterPoint at, double radius, MusterLook look, gboolean hidden)
{
  MusterColour colour = muster_side_colour (side, look);
  double rim = MAX (radius * 0.2, 1.2);

  muster_side_trace (cr, side, at.x, at.y, radius);
  if (!hidden && !(look & MUSTER_LOOK_INK_SAVING)) {
    muster_stroke_preserve (cr, MUSTER_WHITE, 1, rim);
    muster_fill (cr, colour, 1);
    return;
  }

  muster_colour_use (cr, MUSTER_WHITE, hidden ? 0.8 : 1);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (double[]){ radius * 0.3, radius * 0.2 }, hidden ? 2 : 0, 0);
  muster_stroke (cr, colour, 1, rim * 0.7);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
muster_token_paint_icon (cairo_t *cr, int side, MusterEmblem emblem, MusterPoint centre,
                         double size, MusterLook look)
{
  gboolean hollow = (look & MUSTER_LOOK_INK_SAVING) != 0;

  cairo_save (cr);
  muster_side_trace (cr, side, centre.x, centre.y, size * 0.43);
  if (hollow)
    muster_stroke (cr, muster_side_colour (side, look), 1, size * 0.06);
  else
    muster_fill (cr, muster_side_colour (side, look), 1);
  muster_colour_use (cr, hollow ? muster_side_colour (side, look) : MUSTER_WHITE, 1);
  muster_emblem_paint (cr, emblem, centre.x, centre.y, size * 0.52);
  cairo_restore (cr);
}

static void
paint_shadow (const Drawing *self)
{
  double drop = self->look & MUSTER_LOOK_CONTRAST ? 0 : self->width * 0.022;

  muster_side_trace (self->cr, self->token->side, self->body.x + drop / 2, self->body.y + drop,
                     self->radius * 1.17);
  muster_fill (self->cr, MUSTER_BLACK, self->look & MUSTER_LOOK_CONTRAST ? 1 : 0.32);
}

/* The front rank: dots for Skirmish, a broken line for Open and a solid one for Close. */
static void
paint_front (const Drawing *self, double distance)
{
  static const struct {
    double dash;
    double gap;
    double width;
  } ranks[MUSTER_N_FORMATIONS] = { { 0, 0.32, 0.045 }, { 0.2, 0.24, 0.03 }, { 1, 0, 0.055 } };
  MusterFormation formation = self->token->formation;
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (
      cr, (double[]){ ranks[formation].dash * distance, ranks[formation].gap * distance }, 2, 0);
  cairo_arc (cr, 0, 0, distance, 0.36, 1.02);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, distance, -0.36, -1.02);
  muster_stroke_preserve (cr, MUSTER_SLATE, 1, self->width * ranks[formation].width + 1.6);
  muster_stroke (cr, GOLD, 1, self->width * ranks[formation].width);
  cairo_restore (cr);
}

static void
paint_rear (const Drawing *self, double distance)
{
  cairo_t *cr = self->cr;

  cairo_move_to (cr, -distance, -self->width * 0.08);
  cairo_line_to (cr, -distance, self->width * 0.08);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  muster_stroke_preserve (cr, MUSTER_WHITE, 1, self->width * 0.045 + 1.6);
  muster_stroke (cr, MUSTER_SLATE, 1, self->width * 0.045);
}

static void
paint_ranks (const Drawing *self, double distance)
{
  const MusterToken *token = self->token;

  if (token->has_formation && self->width >= WIDTH_FOR_STRENGTH)
    paint_front (self, distance);
  if (!token->has_formation || token->formation != MUSTER_FORMATION_SKIRMISH)
    paint_rear (self, distance);
}

static void
paint_arrow (const Drawing *self, double distance)
{
  cairo_t *cr = self->cr;

  cairo_move_to (cr, distance + self->width * 0.115, 0);
  cairo_line_to (cr, distance - self->width * 0.08, self->width * 0.095);
  cairo_line_to (cr, distance - self->width * 0.04, 0);
  cairo_line_to (cr, distance - self->width * 0.08, -self->width * 0.095);
  cairo_close_path (cr);
  muster_stroke_preserve (cr, MUSTER_SLATE, 1, MAX (self->width * 0.03, 1.6));
  muster_fill (cr, GOLD, 1);
}

/* Calls @paint with the body at 0, 0 and facing east, and the distance to just outside it. */
static void
paint_facing (const Drawing *self, void (*paint) (const Drawing *self, double distance))
{
  MusterPoint forwards = muster_direction_vector (self->token->facing);

  if (!self->token->has_facing)
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, self->body.x, self->body.y);
  cairo_rotate (self->cr, atan2 (forwards.y, forwards.x));
  paint (self, MIN (self->radius * 1.12 + self->width * 0.055, self->width * 0.38));
  cairo_restore (self->cr);
}

static void
paint_bar (const Drawing *self, double left, double top, double length, double thickness)
{
  double share = self->token->share;

  cairo_rectangle (self->cr, left, top, length, thickness);
  muster_fill (self->cr, self->look & MUSTER_LOOK_INK_SAVING ? 0xdddddd : 0x666a75, 1);
  cairo_rectangle (self->cr, left, top, length * share, thickness);
  muster_fill (self->cr, share > 0.5 ? 0x6fe39a : share > 0.25 ? 0xffbe4f : 0xff6b5e, 1);
}

static void
fit_name (const Drawing *self, PangoLayout *layout, double size, double room)
{
  pango_layout_set_text (layout, self->token->name, -1);
  if (muster_lettering_get_width (layout) <= room)
    return;

  /* The end of a name is often what tells it from its neighbours'. */
  muster_lettering_set_size (
      layout, MAX (size * room / muster_lettering_get_width (layout) - 0.5, MAX (size * 0.78, 8)),
      PANGO_WEIGHT_MEDIUM);
  pango_layout_set_width (layout, pango_units_from_double (room));
  pango_layout_set_ellipsize (layout,
                              g_ascii_isdigit (self->token->name[strlen (self->token->name) - 1])
                                  ? PANGO_ELLIPSIZE_MIDDLE
                                  : PANGO_ELLIPSIZE_END);
}

/* Returns: (transfer full) (nullable): the name, or where there is no room for it the strength */
static PangoLayout *
make_caption (const Drawing *self, double size)
{
  gboolean named = self->width >= WIDTH_FOR_NAME;
  PangoLayout *layout;

  if (!named &&
      (self->width < WIDTH_FOR_STRENGTH || self->token->disclosure != MUSTER_DISCLOSE_NUMBERS))
    return NULL;

  layout = muster_lettering_new (self->cr, size, named ? PANGO_WEIGHT_MEDIUM : PANGO_WEIGHT_BOLD);
  if (named)
    fit_name (self, layout, size, self->width * (self->token->roomy ? 1.52 : 0.98) - 3);
  else
    pango_layout_set_text (layout, muster_token_format_strength (self->token->strength).text, -1);
  return layout;
}

static void
paint_plate (const Drawing *self)
{
  gboolean pale = (self->look & MUSTER_LOOK_INK_SAVING) != 0;
  double size = MAX (MIN (self->width * 0.15, 8 + self->width * 0.05), 9);
  g_autoptr (PangoLayout) caption = make_caption (self, size);
  double bar = self->token->disclosure == MUSTER_DISCLOSE_NOTHING
                   ? 0
                   : round (MAX (self->width * 0.035, 1.6));
  double text = caption != NULL ? round (size * 1.12) : 1;
  double length = round (
      MAX (caption != NULL ? muster_lettering_get_width (caption) + 4 : 0, self->width * 0.6));
  double left = round (self->centre.x - length / 2);
  double top = round (self->centre.y + self->width * 0.49 - text - bar - 1);

  if (caption == NULL && bar == 0)
    return;

  muster_trace_rounded (self->cr, left, top, length, text + bar + 1, self->width * 0.04);
  if (pale)
    muster_stroke_preserve (self->cr, MUSTER_SLATE, 1, 0.8);
  muster_fill (self->cr, pale ? MUSTER_WHITE : MUSTER_SLATE,
               self->look & MUSTER_LOOK_CONTRAST ? 1 : 0.92);
  paint_bar (self, left + 2, top + text, length - 4, bar);
  if (caption != NULL) {
    muster_colour_use (self->cr, pale ? MUSTER_SLATE : MUSTER_WHITE, 1);
    muster_lettering_show (caption, self->cr,
                           (MusterPoint){ self->centre.x, top + text / 2 - 0.3 });
  }
}

/* Badges sit about the body, clear of the front and the rear. */
static MusterPoint
place_badge (const Drawing *self, guint index)
{
  static const MusterPoint places[][4] = {
    { { 0.27, -0.29 }, { -0.27, -0.27 }, { -0.31, 0.14 }, { 0.31, 0.14 } },
    { { -0.24, -0.28 }, { 0.38, 0.04 }, { -0.38, -0.04 }, { 0.24, 0.17 } },
    { { 0.24, -0.28 }, { -0.38, 0.04 }, { 0.38, -0.04 }, { -0.24, 0.17 } },
  };
  MusterPoint place = places[self->token->has_facing ? self->token->facing % 3 : 0][MIN (index, 3)];

  return (MusterPoint){ self->centre.x + place.x * self->width,
                        self->centre.y + place.y * self->width };
}

static void
paint_hero_mark (cairo_t *cr)
{
  muster_colour_use (cr, GOLD, 1);
  muster_emblem_paint (cr, MUSTER_EMBLEM_HERO, 0, 0, 1.6);
}

static void
paint_defend_mark (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.72);
  cairo_line_to (cr, 0.58, -0.48);
  cairo_curve_to (cr, 0.6, 0.2, 0.4, 0.5, 0, 0.78);
  cairo_curve_to (cr, -0.4, 0.5, -0.6, 0.2, -0.58, -0.48);
  muster_fill (cr, 0xb5dcff, 1);
}

static void
paint_guard_mark (cairo_t *cr)
{
  cairo_move_to (cr, -0.85, 0);
  muster_trace_bend (cr, (MusterPoint){ 0, -1 }, (MusterPoint){ 0.85, 0 });
  muster_trace_bend (cr, (MusterPoint){ 0, 1 }, (MusterPoint){ -0.85, 0 });
  muster_fill (cr, MUSTER_WHITE, 1);
  muster_trace_circle (cr, 0, 0, 0.3);
  muster_fill (cr, MUSTER_SLATE, 1);
}

static void
paint_mark (const Drawing *self, guint index, void (*paint) (cairo_t *cr))
{
  MusterPoint at = place_badge (self, index);
  double radius = MAX (self->width * 0.105, 4);

  cairo_save (self->cr);
  cairo_translate (self->cr, at.x, at.y);
  cairo_scale (self->cr, radius, radius);
  muster_trace_circle (self->cr, 0, 0, 1);
  muster_stroke_preserve (self->cr, MUSTER_WHITE, 1, 0.25);
  muster_fill (self->cr, MUSTER_SLATE, 1);
  paint (self->cr);
  cairo_restore (self->cr);
}

MusterNumber
muster_token_format_strength (gint64 strength)
{
  static const char *const prefixes[] = { "", "k", "M", "G" };
  MusterNumber text;
  guint power = 0;

  for (; ABS (strength) >= 10000 && power < G_N_ELEMENTS (prefixes) - 1; power++)
    strength /= 1000;
  text = muster_number (strength);
  g_strlcat (text.text, prefixes[power], sizeof text.text);
  return text;
}

/* A long figure is drawn inwards, to keep it within the hex. */
static void
paint_strength (const Drawing *self, MusterPoint at)
{
  MusterNumber figure = muster_token_format_strength (self->token->strength);
  MusterColour colour = muster_side_colour (self->token->side, MUSTER_LOOK_CONTRAST);
  MusterPill pill = { MAX (self->width * 0.155, 9), colour, CREAM, colour };
  double room = MAX (self->width / 2 - pill.size * 0.3 * (g_utf8_strlen (figure.text, -1) + 1), 0);

  at.x = CLAMP (at.x, self->centre.x - room, self->centre.x + room);
  muster_pill_paint (&pill, self->cr, at, figure.text);
}

static void
paint_badges (const Drawing *self)
{
  const MusterToken *token = self->token;
  guint index = 0;

  if (self->width >= WIDTH_FOR_NAME && token->disclosure == MUSTER_DISCLOSE_NUMBERS)
    paint_strength (self, place_badge (self, index++));
  if (token->n_heroes > 0)
    paint_mark (self, index++, paint_hero_mark);
  if (token->conditions & MUSTER_CONDITION_DEFENDING)
    paint_mark (self, index++, paint_defend_mark);
  if (token->conditions & MUSTER_CONDITION_GUARDING)
    paint_mark (self, index, paint_guard_mark);
}

static void
paint_in_full (const Drawing *self)
{
  const MusterToken *token = self->token;
  gboolean hidden = (token->conditions & MUSTER_CONDITION_HIDDEN) != 0;
  gboolean hollow = hidden || self->look & MUSTER_LOOK_INK_SAVING;

  if (!hollow)
    paint_shadow (self);
  paint_body (self->cr, token->side, self->body, self->radius, self->look, hidden);
  muster_colour_use (self->cr,
                     hollow                                ? self->colour
                     : token->emblem == MUSTER_EMBLEM_HERO ? GOLD
                                                           : MUSTER_WHITE,
                     1);
  muster_emblem_paint (self->cr, token->emblem, self->body.x, self->body.y, self->radius * 1.25);
  paint_facing (self, paint_ranks);
  paint_plate (self);
  paint_facing (self, paint_arrow);
  if (self->width >= WIDTH_FOR_STRENGTH)
    paint_badges (self);
}

void
muster_token_paint (const MusterToken *self, cairo_t *cr, MusterPoint centre, double hex_width,
                    MusterLook look)
{
  static const double radii[MUSTER_N_SIZES] = { 0.22, 0.255, 0.29, 0.325, 0.35, 0.37 };
  Drawing drawing = {
    self,
    cr,
    look,
    muster_side_colour (self->side, look),
    hex_width,
    centre,
    { centre.x, centre.y - hex_width * 0.06 },
    hex_width * (radii[self->size] + (hex_width < WIDTH_FOR_NAME ? 0.03 : 0)),
  };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (hex_width >= WIDTH_FOR_EMBLEM) {
    paint_in_full (&drawing);
  } else if (hex_width >= WIDTH_FOR_SHAPE) {
    paint_body (cr, self->side, centre, hex_width * 0.4, look,
                self->conditions & MUSTER_CONDITION_HIDDEN);
  } else {
    muster_side_trace (cr, self->side, centre.x, centre.y, hex_width * 0.5);
    muster_fill (cr, drawing.colour, 1);
  }
  cairo_restore (cr);
}

void
muster_tokens_paint (const MusterState *state, const MusterAudience *audience, cairo_t *cr,
                     const MusterGrid *grid, MusterLook look)
{
  muster_tokens_paint_except (state, audience, MUSTER_NOBODY, cr, grid, look);
}

void
muster_tokens_paint_except (const MusterState *state, const MusterAudience *audience,
                            MusterPieceId absent, cairo_t *cr, const MusterGrid *grid,
                            MusterLook look)
{
  MusterSpan span = muster_grid_span (grid, state->map, cr, MUSTER_ROOMY_TOKEN_EXTENT);

  for (MusterHex hex = MUSTER_NOWHERE; muster_span_next (&span, &hex);) {
    MusterPieceId id = muster_state_get_occupant (state, hex);
    MusterToken token;

    if (id == MUSTER_NOBODY || id == absent || !muster_audience_sees (audience, state, id))
      continue;
    token = muster_token_on_map (state, id, audience);
    muster_token_paint (&token, cr, muster_grid_centre (grid, hex), grid->hex_width, look);
  }
}
