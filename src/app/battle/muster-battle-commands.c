/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-battle-view-private.h"

#include "app/battle/muster-player-window.h"
#include "app/battle/muster-result.h"
#include "app/battle/muster-table-dice-dialog.h"
#include "app/map/muster-backdrop.h"
#include "app/map/muster-map-chooser.h"
#include "app/muster-dialogs.h"
#include "app/plan/muster-forecast-dialog.h"
#include "app/print/muster-print-dialog.h"
#include "battle/muster-log.h"
#include "battle/muster-setup.h"
#include "files/muster-file.h"

#include <glib/gi18n.h>

static GtkWindow *
get_window (MusterBattleView *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* Each press takes back one thing: what is under way, the brush, or the selection. */
static void
cancel (MusterBattleView *self, int value, GVariant *parameter)
{
  GtkWidget *brush = adw_bin_get_child (self->brush_bin);

  if (muster_session_cancel (self->session) ||
      (brush != NULL && muster_setup_bar_put_down (MUSTER_SETUP_BAR (brush))))
    return;

  muster_battle_view_set_repainting (self, FALSE);
  muster_session_select (self->session, MUSTER_NOBODY);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
focus_map (MusterBattleView *self, int value, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
search_log (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_log_panel_start_search (self->log);
}

static void
rewind_battle (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_battle_seek (muster_battle_view_get_battle (self),
                      muster_session_get_position (self->session));
}

static void
on_restart_agreed (gboolean agreed, gpointer data)
{
  muster_battle_seek (muster_battle_view_get_battle (data), 0);
}

static void
restart (MusterBattleView *self, int value, GVariant *parameter)
{
  MusterQuestion question = {
    .heading = _ ("Restart the Battle?"),
    .body = _ ("The map and the deployment go back to how they began. Redo brings the turns back, "
               "until you change something."),
    .verb = _ ("_Restart"),
  };

  muster_ask (GTK_WIDGET (self), &question, on_restart_agreed, self);
}

/* Returns: how many of the armies that @state came from are still in @library */
static guint
take_in_armies (MusterSetup *setup, const MusterState *state, MusterLibrary *library)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_found = 0;

  for (guint id = 0; id < state->n_pieces; id++) {
    char *origin = state->pieces[id].record->origin;
    MusterLibraryItem *item =
        g_hash_table_add (seen, origin) ? muster_library_find (library, origin) : NULL;
    MusterArmy *army = item != NULL ? muster_library_item_get_army (item) : NULL;

    if (army != NULL) {
      muster_setup_update_army (setup, army, origin);
      n_found++;
    }
  }
  return n_found;
}

static void
on_update_agreed (gboolean agreed, gpointer data)
{
  MusterBattleView *self = data;
  MusterBattle *battle = muster_battle_view_get_battle (self);
  g_autoptr (MusterSetup) setup = muster_setup_new_from_state (muster_battle_get_setup (battle));
  g_autoptr (GError) error = NULL;
  MusterState *updated;

  if (take_in_armies (setup, muster_battle_get_setup (battle), self->library) == 0) {
    muster_field_tell (self->field, _ ("None of this battle’s armies is in the library"));
    return;
  }

  updated = muster_setup_build (setup, &error);
  if (updated == NULL) {
    muster_show_message (data, _ ("Could Not Update the Battle"), error->message);
    return;
  }
  muster_battle_seek (battle, 0);
  muster_battle_set_setup (battle, updated);
  muster_field_tell (self->field, _ ("The armies are now as in the library"));
}

static void
update_from_armies (MusterBattleView *self, int value, GVariant *parameter)
{
  MusterQuestion question = {
    .heading = _ ("Update and Restart the Battle?"),
    .body = _ ("The battle starts again with the armies as they now are, on the same map and with "
               "the same deployment. The turns played are kept only as an earlier version."),
    .verb = _ ("_Update and Restart"),
    .destructive = TRUE,
  };

  if (muster_battle_view_get_state (self)->round == 0)
    on_update_agreed (TRUE, self);
  else
    muster_ask (GTK_WIDGET (self), &question, on_update_agreed, self);
}

static void
change_map (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_map_dialog_present (get_window (self), self->library,
                             muster_battle_view_get_battle (self));
}

static void
choose_table_dice (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_table_dice_dialog_present (GTK_WIDGET (self), muster_battle_view_get_battle (self));
}

static void
forecast (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_forecast_dialog_present (get_window (self), muster_battle_view_get_battle (self));
}

static void
show_player_window (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_player_window_present (get_window (self), self->library, self->item);
}

static void
show_result (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_result_dialog_present (GTK_WIDGET (self), self->library,
                                muster_battle_view_get_state (self));
}

static void
on_log_file_chosen (GFile **files, guint n_files, gpointer data)
{
  char *markdown = muster_log_to_markdown (muster_battle_view_get_battle (data));
  g_autoptr (GBytes) bytes = g_bytes_new_take (markdown, strlen (markdown));
  g_autoptr (GError) error = NULL;

  if (muster_file_write (g_file_peek_path (files[0]), bytes, &error))
    muster_field_tell (MUSTER_BATTLE_VIEW (data)->field, _ ("The log is exported"));
  else
    muster_show_message (data, _ ("Could Not Export the Log"), error->message);
}

static void
export_log (MusterBattleView *self, int value, GVariant *parameter)
{
  g_autofree char *name =
      g_strconcat (muster_battle_get_name (muster_battle_view_get_battle (self)), ".md", NULL);
  MusterFileRequest request = { MUSTER_CHOOSE_SAVE, _ ("Export Log"), name, _ ("Markdown"), "md" };

  muster_choose_files (GTK_WIDGET (self), &request, on_log_file_chosen, self);
}

static void
present_print_dialog (MusterBattleView *self, MusterPicture *picture)
{
  gboolean over = muster_session_get_mode (self->session) == MUSTER_MODE_OVER;

  muster_print_dialog_present_for_battle (get_window (self), muster_battle_view_get_battle (self),
                                          picture, over ? MUSTER_PAPER_REPORT : MUSTER_PAPER_CARDS);
}

/* Without its picture, the map prints with its terrain. */
static void
on_picture_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterPicture) picture = muster_backdrop_finish (result, NULL, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    present_print_dialog (data, picture);
}

static void
print (MusterBattleView *self, int value, GVariant *parameter)
{
  const MusterBackdrop *backdrop =
      muster_battle_get_backdrop (muster_battle_view_get_battle (self));

  if (backdrop != NULL && backdrop->hash != NULL)
    muster_backdrop_load_async (self->library, backdrop->hash, self->cancellable, on_picture_loaded,
                                self);
  else
    present_print_dialog (self, NULL);
}

const MusterCommand muster_battle_commands[] = {
  { "cancel", cancel, 0, 0, "Escape" },
  { "focus-map", focus_map, 0, 0, "F6" },
  { "search-log", search_log, 0, 0, "<Control>f" },
  { "rewind", rewind_battle, 0, MUSTER_WHEN_PAST },
  { "restart", restart, 0, MUSTER_WHEN_BEGUN },
  { "update", update_from_armies, 0, MUSTER_WHEN_READY },
  { "change-map", change_map, 0, MUSTER_WHEN_SETUP },
  { "table-dice", choose_table_dice, 0, MUSTER_WHEN_READY },
  { "forecast", forecast, 0, MUSTER_WHEN_READY, "F7" },
  { "player-window", show_player_window, 0, 0, "F8" },
  { "result", show_result, 0, MUSTER_WHEN_BEGUN },
  { "export-log", export_log, 0, MUSTER_WHEN_BEGUN },
  { "print", print },
  { NULL },
};
