/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dice/muster-look.h"

#include <adwaita.h>

MusterLook
muster_look_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (style) ? MUSTER_LOOK_DARK : 0) |
         (adw_style_manager_get_high_contrast (style) ? MUSTER_LOOK_CONTRAST : 0);
}

void
muster_look_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
