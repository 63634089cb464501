/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DIALOG (muster_dialog_get_type ())

/* The base of Muster's dialogs: modal, closed by Escape, and with toasts of its own. A subclass's
 * template sets "title" and "content", which is usually a box with an AdwHeaderBar at its top. */
G_DECLARE_DERIVABLE_TYPE (MusterDialog, muster_dialog, MUSTER, DIALOG, AdwWindow)

struct _MusterDialogClass {
  AdwWindowClass parent_class;
};

/* Shows the dialog over the window that is or holds @parent. It goes when that window does. */
void muster_dialog_present (MusterDialog *self, GtkWidget *parent);

G_END_DECLS
