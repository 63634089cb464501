/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-view-private.h"

#include <math.h>

#define ZOOM_STEP 1.25
#define PIXELS_TO_A_STEP 40 /* of a touchpad's scrolling */
#define PAN_STEP 120

GArray *
muster_map_view_list_brushed (MusterMapView *self, MusterHex hex)
{
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (MusterHex));
  int radius = MAX (self->brush - 1, 0);

  for (int r = -radius; r <= radius; r++) {
    for (int q = -radius; q <= radius; q++) {
      MusterHex near = { hex.q + q, hex.r + r };

      if (muster_hex_distance (hex, near) <= radius && muster_map_view_contains (self, near))
        g_array_append_val (hexes, near);
    }
  }
  return hexes;
}

static void
dab (MusterMapView *self, MusterHex hex)
{
  g_autoptr (GArray) hexes = muster_map_view_list_brushed (self, hex);

  for (guint i = 0; i < hexes->len; i++) {
    MusterHex covered = g_array_index (hexes, MusterHex, i);

    if (g_hash_table_add (self->stroked,
                          GUINT_TO_POINTER (muster_map_index (self->scene.ground.map, covered))))
      g_array_append_val (self->stroke, covered);
  }
}

/* Pointer events come far apart in a quick stroke, which must still leave no gaps. */
static void
brush_along (MusterMapView *self, MusterPoint from, MusterPoint to)
{
  int n_dabs = 1 + (int) (3 * hypot (to.x - from.x, to.y - from.y) / self->camera.hex_width);

  for (int i = 1; i <= n_dabs; i++)
    dab (self, muster_map_view_pick (self, muster_point_mix (from, to, (double) i / n_dabs)));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_map_view_cancel_drag (MusterMapView *self)
{
  if (self->drag == MUSTER_DRAG_TOKEN)
    muster_scene_set_absent (&self->scene, MUSTER_NOBODY);
  self->drag = MUSTER_DRAG_NONE;
  g_array_set_size (self->stroke, 0);
  g_hash_table_remove_all (self->stroked);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->brush > 0 ? "crosshair" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
finish_stroke (MusterMapView *self)
{
  g_autoptr (GArray) stroke = g_array_copy (self->stroke);

  muster_map_view_cancel_drag (self);
  if (stroke->len > 0)
    g_signal_emit_by_name (self, "brush-stroke", stroke);
}

static void
emit_for_hex (MusterMapView *self, const char *signal, MusterHex hex)
{
  if (muster_map_view_contains (self, hex))
    g_signal_emit_by_name (self, signal, &hex);
}

/* The pointer */

static gboolean
is_on_map (MusterMapView *self, double x, double y)
{
  return gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET (self);
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, MusterMapView *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  muster_map_view_cancel_drag (self);
  if (!is_on_map (self, x, y)) {
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->press = self->pointer = (MusterPoint){ x, y };
  self->drag =
      self->brush > 0 && button == GDK_BUTTON_PRIMARY ? MUSTER_DRAG_BRUSH : MUSTER_DRAG_PRESS;
  muster_map_view_hover (self, muster_map_view_pick (self, self->press));
  if (self->drag == MUSTER_DRAG_BRUSH)
    brush_along (self, self->press, self->press);
}

static void
start_moving (MusterMapView *self, guint button)
{
  MusterHex hex = muster_map_view_pick (self, self->press);

  self->drag = MUSTER_DRAG_PAN;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  if (!self->draggable || button != GDK_BUTTON_PRIMARY || !muster_map_view_contains (self, hex))
    return;

  self->dragged = muster_state_get_occupant (self->scene.state, hex);
  if (muster_scene_shows (&self->scene, self->dragged)) {
    self->drag = MUSTER_DRAG_TOKEN;
    muster_scene_set_absent (&self->scene, self->dragged);
  }
}

static void
on_drag_update (GtkGestureDrag *gesture, double across, double down, MusterMapView *self)
{
  MusterPoint from = self->pointer;
  MusterPoint to = { self->press.x + across, self->press.y + down };

  if (self->drag == MUSTER_DRAG_PRESS) {
    if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, across, down))
      return;
    start_moving (self, gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)));
  }

  self->pointer = to;
  if (self->drag == MUSTER_DRAG_PAN)
    muster_map_view_pan (self, to.x - from.x, to.y - from.y);
  else if (self->drag == MUSTER_DRAG_BRUSH)
    brush_along (self, from, to);
  muster_map_view_hover (self, muster_map_view_pick (self, to));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (GtkGestureDrag *gesture, double across, double down, MusterMapView *self)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  MusterHex hex = muster_map_view_pick (self, self->pointer);
  MusterDrag drag = self->drag;

  finish_stroke (self);
  if (drag == MUSTER_DRAG_PRESS && button == GDK_BUTTON_PRIMARY)
    emit_for_hex (self, "activated", hex);
  else if (drag == MUSTER_DRAG_PRESS && button == GDK_BUTTON_SECONDARY)
    emit_for_hex (self, "context-menu", hex);
  else if (drag == MUSTER_DRAG_TOKEN && muster_map_view_contains (self, hex) &&
           muster_scene_shows (&self->scene, self->dragged) &&
           !muster_hex_equal (hex, self->scene.state->pieces[self->dragged].at))
    g_signal_emit_by_name (self, "piece-dragged", self->dragged, &hex);
}

static void
on_long_press (GtkGestureLongPress *gesture, double x, double y, MusterMapView *self)
{
  if (self->drag != MUSTER_DRAG_PRESS)
    return;

  muster_map_view_cancel_drag (self);
  emit_for_hex (self, "context-menu", muster_map_view_pick (self, self->press));
}

/* After a layout GTK makes up a motion, without a time, which must not take the cursor from the
 * keyboard even if the map has moved under the resting pointer. */
static void
on_motion (GtkEventControllerMotion *controller, double x, double y, MusterMapView *self)
{
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (controller));

  if (self->drag != MUSTER_DRAG_NONE)
    return;

  self->pointer = (MusterPoint){ x, y };
  if (time != GDK_CURRENT_TIME)
    muster_map_view_hover (self, is_on_map (self, x, y) ? muster_map_view_pick (self, self->pointer)
                                                        : MUSTER_NOWHERE);
}

static void
on_leave (GtkEventControllerMotion *controller, MusterMapView *self)
{
  muster_map_view_hover (self, MUSTER_NOWHERE);
}

/* A wheel zooms. A touchpad pans, or with Ctrl zooms. */
static gboolean
on_scroll (GtkEventControllerScroll *controller, double across, double down, MusterMapView *self)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (wheel || modifiers & GDK_CONTROL_MASK)
    muster_map_view_zoom_at (self, pow (ZOOM_STEP, -down / (wheel ? 1 : PIXELS_TO_A_STEP)),
                             self->pointer);
  else
    muster_map_view_pan (self, -across, -down);
  muster_map_view_hover (self, muster_map_view_pick (self, self->pointer));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *gesture, GdkEventSequence *sequence, MusterMapView *self)
{
  self->pinch = 1;
  muster_map_view_cancel_drag (self);
}

static void
on_pinch (GtkGestureZoom *gesture, double scale, MusterMapView *self)
{
  MusterPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (GTK_GESTURE (gesture), &centre.x, &centre.y);
  muster_map_view_zoom_at (self, scale / self->pinch, centre);
  self->pinch = scale;
}

static gpointer
add_controller (MusterMapView *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
muster_map_view_add_controllers (MusterMapView *self)
{
  gpointer drag =
      add_controller (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (on_drag_begin));
  gpointer motion =
      add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  gpointer pinch =
      add_controller (self, gtk_gesture_zoom_new (), "begin", G_CALLBACK (on_pinch_begin));
  gpointer hold =
      add_controller (self, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (on_long_press));

  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                  "scroll", G_CALLBACK (on_scroll));
  gtk_gesture_single_set_button (drag, 0);
  gtk_gesture_single_set_touch_only (hold, TRUE);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (muster_map_view_cancel_drag), self);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
}

/* The keyboard */

static MusterHex
find_first_cursor (MusterMapView *self)
{
  const MusterState *state = self->scene.state;

  if (muster_state_is_in_play (state) && muster_scene_shows (&self->scene, state->turn.piece))
    return state->pieces[state->turn.piece].at;
  return muster_hex_at (state->map->columns / 2, state->map->rows / 2);
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *step, gpointer data)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);
  MusterHex hex = self->cursor;
  int across, down;

  if (self->scene.state == NULL)
    return FALSE;

  g_variant_get (step, "(ii)", &across, &down);
  if (muster_map_view_contains (self, hex))
    hex = muster_hex_at (muster_hex_column (hex) + across, hex.r + down);
  else
    hex = find_first_cursor (self);

  if (muster_map_view_contains (self, hex))
    muster_map_view_set_cursor (self, hex);
  return TRUE;
}

static gboolean
pan (GtkWidget *widget, GVariant *step, gpointer data)
{
  int across, down;

  g_variant_get (step, "(ii)", &across, &down);
  muster_map_view_pan (MUSTER_MAP_VIEW (widget), -across * PAN_STEP, -down * PAN_STEP);
  return TRUE;
}

static gboolean
activate_cursor (GtkWidget *widget, GVariant *unused, gpointer data)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);

  if (!self->cursor_shown)
    return FALSE;

  if (self->brush > 0) {
    dab (self, self->cursor);
    finish_stroke (self);
  } else {
    emit_for_hex (self, "activated", self->cursor);
  }
  return TRUE;
}

static gboolean
open_menu (GtkWidget *widget, GVariant *unused, gpointer data)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);

  emit_for_hex (self, "context-menu", self->cursor);
  return TRUE;
}

static void
zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_map_view_zoom (MUSTER_MAP_VIEW (widget),
                        g_str_equal (name, "map.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
fit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_map_view_fit (MUSTER_MAP_VIEW (widget));
}

static void
frame_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  muster_map_view_frame_armies (MUSTER_MAP_VIEW (widget));
}

void
muster_map_view_install_keys (GtkWidgetClass *widget_class)
{
  static const struct {
    guint key;
    int across;
    int down;
  } arrows[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 }
  };
  static const struct {
    guint key;
    const char *action;
  } zooms[] = {
    { GDK_KEY_plus, "map.zoom-in" },
    { GDK_KEY_equal, "map.zoom-in" },
    { GDK_KEY_KP_Add, "map.zoom-in" },
    { GDK_KEY_minus, "map.zoom-out" },
    { GDK_KEY_KP_Subtract, "map.zoom-out" },
    { GDK_KEY_0, "map.fit" },
    { GDK_KEY_KP_0, "map.fit" },
    { GDK_KEY_Home, "map.frame" },
  };

  gtk_widget_class_install_action (widget_class, "map.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "map.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "map.fit", NULL, fit_action);
  gtk_widget_class_install_action (widget_class, "map.frame", NULL, frame_action);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    gtk_widget_class_add_binding_action (widget_class, zooms[i].key, 0, zooms[i].action, NULL);
    gtk_widget_class_add_binding_action (widget_class, zooms[i].key, GDK_CONTROL_MASK,
                                         zooms[i].action, NULL);
  }
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++) {
    gtk_widget_class_add_binding (widget_class, arrows[i].key, 0, move_cursor, "(ii)",
                                  arrows[i].across, arrows[i].down);
    gtk_widget_class_add_binding (widget_class, arrows[i].key, GDK_SHIFT_MASK, pan, "(ii)",
                                  arrows[i].across, arrows[i].down);
  }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, activate_cursor, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, activate_cursor, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, open_menu, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, open_menu, NULL);
}
