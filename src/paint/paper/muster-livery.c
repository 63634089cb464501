/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-livery.h"

#include "paint/map/muster-token.h"
#include "paint/muster-emblem.h"

#define SLATE 0x3d3846
#define INK 0x241f31
#define GREY 0x5e5c64
#define IVORY 0xfffcf3

#define BANNER_RADIUS 5.0
#define LATTICE_HEX 13.0
#define LATTICE_COLUMNS 7

typedef struct {
  MusterColour colour;
  double width;
  double height;
  gboolean open;
} Banner;

typedef struct {
  MusterLivery livery;
  MusterEmblem emblem;
  double size;
} Badge;

MusterLivery
muster_livery_for_side (int side, gboolean save_ink)
{
  MusterColour accent =
      side == MUSTER_NO_SIDE ? SLATE : muster_side_colour (side, MUSTER_LOOK_LIGHT);

  if (save_ink)
    return (MusterLivery){ .side = side,
                           .look = MUSTER_LOOK_INK_SAVING,
                           .accent = MUSTER_BLACK,
                           .on_banner = MUSTER_BLACK,
                           .text = MUSTER_BLACK,
                           .muted = 0x505050,
                           .rule = 0x999999,
                           .tint = MUSTER_NO_COLOUR,
                           .ground = MUSTER_NO_COLOUR };
  return (MusterLivery){ .side = side,
                         .look = MUSTER_LOOK_LIGHT,
                         .accent = accent,
                         .on_banner = MUSTER_WHITE,
                         .text = INK,
                         .muted = GREY,
                         .rule = muster_colour_mix (accent, IVORY, 0.55),
                         .tint = muster_colour_mix (accent, MUSTER_WHITE, 0.88),
                         .ground = IVORY };
}

/* Hexes that fade away from the right-hand end. */
static void
paint_lattice (cairo_t *cr, const Banner *banner)
{
  MusterGrid grid = { LATTICE_HEX, banner->width - (LATTICE_COLUMNS - 0.5) * LATTICE_HEX,
                      -LATTICE_HEX / 2 };
  int n_rows = (int) (banner->height / (LATTICE_HEX * MUSTER_ROW_HEIGHT)) + 2;

  for (int column = 0; column < LATTICE_COLUMNS; column++) {
    double depth = (column + 1.0) / LATTICE_COLUMNS;

    for (int row = 0; row < n_rows; row++)
      muster_grid_trace (&grid, cr, muster_hex_at (column, row), 0.9);
    muster_colour_use (cr, muster_colour_mix (banner->colour, MUSTER_BLACK, 0.26 * depth * depth),
                       1);
    cairo_fill (cr);
  }
}

static void
paint_banner (cairo_t *cr, gconstpointer data)
{
  const Banner *banner = data;

  cairo_rectangle (cr, 0, 0, banner->width, banner->height);
  cairo_clip (cr);
  muster_trace_rounded (cr, 0, 0, banner->width,
                        banner->height + (banner->open ? BANNER_RADIUS : 0), BANNER_RADIUS);
  muster_colour_use (cr, banner->colour, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  paint_lattice (cr, banner);
}

void
muster_livery_add_banner (const MusterLivery *self, MusterFace *face, cairo_rectangle_t box,
                          gboolean open)
{
  Banner banner = { self->accent, box.width, box.height, open };
  double bottom = box.y + box.height;

  if (self->look == MUSTER_LOOK_INK_SAVING)
    muster_face_add_line (face, box.x, bottom, box.x + box.width, bottom,
                          (MusterStroke){ self->accent, 0.8 });
  else
    muster_face_add_painting (face, box.x, box.y, paint_banner, &banner, sizeof banner);
}

static void
paint_badge (cairo_t *cr, gconstpointer data)
{
  const Badge *badge = data;
  const MusterLivery *livery = &badge->livery;

  if (livery->side == MUSTER_NO_SIDE)
    muster_trace_circle (cr, 0, 0, badge->size / 2);
  else
    muster_side_trace (cr, livery->side, 0, 0, badge->size / 2);
  muster_colour_use (cr, livery->on_banner, 1);
  cairo_set_line_width (cr, 0.8);
  if (livery->look == MUSTER_LOOK_INK_SAVING)
    cairo_stroke (cr);
  else
    cairo_fill (cr);

  muster_colour_use (cr, livery->accent, 1);
  muster_emblem_paint (cr, badge->emblem, 0, 0, badge->size * 0.62);
}

void
muster_livery_add_badge (const MusterLivery *self, MusterFace *face, MusterEmblem emblem, double x,
                         double y, double size)
{
  Badge badge = { *self, emblem, size };

  muster_face_add_painting (face, x, y, paint_badge, &badge, sizeof badge);
}

static void
paint_icon (cairo_t *cr, gconstpointer data)
{
  const Badge *badge = data;

  muster_token_paint_icon (cr, badge->livery.side, badge->emblem, (MusterPoint){ 0, 0 },
                           badge->size, badge->livery.look);
}

void
muster_livery_add_icon (const MusterLivery *self, MusterFace *face, MusterEmblem emblem, double x,
                        double y, double size)
{
  Badge badge = { *self, emblem, size };

  muster_face_add_painting (face, x, y, paint_icon, &badge, sizeof badge);
}
