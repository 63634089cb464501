/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-group-card.h"

#include "app/builder/muster-form-parts.h"
#include "app/creatures/muster-creature-editor.h"
#include "app/creatures/muster-creature-text.h"
#include "app/muster-spin-row.h"
#include "app/muster-widgets.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3

struct _MusterGroupCard {
  AdwBin parent_instance;

  MusterSpinRow *count;
  GtkWidget *edit;
  GtkWidget *remove;
  GtkWidget *attacks_row;
  GtkGrid *attacks;

  MusterUnit *unit;
  guint index;
  MusterCreature *creature; /* whose attacks are shown */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MusterGroupCard, muster_group_card, ADW_TYPE_BIN)

static MusterUnitSheet *
copy_sheet (MusterGroupCard *self, MusterGroup **group)
{
  MusterUnitSheet *sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));

  *group = &g_array_index (sheet->groups, MusterGroup, self->index);
  return sheet;
}

static const MusterAttack *
get_attack (MusterGroupCard *self, guint index)
{
  return muster_creature_get_stats (self->creature)->attacks->pdata[index];
}

static void
on_count_changed (MusterGroupCard *self)
{
  g_autoptr (MusterUnitSheet) sheet = NULL;
  MusterGroup *group = NULL;

  if (self->showing || self->unit == NULL)
    return;

  sheet = copy_sheet (self, &group);
  group->count = muster_spin_row_get_value (self->count);
  muster_unit_set_sheet (self->unit, sheet);
}

static void
on_attack_toggled (MusterGroupCard *self, GtkCheckButton *check)
{
  g_autoptr (MusterUnitSheet) sheet = NULL;
  MusterGroup *group = NULL;
  int column = 0;
  int row = 0;

  if (self->showing)
    return;

  gtk_grid_query_child (self->attacks, GTK_WIDGET (check), &column, &row, NULL, NULL);
  sheet = copy_sheet (self, &group);
  muster_group_set_carries (group, get_attack (self, row * N_COLUMNS + column)->name,
                            gtk_check_button_get_active (check));
  muster_unit_set_sheet (self->unit, sheet);
}

static void
on_edited (MusterCreature *creature, gpointer data)
{
  MusterGroupCard *self = data;
  MusterGroup *group = NULL;
  g_autoptr (MusterUnitSheet) sheet = copy_sheet (self, &group);

  muster_group_set_creature (group, creature);
  muster_unit_set_sheet (self->unit, sheet);
}

static void
on_edit (MusterGroupCard *self)
{
  muster_creature_editor_present (muster_get_window (self), self->creature, on_edited, self);
}

/* The last card goes, whichever group does, so the focus moves on first. */
static void
on_remove (MusterGroupCard *self)
{
  g_autoptr (MusterUnit) unit = g_object_ref (self->unit);
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (unit));

  g_array_remove_index (sheet->groups, self->index);
  gtk_widget_activate_action (GTK_WIDGET (self), "army.add-troops", NULL);
  muster_unit_set_sheet (unit, sheet);
}

static void
muster_group_card_dispose (GObject *object)
{
  MusterGroupCard *self = MUSTER_GROUP_CARD (object);

  g_clear_object (&self->unit);
  g_clear_object (&self->creature);

  G_OBJECT_CLASS (muster_group_card_parent_class)->dispose (object);
}

static void
muster_group_card_class_init (MusterGroupCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_group_card_dispose;

  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/group-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterGroupCard, count);
  gtk_widget_class_bind_template_child (widget_class, MusterGroupCard, edit);
  gtk_widget_class_bind_template_child (widget_class, MusterGroupCard, remove);
  gtk_widget_class_bind_template_child (widget_class, MusterGroupCard, attacks_row);
  gtk_widget_class_bind_template_child (widget_class, MusterGroupCard, attacks);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
muster_group_card_init (MusterGroupCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_row_set_range (self->count, 1, MUSTER_MAX_COUNT);
}

static GtkWidget *
check_new (MusterGroupCard *self, const MusterAttack *attack)
{
  GtkWidget *check = muster_check_button_new (attack->name);
  g_autofree char *figures = muster_attack_describe (attack);

  g_object_set (gtk_check_button_get_child (GTK_CHECK_BUTTON (check)), "wrap", FALSE, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
  muster_widget_set_tooltip (check, figures);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_attack_toggled), self);
  return check;
}

static void
show_creature (MusterGroupCard *self)
{
  const MusterStats *stats = muster_creature_get_stats (self->creature);
  GtkWidget *old = NULL;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->count), stats->name);
  muster_set_accessible_label (self->edit, _ ("Edit %s"), stats->name);
  muster_set_accessible_label (self->remove, _ ("Remove %s"), stats->name);

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->attacks))) != NULL)
    gtk_grid_remove (self->attacks, old);
  for (guint i = 0; i < stats->attacks->len; i++)
    gtk_grid_attach (self->attacks, check_new (self, get_attack (self, i)), i % N_COLUMNS,
                     i / N_COLUMNS, 1, 1);
  gtk_widget_set_visible (self->attacks_row, stats->attacks->len > 0);
}

static void
show_carried (MusterGroupCard *self, const MusterGroup *group)
{
  GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self->attacks));

  for (guint i = 0; check != NULL; i++, check = gtk_widget_get_next_sibling (check))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                 muster_group_carries (group, get_attack (self, i)->name));
}

void
muster_group_card_show (MusterGroupCard *self, MusterTally *tally, MusterUnit *unit, guint index)
{
  const GArray *groups = muster_unit_get_sheet (unit)->groups;
  const MusterGroup *group = &g_array_index (groups, MusterGroup, index);
  g_autofree char *worth = muster_format_worth (
      group->creature, muster_library_get_house_rules (muster_tally_get_library (tally)));

  self->showing = TRUE;
  g_set_object (&self->unit, unit);
  self->index = index;
  if (g_set_object (&self->creature, group->creature))
    show_creature (self);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->count), worth);
  muster_spin_row_set_value (self->count, group->count);
  gtk_widget_set_visible (self->remove, groups->len > 1);
  show_carried (self, group);
  self->showing = FALSE;
}
