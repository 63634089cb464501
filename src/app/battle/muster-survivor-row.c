/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-survivor-row.h"

#include "app/battle/muster-rows.h"
#include "app/map/muster-token-icon.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterSurvivorRow {
  GtkBox parent_instance;

  MusterTokenIcon *icon;
  GtkLabel *title;
  GtkLabel *fate;
  GtkLabel *dead;
  GtkLabel *living;
  GtkSpinButton *kept;

  MusterSurvivors *survivors;
};

G_DEFINE_FINAL_TYPE (MusterSurvivorRow, muster_survivor_row, GTK_TYPE_BOX)

static void
on_kept_changed (MusterSurvivorRow *self)
{
  if (self->survivors != NULL)
    self->survivors->kept = gtk_spin_button_get_value_as_int (self->kept);
}

static void
muster_survivor_row_class_init (MusterSurvivorRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/survivor-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, fate);
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, dead);
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, living);
  gtk_widget_class_bind_template_child (widget_class, MusterSurvivorRow, kept);
  gtk_widget_class_bind_template_callback (widget_class, on_kept_changed);
}

static void
muster_survivor_row_init (MusterSurvivorRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_survivor_row_show (MusterSurvivorRow *self, const MusterState *state,
                          MusterSurvivors *survivors)
{
  const MusterRecord *record = state->pieces[survivors->piece].record;
  g_autofree char *fate = muster_survivors_describe_fate (state, survivors->piece);
  g_autofree char *troop = record->hero != NULL
                               ? g_strdup (_ ("Hero"))
                               : muster_creature_format_count (
                                     record->troops[survivors->troop].creature, survivors->count);
  g_autofree char *detail = g_strjoin (" · ", troop, fate, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Keep of %s, %s"), record->name, troop);

  muster_token_icon_set_piece (self->icon, state, survivors->piece);
  gtk_label_set_label (self->title, record->name);
  gtk_label_set_label (self->fate, detail);
  gtk_label_set_label (self->dead, muster_number (survivors->count - survivors->living).text);
  gtk_label_set_label (self->living, muster_number (survivors->living).text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->kept), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  muster_row_set_name (GTK_WIDGET (self), record->name);

  self->survivors = NULL;
  gtk_spin_button_set_range (self->kept, 0, record->hero != NULL ? 1 : MUSTER_MAX_COUNT);
  gtk_spin_button_set_value (self->kept, survivors->kept);
  self->survivors = survivors;
}
