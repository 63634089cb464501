/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-view-private.h"

#include "app/map/muster-backdrop.h"
#include "app/map/muster-look.h"
#include "app/muster-dialogs.h"

#include <glib/gi18n.h>

#define LEAST_WIDTH 240
#define LEAST_HEIGHT 160

G_DEFINE_FINAL_TYPE (MusterMapView, muster_map_view, GTK_TYPE_WIDGET)

static void
on_damage (MusterHex hex, gboolean ground, gpointer data)
{
  MusterMapView *self = data;

  muster_tiles_damage (self->tiles, hex, ground);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_readout (MusterMapView *self)
{
  g_autofree char *text = NULL;

  if (self->cursor_shown)
    text = muster_audience_describe_hex (&self->scene.audience, self->scene.state, self->cursor);
  else
    text = g_strdup ("");

  if (g_str_equal (text, gtk_label_get_text (self->readout)))
    return;

  gtk_label_set_text (self->readout, text);
  gtk_widget_set_visible (GTK_WIDGET (self->readout), self->cursor_shown);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

void
muster_map_view_hover (MusterMapView *self, MusterHex hex)
{
  gboolean shown = muster_map_view_contains (self, hex);

  if (shown == self->cursor_shown && (!shown || muster_hex_equal (hex, self->cursor)))
    return;

  self->cursor_shown = shown;
  if (shown)
    self->cursor = hex;
  update_readout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "hovered", shown ? &hex : NULL);
}

static void
show_walker (MusterMapView *self)
{
  if (self->drag != MUSTER_DRAG_TOKEN)
    muster_scene_set_absent (&self->scene,
                             self->replay != NULL
                                 ? muster_replay_get_walker (self->replay, self->replay_time)
                                 : MUSTER_NOBODY);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
stop_replay (MusterMapView *self)
{
  if (self->replay == NULL)
    return;

  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  g_clear_pointer (&self->replay, muster_replay_free);
  show_walker (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->replay_start == 0)
    self->replay_start = now;
  self->replay_time = (double) (now - self->replay_start) / G_USEC_PER_SEC;
  if (muster_replay_is_over (self->replay, self->replay_time))
    g_clear_pointer (&self->replay, muster_replay_free);
  show_walker (self);
  return self->replay != NULL;
}

static void
muster_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);
  MusterGrid grid = muster_map_view_get_grid (self);

  if (self->scene.state != NULL) {
    muster_tiles_snapshot (self->tiles, snapshot, &grid);
    muster_map_view_snapshot_overlay (self, snapshot);
  }
  GTK_WIDGET_CLASS (muster_map_view_parent_class)->snapshot (widget, snapshot);
}

static void
muster_map_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
muster_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkRequisition least;

    if (GTK_IS_POPOVER (child)) {
      gtk_popover_present (GTK_POPOVER (child));
    } else if (gtk_widget_should_layout (child)) {
      gtk_widget_get_preferred_size (child, &least, NULL);
      gtk_widget_allocate (child, MAX (width, least.width), MAX (height, least.height), -1, NULL);
    }
  }

  /* A change of the readout allocates the widget too, and must not move the map. */
  if (width != self->size.width || height != self->size.height)
    muster_map_view_reframe (self);
  self->size = (GtkRequisition){ width, height };
}

static void
muster_map_view_unmap (GtkWidget *widget)
{
  MusterMapView *self = MUSTER_MAP_VIEW (widget);

  stop_replay (self);
  muster_tiles_drop (self->tiles);
  GTK_WIDGET_CLASS (muster_map_view_parent_class)->unmap (widget);
}

static void
muster_map_view_dispose (GObject *object)
{
  MusterMapView *self = MUSTER_MAP_VIEW (object);
  GtkWidget *child;

  g_cancellable_cancel (self->loading);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (muster_map_view_parent_class)->dispose (object);
}

static void
muster_map_view_finalize (GObject *object)
{
  MusterMapView *self = MUSTER_MAP_VIEW (object);

  muster_tiles_free (self->tiles);
  muster_scene_clear (&self->scene);
  g_clear_object (&self->loading);
  g_free (self->backdrop.hash);
  g_array_unref (self->path);
  g_free (self->cost);
  g_array_unref (self->threats);
  g_array_unref (self->stroke);
  g_hash_table_unref (self->stroked);
  G_OBJECT_CLASS (muster_map_view_parent_class)->finalize (object);
}

static void
add_signals (GType type)
{
  static const char *const with_a_hex[] = { "hovered", "activated", "context-menu" };

  for (guint i = 0; i < G_N_ELEMENTS (with_a_hex); i++)
    g_signal_new (with_a_hex[i], type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                  G_TYPE_POINTER);
  g_signal_new ("piece-dragged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_INT, G_TYPE_POINTER);
  g_signal_new ("brush-stroke", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ARRAY);
  g_signal_new ("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
muster_map_view_class_init (MusterMapViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = muster_map_view_dispose;
  object_class->finalize = muster_map_view_finalize;
  widget_class->snapshot = muster_map_view_snapshot;
  widget_class->measure = muster_map_view_measure;
  widget_class->size_allocate = muster_map_view_size_allocate;
  widget_class->unmap = muster_map_view_unmap;

  add_signals (G_TYPE_FROM_CLASS (klass));
  muster_map_view_install_keys (widget_class);
  gtk_widget_class_set_css_name (widget_class, "mapview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/map/map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMapView, readout);
}

static void
follow_look (MusterMapView *self)
{
  muster_scene_set_look (&self->scene, muster_look_get_current ());
}

static void
muster_map_view_init (MusterMapView *self)
{
  muster_scene_init (&self->scene, on_damage, self);
  self->tiles = muster_tiles_new (GTK_WIDGET (self), &self->scene);
  self->camera.hex_width = 1;
  self->path = g_array_new (FALSE, FALSE, sizeof (MusterStride));
  self->threats = g_array_new (FALSE, FALSE, sizeof (MusterThreat));
  self->stroke = g_array_new (FALSE, FALSE, sizeof (MusterHex));
  self->stroked = g_hash_table_new (NULL, NULL);
  self->cursor = self->aim[0] = self->aim[1] = MUSTER_NOWHERE;

  gtk_widget_init_template (GTK_WIDGET (self));
  muster_map_view_add_controllers (self);
  muster_look_follow (self, G_CALLBACK (follow_look));
  follow_look (self);
}

static gboolean
has_begun (MusterMapView *self)
{
  return self->scene.state != NULL && self->scene.state->round > 0;
}

void
muster_map_view_set_state (MusterMapView *self, const MusterState *state)
{
  gboolean had_begun;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  had_begun = has_begun (self);
  if (muster_scene_set_state (&self->scene, state)) {
    muster_tiles_drop (self->tiles);
    muster_map_view_cancel_drag (self);
    muster_map_view_hover (self, MUSTER_NOWHERE);
    self->cursor = MUSTER_NOWHERE;
    muster_map_view_frame_armies (self);
  } else if (had_begun != has_begun (self)) {
    muster_map_view_reframe (self);
  } else if (self->drag == MUSTER_DRAG_NONE) {
    muster_map_view_keep_armies_in_view (self);
  }
  update_readout (self);
}

const MusterState *
muster_map_view_get_state (MusterMapView *self)
{
  g_return_val_if_fail (MUSTER_IS_MAP_VIEW (self), NULL);

  return self->scene.state;
}

void
muster_map_view_set_audience (MusterMapView *self, const MusterAudience *audience)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_scene_set_audience (&self->scene, audience);
  update_readout (self);
}

void
muster_map_view_set_picture (MusterMapView *self, MusterPicture *picture,
                             const MusterBackdrop *backdrop)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_scene_set_picture (&self->scene, picture, backdrop);
}

static void
on_picture_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterPicture) picture = muster_backdrop_finish (result, NULL, &error);
  MusterMapView *self = data;

  if (picture != NULL)
    muster_scene_set_picture (&self->scene, picture, &self->backdrop);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) &&
           gtk_widget_get_root (data) != NULL)
    muster_toast (GTK_WIDGET (self), _ ("The map’s picture cannot be shown: %s"), error->message);
}

void
muster_map_view_set_backdrop (MusterMapView *self, MusterLibrary *library,
                              const MusterBackdrop *backdrop)
{
  g_autofree char *old_hash = NULL;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  old_hash = self->backdrop.hash;
  self->backdrop = backdrop != NULL ? *backdrop : (MusterBackdrop){ 0 };
  self->backdrop.hash = g_strdup (self->backdrop.hash);
  if (g_strcmp0 (old_hash, self->backdrop.hash) == 0) {
    muster_scene_set_picture (&self->scene, self->scene.ground.picture, &self->backdrop);
    return;
  }

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  muster_scene_set_picture (&self->scene, NULL, NULL);
  if (self->backdrop.hash != NULL) {
    self->loading = g_cancellable_new ();
    muster_backdrop_load_async (library, self->backdrop.hash, self->loading, on_picture_loaded,
                                self);
  }
}

void
muster_map_view_play (MusterMapView *self, const MusterEntry *entry)
{
  MusterReplay *replay;
  gboolean animated;

  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animated,
                NULL);
  replay = muster_replay_new (entry, &self->scene.audience, !animated);
  if (replay == NULL)
    return;

  stop_replay (self);
  self->replay = replay;
  self->replay_start = 0;
  self->replay_time = 0;
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  show_walker (self);
}

void
muster_map_view_set_selected (MusterMapView *self, MusterPieceId id)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_scene_set_selected (&self->scene, id);
}

void
muster_map_view_set_reach (MusterMapView *self, const MusterReach *reach,
                           const MusterReach *dashing)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_scene_set_marks (&self->scene, MUSTER_MARK_REACH,
                          reach != NULL ? muster_reach_get_hexes (reach) : NULL);
  muster_scene_set_marks (&self->scene, MUSTER_MARK_DASH,
                          dashing != NULL ? muster_reach_get_hexes (dashing) : NULL);
}

void
muster_map_view_set_targets (MusterMapView *self, const GArray *hexes)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_scene_set_marks (&self->scene, MUSTER_MARK_TARGET, hexes);
}

static void
copy_array (GArray *to, const GArray *from)
{
  g_array_set_size (to, 0);
  if (from != NULL)
    g_array_append_vals (to, from->data, from->len);
}

void
muster_map_view_set_path (MusterMapView *self, const GArray *path, const char *cost,
                          const GArray *threats)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  copy_array (self->path, path);
  copy_array (self->threats, threats);
  g_free (self->cost);
  self->cost = g_strdup (cost);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_map_view_set_aim (MusterMapView *self, MusterHex from, MusterHex to)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  self->aim[0] = from;
  self->aim[1] = to;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
muster_map_view_set_draggable (MusterMapView *self, gboolean draggable)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  self->draggable = draggable;
}

void
muster_map_view_set_brush (MusterMapView *self, int size)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  if (size == self->brush)
    return;

  self->brush = size;
  muster_map_view_cancel_drag (self);
}

MusterHex
muster_map_view_get_cursor (MusterMapView *self)
{
  g_return_val_if_fail (MUSTER_IS_MAP_VIEW (self), MUSTER_NOWHERE);

  return self->cursor;
}

void
muster_map_view_set_cursor (MusterMapView *self, MusterHex hex)
{
  g_return_if_fail (MUSTER_IS_MAP_VIEW (self));

  muster_map_view_scroll_to (self, hex);
  muster_map_view_hover (self, hex);
}
