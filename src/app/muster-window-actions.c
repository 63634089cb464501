/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-window-private.h"

#include "app/creatures/muster-bestiary-dialog.h"
#include "app/creatures/muster-import-dialog.h"
#include "app/muster-dialogs.h"
#include "app/muster-recovery.h"
#include "app/plan/muster-new-battle-dialog.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

/* Long enough to read the toast, think, and reach the button. */
#define UNDO_DELETE_SECONDS 10

/* The library */

static char *
dup_free_name (MusterLibrary *library, const char *name)
{
  g_autoptr (MusterNames) names = muster_names_new ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (G_LIST_MODEL (library), i);

    g_free (muster_names_claim (names, muster_library_item_get_name (item)));
  }
  return muster_names_claim (names, name);
}

static void
new_army (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MusterWindow *self = data;
  g_autofree char *name = dup_free_name (self->library, _ ("Unnamed Army"));
  g_autoptr (MusterArmy) army = muster_army_new (name);

  muster_window_show_item (self, muster_library_add_army (self->library, army), TRUE);
}

static void
new_battle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_new_battle_dialog_present (self, MUSTER_WINDOW (self)->library);
}

static void
open_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_window_choose_files (self);
}

static void
export_unsaved (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_window_export_unsaved (self);
}

static void
show_item (GSimpleAction *action, GVariant *id, gpointer data)
{
  MusterWindow *self = data;
  MusterLibraryItem *item = muster_library_find (self->library, g_variant_get_string (id, NULL));

  if (item != NULL)
    muster_window_show_item (self, item, TRUE);
}

static void
restore_item (GSimpleAction *action, GVariant *id, gpointer data)
{
  MusterWindow *self = data;
  g_autoptr (GError) error = NULL;
  MusterLibraryItem *item =
      muster_library_restore (self->library, g_variant_get_string (id, NULL), &error);

  if (item != NULL)
    muster_window_show_item (self, item, TRUE);
  else
    muster_show_message (data, _ ("Could Not Restore"), error->message);
}

static void
search_library (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *sidebar = GTK_WIDGET (MUSTER_WINDOW (self)->sidebar);

  gtk_widget_set_visible (sidebar, TRUE);
  gtk_widget_grab_focus (sidebar);
}

static void
show_bin (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_recovery_present_bin (self, MUSTER_WINDOW (self)->library);
}

static void
show_bestiary (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_bestiary_dialog_present (self, muster_library_get_bestiary (MUSTER_WINDOW (self)->library),
                                  NULL, NULL);
}

static void
import_creatures (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_import_dialog_present (self, muster_library_get_bestiary (MUSTER_WINDOW (self)->library),
                                NULL, NULL);
}

/* The item on show */

static void
on_name_given (const char *name, gpointer item)
{
  if (muster_library_item_get_army (item) != NULL)
    muster_army_set_name (muster_library_item_get_army (item), name);
  else if (muster_library_item_get_battle (item) != NULL)
    muster_battle_set_name (muster_library_item_get_battle (item), name);
}

static void
rename_item (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MusterWindow *self = data;
  gboolean is_army = muster_library_item_get_kind (self->item) == MUSTER_ITEM_ARMY;
  const MusterQuestion question = {
    .heading = is_army ? _ ("Rename Army") : _ ("Rename Battle"),
    .verb = _ ("_Rename"),
  };

  /* The view is in the window only for as long as the window holds its item. */
  muster_ask_text (GTK_WIDGET (self->view), &question, muster_library_item_get_name (self->item),
                   on_name_given, self->item);
}

static void
on_duplicated (GObject *library, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterWindow) self = data;
  g_autoptr (GError) error = NULL;
  MusterLibraryItem *copy =
      muster_library_duplicate_finish (MUSTER_LIBRARY (library), result, &error);

  if (copy != NULL)
    muster_window_show_item (self, copy, TRUE);
  else
    muster_show_message (data, _ ("Could Not Duplicate"), error->message);
}

static void
duplicate_item (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MusterWindow *self = data;

  muster_library_duplicate_async (self->library, self->item, NULL, on_duplicated,
                                  g_object_ref (self));
}

static void
offer_restoring (MusterWindow *self, MusterLibraryItem *item)
{
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” moved to the bin"), muster_library_item_get_name (item));
  AdwToast *toast = muster_toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.restore-item");
  adw_toast_set_action_target (toast, "s", muster_library_item_get_id (item));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, UNDO_DELETE_SECONDS);
  muster_toast_show (GTK_WIDGET (self), toast);
}

static void
delete_item (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MusterWindow *self = data;
  g_autoptr (MusterLibraryItem) item = g_object_ref (self->item);
  g_autoptr (GError) error = NULL;

  if (muster_library_delete (self->library, item, &error))
    offer_restoring (self, item);
  else
    muster_show_message (data, _ ("Could Not Delete"), error->message);
}

static void
export_item (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_window_export (self);
}

static void
show_versions (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_recovery_present_versions (self, MUSTER_WINDOW (self)->item);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_view_undo (MUSTER_WINDOW (self)->view);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_view_redo (MUSTER_WINDOW (self)->view);
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  muster_view_print (MUSTER_WINDOW (self)->view);
}

void
muster_window_add_actions (MusterWindow *self)
{
  static const GActionEntry entries[] = {
    { "bestiary", show_bestiary },
    { "bin", show_bin },
    { "delete", delete_item },
    { "duplicate", duplicate_item },
    { "export", export_item },
    { "export-unsaved", export_unsaved },
    { "import", import_creatures },
    { "new-army", new_army },
    { "new-battle", new_battle },
    { "open", open_files },
    { "print", print },
    { "redo", redo },
    { "rename", rename_item },
    { "restore-item", restore_item, "s" },
    { "search-library", search_library },
    { "show-item", show_item, "s" },
    { "undo", undo },
    { "versions", show_versions },
  };
  g_autoptr (GPropertyAction) sidebar =
      g_property_action_new ("show-sidebar", self->sidebar, "visible");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (sidebar));
}

static void
enable (MusterWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
muster_window_update_actions (MusterWindow *self)
{
  /* While another item is being read, the sidebar already shows that one as chosen. */
  gboolean has_item = self->item != NULL && self->opening == NULL;
  gboolean has_view = has_item && self->view != NULL;
  gboolean can_undo = FALSE;
  gboolean can_redo = FALSE;

  if (self->view != NULL)
    g_object_get (self->view, "can-undo", &can_undo, "can-redo", &can_redo, NULL);
  enable (self, "undo", can_undo);
  enable (self, "redo", can_redo);
  enable (self, "duplicate", has_view);
  enable (self, "export", has_view);
  enable (self, "print", self->view != NULL);
  enable (self, "rename", has_view);
  enable (self, "delete", has_item);
  enable (self, "versions", has_item);
}
