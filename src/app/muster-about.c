/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/muster-about.h"

#include "app/muster-dialog.h"

#include <glib/gi18n.h>

void
muster_about_present (GtkWindow *parent)
{
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), PACKAGE_VERSION);
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (MUSTER_TYPE_DIALOG);
  builder = gtk_builder_new_from_resource ("/io/github/muster/Muster/window/about.ui");
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "version")), version);
  muster_dialog_present (MUSTER_DIALOG (gtk_builder_get_object (builder, "dialog")),
                         GTK_WIDGET (parent));
}
