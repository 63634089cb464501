/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-switch-row.h"

struct _MusterSwitchRow {
  AdwActionRow parent_instance;

  GtkSwitch *toggle;
};

enum {
  PROP_ACTIVE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (MusterSwitchRow, muster_switch_row, ADW_TYPE_ACTION_ROW)

static void
on_toggled (MusterSwitchRow *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVE]);
}

static void
on_title_changed (MusterSwitchRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static gboolean
muster_switch_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MUSTER_SWITCH_ROW (widget)->toggle));
}

static void
muster_switch_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, muster_switch_row_get_active (MUSTER_SWITCH_ROW (object)));
}

static void
muster_switch_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  muster_switch_row_set_active (MUSTER_SWITCH_ROW (object), g_value_get_boolean (value));
}

static void
muster_switch_row_class_init (MusterSwitchRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_switch_row_get_property;
  object_class->set_property = muster_switch_row_set_property;
  widget_class->grab_focus = muster_switch_row_grab_focus;

  props[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/window/switch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSwitchRow, toggle);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
muster_switch_row_init (MusterSwitchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_switch_row_new (const char *title)
{
  return g_object_new (MUSTER_TYPE_SWITCH_ROW, "title", title, NULL);
}

gboolean
muster_switch_row_get_active (MusterSwitchRow *self)
{
  g_return_val_if_fail (MUSTER_IS_SWITCH_ROW (self), FALSE);

  return gtk_switch_get_active (self->toggle);
}

void
muster_switch_row_set_active (MusterSwitchRow *self, gboolean active)
{
  g_return_if_fail (MUSTER_IS_SWITCH_ROW (self));

  gtk_switch_set_active (self->toggle, active);
}
