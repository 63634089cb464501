/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/map/muster-look.h"

#include <adwaita.h>

MusterLook
muster_look_get_current (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (style) ? MUSTER_LOOK_DARK : MUSTER_LOOK_LIGHT) |
         (adw_style_manager_get_high_contrast (style) ? MUSTER_LOOK_CONTRAST : MUSTER_LOOK_LIGHT);
}

void
muster_look_follow (gpointer object, GCallback callback)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", callback, object,
                           G_CONNECT_SWAPPED);
}
