/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-reinforce-form.h"

#include "app/battle/muster-choices.h"
#include "app/creatures/muster-bestiary-dialog.h"
#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"

#include <glib/gi18n.h>

#define BESTIARY (-1)

struct _MusterReinforceForm {
  MusterForm parent_instance;

  AdwComboRow *side;
  AdwComboRow *source;
  AdwComboRow *member;
  GtkWidget *creature_row;
  GtkButton *creature_button;
  MusterSpinRow *count;
  MusterSwitchRow *hidden;

  MusterLibrary *library;
  GPtrArray *armies; /* (element-type MusterLibraryItem) */
  MusterCreature *creature;
};

G_DEFINE_FINAL_TYPE (MusterReinforceForm, muster_reinforce_form, MUSTER_TYPE_FORM)

/* Returns: (nullable): NULL for the bestiary */
static MusterLibraryItem *
get_source (MusterReinforceForm *self)
{
  int index = muster_choices_get (self->source);

  return index != BESTIARY ? g_ptr_array_index (self->armies, index) : NULL;
}

/* Members are counted through the units, then through the heroes.
 *
 * Returns: (transfer full) (nullable): a MusterUnit or a MusterHero */
static gpointer
get_member (MusterArmy *army, guint index)
{
  guint n_units = g_list_model_get_n_items (muster_army_get_units (army));

  return index < n_units ? g_list_model_get_item (muster_army_get_units (army), index)
                         : g_list_model_get_item (muster_army_get_heroes (army), index - n_units);
}

/* It has no origin, or Update from Armies would bring on the rest of its army. */
static MusterRecord *
record_member (MusterLibraryItem *item, guint index)
{
  MusterArmy *army = muster_library_item_get_army (item);
  g_autoptr (GObject) member = get_member (army, index);
  const char *name = muster_army_get_name (army);

  if (MUSTER_IS_UNIT (member))
    return muster_record_new_for_unit (muster_unit_get_sheet (MUSTER_UNIT (member)), NULL, name,
                                       NULL);
  return muster_record_new_for_hero (muster_hero_get_sheet (MUSTER_HERO (member)), NULL, name,
                                     NULL);
}

static MusterRecord *
record_creatures (MusterCreature *creature, int count)
{
  g_autofree char *plural = muster_creature_format_plural (creature);
  g_autoptr (MusterUnitSheet) sheet =
      muster_unit_sheet_new (count == 1 ? muster_creature_get_name (creature) : plural);

  muster_unit_sheet_add_group (sheet, creature, count);
  return muster_record_new_for_unit (sheet, NULL, NULL, NULL);
}

static char *
muster_reinforce_form_check (MusterForm *form)
{
  MusterReinforceForm *self = MUSTER_REINFORCE_FORM (form);
  MusterLibraryItem *item = get_source (self);

  if (item == NULL)
    return self->creature == NULL ? g_strdup ("") : NULL;
  if (muster_library_item_get_damage (item) != NULL)
    return g_strdup (muster_library_item_get_damage (item)->message);
  return muster_choices_get (self->member) < 0 ? g_strdup (_ ("That army is empty.")) : NULL;
}

static void
muster_reinforce_form_apply (MusterForm *form)
{
  MusterReinforceForm *self = MUSTER_REINFORCE_FORM (form);
  MusterLibraryItem *item = get_source (self);
  g_autoptr (MusterRecord) record =
      item != NULL ? record_member (item, muster_choices_get (self->member))
                   : record_creatures (self->creature, muster_spin_row_get_value (self->count));
  g_autofree char *prompt = g_strdup_printf (_ ("Choose a hex for %s"), record->name);
  MusterOrder order = {
    .kind = MUSTER_ORDER_REINFORCE,
    .piece = MUSTER_NOBODY,
    .side = muster_choices_get (self->side),
    .record = record,
    .hidden = muster_switch_row_get_active (self->hidden),
  };

  muster_session_aim (muster_form_get_session (form), &order, prompt);
}

static void
on_source_chosen (MusterReinforceForm *self)
{
  MusterLibraryItem *item = get_source (self);
  MusterArmy *army = item != NULL ? muster_library_item_get_army (item) : NULL;
  MusterChoices *choices = muster_choices_new ();

  for (int i = 0; army != NULL; i++) {
    g_autoptr (GObject) member = get_member (army, i);
    g_autofree char *name = NULL;

    if (member == NULL)
      break;
    g_object_get (member, "name", &name, NULL);
    muster_choices_add (choices, name, i);
  }
  muster_choices_offer (choices, self->member, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->member), item != NULL);
  gtk_widget_set_visible (self->creature_row, item == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->count), item == NULL);
  muster_form_check (MUSTER_FORM (self));
}

static void
on_creature_picked (MusterCreature *creature, gpointer data)
{
  MusterReinforceForm *self = data;

  g_set_object (&self->creature, creature);
  gtk_button_set_label (self->creature_button, muster_creature_get_name (creature));
  muster_form_check (MUSTER_FORM (self));
}

static void
on_choose_creature (MusterReinforceForm *self)
{
  muster_bestiary_dialog_present (GTK_WINDOW (self), muster_library_get_bestiary (self->library),
                                  on_creature_picked, self);
}

static void
muster_reinforce_form_finalize (GObject *object)
{
  MusterReinforceForm *self = MUSTER_REINFORCE_FORM (object);

  g_clear_object (&self->creature);
  g_ptr_array_unref (self->armies);
  g_object_unref (self->library);

  G_OBJECT_CLASS (muster_reinforce_form_parent_class)->finalize (object);
}

static void
muster_reinforce_form_class_init (MusterReinforceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_reinforce_form_finalize;
  MUSTER_FORM_CLASS (klass)->check = muster_reinforce_form_check;
  MUSTER_FORM_CLASS (klass)->apply = muster_reinforce_form_apply;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/reinforce-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, side);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, source);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, member);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, creature_row);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, creature_button);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, count);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, hidden);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_creature);
}

static void
muster_reinforce_form_init (MusterReinforceForm *self)
{
  self->armies = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  muster_spin_row_set_range (self->count, 1, MUSTER_MAX_COUNT);
}

static void
offer_sides (MusterReinforceForm *self, const MusterState *state, MusterPieceId subject)
{
  MusterChoices *choices = muster_choices_new ();

  for (int side = 0; side < (int) state->sides->len; side++)
    muster_choices_add (choices, muster_state_get_side_name (state, side), side);
  muster_choices_offer (choices, self->side,
                        subject != MUSTER_NOBODY ? state->pieces[subject].side : 0);
}

static void
offer_sources (MusterReinforceForm *self)
{
  GListModel *items = G_LIST_MODEL (self->library);
  MusterChoices *choices = muster_choices_new ();

  muster_choices_add (choices, _ ("The bestiary"), BESTIARY);
  for (guint i = 0; i < g_list_model_get_n_items (items); i++) {
    g_autoptr (MusterLibraryItem) item = g_list_model_get_item (items, i);

    if (muster_library_item_get_kind (item) != MUSTER_ITEM_ARMY)
      continue;
    muster_choices_add (choices, muster_library_item_get_name (item), (int) self->armies->len);
    g_ptr_array_add (self->armies, g_steal_pointer (&item));
  }
  muster_choices_offer (choices, self->source, BESTIARY);
}

void
muster_reinforce_form_present (GtkWidget *parent, MusterSession *session, MusterLibrary *library)
{
  MusterReinforceForm *self = muster_form_new (MUSTER_TYPE_REINFORCE_FORM, session);

  self->library = g_object_ref (library);
  offer_sides (self, muster_session_get_state (session), muster_session_get_subject (session));
  offer_sources (self);
  on_source_chosen (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->side));
  muster_form_present (MUSTER_FORM (self), parent);
}
