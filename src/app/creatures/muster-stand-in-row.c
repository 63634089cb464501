/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-stand-in-row.h"

#include "app/creatures/muster-bestiary-dialog.h"

#include <glib/gi18n.h>

struct _MusterStandInRow {
  AdwActionRow parent_instance;

  GtkImage *mark;
  GtkButton *use_guess;

  MusterBestiary *bestiary;
  MusterCreature *chosen; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (MusterStandInRow, muster_stand_in_row, ADW_TYPE_ACTION_ROW)

static guint changed_signal;

static const char *
get_name (MusterStandInRow *self)
{
  return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self));
}

MusterCreature *
muster_stand_in_row_get_creature (MusterStandInRow *self)
{
  MusterCreature *named = muster_bestiary_lookup (self->bestiary, get_name (self), NULL);

  return named ? named : self->chosen;
}

static void
update (MusterStandInRow *self)
{
  MusterCreature *creature = muster_stand_in_row_get_creature (self);
  MusterCreature *guess = creature ? NULL : muster_bestiary_guess (self->bestiary, get_name (self));
  g_autofree char *found =
      creature ? g_strdup_printf (_ ("Uses %s"), muster_creature_get_name (creature)) : NULL;
  g_autofree char *offer =
      guess ? g_strdup_printf (_ ("Use %s"), muster_creature_get_name (guess)) : NULL;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), found ? found : _ ("Not in the bestiary"));
  gtk_image_set_from_icon_name (self->mark,
                                found ? "object-select-symbolic" : "dialog-warning-symbolic");
  if (offer)
    gtk_button_set_label (self->use_guess, offer);
  gtk_widget_set_visible (GTK_WIDGET (self->use_guess), offer != NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
choose (MusterCreature *creature, gpointer data)
{
  MusterStandInRow *self = data;

  g_set_object (&self->chosen, creature);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update (self);
}

static void
on_use_guess (MusterStandInRow *self)
{
  choose (muster_bestiary_guess (self->bestiary, get_name (self)), self);
}

static void
on_activated (MusterStandInRow *self)
{
  muster_bestiary_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                  self->bestiary, choose, self);
}

static void
muster_stand_in_row_finalize (GObject *object)
{
  MusterStandInRow *self = MUSTER_STAND_IN_ROW (object);

  g_object_unref (self->bestiary);
  g_clear_object (&self->chosen);
  G_OBJECT_CLASS (muster_stand_in_row_parent_class)->finalize (object);
}

static void
muster_stand_in_row_class_init (MusterStandInRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_stand_in_row_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/muster/Muster/creatures/stand-in-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterStandInRow, mark);
  gtk_widget_class_bind_template_child (widget_class, MusterStandInRow, use_guess);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_use_guess);
}

static void
muster_stand_in_row_init (MusterStandInRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
muster_stand_in_row_new (MusterBestiary *bestiary, const char *name)
{
  MusterStandInRow *self = g_object_new (MUSTER_TYPE_STAND_IN_ROW, NULL);

  self->bestiary = g_object_ref (bestiary);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  g_signal_connect_object (bestiary, "own-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
