/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-reinforce-form.h"

#include "app/battle/muster-choices.h"
#include "app/battle/muster-rows.h"
#include "app/creatures/muster-bestiary-dialog.h"
#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"

#include <glib/gi18n.h>

#define BESTIARY (-1)
#define USUAL_COUNT 20
#define LONE_CHALLENGE 10 /* the row of CR 7 */
#define MEMBER_KEY "muster-member"

struct _MusterReinforceForm {
  MusterForm parent_instance;

  AdwComboRow *side;
  AdwComboRow *source;
  GtkWidget *creature_row;
  GtkButton *creature_button;
  MusterSpinRow *count;
  MusterSpinRow *n_units;
  MusterSwitchRow *hidden;
  GtkWidget *roll;
  GtkCheckButton *everyone;
  GtkListView *view;
  MusterRows *rows;

  MusterLibrary *library;
  GPtrArray *armies; /* (element-type MusterLibraryItem) */
  MusterCreature *creature;
  GPtrArray *members; /* of the chosen army: each MusterUnit, then each MusterHero */
  GHashTable *ticked; /* those of them that come on */
};

G_DEFINE_FINAL_TYPE (MusterReinforceForm, muster_reinforce_form, MUSTER_TYPE_FORM)

/* Returns: (nullable): NULL for the bestiary */
static MusterLibraryItem *
get_source (MusterReinforceForm *self)
{
  int index = muster_choices_get (self->source);

  return index != BESTIARY ? g_ptr_array_index (self->armies, index) : NULL;
}

/* It has no origin, or Update from Armies would bring on the rest of its army. */
static MusterRecord *
record_member (gpointer member, const char *army)
{
  if (MUSTER_IS_UNIT (member))
    return muster_record_new_for_unit (muster_unit_get_sheet (member), NULL, army, NULL);
  return muster_record_new_for_hero (muster_hero_get_sheet (member), NULL, army, NULL);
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
  if (self->members->len == 0)
    return g_strdup (_ ("That army is empty."));
  return g_hash_table_size (self->ticked) == 0 ? g_strdup ("") : NULL;
}

static void
add_arrival (MusterReinforceForm *self, GArray *orders, const MusterRecord *record)
{
  MusterOrder order = {
    .kind = MUSTER_ORDER_REINFORCE,
    .piece = MUSTER_NOBODY,
    .side = muster_choices_get (self->side),
    .record = record,
    .hidden = muster_switch_row_get_active (self->hidden),
  };

  g_array_append_val (orders, order);
}

/* Heroes join the units that they are in, if those come too. @records keeps what @orders borrow. */
static void
add_members (MusterReinforceForm *self, GArray *orders, GPtrArray *records)
{
  const char *army = muster_library_item_get_name (get_source (self));
  int first = (int) muster_form_get_state (MUSTER_FORM (self))->n_pieces;
  g_autoptr (GPtrArray) arrived = g_ptr_array_new ();

  for (guint i = 0; i < self->members->len; i++) {
    gpointer member = g_ptr_array_index (self->members, i);
    MusterOrder embed = { MUSTER_ORDER_EMBED, first + (int) arrived->len };
    guint host;

    if (!g_hash_table_contains (self->ticked, member))
      continue;

    g_ptr_array_add (records, record_member (member, army));
    add_arrival (self, orders, g_ptr_array_index (records, arrived->len));
    g_ptr_array_add (arrived, member);
    if (MUSTER_IS_HERO (member) &&
        g_ptr_array_find (arrived, muster_hero_get_host (member), &host)) {
      embed.target = first + (int) host;
      g_array_append_val (orders, embed);
    }
  }
}

static void
muster_reinforce_form_apply (MusterForm *form)
{
  MusterReinforceForm *self = MUSTER_REINFORCE_FORM (form);
  g_autoptr (GPtrArray) records =
      g_ptr_array_new_with_free_func ((GDestroyNotify) muster_record_unref);
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (MusterOrder));
  g_autofree char *prompt = NULL;

  if (get_source (self) != NULL) {
    add_members (self, orders, records);
  } else {
    g_ptr_array_add (records,
                     record_creatures (self->creature, muster_spin_row_get_value (self->count)));
    for (int i = 0; i < muster_spin_row_get_value (self->n_units); i++)
      add_arrival (self, orders, g_ptr_array_index (records, 0));
  }

  prompt = g_strdup_printf (orders->len == 1 ? _ ("Choose a hex for %s")
                                             : _ ("Choose a hex for %s; the rest come on nearby"),
                            g_array_index (orders, MusterOrder, 0).record->name);
  muster_session_aim (muster_form_get_session (form), (const MusterOrder *) orders->data,
                      orders->len, prompt);
}

static void
tick (MusterReinforceForm *self, gpointer member, gboolean on)
{
  if (on)
    g_hash_table_add (self->ticked, member);
  else
    g_hash_table_remove (self->ticked, member);
}

static void
on_member_toggled (MusterReinforceForm *self, GtkCheckButton *check)
{
  guint n_ticked;

  tick (self, g_object_get_data (G_OBJECT (check), MEMBER_KEY),
        gtk_check_button_get_active (check));
  n_ticked = g_hash_table_size (self->ticked);
  gtk_check_button_set_inconsistent (self->everyone, n_ticked > 0 && n_ticked < self->members->len);
  if (!gtk_check_button_get_inconsistent (self->everyone))
    gtk_check_button_set_active (self->everyone, n_ticked > 0);
  muster_form_check (MUSTER_FORM (self));
}

static void
on_everyone_toggled (MusterReinforceForm *self)
{
  for (guint i = 0; i < self->members->len; i++)
    tick (self, g_ptr_array_index (self->members, i), gtk_check_button_get_active (self->everyone));
  gtk_check_button_set_inconsistent (self->everyone, FALSE);
  muster_rows_refill (self->rows);
  muster_form_check (MUSTER_FORM (self));
}

static void
fill_row (GtkWidget *row, guint position, gpointer data)
{
  MusterReinforceForm *self = data;
  gpointer member = g_ptr_array_index (self->members, position);
  g_autofree char *name = NULL;

  if (g_object_get_data (G_OBJECT (row), MEMBER_KEY) == NULL)
    g_signal_connect_object (row, "toggled", G_CALLBACK (on_member_toggled), self,
                             G_CONNECT_SWAPPED);
  g_object_set_data (G_OBJECT (row), MEMBER_KEY, member);
  g_object_get (member, "name", &name, NULL);
  g_object_set (row, "label", name, "active", g_hash_table_contains (self->ticked, member), NULL);
  muster_row_set_name (row, name);
}

static void
list_members (MusterReinforceForm *self, GListModel *members)
{
  for (guint i = 0; i < g_list_model_get_n_items (members); i++)
    g_ptr_array_add (self->members, g_list_model_get_item (members, i));
}

static void
on_source_chosen (MusterReinforceForm *self)
{
  MusterLibraryItem *item = get_source (self);
  MusterArmy *army = item != NULL ? muster_library_item_get_army (item) : NULL;

  muster_rows_resize (self->rows, 0, 0);
  g_hash_table_remove_all (self->ticked);
  g_ptr_array_set_size (self->members, 0);
  if (army != NULL) {
    list_members (self, muster_army_get_units (army));
    list_members (self, muster_army_get_heroes (army));
  }
  muster_rows_resize (self->rows, 0, self->members->len);
  gtk_widget_set_visible (self->roll, army != NULL);
  gtk_widget_set_visible (self->creature_row, item == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->count), item == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->n_units), item == NULL);
  on_everyone_toggled (self);
}

/* Dragons and giants come alone, unless the GM has already said otherwise. */
static void
on_creature_picked (MusterCreature *creature, gpointer data)
{
  MusterReinforceForm *self = data;

  if (muster_creature_get_stats (creature)->cr >= LONE_CHALLENGE &&
      muster_spin_row_get_value (self->count) == USUAL_COUNT)
    muster_spin_row_set_value (self->count, 1);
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
  g_hash_table_unref (self->ticked);
  g_ptr_array_unref (self->members);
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
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, creature_row);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, creature_button);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, count);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, hidden);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, n_units);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, roll);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, everyone);
  gtk_widget_class_bind_template_child (widget_class, MusterReinforceForm, view);
  gtk_widget_class_bind_template_callback (widget_class, on_everyone_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_source_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_creature);
}

static void
muster_reinforce_form_init (MusterReinforceForm *self)
{
  self->armies = g_ptr_array_new_with_free_func (g_object_unref);
  self->members = g_ptr_array_new_with_free_func (g_object_unref);
  self->ticked = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = muster_rows_attach (self->view, GTK_TYPE_CHECK_BUTTON, fill_row, self);
  muster_spin_row_set_range (self->count, 1, MUSTER_MAX_COUNT);
  muster_spin_row_set_value (self->count, USUAL_COUNT);
  muster_spin_row_set_range (self->n_units, 1, MUSTER_MAX_UNITS);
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
