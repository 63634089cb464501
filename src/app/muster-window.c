/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-window-private.h"

#include "app/battle/muster-battle-view.h"
#include "app/builder/muster-army-view.h"
#include "app/creatures/muster-import-dialog.h"
#include "app/muster-damage-page.h"
#include "app/muster-dialogs.h"

#include <glib/gi18n.h>

/* From this width, a battle's map has room enough beside the sidebar. */
#define ROOMY_WIDTH 1600

G_DEFINE_FINAL_TYPE (MusterWindow, muster_window, ADW_TYPE_APPLICATION_WINDOW)

/* The page */

static void
update_title (MusterWindow *self)
{
  const char *name = self->item != NULL ? muster_library_item_get_name (self->item) : _ ("Muster");
  g_autofree char *subtitle = NULL;

  if (self->view != NULL)
    g_object_get (self->view, "subtitle", &subtitle, NULL);
  gtk_window_set_title (GTK_WINDOW (self), name);
  adw_window_title_set_title (self->title, name);
  adw_window_title_set_subtitle (self->title, subtitle != NULL ? subtitle : "");
}

static GtkWidget *
make_empty_page (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/io/github/muster/Muster/window/empty-page.ui");

  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "page")));
}

/* Returns: (transfer full) */
static GtkWidget *
make_page (MusterWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (self->item == NULL)
    return make_empty_page ();
  if (!muster_library_item_open (self->item, &error))
    return g_object_ref_sink (muster_damage_page_new (self->item, error));
  if (muster_library_item_get_kind (self->item) == MUSTER_ITEM_BATTLE)
    return g_object_ref_sink (muster_battle_view_new (self->library, self->item));
  return g_object_ref_sink (muster_army_view_new (self->library, self->item));
}

static void
clear_page (MusterWindow *self)
{
  g_signal_group_set_target (self->view_signals, NULL);
  g_signal_group_set_target (self->battle_signals, NULL);
  self->view = NULL;
  adw_bin_set_child (self->tools, NULL);
  adw_bin_set_child (self->page, NULL);
}

static int
measure_least_width (gpointer widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int
get_width (MusterWindow *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  if (width == 0)
    g_object_get (self, "default-width", &width, NULL);
  return width;
}

/* The sidebar gives way, rather than push the window past the edge of a small screen. */
static void
make_room (MusterWindow *self)
{
  GtkWidget *sidebar = GTK_WIDGET (self->sidebar);

  if (self->item == NULL)
    gtk_widget_set_visible (sidebar, TRUE);
  else if (measure_least_width (self->page) + measure_least_width (sidebar) > get_width (self))
    gtk_widget_set_visible (sidebar, FALSE);
}

static void
make_way_for_map (MusterWindow *self)
{
  if (get_width (self) < ROOMY_WIDTH)
    gtk_widget_set_visible (GTK_WIDGET (self->sidebar), FALSE);
}

static gboolean
has_begun (MusterBattle *battle)
{
  return muster_battle_get_state (battle)->round > 0;
}

/* Only as the battle starts: a sidebar that the GM brings back stays. */
static void
on_battle_changed (MusterWindow *self, MusterBattle *battle)
{
  if (has_begun (battle) && !self->battle_has_begun)
    make_way_for_map (self);
  self->battle_has_begun = has_begun (battle);
}

static void
follow_battle (MusterWindow *self, MusterBattle *battle)
{
  self->battle_has_begun = has_begun (battle);
  g_signal_group_set_target (self->battle_signals, battle);
}

static void
rebuild_page (MusterWindow *self)
{
  g_autoptr (GtkWidget) page = NULL;

  clear_page (self);
  page = make_page (self);
  adw_bin_set_child (self->page, page);
  if (MUSTER_IS_VIEW (page)) {
    self->view = MUSTER_VIEW (page);
    g_signal_group_set_target (self->view_signals, page);
    adw_bin_set_child (self->tools, muster_view_get_tools (self->view));
  }
  if (MUSTER_IS_BATTLE_VIEW (page))
    follow_battle (self, muster_library_item_get_battle (self->item));
  make_room (self);
  update_title (self);
  muster_window_update_actions (self);
}

static void
focus_page (MusterWindow *self)
{
  GtkWidget *page = adw_bin_get_child (self->page);

  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

/* The GM has gone to the item to work on it, and is no longer looking through the library. */
static void
enter_page (MusterWindow *self)
{
  if (MUSTER_IS_BATTLE_VIEW (self->view))
    make_way_for_map (self);
  focus_page (self);
}

static void
cancel_opening (MusterWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
set_item (MusterWindow *self, MusterLibraryItem *item)
{
  cancel_opening (self);
  clear_page (self);
  g_set_object (&self->item, item);
  g_signal_group_set_target (self->item_signals, item);
  muster_sidebar_select (self->sidebar, item);
  rebuild_page (self);
}

static void
remember_item (MusterWindow *self)
{
  g_settings_set_string (self->settings, "last-item",
                         self->item != NULL ? muster_library_item_get_id (self->item) : "");
}

static gboolean
holds (MusterWindow *self, MusterLibraryItem *item)
{
  return muster_library_find (self->library, muster_library_item_get_id (item)) == item;
}

static void
on_item_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  MusterLibraryItem *item = MUSTER_LIBRARY_ITEM (source);
  g_autoptr (MusterWindow) self = data;
  g_autoptr (GError) error = NULL;

  /* Any other error is damage, which the page will tell of. */
  muster_library_item_open_finish (item, result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) || self->opening == NULL)
    return;

  set_item (self, holds (self, item) ? item : self->item);
  remember_item (self);
  if (self->enter_when_open)
    enter_page (self);
}

void
muster_window_show_item (MusterWindow *self, MusterLibraryItem *item, gboolean enter)
{
  cancel_opening (self);
  if (item != self->item) {
    self->enter_when_open = enter;
    self->opening = g_cancellable_new ();
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
    muster_library_item_open_async (item, self->opening, on_item_opened, g_object_ref (self));
  } else if (enter) {
    enter_page (self);
  }
  muster_window_update_actions (self);
}

/* The library */

static void
on_items_changed (MusterWindow *self)
{
  if (self->item != NULL && !holds (self, self->item)) {
    set_item (self, NULL);
    remember_item (self);
  }
}

static void
on_notice (MusterWindow *self, const char *message)
{
  AdwToast *toast = muster_toast_new (message);

  /* It may come while the GM is looking at the table, so it waits. */
  adw_toast_set_timeout (toast, 0);
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "max-width-chars", 80, "xalign", 0.0, NULL));
  muster_toast_show (GTK_WIDGET (self), toast);
}

static void
update_banner (MusterWindow *self)
{
  const char *message = muster_library_get_save_error (self->library);

  if (message != NULL)
    gtk_label_set_text (self->banner_label, message);
  gtk_widget_set_visible (self->banner, message != NULL);
}

static void
on_library_changed (MusterWindow *self, GParamSpec *pspec, MusterApplication *application)
{
  g_autofree char *id = g_settings_get_string (self->settings, "last-item");

  clear_page (self);
  g_clear_object (&self->item);
  g_set_object (&self->library, muster_application_get_library (application));

  /* Listening starts before loading, so that no notice is missed. */
  g_signal_group_set_target (self->library_signals, self->library);
  muster_library_load (self->library);
  muster_sidebar_set_library (self->sidebar, self->library);
  update_banner (self);
  set_item (self, muster_library_find (self->library, id));
}

/* Some folders, as on a network, cannot be watched. */
static void
on_active_changed (MusterWindow *self)
{
  if (self->library != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    muster_library_refresh (self->library);
}

/* Pasting */

static void
on_text_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (MusterWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && self->library != NULL)
    muster_import_dialog_present (GTK_WINDOW (self), muster_library_get_bestiary (self->library),
                                  text, NULL);
}

static gboolean
paste (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MusterWindow *self = MUSTER_WINDOW (widget);

  if (self->view == NULL || !muster_view_paste (self->view))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_text_pasted,
                                   g_object_ref (self));
  return GDK_EVENT_STOP;
}

/* The widget */

static gboolean
muster_window_close_request (GtkWindow *window)
{
  MusterWindow *self = MUSTER_WINDOW (window);

  if (!muster_window_save_for_quitting (self))
    return GDK_EVENT_STOP;
  muster_window_remember (self);
  return GTK_WINDOW_CLASS (muster_window_parent_class)->close_request (window);
}

static void
muster_window_dispose (GObject *object)
{
  MusterWindow *self = MUSTER_WINDOW (object);

  if (self->library != NULL) {
    cancel_opening (self);
    clear_page (self);
  }
  g_clear_object (&self->view_signals);
  g_clear_object (&self->battle_signals);
  g_clear_object (&self->item_signals);
  g_clear_object (&self->library_signals);
  g_clear_object (&self->item);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_window_parent_class)->dispose (object);
}

static void
muster_window_finalize (GObject *object)
{
  g_object_unref (MUSTER_WINDOW (object)->settings);

  G_OBJECT_CLASS (muster_window_parent_class)->finalize (object);
}

static void
muster_window_class_init (MusterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = muster_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = muster_window_close_request;

  /* Not an accelerator, which would take the key from text fields. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, paste, NULL);

  g_type_ensure (MUSTER_TYPE_SIDEBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, banner_label);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MusterWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, muster_window_show_item);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
}

static void
follow (GSignalGroup *group, const char *signal, GCallback handler, MusterWindow *self)
{
  g_signal_group_connect_swapped (group, signal, handler, self);
}

/* Its items are widgets, which need not be made before they are asked for. */
static void
fill_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
muster_window_init (MusterWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self->primary_menu, NULL);
  muster_window_add_actions (self);
  muster_window_accept_drops (self);

  self->library_signals = g_signal_group_new (MUSTER_TYPE_LIBRARY);
  follow (self->library_signals, "items-changed", G_CALLBACK (on_items_changed), self);
  follow (self->library_signals, "notice", G_CALLBACK (on_notice), self);
  follow (self->library_signals, "notify::save-error", G_CALLBACK (update_banner), self);

  self->item_signals = g_signal_group_new (MUSTER_TYPE_LIBRARY_ITEM);
  follow (self->item_signals, "notify::name", G_CALLBACK (update_title), self);
  follow (self->item_signals, "replaced", G_CALLBACK (rebuild_page), self);

  self->battle_signals = g_signal_group_new (MUSTER_TYPE_BATTLE);
  follow (self->battle_signals, "changed", G_CALLBACK (on_battle_changed), self);

  self->view_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  follow (self->view_signals, "notify::subtitle", G_CALLBACK (update_title), self);
  follow (self->view_signals, "notify::can-undo", G_CALLBACK (muster_window_update_actions), self);
  follow (self->view_signals, "notify::can-redo", G_CALLBACK (muster_window_update_actions), self);
}

/* The stored size may be from a larger screen. */
static void
restore_size (MusterWindow *self)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  GdkRectangle screen = { .width = G_MAXINT, .height = G_MAXINT };
  int width, height;

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (width, screen.width),
                               MIN (height, screen.height));
  if (g_settings_get_boolean (self->settings, "maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

MusterWindow *
muster_window_new (MusterApplication *application)
{
  MusterWindow *self = g_object_new (MUSTER_TYPE_WINDOW, "application", application, NULL);

  self->settings = g_object_ref (muster_application_get_settings (application));
  g_settings_bind (self->settings, "show-sidebar", self->sidebar, "visible",
                   G_SETTINGS_BIND_DEFAULT);
  restore_size (self);

  g_signal_connect_object (application, "notify::library", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  on_library_changed (self, NULL, application);
  focus_page (self);
  return self;
}

void
muster_window_remember (MusterWindow *self)
{
  int width, height;

  g_return_if_fail (MUSTER_IS_WINDOW (self));

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
}
