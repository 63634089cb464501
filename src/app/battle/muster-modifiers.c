/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-modifiers.h"

#include <glib/gi18n.h>

typedef struct {
  GtkCheckButton *advantage;
  GtkCheckButton *disadvantage;
  GtkSpinButton *bonus;
} Line;

struct _MusterModifiers {
  GtkPopover parent_instance;

  GtkGrid *grid;
  Line lines[MUSTER_N_ROLL_PARTS];

  MusterSession *session;
};

G_DEFINE_FINAL_TYPE (MusterModifiers, muster_modifiers, GTK_TYPE_POPOVER)

static void
on_edited (MusterModifiers *self)
{
  for (MusterRollPart part = 0; part < MUSTER_N_ROLL_PARTS; part++) {
    const Line *line = &self->lines[part];

    muster_session_set_leaning (self->session, part,
                                (MusterLeaning){ gtk_check_button_get_active (line->advantage),
                                                 gtk_check_button_get_active (line->disadvantage),
                                                 gtk_spin_button_get_value_as_int (line->bonus) });
  }
}

static gpointer
add_control (MusterModifiers *self, GtkWidget *control, int column, int row, const char *signal,
             const char *name_format)
{
  GtkLabel *roll = GTK_LABEL (gtk_grid_get_child_at (self->grid, 0, row));
  g_autofree char *name = g_strdup_printf (name_format, gtk_label_get_label (roll));

  gtk_widget_set_halign (control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_grid_attach (self->grid, control, column, row, 1, 1);
  g_signal_connect_object (control, signal, G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return control;
}

static GtkWidget *
make_check (gboolean active)
{
  return g_object_new (GTK_TYPE_CHECK_BUTTON, "active", active, NULL);
}

static void
add_line (MusterModifiers *self, MusterRollPart part)
{
  const MusterLeaning *leaning = &muster_session_get_leanings (self->session)[part];
  GtkWidget *bonus = gtk_spin_button_new_with_range (-MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, 1);
  int row = (int) part + 1;

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (bonus), leaning->bonus);
  self->lines[part].advantage =
      add_control (self, make_check (leaning->advantage), 1, row, "toggled", _ ("%s: advantage"));
  self->lines[part].disadvantage = add_control (self, make_check (leaning->disadvantage), 2, row,
                                                "toggled", _ ("%s: disadvantage"));
  self->lines[part].bonus = add_control (self, bonus, 3, row, "value-changed", _ ("%s: modifier"));
}

static void
muster_modifiers_finalize (GObject *object)
{
  g_object_unref (MUSTER_MODIFIERS (object)->session);

  G_OBJECT_CLASS (muster_modifiers_parent_class)->finalize (object);
}

static void
muster_modifiers_class_init (MusterModifiersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_modifiers_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/modifiers.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterModifiers, grid);
}

static void
muster_modifiers_init (MusterModifiers *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_modifiers_new (MusterSession *session)
{
  MusterModifiers *self = g_object_new (MUSTER_TYPE_MODIFIERS, NULL);

  self->session = g_object_ref (session);
  for (MusterRollPart part = 0; part < MUSTER_N_ROLL_PARTS; part++)
    add_line (self, part);
  return GTK_WIDGET (self);
}
