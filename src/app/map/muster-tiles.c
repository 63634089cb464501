/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-tiles.h"

#include <math.h>

#define TILE_PIXELS 256
#define OVERLAP 1 /* hides the seams at a fractional scale */
#define RING_PAINTED 1
#define RING_KEPT 2

/* Microseconds of painting in a frame. A map that first appears may take longer. */
#define FRAME_BUDGET 7000
#define FIRST_BUDGET 80000

/* In hex widths from its centre: how far a change to a hex can show. */
#define GROUND_EXTENT 2.7
#define TOKEN_EXTENT MUSTER_ROOMY_TOKEN_EXTENT
#define LINE_PIXELS 4

/* Rectangles are in the widget's pixels from the corner of the map, and may be empty. */
typedef struct {
  GdkRectangle area;
  cairo_surface_t *ground; /* (nullable): NULL while the picture is a draft */
  cairo_surface_t *picture;
  GskRenderNode *node; /* of the picture, which therefore never changes */
  GdkRectangle stale_ground;
  GdkRectangle stale;
  gint64 painted; /* when it was last sharp, or 0 */
} Tile;

struct _MusterTiles {
  GtkWidget *widget;
  const MusterScene *scene;
  int scale;
  double hex_width;
  GHashTable *tiles;
  GHashTable *former; /* (nullable): the last sharp tiles before a zoom, to make drafts from */
  double former_hex_width;
  GdkRectangle view;
  guint idle;
};

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->ground, cairo_surface_destroy);
  g_clear_pointer (&tile->picture, cairo_surface_destroy);
  g_free (tile);
}

static GHashTable *
make_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, tile_free);
}

MusterTiles *
muster_tiles_new (GtkWidget *widget, const MusterScene *scene)
{
  MusterTiles *self = g_new (MusterTiles, 1);

  *self = (MusterTiles){ widget, scene, .scale = 1, .tiles = make_table () };
  return self;
}

void
muster_tiles_drop (MusterTiles *self)
{
  g_hash_table_remove_all (self->tiles);
  g_clear_pointer (&self->former, g_hash_table_unref);
  g_clear_handle_id (&self->idle, g_source_remove);
}

void
muster_tiles_free (MusterTiles *self)
{
  muster_tiles_drop (self);
  g_hash_table_unref (self->tiles);
  g_free (self);
}

static int
get_side (const MusterTiles *self)
{
  return TILE_PIXELS / self->scale;
}

static MusterGrid
get_grid (const MusterTiles *self)
{
  return (MusterGrid){ .hex_width = self->hex_width };
}

static GdkRectangle
get_bounds (const MusterTiles *self)
{
  MusterGrid grid = get_grid (self);
  MusterPoint size = muster_grid_measure (&grid, self->scene->ground.map);

  return (GdkRectangle){ 0, 0, round (size.x), round (size.y) };
}

static GdkRectangle
grow (GdkRectangle area, int margin)
{
  return (GdkRectangle){ area.x - margin, area.y - margin, area.width + 2 * margin,
                         area.height + 2 * margin };
}

/* Steps @place through the columns and rows of the tiles that meet @area, from a row of -1. */
typedef struct {
  int column;
  int row;
} Place;

#define BEFORE_FIRST ((Place){ 0, -1 })

static gboolean
next_place (const MusterTiles *self, GdkRectangle area, Place *place)
{
  GdkRectangle bounds = get_bounds (self);
  int side = get_side (self);

  if (!gdk_rectangle_intersect (&area, &bounds, &area))
    return FALSE;

  if (place->row < 0)
    *place = (Place){ area.x / side, area.y / side };
  else if (++place->column * side >= area.x + area.width)
    *place = (Place){ area.x / side, place->row + 1 };
  return place->row * side < area.y + area.height;
}

static gpointer
get_key (Place place)
{
  return GINT_TO_POINTER (place.row * G_MAXINT16 + place.column);
}

static Tile *
ensure_tile (MusterTiles *self, Place place)
{
  Tile *tile = g_hash_table_lookup (self->tiles, get_key (place));
  GdkRectangle bounds = get_bounds (self);
  int side = get_side (self);

  if (tile != NULL)
    return tile;

  tile = g_new0 (Tile, 1);
  gdk_rectangle_intersect (
      &(GdkRectangle){ place.column * side, place.row * side, side + OVERLAP, side + OVERLAP },
      &bounds, &tile->area);
  tile->stale = tile->stale_ground = tile->area;
  g_hash_table_insert (self->tiles, get_key (place), tile);
  return tile;
}

static void
extend (GdkRectangle *stale, const GdkRectangle *part)
{
  if (stale->width == 0)
    *stale = *part;
  else
    gdk_rectangle_union (stale, part, stale);
}

static void
damage_tile (Tile *tile, const GdkRectangle *area, gboolean ground)
{
  GdkRectangle part;

  if (tile == NULL || !gdk_rectangle_intersect (area, &tile->area, &part))
    return;

  extend (&tile->stale, &part);
  if (ground)
    extend (&tile->stale_ground, &part);
}

void
muster_tiles_damage (MusterTiles *self, MusterHex hex, gboolean ground)
{
  MusterGrid grid = get_grid (self);
  MusterPoint centre = muster_grid_centre (&grid, hex);
  int extent = (int) (self->hex_width * (ground ? GROUND_EXTENT : TOKEN_EXTENT)) + LINE_PIXELS;
  GdkRectangle area = grow ((GdkRectangle){ centre.x, centre.y, 1, 1 }, extent);
  GHashTableIter iter;
  Tile *tile;

  if (muster_hex_equal (hex, MUSTER_NOWHERE)) {
    g_hash_table_iter_init (&iter, self->tiles);
    while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &tile))
      damage_tile (tile, &tile->area, ground);
    return;
  }

  for (Place place = BEFORE_FIRST; next_place (self, grow (area, OVERLAP), &place);)
    damage_tile (g_hash_table_lookup (self->tiles, get_key (place)), &area, ground);
}

static cairo_surface_t *
make_surface (const MusterTiles *self, const Tile *tile)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, tile->area.width * self->scale, tile->area.height * self->scale);

  cairo_surface_set_device_scale (surface, self->scale, self->scale);
  return surface;
}

/* Returns: a context for @part of one of the tile's surfaces */
static cairo_t *
begin (const Tile *tile, cairo_surface_t *surface, const GdkRectangle *part)
{
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -tile->area.x, -tile->area.y);
  gdk_cairo_rectangle (cr, part);
  cairo_clip (cr);
  return cr;
}

static void
copy_surface (cairo_t *cr, const Tile *tile, cairo_surface_t *surface)
{
  cairo_save (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, surface, tile->area.x, tile->area.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  gdk_cairo_rectangle (cr, &tile->area);
  cairo_fill (cr);
  cairo_restore (cr);
}

static GskRenderNode *
make_texture_node (cairo_surface_t *picture, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (picture);
  gsize stride = cairo_image_surface_get_stride (picture);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (picture), height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (picture));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (picture), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
make_cairo_node (const Tile *tile, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, tile->picture, tile->area.x, tile->area.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* A graphics card keeps a texture, but the Cairo renderer would convert it again in every frame.
 *
 * @picture: (transfer full) */
static void
show_picture (const MusterTiles *self, Tile *tile, cairo_surface_t *picture)
{
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (self->widget));
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (tile->area.x, tile->area.y, tile->area.width, tile->area.height);

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->picture, cairo_surface_destroy);
  cairo_surface_flush (picture);
  tile->picture = picture;
  tile->node = GSK_IS_CAIRO_RENDERER (renderer) ? make_cairo_node (tile, &bounds)
                                                : make_texture_node (picture, &bounds);
}

static void
paint_ground (const MusterTiles *self, Tile *tile)
{
  const MusterGround *ground = &self->scene->ground;
  MusterGrid grid = get_grid (self);
  cairo_t *cr;

  if (tile->ground == NULL)
    tile->ground = make_surface (self, tile);

  cr = begin (tile, tile->ground, &tile->stale_ground);
  if (ground->picture != NULL) {
    muster_colour_use (cr, ground->look & MUSTER_LOOK_DARK ? MUSTER_SLATE : MUSTER_WHITE, 1);
    cairo_paint (cr);
  }
  muster_ground_paint (ground, cr, &grid);
  cairo_destroy (cr);
  tile->stale_ground.width = 0;
}

static void
sharpen (const MusterTiles *self, Tile *tile)
{
  cairo_surface_t *picture = make_surface (self, tile);
  MusterGrid grid = get_grid (self);
  cairo_t *cr = begin (tile, picture, &tile->area);

  if (tile->stale_ground.width > 0)
    paint_ground (self, tile);
  if (!gdk_rectangle_equal (&tile->stale, &tile->area))
    copy_surface (cr, tile, tile->picture);

  gdk_cairo_rectangle (cr, &tile->stale);
  cairo_clip (cr);
  copy_surface (cr, tile, tile->ground);
  muster_scene_paint (self->scene, cr, &grid);
  cairo_destroy (cr);
  show_picture (self, tile, picture);
  tile->stale.width = 0;
  tile->painted = g_get_monotonic_time ();
}

static void
paint_former (const MusterTiles *self, const Tile *tile, cairo_t *cr)
{
  double zoom = self->hex_width / self->former_hex_width;
  GdkRectangle wanted = { tile->area.x / zoom, tile->area.y / zoom, tile->area.width / zoom + 2,
                          tile->area.height / zoom + 2 };
  GHashTableIter iter;
  Tile *old;

  cairo_scale (cr, zoom, zoom);
  g_hash_table_iter_init (&iter, self->former);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &old)) {
    if (old->ground != NULL && gdk_rectangle_intersect (&old->area, &wanted, NULL))
      copy_surface (cr, old, old->picture);
  }
}

static void
draft (const MusterTiles *self, Tile *tile)
{
  cairo_surface_t *picture = make_surface (self, tile);
  MusterGrid grid = get_grid (self);
  cairo_t *cr = begin (tile, picture, &tile->area);

  muster_ground_sketch (&self->scene->ground, cr, &grid);
  if (self->former != NULL)
    paint_former (self, tile, cr);
  cairo_destroy (cr);
  show_picture (self, tile, picture);
}

/* Returns: (nullable): of the tiles in @area that need painting, the one that has waited longest,
 * or of new ones the nearest to its middle */
static Tile *
find_stale (MusterTiles *self, GdkRectangle area)
{
  Tile *first = NULL;
  double least = G_MAXDOUBLE;

  for (Place place = BEFORE_FIRST; next_place (self, area, &place);) {
    Tile *tile = ensure_tile (self, place);
    double distance = hypot (2 * (tile->area.x - area.x) + tile->area.width - area.width,
                             2 * (tile->area.y - area.y) + tile->area.height - area.height);

    if (tile->stale.width > 0 && (first == NULL || tile->painted < first->painted ||
                                  (tile->painted == first->painted && distance < least))) {
      first = tile;
      least = distance;
    }
  }
  return first;
}

static gboolean
on_idle (gpointer data)
{
  MusterTiles *self = data;
  Tile *tile = find_stale (self, self->view);

  if (tile != NULL) {
    gtk_widget_queue_draw (self->widget);
  } else {
    g_clear_pointer (&self->former, g_hash_table_unref);
    tile = find_stale (self, grow (self->view, RING_PAINTED * get_side (self)));
  }

  if (tile == NULL) {
    self->idle = 0;
    return G_SOURCE_REMOVE;
  }
  sharpen (self, tile);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_far (gpointer key, gpointer tile, gpointer data)
{
  MusterTiles *self = data;
  GdkRectangle kept = grow (self->view, RING_KEPT * get_side (self));

  return !gdk_rectangle_intersect (&((Tile *) tile)->area, &kept, NULL);
}

/* Returns: how long this frame may paint for */
static gint64
change_zoom (MusterTiles *self, double hex_width)
{
  if (self->former == NULL && g_hash_table_size (self->tiles) > 0) {
    self->former = g_steal_pointer (&self->tiles);
    self->former_hex_width = self->hex_width;
    self->tiles = make_table ();
  }
  g_hash_table_remove_all (self->tiles);
  self->hex_width = hex_width;
  return self->former != NULL ? 0 : FIRST_BUDGET;
}

static void
paint_for (MusterTiles *self, gint64 budget)
{
  gint64 deadline = g_get_monotonic_time () + budget;
  Tile *tile;

  while (g_get_monotonic_time () < deadline && (tile = find_stale (self, self->view)) != NULL)
    sharpen (self, tile);
}

void
muster_tiles_snapshot (MusterTiles *self, GtkSnapshot *snapshot, const MusterGrid *grid)
{
  int scale = gtk_widget_get_scale_factor (self->widget);
  gint64 budget = FRAME_BUDGET;

  if (scale != self->scale)
    muster_tiles_drop (self);
  if (grid->hex_width != self->hex_width || g_hash_table_size (self->tiles) == 0)
    budget = change_zoom (self, grid->hex_width);

  self->scale = scale;
  self->view = (GdkRectangle){ -grid->x, -grid->y, gtk_widget_get_width (self->widget),
                               gtk_widget_get_height (self->widget) };
  g_hash_table_foreach_remove (self->tiles, is_far, self);
  paint_for (self, budget);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (grid->x, grid->y));
  for (Place place = BEFORE_FIRST; next_place (self, self->view, &place);) {
    Tile *tile = ensure_tile (self, place);

    if (tile->node == NULL)
      draft (self, tile);
    gtk_snapshot_append_node (snapshot, tile->node);
  }
  gtk_snapshot_restore (snapshot);

  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_LOW, on_idle, self, NULL);
}
