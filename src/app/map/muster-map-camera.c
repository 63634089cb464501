/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-view-private.h"

#include <math.h>

#define FIT_MARGIN 8
#define WIDEST_FIT 110
#define WIDEST_HEX 200
#define NARROWEST_HEX 16 /* unless it takes less to fit the map */
#define PLAYING_HEX 76

/* In hex widths about the outermost tokens: what a new frame shows at best and at least, and what
 * calls for another. */
#define AMPLE_ROOM 2.2
#define ENOUGH_ROOM 1.6
#define SCANT_ROOM 1.0

static MusterPoint
get_size (MusterMapView *self)
{
  return (MusterPoint){ gtk_widget_get_width (GTK_WIDGET (self)),
                        gtk_widget_get_height (GTK_WIDGET (self)) };
}

static double
get_fitted_width (MusterMapView *self)
{
  MusterPoint size = get_size (self);
  MusterGrid grid =
      muster_grid_fit (self->scene.ground.map, size.x - 2 * FIT_MARGIN, size.y - 2 * FIT_MARGIN);

  return CLAMP (grid.hex_width, 0.5, WIDEST_FIT);
}

/* The middle of the view always stays on the map. */
static void
move_camera (MusterMapView *self, MusterGrid camera, MusterFraming framing)
{
  MusterPoint size = get_size (self);
  MusterPoint extent = muster_grid_measure (&camera, self->scene.ground.map);

  camera.x = CLAMP (camera.x, size.x / 2 - extent.x, size.x / 2);
  camera.y = CLAMP (camera.y, size.y / 2 - extent.y, size.y / 2);
  self->framing = framing;
  if (camera.hex_width == self->camera.hex_width && camera.x == self->camera.x &&
      camera.y == self->camera.y)
    return;

  self->camera = camera;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "moved");
}

MusterGrid
muster_map_view_get_grid (MusterMapView *self)
{
  return (MusterGrid){ self->camera.hex_width, round (self->camera.x), round (self->camera.y) };
}

MusterHex
muster_map_view_pick (MusterMapView *self, MusterPoint point)
{
  MusterGrid grid = muster_map_view_get_grid (self);

  if (self->scene.state == NULL)
    return MUSTER_NOWHERE;
  return muster_grid_pick (&grid, self->scene.ground.map, point.x, point.y);
}

static double
keep_covered (double corner, double extent, double length)
{
  return extent > length ? CLAMP (corner, length - extent, 0) : (length - extent) / 2;
}

/* Moves the camera, but shows no more of what lies beyond the map than it must. */
static void
move_within_map (MusterMapView *self, MusterGrid camera, MusterFraming framing)
{
  MusterPoint extent = muster_grid_measure (&camera, self->scene.ground.map);

  camera.x = keep_covered (camera.x, extent.x, get_size (self).x);
  camera.y = keep_covered (camera.y, extent.y, get_size (self).y);
  move_camera (self, camera, framing);
}

void
muster_map_view_fit (MusterMapView *self)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (self->scene.state != NULL)
    move_within_map (self, (MusterGrid){ get_fitted_width (self) }, MUSTER_FRAMING_MAP);
}

static graphene_rect_t
measure_map (MusterMapView *self)
{
  MusterPoint extent = muster_grid_measure (&(MusterGrid){ 1 }, self->scene.ground.map);

  return GRAPHENE_RECT_INIT (0, 0, extent.x, extent.y);
}

/* Only what the audience sees counts, or the frame would give an ambush away.
 *
 * Returns: in hex widths, the part of the map within @room of a token; all of it if there is none
 */
static graphene_rect_t
measure_armies (MusterMapView *self, double room)
{
  const MusterState *state = self->scene.state;
  graphene_rect_t map = measure_map (self);
  graphene_rect_t armies = map;
  guint n_tokens = 0;

  for (MusterPieceId id = 0; id < (int) state->n_pieces; id++) {
    MusterPoint at = muster_grid_centre (&(MusterGrid){ 1 }, state->pieces[id].at);
    graphene_rect_t about = GRAPHENE_RECT_INIT (at.x - room, at.y - room, 2 * room, 2 * room);

    if (muster_state_is_on_map (state, id) && muster_scene_shows (&self->scene, id))
      graphene_rect_union (n_tokens++ > 0 ? &armies : &about, &about, &armies);
  }
  graphene_rect_intersection (&armies, &map, &armies);
  return armies;
}

static double
get_width_to_show (MusterMapView *self, graphene_rect_t part)
{
  return MIN (get_size (self).x / part.size.width, get_size (self).y / part.size.height);
}

/* Room about the tokens gives way to filling the view. The set-up needs the ground as much as the
 * tokens, so it goes no closer than that. */
static double
get_framing_width (MusterMapView *self)
{
  graphene_size_t map = measure_map (self).size;
  double filling = MAX (get_size (self).x / map.width, get_size (self).y / map.height);
  double ample = get_width_to_show (self, measure_armies (self, AMPLE_ROOM));
  double width = MIN (filling, get_width_to_show (self, measure_armies (self, ENOUGH_ROOM)));

  if (self->scene.state->round > 0)
    width = MAX (width, MIN (ample, PLAYING_HEX));
  return MAX (MIN (width, WIDEST_FIT), get_fitted_width (self));
}

void
muster_map_view_frame_armies (MusterMapView *self)
{
  MusterPoint size = get_size (self);
  graphene_rect_t armies;
  graphene_point_t middle;
  double width;

  if (self->scene.state == NULL)
    return;

  armies = measure_armies (self, AMPLE_ROOM);
  graphene_rect_get_center (&armies, &middle);
  width = get_framing_width (self);
  move_within_map (
      self, (MusterGrid){ width, size.x / 2 - middle.x * width, size.y / 2 - middle.y * width },
      MUSTER_FRAMING_ARMIES);
}

void
muster_map_view_keep_armies_in_view (MusterMapView *self)
{
  graphene_rect_t view = GRAPHENE_RECT_INIT (-self->camera.x - 1, -self->camera.y - 1,
                                             get_size (self).x + 2, get_size (self).y + 2);
  graphene_rect_t armies;

  if (self->scene.state == NULL || self->framing != MUSTER_FRAMING_ARMIES)
    return;

  armies = measure_armies (self, SCANT_ROOM);
  graphene_rect_scale (&armies, self->camera.hex_width, self->camera.hex_width, &armies);
  if (!graphene_rect_contains_rect (&view, &armies))
    muster_map_view_frame_armies (self);
}

void
muster_map_view_reframe (MusterMapView *self)
{
  if (self->framing == MUSTER_FRAMING_MAP)
    muster_map_view_fit (self);
  else if (self->framing == MUSTER_FRAMING_ARMIES)
    muster_map_view_frame_armies (self);
}

void
muster_map_view_pan (MusterMapView *self, double across, double down)
{
  if (self->scene.state != NULL && (across != 0 || down != 0))
    move_camera (
        self,
        (MusterGrid){ self->camera.hex_width, self->camera.x + across, self->camera.y + down },
        MUSTER_FRAMING_FREE);
}

void
muster_map_view_zoom_at (MusterMapView *self, double factor, MusterPoint point)
{
  MusterPoint corner = { self->camera.x, self->camera.y };
  double hex_width;

  if (self->scene.state == NULL)
    return;

  hex_width = CLAMP (self->camera.hex_width * factor, MIN (get_fitted_width (self), NARROWEST_HEX),
                     WIDEST_HEX);
  corner = muster_point_mix (point, corner, hex_width / self->camera.hex_width);
  move_camera (self, (MusterGrid){ hex_width, corner.x, corner.y }, MUSTER_FRAMING_FREE);
}

void
muster_map_view_zoom (MusterMapView *self, double factor)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_map_view_zoom_at (self, factor,
                           (MusterPoint){ get_size (self).x / 2, get_size (self).y / 2 });
}

gboolean
muster_map_view_get_hex_area (MusterMapView *self, MusterHex hex, GdkRectangle *area)
{
  MusterGrid grid;
  MusterPoint centre, half;

  g_return_val_if_fail (MUSTER_IS_MAP_VIEW (self), FALSE);

  grid = muster_map_view_get_grid (self);
  centre = muster_grid_centre (&grid, hex);
  half = (MusterPoint){ grid.hex_width / 2, grid.hex_width * MUSTER_HEX_RADIUS };
  *area = (GdkRectangle){ round (centre.x - half.x), round (centre.y - half.y), ceil (2 * half.x),
                          ceil (2 * half.y) };
  return muster_map_view_contains (self, hex) &&
         gdk_rectangle_intersect (
             area, &(GdkRectangle){ 0, 0, get_size (self).x, get_size (self).y }, NULL);
}

/* Returns: the shift that brings @at inside the margin, or to the middle if it is out of sight */
static double
get_shift (double at, double length, double room)
{
  double margin = MIN (room, length / 2);

  if (at < -room || at > length + room)
    return length / 2 - at;
  return CLAMP (at, margin, length - margin) - at;
}

void
muster_map_view_scroll_to (MusterMapView *self, MusterHex hex)
{
  MusterGrid camera;
  MusterPoint at, shift;
  double room;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (!muster_map_view_contains (self, hex))
    return;

  camera = self->camera;
  room = camera.hex_width * (self->framing == MUSTER_FRAMING_FREE ? AMPLE_ROOM : SCANT_ROOM);
  at = muster_grid_centre (&camera, hex);
  shift = (MusterPoint){ get_shift (at.x, get_size (self).x, room),
                         get_shift (at.y, get_size (self).y, room) };
  if (shift.x != 0 || shift.y != 0)
    move_within_map (self, (MusterGrid){ camera.hex_width, camera.x + shift.x, camera.y + shift.y },
                     self->framing);
}
