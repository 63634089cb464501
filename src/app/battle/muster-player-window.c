/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-player-window.h"

#include "app/battle/muster-result.h"
#include "app/battle/muster-turn-list.h"
#include "app/map/muster-map-view.h"

#define WINDOW_KEY "muster-player-window"

struct _MusterPlayerWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  MusterTurnList *turns;
  MusterMapView *map;
  GtkBox *sides;
  GtkDropDown *disclosure;

  MusterLibrary *library;
  MusterLibraryItem *item;
  MusterBattle *battle;
  GSignalGroup *item_signals;
  GSignalGroup *battle_signals;
  MusterAudience audience;
};

G_DEFINE_FINAL_TYPE (MusterPlayerWindow, muster_player_window, ADW_TYPE_WINDOW)

static void
on_battle_changed (MusterPlayerWindow *self)
{
  const MusterState *state = muster_battle_get_state (self->battle);
  g_autofree char *result = muster_result_format (state);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  adw_window_title_set_title (self->heading, muster_battle_get_name (self->battle));
  adw_window_title_set_subtitle (self->heading, result);
  muster_turn_list_show (self->turns, state, &self->audience, MUSTER_NOBODY);
  muster_map_view_set_state (self->map, state);
  muster_map_view_set_backdrop (self->map, self->library,
                                muster_battle_get_backdrop (self->battle));
  if (muster_state_is_in_play (state) &&
      muster_audience_sees (&self->audience, state, state->turn.piece))
    muster_map_view_scroll_to (self->map, state->pieces[state->turn.piece].at);
}

static void
on_audience_changed (MusterPlayerWindow *self)
{
  guint side = 0;

  self->audience = (MusterAudience){ TRUE, 0, gtk_drop_down_get_selected (self->disclosure) };
  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->sides)); check != NULL;
       check = gtk_widget_get_next_sibling (check), side++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      self->audience.sides |= 1U << side;

  muster_map_view_set_audience (self->map, &self->audience);
  on_battle_changed (self);
}

static void
muster_player_window_dispose (GObject *object)
{
  MusterPlayerWindow *self = MUSTER_PLAYER_WINDOW (object);

  g_clear_object (&self->battle_signals);
  g_clear_object (&self->item_signals);
  g_clear_object (&self->battle);
  g_clear_object (&self->item);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_player_window_parent_class)->dispose (object);
}

static void
muster_player_window_class_init (MusterPlayerWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_player_window_dispose;

  g_type_ensure (MUSTER_TYPE_MAP_VIEW);
  g_type_ensure (MUSTER_TYPE_TURN_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/player-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterPlayerWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, MusterPlayerWindow, turns);
  gtk_widget_class_bind_template_child (widget_class, MusterPlayerWindow, map);
  gtk_widget_class_bind_template_child (widget_class, MusterPlayerWindow, sides);
  gtk_widget_class_bind_template_child (widget_class, MusterPlayerWindow, disclosure);
  gtk_widget_class_bind_template_callback (widget_class, on_battle_changed);

  gtk_widget_class_install_property_action (widget_class, "players.fullscreen", "fullscreened");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "players.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
muster_player_window_init (MusterPlayerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
has_heroes (const MusterState *state, int side)
{
  for (guint id = 0; id < state->n_pieces; id++)
    if (state->pieces[id].side == side && muster_piece_is_hero (&state->pieces[id]))
      return TRUE;
  return FALSE;
}

static void
follow (MusterPlayerWindow *self, gpointer control, const char *signal)
{
  g_signal_connect_object (control, signal, G_CALLBACK (on_audience_changed), self,
                           G_CONNECT_SWAPPED);
}

/* At first the players are the side with heroes, but only if no other has any. */
static void
offer_sides (MusterPlayerWindow *self, const MusterState *state)
{
  int n_with_heroes = 0;
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->sides))) != NULL)
    gtk_box_remove (self->sides, old);
  for (int side = 0; side < (int) state->sides->len; side++)
    n_with_heroes += has_heroes (state, side);
  for (int side = 0; side < (int) state->sides->len; side++) {
    GtkWidget *check = gtk_check_button_new_with_label (muster_state_get_side_name (state, side));

    gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                 n_with_heroes == 1 && has_heroes (state, side));
    gtk_box_append (self->sides, check);
    follow (self, check, "toggled");
  }
}

static guint
count_sides (MusterPlayerWindow *self)
{
  g_autoptr (GListModel) checks = gtk_widget_observe_children (GTK_WIDGET (self->sides));

  return g_list_model_get_n_items (checks);
}

/* The item has another battle after a revert, and none once its file is damaged. */
static void
show_battle (MusterPlayerWindow *self)
{
  MusterBattle *battle = muster_library_item_get_battle (self->item);

  if (battle == NULL) {
    gtk_window_close (GTK_WINDOW (self));
    return;
  }

  g_set_object (&self->battle, battle);
  g_signal_group_set_target (self->battle_signals, battle);
  muster_map_view_set_state (self->map, NULL);
  if (count_sides (self) != muster_battle_get_state (battle)->sides->len)
    offer_sides (self, muster_battle_get_state (battle));
  on_audience_changed (self);
}

static MusterPlayerWindow *
make_window (GtkWindow *owner)
{
  MusterPlayerWindow *self = g_object_new (MUSTER_TYPE_PLAYER_WINDOW, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* In a group of its own, the GM's dialogs do not block it. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_object_set_data (G_OBJECT (owner), WINDOW_KEY, self);
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  follow (self, self->disclosure, "notify::selected");

  self->item_signals = g_signal_group_new (MUSTER_TYPE_LIBRARY_ITEM);
  g_signal_group_connect_swapped (self->item_signals, "replaced", G_CALLBACK (show_battle), self);
  self->battle_signals = g_signal_group_new (MUSTER_TYPE_BATTLE);
  g_signal_group_connect_swapped (self->battle_signals, "changed", G_CALLBACK (on_battle_changed),
                                  self);
  g_signal_group_connect_swapped (self->battle_signals, "played", G_CALLBACK (muster_map_view_play),
                                  self->map);
  return self;
}

void
muster_player_window_present (GtkWindow *owner, MusterLibrary *library, MusterLibraryItem *item)
{
  MusterPlayerWindow *self = g_object_get_data (G_OBJECT (owner), WINDOW_KEY);

  if (self == NULL)
    self = make_window (owner);
  g_set_object (&self->library, library);
  if (g_set_object (&self->item, item)) {
    g_signal_group_set_target (self->item_signals, item);
    offer_sides (self, muster_battle_get_state (muster_library_item_get_battle (item)));
    show_battle (self);
  }
  gtk_window_present (GTK_WINDOW (self));
}
