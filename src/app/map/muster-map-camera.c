/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-view-private.h"

#include <math.h>

#define FIT_MARGIN 8
#define WIDEST_FIT 110
#define WIDEST_HEX 200
#define NARROWEST_HEX 16 /* unless it takes less to fit the map */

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
move_camera (MusterMapView *self, MusterGrid camera, gboolean fitted)
{
  MusterPoint size = get_size (self);
  MusterPoint extent = muster_grid_measure (&camera, self->scene.ground.map);

  camera.x = CLAMP (camera.x, size.x / 2 - extent.x, size.x / 2);
  camera.y = CLAMP (camera.y, size.y / 2 - extent.y, size.y / 2);
  self->fitted = fitted;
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

void
muster_map_view_fit (MusterMapView *self)
{
  MusterGrid camera = { 0 };
  MusterPoint extent;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (self->scene.state == NULL)
    return;

  camera.hex_width = get_fitted_width (self);
  extent = muster_grid_measure (&camera, self->scene.ground.map);
  camera.x = (get_size (self).x - extent.x) / 2;
  camera.y = (get_size (self).y - extent.y) / 2;
  move_camera (self, camera, TRUE);
}

void
muster_map_view_pan (MusterMapView *self, double across, double down)
{
  if (self->scene.state != NULL && (across != 0 || down != 0))
    move_camera (
        self,
        (MusterGrid){ self->camera.hex_width, self->camera.x + across, self->camera.y + down },
        FALSE);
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
  move_camera (self, (MusterGrid){ hex_width, corner.x, corner.y }, FALSE);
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
get_shift (double at, double length, double hex_width)
{
  double margin = MIN (1.6 * hex_width, length / 2);

  if (at < -hex_width || at > length + hex_width)
    return length / 2 - at;
  return CLAMP (at, margin, length - margin) - at;
}

void
muster_map_view_scroll_to (MusterMapView *self, MusterHex hex)
{
  MusterPoint at;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (self->fitted || !muster_map_view_contains (self, hex))
    return;

  at = muster_grid_centre (&self->camera, hex);
  muster_map_view_pan (self, get_shift (at.x, get_size (self).x, self->camera.hex_width),
                       get_shift (at.y, get_size (self).y, self->camera.hex_width));
}
