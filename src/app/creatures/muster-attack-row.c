/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-attack-row.h"

#include "app/creatures/muster-creature-text.h"
#include "app/creatures/muster-damage-row.h"
#include "app/creatures/muster-edit-list.h"
#include "app/creatures/muster-rows.h"
#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

/* A javelin's, for an attack that had no range. */
#define USUAL_RANGE 30
#define USUAL_LONG_RANGE 120

struct _MusterAttackRow {
  AdwExpanderRow parent_instance;

  GtkWidget *name;
  AdwComboRow *kind;
  MusterSpinRow *to_hit;
  MusterDamageRow *damage;
  MusterDamageRow *thrown_damage;
  MusterSpinRow *range;
  MusterSpinRow *long_range;
  MusterSwitchRow *bow;
  MusterSwitchRow *magical;

  MusterAttack *attack; /* NULL while the fields are being filled */
  gboolean valid;
};

G_DEFINE_FINAL_TYPE (MusterAttackRow, muster_attack_row, ADW_TYPE_EXPANDER_ROW)

static void
show_attack (MusterAttackRow *self, const char *fault)
{
  MusterAttackKind kind = self->attack->kind;
  g_autofree char *summary = muster_attack_describe (self->attack);

  self->valid = fault == NULL;
  muster_rows_set_titles (ADW_EXPANDER_ROW (self), self->attack->name, fault ? fault : summary);
  gtk_widget_set_visible (GTK_WIDGET (self->thrown_damage), kind == MUSTER_ATTACK_THROWN);
  gtk_widget_set_visible (GTK_WIDGET (self->range), kind != MUSTER_ATTACK_MELEE);
  gtk_widget_set_visible (GTK_WIDGET (self->long_range), kind != MUSTER_ATTACK_MELEE);
  gtk_widget_set_visible (GTK_WIDGET (self->bow), kind == MUSTER_ATTACK_RANGED);
}

static void
read_figures (MusterAttackRow *self, MusterAttack *attack)
{
  attack->kind = adw_combo_row_get_selected (self->kind);
  attack->to_hit = muster_spin_row_get_value (self->to_hit);
  attack->bow = attack->kind == MUSTER_ATTACK_RANGED && muster_switch_row_get_active (self->bow);
  attack->magical = muster_switch_row_get_active (self->magical);
  attack->range = attack->long_range = 0;
  if (attack->kind != MUSTER_ATTACK_MELEE) {
    attack->range = muster_spin_row_get_value (self->range);
    attack->long_range = MAX (attack->range, muster_spin_row_get_value (self->long_range));
  }
}

/* Returns: (transfer full) (nullable): the first fault */
static char *
read_damage (MusterAttackRow *self, MusterAttack *attack)
{
  char *fault = muster_damage_row_read (self->damage, attack->damage, 0, MUSTER_MAX_DAMAGE_PARTS);

  if (attack->kind != MUSTER_ATTACK_THROWN && attack->thrown_damage->len > 0) {
    g_array_set_size (attack->thrown_damage, 0);
    muster_damage_row_set_damage (self->thrown_damage, attack->thrown_damage);
  }
  if (fault || attack->kind != MUSTER_ATTACK_THROWN)
    return fault;
  return muster_damage_row_read (self->thrown_damage, attack->thrown_damage, 0,
                                 MUSTER_MAX_DAMAGE_PARTS);
}

static void
on_changed (MusterAttackRow *self)
{
  g_autofree char *fault = NULL;
  const char *name_fault;

  if (!self->attack)
    return;
  read_figures (self, self->attack);
  fault = read_damage (self, self->attack);
  name_fault = muster_rows_read_name (self->name, &self->attack->name);
  show_attack (self, name_fault ? name_fault : fault);
  muster_edit_list_row_changed (GTK_WIDGET (self));
}

GtkWidget *
muster_attack_row_new (const MusterAttack *attack)
{
  MusterAttackRow *self = g_object_new (MUSTER_TYPE_ATTACK_ROW, NULL);
  gboolean has_range = attack->kind != MUSTER_ATTACK_MELEE;

  gtk_editable_set_text (GTK_EDITABLE (self->name), attack->name);
  muster_rows_fill_combo (self->kind, muster_attack_kind_label, MUSTER_ATTACK_THROWN + 1,
                          attack->kind);
  muster_rows_fill_spin (self->to_hit, -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, attack->to_hit);
  muster_damage_row_set_damage (self->damage, attack->damage);
  muster_damage_row_set_damage (self->thrown_damage, attack->thrown_damage);
  muster_rows_fill_spin (self->range, 1, MUSTER_MAX_FEET, has_range ? attack->range : USUAL_RANGE);
  muster_rows_fill_spin (self->long_range, 1, MUSTER_MAX_FEET,
                         has_range ? attack->long_range : USUAL_LONG_RANGE);
  muster_switch_row_set_active (self->bow, attack->bow);
  muster_switch_row_set_active (self->magical, attack->magical);

  self->attack = muster_attack_copy (attack);
  show_attack (self, NULL);
  return GTK_WIDGET (self);
}

const MusterAttack *
muster_attack_row_get_attack (MusterAttackRow *self)
{
  return self->attack;
}

gboolean
muster_attack_row_is_valid (MusterAttackRow *self)
{
  return self->valid;
}

static gboolean
muster_attack_row_grab_focus (GtkWidget *widget)
{
  if (adw_expander_row_get_expanded (ADW_EXPANDER_ROW (widget)))
    return gtk_widget_grab_focus (MUSTER_ATTACK_ROW (widget)->name);
  return GTK_WIDGET_CLASS (muster_attack_row_parent_class)->grab_focus (widget);
}

static void
muster_attack_row_dispose (GObject *object)
{
  g_clear_pointer (&MUSTER_ATTACK_ROW (object)->attack, muster_attack_free);
  G_OBJECT_CLASS (muster_attack_row_parent_class)->dispose (object);
}

static void
muster_attack_row_class_init (MusterAttackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_attack_row_dispose;
  widget_class->grab_focus = muster_attack_row_grab_focus;

  g_type_ensure (MUSTER_TYPE_DAMAGE_ROW);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/creatures/attack-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, name);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, kind);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, to_hit);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, damage);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, thrown_damage);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, range);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, long_range);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, bow);
  gtk_widget_class_bind_template_child (widget_class, MusterAttackRow, magical);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, muster_edit_list_remove_row);
}

static void
muster_attack_row_init (MusterAttackRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
