/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-map-chooser.h"
#include "app/muster-dialog.h"
#include "app/muster-dialogs.h"
#include "battle/muster-setup.h"

#include <glib/gi18n.h>

#define MUSTER_TYPE_MAP_DIALOG (muster_map_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterMapDialog, muster_map_dialog, MUSTER, MAP_DIALOG, MusterDialog)

struct _MusterMapDialog {
  MusterDialog parent_instance;

  AdwBin *holder;

  MusterBattle *battle;
};

G_DEFINE_FINAL_TYPE (MusterMapDialog, muster_map_dialog, MUSTER_TYPE_DIALOG)

/* Pieces keep their hexes where the map keeps its size and they can still stand. */
static MusterState *
move_to_map (const MusterState *state, const MusterMap *map, GError **error)
{
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (state);
  gboolean resized = map->columns != state->map->columns || map->rows != state->map->rows;

  muster_map_unref (setup->map);
  setup->map = muster_map_ref (map);
  for (guint i = 0; i < setup->placements->len; i++) {
    MusterPlacement *placement = g_ptr_array_index (setup->placements, i);

    if (resized || !muster_map_contains (map, placement->at) ||
        muster_terrain_is_impassable (muster_map_get (map, placement->at).terrain)) {
      placement->at = MUSTER_NOWHERE;
      placement->has_facing = FALSE;
    }
  }
  return muster_setup_build (setup, error);
}

static void
on_use (MusterMapDialog *self)
{
  MusterMapChooser *chooser = MUSTER_MAP_CHOOSER (adw_bin_get_child (self->holder));
  const MusterState *state = muster_battle_get_state (self->battle);
  g_autoptr (GError) error = NULL;
  MusterState *setup;

  if (state->round > 0) {
    muster_toast (GTK_WIDGET (self), _ ("The battle has begun. Restart it to change its map."));
    return;
  }

  setup = move_to_map (state, muster_map_chooser_get_map (chooser), &error);
  if (setup == NULL) {
    muster_show_message (GTK_WIDGET (self), _ ("Cannot Use This Map"), error->message);
    return;
  }

  muster_battle_freeze (self->battle);
  muster_battle_set_setup (self->battle, setup);
  muster_battle_set_backdrop (self->battle, muster_map_chooser_get_backdrop (chooser));
  muster_battle_thaw (self->battle);
  gtk_window_close (GTK_WINDOW (self));
}

static void
muster_map_dialog_dispose (GObject *object)
{
  g_clear_object (&MUSTER_MAP_DIALOG (object)->battle);
  G_OBJECT_CLASS (muster_map_dialog_parent_class)->dispose (object);
}

static void
muster_map_dialog_class_init (MusterMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_map_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/map/map-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterMapDialog, holder);
  gtk_widget_class_bind_template_callback (widget_class, on_use);
}

static void
muster_map_dialog_init (MusterMapDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_map_dialog_present (GtkWindow *parent, MusterLibrary *library, MusterBattle *battle)
{
  MusterMapDialog *self = g_object_new (MUSTER_TYPE_MAP_DIALOG, NULL);
  GtkWidget *chooser = muster_map_chooser_new (library);

  self->battle = g_object_ref (battle);
  muster_map_chooser_start_from (MUSTER_MAP_CHOOSER (chooser),
                                 muster_battle_get_state (battle)->map,
                                 muster_battle_get_backdrop (battle));
  adw_bin_set_child (self->holder, chooser);
  muster_dialog_present (MUSTER_DIALOG (self), GTK_WIDGET (parent));
}
