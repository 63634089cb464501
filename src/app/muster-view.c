/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-view.h"

G_DEFINE_INTERFACE (MusterView, muster_view, GTK_TYPE_WIDGET)

static void
muster_view_default_init (MusterViewInterface *iface)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  g_object_interface_install_property (iface,
                                       g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags));
  g_object_interface_install_property (iface,
                                       g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags));
  g_object_interface_install_property (iface,
                                       g_param_spec_string ("subtitle", NULL, NULL, NULL, flags));
}

void
muster_view_undo (MusterView *self)
{
  g_return_if_fail (MUSTER_IS_VIEW (self));

  MUSTER_VIEW_GET_IFACE (self)->undo (self);
}

void
muster_view_redo (MusterView *self)
{
  g_return_if_fail (MUSTER_IS_VIEW (self));

  MUSTER_VIEW_GET_IFACE (self)->redo (self);
}

void
muster_view_print (MusterView *self)
{
  g_return_if_fail (MUSTER_IS_VIEW (self));

  MUSTER_VIEW_GET_IFACE (self)->print (self);
}

gboolean
muster_view_paste (MusterView *self)
{
  g_return_val_if_fail (MUSTER_IS_VIEW (self), FALSE);

  if (MUSTER_VIEW_GET_IFACE (self)->paste == NULL)
    return FALSE;
  MUSTER_VIEW_GET_IFACE (self)->paste (self);
  return TRUE;
}

GtkWidget *
muster_view_get_tools (MusterView *self)
{
  g_return_val_if_fail (MUSTER_IS_VIEW (self), NULL);

  if (MUSTER_VIEW_GET_IFACE (self)->get_tools == NULL)
    return NULL;
  return MUSTER_VIEW_GET_IFACE (self)->get_tools (self);
}
