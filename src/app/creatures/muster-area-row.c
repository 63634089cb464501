/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-area-row.h"

#include "app/creatures/muster-creature-text.h"
#include "app/creatures/muster-damage-row.h"
#include "app/creatures/muster-edit-list.h"
#include "app/creatures/muster-rows.h"
#include "app/muster-switch-row.h"
#include "base/muster-limits.h"

struct _MusterAreaRow {
  AdwExpanderRow parent_instance;

  GtkWidget *name;
  MusterDamageRow *damage;
  AdwComboRow *save;
  MusterSpinRow *dc;
  MusterSwitchRow *half;
  AdwComboRow *recharge;
  MusterSpinRow *range;
  MusterSpinRow *area;

  MusterAreaAction *action; /* NULL while the fields are being filled */
  gboolean valid;
};

G_DEFINE_FINAL_TYPE (MusterAreaRow, muster_area_row, ADW_TYPE_EXPANDER_ROW)

static void
show_action (MusterAreaRow *self, const char *fault)
{
  g_autofree char *summary = muster_area_action_describe (self->action);

  self->valid = fault == NULL;
  muster_rows_set_titles (ADW_EXPANDER_ROW (self), self->action->name, fault ? fault : summary);
}

/* Returns: (transfer full) (nullable): the fault */
static char *
read_damage (MusterAreaRow *self, MusterDamage *damage)
{
  g_autoptr (MusterAttack) typed = muster_attack_new ("");
  char *fault = muster_damage_row_read (self->damage, typed->damage, 1, 1);

  if (typed->damage->len > 0) {
    muster_dice_unref (damage->dice);
    *damage = g_array_index (typed->damage, MusterDamage, 0);
    muster_dice_ref (damage->dice);
  }
  return fault;
}

static void
on_changed (MusterAreaRow *self)
{
  MusterAreaAction *action = self->action;
  g_autofree char *fault = NULL;
  const char *name_fault;

  if (!action)
    return;
  action->save = adw_combo_row_get_selected (self->save);
  action->dc = muster_spin_row_get_value (self->dc);
  action->half = muster_switch_row_get_active (self->half);
  action->recharge = (int) adw_combo_row_get_selected (self->recharge);
  action->range = muster_spin_row_get_value (self->range);
  action->area = muster_spin_row_get_value (self->area);
  fault = read_damage (self, &action->damage);
  name_fault = muster_rows_read_name (self->name, &action->name);
  show_action (self, name_fault ? name_fault : fault);
  muster_edit_list_row_changed (GTK_WIDGET (self));
}

GtkWidget *
muster_area_row_new (const MusterAreaAction *action)
{
  MusterAreaRow *self = g_object_new (MUSTER_TYPE_AREA_ROW, NULL);
  g_autoptr (GArray) damage = g_array_new (FALSE, FALSE, sizeof (MusterDamage));

  gtk_editable_set_text (GTK_EDITABLE (self->name), action->name);
  muster_damage_row_set_damage (self->damage, g_array_append_vals (damage, &action->damage, 1));
  muster_rows_fill_combo (self->save, muster_ability_label, MUSTER_N_ABILITIES, action->save);
  muster_rows_fill_spin (self->dc, 0, MUSTER_MAX_BONUS, action->dc);
  muster_switch_row_set_active (self->half, action->half);
  muster_rows_fill_combo (self->recharge, muster_recharge_describe, MUSTER_RECHARGE_NEVER + 1,
                          action->recharge);
  muster_rows_fill_spin (self->range, 0, MUSTER_MAX_FEET, action->range);
  muster_rows_fill_spin (self->area, 0, MUSTER_MAX_FEET * MUSTER_MAX_FEET, action->area);

  self->action = muster_area_action_copy (action);
  show_action (self, NULL);
  return GTK_WIDGET (self);
}

const MusterAreaAction *
muster_area_row_get_action (MusterAreaRow *self)
{
  return self->action;
}

gboolean
muster_area_row_is_valid (MusterAreaRow *self)
{
  return self->valid;
}

static gboolean
muster_area_row_grab_focus (GtkWidget *widget)
{
  if (adw_expander_row_get_expanded (ADW_EXPANDER_ROW (widget)))
    return gtk_widget_grab_focus (MUSTER_AREA_ROW (widget)->name);
  return GTK_WIDGET_CLASS (muster_area_row_parent_class)->grab_focus (widget);
}

static void
muster_area_row_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_AREA_ROW (object)->action, muster_area_action_free);
  G_OBJECT_CLASS (muster_area_row_parent_class)->dispose (object);
}

static void
muster_area_row_class_init (MusterAreaRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_area_row_dispose;
  widget_class->grab_focus = muster_area_row_grab_focus;

  g_type_ensure (MUSTER_TYPE_DAMAGE_ROW);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/creatures/area-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, damage);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, save);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, dc);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, half);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, recharge);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, range);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaRow, area);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, muster_edit_list_remove_row);
}

static void
muster_area_row_init (MusterAreaRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
