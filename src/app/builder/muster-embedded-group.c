/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-embedded-group.h"

#include "app/builder/muster-form-parts.h"
#include "army/muster-member.h"

#include <glib/gi18n.h>

struct _MusterEmbeddedGroup {
  AdwPreferencesGroup parent_instance;

  GtkMenuButton *embed;
  GtkListBox *list;

  MusterArmy *army;
  MusterUnit *unit;
  GPtrArray *embedded; /* (element-type MusterHero): one for each row */
};

G_DEFINE_FINAL_TYPE (MusterEmbeddedGroup, muster_embedded_group, ADW_TYPE_PREFERENCES_GROUP)

static void
embed (GtkWidget *widget, const char *action, GVariant *position)
{
  MusterEmbeddedGroup *self = MUSTER_EMBEDDED_GROUP (widget);
  g_autoptr (MusterHero) hero =
      g_list_model_get_item (muster_army_get_heroes (self->army), g_variant_get_uint32 (position));

  if (hero != NULL)
    muster_hero_set_host (hero, self->unit);
}

/* A menu reads an underscore as a mnemonic. */
static void
offer_hero (GMenu *menu, MusterHero *hero, guint position)
{
  g_autoptr (GString) label = g_string_new (muster_member_get_name (hero));
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "embedded.embed", "u", position);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  MusterEmbeddedGroup *self = data;
  g_autoptr (GPtrArray) heroes = muster_members_list (muster_army_get_heroes (self->army));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  for (guint i = 0; i < heroes->len; i++) {
    if (muster_hero_get_host (heroes->pdata[i]) != self->unit)
      offer_hero (menu, heroes->pdata[i], i);
  }
  g_menu_append (last, _ ("_New Hero"), "army.add-embedded-hero");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_leave (MusterEmbeddedGroup *self, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);

  gtk_widget_grab_focus (GTK_WIDGET (self->embed));
  muster_hero_set_host (self->embedded->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))],
                        NULL);
}

static GtkWidget *
row_new (gpointer self)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *leave = muster_remove_button_new (_ ("Take Out of the Unit"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), leave);
  g_signal_connect_swapped (leave, "clicked", G_CALLBACK (on_leave), self);
  return row;
}

static void
muster_embedded_group_finalize (GObject *object)
{
  MusterEmbeddedGroup *self = MUSTER_EMBEDDED_GROUP (object);

  g_clear_object (&self->army);
  g_clear_object (&self->unit);
  g_ptr_array_unref (self->embedded);

  G_OBJECT_CLASS (muster_embedded_group_parent_class)->finalize (object);
}

static void
muster_embedded_group_class_init (MusterEmbeddedGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_embedded_group_finalize;

  gtk_widget_class_install_action (widget_class, "embedded.embed", "u", embed);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/builder/embedded-group.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterEmbeddedGroup, embed);
  gtk_widget_class_bind_template_child (widget_class, MusterEmbeddedGroup, list);
}

static void
muster_embedded_group_init (MusterEmbeddedGroup *self)
{
  self->embedded = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->embed, fill_menu, self, NULL);
}

static void
show_row (GtkListBoxRow *row, const MusterHeroSheet *sheet)
{
  g_autofree char *subtitle =
      g_strdup_printf (_ ("Level %d · %s"), sheet->level, muster_role_label (sheet->role));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), sheet->name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
}

void
muster_embedded_group_show (MusterEmbeddedGroup *self, MusterArmy *army, MusterUnit *unit)
{
  g_autoptr (GPtrArray) heroes = muster_members_list (muster_army_get_heroes (army));

  g_set_object (&self->army, army);
  g_set_object (&self->unit, unit);
  g_ptr_array_set_size (self->embedded, 0);
  for (guint i = 0; i < heroes->len; i++) {
    if (muster_hero_get_host (heroes->pdata[i]) == unit)
      g_ptr_array_add (self->embedded, g_object_ref (heroes->pdata[i]));
  }

  muster_fit_children (GTK_WIDGET (self->list), self->embedded->len, row_new, self);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->embedded->len > 0);
  for (guint i = 0; i < self->embedded->len; i++)
    show_row (gtk_list_box_get_row_at_index (self->list, i),
              muster_hero_get_sheet (self->embedded->pdata[i]));
}
