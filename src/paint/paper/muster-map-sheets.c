/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/map/muster-ground.h"
#include "paint/map/muster-token.h"
#include "paint/paper/muster-folio.h"

#include <glib/gi18n.h>
#include <math.h>

#define TILE_MARGIN (8 * MUSTER_MM)
#define TILE_FOOT 12.0
#define OVERLAP (10 * MUSTER_MM)

/* Points to one of the painters' pixels. Paper is finer than a screen, so it can show more. */
#define GRAIN 0.625

#define SWATCH 15.0
#define KEY_WIDTH 125.0
#define KEY_HEIGHT 21.0

/* A part of the map, as large as @width by @height. */
typedef struct {
  MusterGround ground;
  const MusterState *state; /* (nullable): for the tokens */
  MusterAudience audience;
  MusterGrid grid;
  double width;
  double height;
} View;

typedef struct {
  MusterTerrain terrain;
  MusterLook look;
} Swatch;

typedef struct {
  guint n_columns;
  guint n_rows;
  double width; /* of what one sheet shows */
  double height;
} Tiling;

static void
paint_view (cairo_t *cr, gconstpointer data)
{
  const View *view = data;

  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_clip (cr);
  muster_ground_paint (&view->ground, cr, &view->grid);
  if (view->state != NULL)
    muster_tokens_paint (view->state, &view->audience, cr, &view->grid, view->ground.look);
}

static void
add_view (const MusterDraft *draft, MusterFace *face, cairo_rectangle_t box, MusterGrid grid)
{
  const MusterSubject *subject = draft->subject;
  View view = {
    { subject->state->map, muster_draft_get_look (draft), subject->picture,
      subject->chronicle->backdrop },
    draft->options->bare_map ? NULL : subject->state,
    draft->audience,
    grid,
    box.width,
    box.height,
  };

  muster_face_add_painting (face, box.x, box.y, paint_view, &view, sizeof view);
}

static void
paint_swatch (cairo_t *cr, gconstpointer data)
{
  const Swatch *swatch = data;

  muster_ground_paint_swatch (cr, (MusterCell){ swatch->terrain }, (MusterPoint){ 0, 0 }, SWATCH,
                              swatch->look);
}

/* Returns: bits: the terrains but plain that the map has */
static guint
find_terrains (const MusterMap *map)
{
  guint found = 0;

  for (guint i = 0; i < muster_map_count_indices (map); i++)
    found |= 1U << map->cells[i].terrain;
  return found & ~(1U << MUSTER_TERRAIN_PLAIN);
}

/* The key to the map, filled in along its rows. */
typedef struct {
  MusterFace *face;
  guint n_columns;
  guint n_entries;
} Key;

/* Returns: where the entry's symbol goes */
static MusterPoint
add_key_entry (Key *key, const char *name, const char *effect, MusterColour colour)
{
  guint row = key->n_entries / key->n_columns;
  double width = muster_face_get_width (key->face) / key->n_columns;
  cairo_rectangle_t box = { key->n_entries % key->n_columns * width + SWATCH + 4, row * KEY_HEIGHT,
                            width - SWATCH - 8, KEY_HEIGHT };
  g_autofree char *text = g_strjoin (" ", name, effect, NULL);
  MusterPassage passage = { text, MUSTER_FONT_BODY, 7, box.width, .n_bold = strlen (name) };
  g_autofree char *abridged = NULL;

  muster_passage_shrink (&passage, 2, 6);
  abridged = muster_passage_abridge (&passage, 2);
  passage.text = abridged;
  muster_face_add_label (key->face, passage, box, colour);
  key->n_entries++;
  return (MusterPoint){ box.x - SWATCH / 2 - 4, box.y + KEY_HEIGHT / 2 };
}

/* Returns: (transfer full) */
static MusterFace *
make_key (const MusterDraft *draft, double width, double *height)
{
  const MusterState *state = draft->subject->state;
  Key key = { muster_face_new (width, 0), (guint) (width / KEY_WIDTH) };
  MusterLivery plain = muster_livery_for_side (MUSTER_NO_SIDE, draft->options->save_ink);
  guint terrains = find_terrains (state->map);

  for (int side = 0; side < (int) state->sides->len && !draft->options->bare_map; side++) {
    MusterLivery livery = muster_livery_for_side (side, draft->options->save_ink);
    MusterPoint at = add_key_entry (&key, muster_state_get_side_name (state, side), "", plain.text);

    muster_livery_add_icon (&livery, key.face, MUSTER_EMBLEM_MELEE, at.x, at.y, SWATCH);
  }
  for (MusterTerrain terrain = 0; terrain < MUSTER_N_TERRAINS; terrain++) {
    Swatch swatch = { terrain, plain.look };
    MusterPoint at;

    if ((terrains >> terrain & 1) == 0)
      continue;
    at = add_key_entry (&key, muster_terrain_label (terrain), muster_terrain_effect (terrain),
                        plain.text);
    muster_face_add_painting (key.face, at.x, at.y, paint_swatch, &swatch, sizeof swatch);
  }
  *height = ceil ((double) key.n_entries / key.n_columns) * KEY_HEIGHT;
  return key.face;
}

MusterFace *
muster_draft_make_map (const MusterDraft *self, double width, double height)
{
  const MusterMap *map = self->subject->state->map;
  double key_height;
  g_autoptr (MusterFace) key = make_key (self, width, &key_height);
  MusterGrid grid = muster_grid_fit (map, width, height - key_height - 6);
  double map_height = muster_grid_measure (&grid, map).y;
  g_autoptr (MusterFace) fine = muster_face_new (width / GRAIN, map_height / GRAIN);
  MusterFace *face = muster_face_new (width, map_height + 6 + key_height);

  grid = (MusterGrid){ grid.hex_width / GRAIN, grid.x / GRAIN, 0 };
  add_view (self, fine, (cairo_rectangle_t){ 0, 0, width / GRAIN, map_height / GRAIN }, grid);
  muster_face_add_face (face, fine, 0, 0, GRAIN);
  muster_face_add_face (face, key, 0, map_height + 6, 1);
  return face;
}

static char *
format_scale (const MusterMap *map)
{
  return g_strdup_printf (ngettext ("%d foot to a hex", "%d feet to a hex", map->scale),
                          map->scale);
}

static void
add_single_page (MusterDraft *draft, MusterPoint size)
{
  g_autofree char *scale = format_scale (draft->subject->state->map);
  g_autofree char *subtitle = g_strjoin (" · ", draft->label, scale, NULL);
  g_autoptr (MusterFace) map = NULL;
  MusterFlow flow;

  if (size.x > size.y * 1.15)
    muster_draft_turn (draft);
  muster_folio_begin (draft, &flow, MUSTER_NO_SIDE, subtitle);
  map = muster_draft_make_map (draft, flow.column.width, muster_flow_get_room (&flow) + 12);
  muster_face_add_face (flow.face, map, flow.column.x, flow.y, 1);
}

static Tiling
plan_tiling (double page_width, double page_height, MusterPoint size)
{
  Tiling tiling = { .width = page_width - 2 * TILE_MARGIN,
                    .height = page_height - 2 * TILE_MARGIN - TILE_FOOT };

  tiling.n_columns = (guint) fmax (ceil ((size.x - OVERLAP) / (tiling.width - OVERLAP)), 1);
  tiling.n_rows = (guint) fmax (ceil ((size.y - OVERLAP) / (tiling.height - OVERLAP)), 1);
  return tiling;
}

/* The next sheet, trimmed to its map, is laid along these lines. */
static void
add_overlap_marks (MusterFace *page, cairo_rectangle_t box, gboolean right, gboolean below)
{
  MusterStroke stroke = { MUSTER_BLACK, 0.5, 6 };
  double x = box.x + box.width - OVERLAP;
  double y = box.y + box.height - OVERLAP;

  if (right)
    muster_face_add_line (page, x, box.y - 10, x, box.y + box.height + 3, stroke);
  if (below)
    muster_face_add_line (page, box.x - 10, y, box.x + box.width + 10, y, stroke);
}

static void
add_tile (MusterDraft *draft, const Tiling *tiling, guint column, guint row)
{
  MusterFace *page = muster_draft_add_page (draft);
  cairo_rectangle_t box = { TILE_MARGIN, TILE_MARGIN, tiling->width, tiling->height };
  MusterGrid grid = { MUSTER_INCH, -(tiling->width - OVERLAP) * column,
                      -(tiling->height - OVERLAP) * row };
  g_autofree char *place = g_strdup_printf (
      _ ("Row %u of %u, column %u of %u. Trim the top and left, and lay along the dashed lines."),
      row + 1, tiling->n_rows, column + 1, tiling->n_columns);

  add_view (draft, page, box, grid);
  muster_face_add_box (page, box, (MusterBoxStyle){ MUSTER_NO_COLOUR, 0xb0b0b0, 0.25 });
  add_overlap_marks (page, box, column + 1 < tiling->n_columns, row + 1 < tiling->n_rows);
  muster_folio_add_foot (page, TILE_MARGIN, box.y + box.height, draft->subject->name, place);
}

static void
add_tiles (MusterDraft *draft, MusterPoint size)
{
  Tiling tiling = plan_tiling (draft->width, draft->height, size);
  Tiling turned = plan_tiling (draft->height, draft->width, size);

  if (turned.n_columns * turned.n_rows < tiling.n_columns * tiling.n_rows) {
    muster_draft_turn (draft);
    tiling = turned;
  }
  for (guint row = 0; row < tiling.n_rows; row++)
    for (guint column = 0; column < tiling.n_columns; column++)
      add_tile (draft, &tiling, column, row);
}

void
muster_draft_add_map (MusterDraft *self)
{
  MusterGrid full_size = { MUSTER_INCH };
  MusterPoint size = muster_grid_measure (&full_size, self->subject->state->map);
  MusterFace *picture = muster_face_new (size.x, size.y);

  add_view (self, picture, (cairo_rectangle_t){ 0, 0, size.x, size.y }, full_size);
  g_ptr_array_add (self->pictures, picture);
  self->pixels_per_inch = 140;

  if (self->options->tiled)
    add_tiles (self, size);
  else
    add_single_page (self, size);
}
