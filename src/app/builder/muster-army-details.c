/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-army-details.h"

#include "app/builder/muster-form-parts.h"
#include "app/creatures/muster-rows.h"
#include "app/map/muster-token-icon.h"
#include "app/muster-dialog.h"
#include "paint/muster-palette.h"

#define MUSTER_TYPE_ARMY_DETAILS (muster_army_details_get_type ())
G_DECLARE_FINAL_TYPE (MusterArmyDetails, muster_army_details, MUSTER, ARMY_DETAILS, MusterDialog)

struct _MusterArmyDetails {
  MusterDialog parent_instance;

  GtkWidget *name;
  MusterSpinRow *budget;
  AdwComboRow *banner;
  MusterTokenIcon *icon;
};

G_DEFINE_FINAL_TYPE (MusterArmyDetails, muster_army_details, MUSTER_TYPE_DIALOG)

static void
muster_army_details_class_init (MusterArmyDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/army-details.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterArmyDetails, name);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyDetails, budget);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyDetails, banner);
  gtk_widget_class_bind_template_child (widget_class, MusterArmyDetails, icon);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static const char *
get_banner_label (guint banner)
{
  return muster_side_shape_label (banner);
}

static void
show_banner (MusterArmyDetails *self)
{
  muster_token_icon_set (self->icon, adw_combo_row_get_selected (self->banner),
                         MUSTER_EMBLEM_MELEE);
}

static void
muster_army_details_init (MusterArmyDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_rows_fill_combo (self->banner, get_banner_label, MUSTER_MAX_SIDES, 0);
  g_signal_connect_swapped (self->banner, "notify::selected", G_CALLBACK (show_banner), self);
  show_banner (self);
}

/* A blank entry leaves the army its last name. */
static gboolean
text_to_name (GBinding *binding, const GValue *text, GValue *name, gpointer unused)
{
  g_value_take_string (name, g_strstrip (g_value_dup_string (text)));
  return *g_value_get_string (name) != '\0';
}

void
muster_army_details_present (GtkWidget *parent, MusterArmyHistory *history)
{
  const GBindingFlags flags = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  MusterArmyDetails *self = g_object_new (MUSTER_TYPE_ARMY_DETAILS, NULL);
  MusterArmy *army = muster_army_history_get_army (history);

  g_object_bind_property_full (army, "name", self->name, "text", flags, NULL, text_to_name, NULL,
                               NULL);
  g_object_bind_property (army, "budget", self->budget, "value", flags);
  g_object_bind_property (army, "banner", self->banner, "selected", flags);
  muster_follow_typing (GTK_WINDOW (self), history);
  muster_dialog_present (MUSTER_DIALOG (self), parent);
  gtk_widget_grab_focus (self->name);
}
