/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/builder/muster-unit-form.h"

#include "app/builder/muster-creature-entry.h"
#include "app/builder/muster-embedded-group.h"
#include "app/builder/muster-form-parts.h"
#include "app/builder/muster-group-card.h"
#include "app/builder/muster-morale-group.h"
#include "app/creatures/muster-creature-editor.h"
#include "app/creatures/muster-rows.h"
#include "app/muster-dialogs.h"
#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"
#include "army/muster-army-edit.h"

#include <glib/gi18n.h>

struct _MusterUnitForm {
  GtkBox parent_instance;

  GtkWidget *groups;
  MusterCreatureEntry *troops;
  MusterCreatureEntry *mount_entry;
  AdwActionRow *mount;
  GtkWidget *dismount;
  MusterSwitchRow *commanded;
  GtkEditable *commander;
  MusterSpinRow *charisma;
  AdwComboRow *role;
  AdwComboRow *formation;
  MusterSwitchRow *cavalry;
  MusterSpinRow *speed;
  MusterMoraleGroup *morale;
  MusterEmbeddedGroup *heroes;

  GBindingGroup *bindings;
  MusterUnit *unit;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (MusterUnitForm, muster_unit_form, GTK_TYPE_BOX)

static void
on_troops_chosen (MusterUnitForm *self, MusterCreature *creature, int count)
{
  g_autoptr (GError) error = NULL;

  if (!muster_unit_add_troops (self->unit, creature, count, &error))
    muster_toast (GTK_WIDGET (self), "%s", error->message);
}

/* The entry and the mount's row take each other's place, and so the focus. */
static void
set_mount (MusterCreature *mount, gpointer data)
{
  MusterUnitForm *self = data;
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));

  g_set_object (&sheet->mount, mount);
  muster_unit_set_sheet (self->unit, sheet);
  muster_unit_form_focus_mount (self);
}

static void
on_mount_chosen (MusterUnitForm *self, MusterCreature *creature)
{
  set_mount (creature, self);
}

static void
on_dismount (MusterUnitForm *self)
{
  set_mount (NULL, self);
}

static void
on_edit_mount (MusterUnitForm *self)
{
  muster_creature_editor_present (muster_get_window (self),
                                  muster_unit_get_sheet (self->unit)->mount, set_mount, self);
}

static void
on_commander_changed (MusterUnitForm *self)
{
  g_autoptr (MusterUnitSheet) sheet = NULL;

  if (self->showing || self->unit == NULL)
    return;

  sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self->unit));
  g_clear_pointer (&sheet->commander, g_free);
  if (muster_switch_row_get_active (self->commanded))
    sheet->commander = g_strdup (gtk_editable_get_text (self->commander));
  muster_unit_set_sheet (self->unit, sheet);
}

static void
muster_unit_form_dispose (GObject *object)
{
  MusterUnitForm *self = MUSTER_UNIT_FORM (object);

  g_clear_object (&self->bindings);
  g_clear_object (&self->unit);

  G_OBJECT_CLASS (muster_unit_form_parent_class)->dispose (object);
}

static void
muster_unit_form_class_init (MusterUnitFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_unit_form_dispose;

  g_type_ensure (MUSTER_TYPE_CREATURE_ENTRY);
  g_type_ensure (MUSTER_TYPE_EMBEDDED_GROUP);
  g_type_ensure (MUSTER_TYPE_MORALE_GROUP);
  g_type_ensure (MUSTER_TYPE_SPIN_ROW);
  g_type_ensure (MUSTER_TYPE_SWITCH_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/builder/unit-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, groups);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, troops);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, mount_entry);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, mount);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, dismount);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, commanded);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, commander);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, charisma);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, role);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, formation);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, cavalry);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, speed);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, morale);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitForm, heroes);
  gtk_widget_class_bind_template_callback (widget_class, on_troops_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_mount_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_dismount);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_mount);
  gtk_widget_class_bind_template_callback (widget_class, on_commander_changed);
}

static void
muster_unit_form_init (MusterUnitForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_rows_fill_combo (self->role, muster_role_label, MUSTER_N_ROLES, 0);
  muster_rows_fill_combo (self->formation, muster_formation_label, MUSTER_N_FORMATIONS, 0);

  self->bindings = g_binding_group_new ();
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_UNIT, "charisma", self->charisma);
  muster_bind_spin_row (self->bindings, MUSTER_TYPE_UNIT, "speed", self->speed);
  g_binding_group_bind (self->bindings, "role", self->role, "selected", G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind (self->bindings, "formation", self->formation, "selected",
                        G_BINDING_BIDIRECTIONAL);
  g_binding_group_bind (self->bindings, "cavalry", self->cavalry, "active",
                        G_BINDING_BIDIRECTIONAL);
}

static GtkWidget *
card_new (gpointer unused)
{
  return g_object_new (MUSTER_TYPE_GROUP_CARD, NULL);
}

static void
show_groups (MusterUnitForm *self, MusterTally *tally)
{
  GtkWidget *card = NULL;

  muster_fit_children (self->groups, muster_unit_get_sheet (self->unit)->groups->len, card_new,
                       NULL);
  card = gtk_widget_get_first_child (self->groups);
  for (guint i = 0; card != NULL; i++, card = gtk_widget_get_next_sibling (card))
    muster_group_card_show (MUSTER_GROUP_CARD (card), tally, self->unit, i);
}

static void
show_mount (MusterUnitForm *self, MusterCreature *mount)
{
  const MusterStats *stats = mount != NULL ? muster_creature_get_stats (mount) : NULL;
  g_autofree char *subtitle = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->mount_entry), mount == NULL);
  if (stats == NULL)
    return;

  subtitle = g_strdup_printf (_ ("One for each rider · CR %s · %s"),
                              muster_challenge_label (stats->cr), muster_size_label (stats->size));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->mount), stats->name);
  adw_action_row_set_subtitle (self->mount, subtitle);
}

static void
show_role (MusterUnitForm *self, const MusterUnitSheet *sheet)
{
  g_autofree char *subtitle = g_strdup_printf (
      _ ("By the majority: %s"), muster_role_label (muster_unit_sheet_get_role (sheet)));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->role),
                               sheet->role == MUSTER_ROLE_AUTO ? subtitle : "");
}

void
muster_unit_form_show (MusterUnitForm *self, MusterTally *tally, MusterUnit *unit)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_ref (muster_unit_get_sheet (unit));

  self->showing = TRUE;
  g_set_object (&self->unit, unit);
  g_binding_group_set_source (self->bindings, unit);
  muster_creature_entry_set_library (self->troops, muster_tally_get_library (tally));
  muster_creature_entry_set_library (self->mount_entry, muster_tally_get_library (tally));

  show_groups (self, tally);
  show_mount (self, sheet->mount);
  muster_switch_row_set_active (self->commanded, sheet->commander != NULL);
  muster_show_text (self->commander, sheet->commander != NULL ? sheet->commander : "");
  show_role (self, sheet);
  muster_morale_group_show (self->morale, unit);
  muster_embedded_group_show (self->heroes, muster_tally_get_army (tally), unit);
  self->showing = FALSE;
}

void
muster_unit_form_focus_troops (MusterUnitForm *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->troops));
}

void
muster_unit_form_focus_mount (MusterUnitForm *self)
{
  gboolean mounted = muster_unit_get_sheet (self->unit)->mount != NULL;

  gtk_widget_grab_focus (mounted ? self->dismount : GTK_WIDGET (self->mount_entry));
}
