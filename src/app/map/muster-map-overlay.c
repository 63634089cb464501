/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-view-private.h"

#include "paint/map/muster-marks.h"

/* Room for a label's pill, in pixels. */
#define LABEL_ACROSS 90
#define LABEL_DOWN 45

/* Each part of the overlay gets a Cairo node no larger than it needs, which keeps a frame cheap. */
typedef struct {
  MusterMapView *view;
  GtkSnapshot *snapshot;
  MusterGrid grid;
  graphene_rect_t bounds;
} Overlay;

static void
cover_point (Overlay *self, MusterPoint at, double across, double down)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (at.x - across, at.y - down, 2 * across, 2 * down);

  if (self->bounds.size.width == 0)
    self->bounds = box;
  else
    graphene_rect_union (&self->bounds, &box, &self->bounds);
}

static void
cover (Overlay *self, MusterHex hex)
{
  double extent = self->grid.hex_width * MUSTER_ROOMY_TOKEN_EXTENT + 4;

  cover_point (self, muster_grid_centre (&self->grid, hex), extent, extent);
}

static void
cover_above (Overlay *self, MusterHex hex, double height)
{
  MusterPoint at = muster_grid_centre (&self->grid, hex);

  cover_point (self, (MusterPoint){ at.x, at.y - height }, LABEL_ACROSS, LABEL_DOWN);
}

/* Returns: a context for all that has been covered since the last one */
static cairo_t *
begin (Overlay *self)
{
  GtkWidget *widget = GTK_WIDGET (self->view);
  graphene_rect_t shown;

  graphene_rect_intersection (
      &self->bounds,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
      &shown);
  graphene_rect_round_extents (&shown, &shown);
  self->bounds.size.width = 0;
  return gtk_snapshot_append_cairo (self->snapshot, &shown);
}

static void
draw_hexes (Overlay *self, const MusterHex *hexes, guint n_hexes, gboolean filled)
{
  cairo_t *cr;

  if (n_hexes == 0)
    return;

  for (guint i = 0; i < n_hexes; i++)
    cover (self, hexes[i]);
  cr = begin (self);
  muster_marks_paint_cursor (cr, &self->grid, hexes, n_hexes, filled);
  cairo_destroy (cr);
}

static void
draw_token (Overlay *self, MusterPieceId id, MusterPoint at)
{
  const MusterScene *scene = &self->view->scene;
  double extent = self->grid.hex_width * MUSTER_ROOMY_TOKEN_EXTENT;
  MusterToken token;
  cairo_t *cr;

  if (!muster_scene_shows (scene, id))
    return;

  token = muster_token_on_map (scene->state, id, &scene->audience);
  cover_point (self, at, extent, extent);
  cr = begin (self);
  muster_token_paint (&token, cr, at, self->grid.hex_width, scene->ground.look);
  cairo_destroy (cr);
}

/* The token under the cursor is drawn again, so that the outline does not cross its name. */
static void
draw_cursor (Overlay *self)
{
  MusterMapView *view = self->view;
  g_autoptr (GArray) hexes = NULL;
  MusterPieceId occupant;

  draw_hexes (self, (gpointer) view->stroke->data, view->stroke->len, TRUE);
  if (!view->cursor_shown)
    return;

  hexes = muster_map_view_list_brushed (view, view->cursor);
  draw_hexes (self, (gpointer) hexes->data, hexes->len, FALSE);
  occupant = muster_state_get_occupant (view->scene.state, view->cursor);
  if (occupant != view->scene.absent)
    draw_token (self, occupant, muster_grid_centre (&self->grid, view->cursor));
}

static void
draw_threat (Overlay *self, const MusterThreat *threat)
{
  MusterHex by;
  cairo_t *cr;

  if (!muster_scene_shows (&self->view->scene, threat->by))
    return;

  by = self->view->scene.state->pieces[threat->by].at;
  cover (self, by);
  cover (self, threat->at);
  cr = begin (self);
  muster_marks_paint_threat (cr, &self->grid, by, threat->at);
  cairo_destroy (cr);
}

static void
draw_path (Overlay *self)
{
  MusterMapView *view = self->view;
  const MusterState *state = view->scene.state;
  MusterHex from, end;
  cairo_t *cr;

  if (view->path->len == 0 || !muster_scene_shows (&view->scene, state->turn.piece))
    return;

  for (guint i = 0; i < view->threats->len; i++)
    draw_threat (self, &g_array_index (view->threats, MusterThreat, i));

  from = state->pieces[state->turn.piece].at;
  end = g_array_index (view->path, MusterStride, view->path->len - 1).at;
  cover (self, from);
  cover_above (self, end, 0);
  for (guint i = 0; i < view->path->len; i++)
    cover (self, g_array_index (view->path, MusterStride, i).at);
  cr = begin (self);
  muster_marks_paint_path (cr, &self->grid, from, view->path, view->cost);
  cairo_destroy (cr);
}

static void
draw_aim (Overlay *self)
{
  const MusterHex *aim = self->view->aim;
  cairo_t *cr;

  if (!muster_map_view_contains (self->view, aim[0]) ||
      !muster_map_view_contains (self->view, aim[1]) || muster_hex_equal (aim[0], aim[1]))
    return;

  for (int end = 0; end < 2; end++) {
    cover (self, aim[end]);
    cover_above (self, aim[end], self->grid.hex_width * 0.7);
  }
  cr = begin (self);
  muster_marks_paint_aim (cr, &self->grid, aim[0], aim[1]);
  cairo_destroy (cr);
}

static void
draw_effect (Overlay *self, guint index)
{
  MusterMapView *view = self->view;
  MusterHex ends[2];
  cairo_t *cr;

  if (!muster_replay_locate (view->replay, index, view->replay_time, &view->scene, ends))
    return;

  cover (self, ends[0]);
  cover (self, ends[1]);
  cover_above (self, ends[1], self->grid.hex_width * 0.6 + LABEL_DOWN * 0.7);
  cr = begin (self);
  muster_replay_paint (view->replay, index, view->replay_time, &view->scene, cr, &self->grid);
  cairo_destroy (cr);
}

void
muster_map_view_snapshot_overlay (MusterMapView *self, GtkSnapshot *snapshot)
{
  Overlay overlay = { self, snapshot, muster_map_view_get_grid (self) };

  draw_cursor (&overlay);
  draw_path (&overlay);
  draw_aim (&overlay);
  for (guint i = 0; self->replay != NULL && i < muster_replay_count_effects (self->replay); i++)
    draw_effect (&overlay, i);
  if (self->drag == MUSTER_DRAG_TOKEN)
    draw_token (&overlay, self->dragged, self->pointer);
}
