/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_VIEW (muster_view_get_type ())

/* What fills the window below its header bar: an army or a battle. The window makes a view when its
 * item is shown, gives it the focus, and drops it when another is shown. The window has the title,
 * Undo, Redo, Print and Paste, with their keys.
 *
 * Read-only properties, to override and notify: can-undo, can-redo, subtitle. */
G_DECLARE_INTERFACE (MusterView, muster_view, MUSTER, VIEW, GtkWidget)

struct _MusterViewInterface {
  GTypeInterface parent_iface;

  void (*undo) (MusterView *self);
  void (*redo) (MusterView *self);
  void (*print) (MusterView *self);

  /* Optional. Ctrl+V outside a text field. Left out, the window offers to import the text. */
  void (*paste) (MusterView *self);

  /* Optional. Returns: (transfer none): a widget with no parent, for the end of the header bar. It
   * is not inside the view, so insert the view's action group into it as well. */
  GtkWidget *(*get_tools) (MusterView *self);
};

void muster_view_undo (MusterView *self);
void muster_view_redo (MusterView *self);
void muster_view_print (MusterView *self);

/* Returns: FALSE if the view leaves pasting to the window */
gboolean muster_view_paste (MusterView *self);

GtkWidget *muster_view_get_tools (MusterView *self); /* (transfer none) (nullable) */

G_END_DECLS
