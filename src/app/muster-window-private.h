/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-sidebar.h"
#include "app/muster-view.h"
#include "app/muster-window.h"

G_BEGIN_DECLS

struct _MusterWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwBin *tools;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
  GtkWidget *banner;
  GtkLabel *banner_label;
  MusterSidebar *sidebar;
  AdwBin *page;

  GSettings *settings;
  MusterLibrary *library;
  GSignalGroup *library_signals;

  MusterLibraryItem *item; /* NULL while the empty page is shown */
  GSignalGroup *item_signals;
  MusterView *view; /* NULL then too, and for a damaged file */
  GSignalGroup *view_signals;
  GSignalGroup *battle_signals;
  gboolean battle_has_begun;

  GCancellable *opening;
  gboolean enter_when_open;
  gboolean quitting_unsaved;
  guint n_exports; /* under way */
  gboolean close_when_exported;
};

/* muster-window.c */

/* Shows @item as soon as it has been read. To @enter it is to give it the focus, and a battle the
 * whole width. */
void muster_window_show_item (MusterWindow *self, MusterLibraryItem *item, gboolean enter);

/* muster-window-actions.c */

void muster_window_add_actions (MusterWindow *self);
void muster_window_update_actions (MusterWindow *self);

/* muster-window-files.c */

void muster_window_accept_drops (MusterWindow *self);
void muster_window_choose_files (MusterWindow *self);
void muster_window_export (MusterWindow *self);
void muster_window_export_unsaved (MusterWindow *self);

/* Returns: whether the window may close. If not, it asks the GM or waits for an export, and may
 * close the window later. */
gboolean muster_window_save_for_quitting (MusterWindow *self);

G_END_DECLS
