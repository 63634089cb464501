/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/map/muster-map-view.h"
#include "app/map/muster-tiles.h"
#include "paint/map/muster-replay.h"

G_BEGIN_DECLS

/* What the files of MusterMapView share. */

typedef enum {
  MUSTER_DRAG_NONE,
  MUSTER_DRAG_PRESS, /* a click, unless it moves on */
  MUSTER_DRAG_PAN,
  MUSTER_DRAG_TOKEN,
  MUSTER_DRAG_BRUSH,
} MusterDrag;

/* What the camera keeps in view as the widget changes size. */
typedef enum {
  MUSTER_FRAMING_ARMIES,
  MUSTER_FRAMING_MAP,
  MUSTER_FRAMING_FREE, /* the user has panned or zoomed */
} MusterFraming;

struct _MusterMapView {
  GtkWidget parent_instance;

  GtkLabel *readout;

  MusterScene scene;
  MusterTiles *tiles;
  MusterBackdrop backdrop; /* the one asked for, whose picture may still be loading */
  GCancellable *loading;

  MusterGrid camera;
  MusterFraming framing;
  GtkRequisition size; /* as last allocated */

  GArray *path;
  char *cost;
  GArray *threats;
  MusterHex aim[2];

  MusterReplay *replay;
  gint64 replay_start; /* on the frame clock; 0 before its first frame */
  double replay_time;
  guint tick;

  MusterHex cursor;
  gboolean cursor_shown;
  MusterPoint pointer;
  gboolean draggable;
  int brush;
  GArray *stroke; /* (element-type MusterHex) */
  GHashTable *stroked;
  MusterDrag drag;
  MusterPoint press;
  MusterPieceId dragged;
  double pinch;
};

/* muster-map-view.c */
void muster_map_view_hover (MusterMapView *self, MusterHex hex);

/* muster-map-camera.c. The grid is the camera with its corner on a whole pixel. */
MusterGrid muster_map_view_get_grid (MusterMapView *self);
MusterHex muster_map_view_pick (MusterMapView *self, MusterPoint point);
void muster_map_view_zoom_at (MusterMapView *self, double factor, MusterPoint point);
void muster_map_view_frame_armies (MusterMapView *self);
void muster_map_view_keep_armies_in_view (MusterMapView *self);
void muster_map_view_reframe (MusterMapView *self);

/* muster-map-input.c */
void muster_map_view_install_keys (GtkWidgetClass *widget_class);
void muster_map_view_add_controllers (MusterMapView *self);
void muster_map_view_cancel_drag (MusterMapView *self);

/* Returns: (transfer full) (element-type MusterHex): what the brush covers at @hex */
GArray *muster_map_view_list_brushed (MusterMapView *self, MusterHex hex);

/* muster-map-overlay.c: all that is drawn afresh in each frame */
void muster_map_view_snapshot_overlay (MusterMapView *self, GtkSnapshot *snapshot);

static inline gboolean
muster_map_view_contains (MusterMapView *self, MusterHex hex)
{
  return self->scene.state != NULL && muster_map_contains (self->scene.ground.map, hex);
}

G_END_DECLS
