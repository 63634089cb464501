/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-area-form.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-choices.h"
#include "app/muster-spin-row.h"
#include "app/muster-switch-row.h"
#include "base/muster-text.h"
#include "battle/muster-area.h"
#include "paint/muster-chart.h"

#include <glib/gi18n.h>

#define OTHER_EFFECT (-1)

struct _MusterAreaForm {
  MusterForm parent_instance;

  AdwComboRow *caster;
  AdwComboRow *action;
  GtkEditable *name;
  AdwComboRow *target;
  AdwComboRow *troop;
  MusterSpinRow *caught;
  GtkEditable *damage;
  AdwComboRow *type;
  MusterSwitchRow *magical;
  AdwComboRow *save;
  MusterSpinRow *dc;
  MusterSwitchRow *half;
  GtkLabel *outlook;
};

G_DEFINE_FINAL_TYPE (MusterAreaForm, muster_area_form, MUSTER_TYPE_FORM)

static const MusterState *
get_state (MusterAreaForm *self)
{
  return muster_form_get_state (MUSTER_FORM (self));
}

static GPtrArray *
get_area_actions (const MusterState *state, MusterPieceId id)
{
  return muster_piece_get_majority (&state->pieces[id])->stats->area_actions;
}

/* Returns: (nullable): the creature's own action, if one is chosen */
static const MusterAreaAction *
get_action (MusterAreaForm *self)
{
  int index = muster_choices_get (self->action);

  if (index == OTHER_EFFECT)
    return NULL;
  return g_ptr_array_index (get_area_actions (get_state (self), muster_choices_get (self->caster)),
                            index);
}

/* The order borrows @effect, which borrows @dice. */
static MusterOrder
read_order (MusterAreaForm *self, MusterDice *dice, MusterAreaEffect *effect)
{
  MusterOrder order =
      muster_session_make_order (muster_form_get_session (MUSTER_FORM (self)), MUSTER_ORDER_AREA);
  const char *name = gtk_editable_get_text (self->name);

  *effect = (MusterAreaEffect){
    .caught = muster_spin_row_get_value (self->caught),
    .damage = { dice, muster_choices_get (self->type) },
    .nonmagical = !muster_switch_row_get_active (self->magical),
    .save = muster_choices_get (self->save),
    .dc = muster_spin_row_get_value (self->dc),
    .half = muster_switch_row_get_active (self->half),
    .action = get_action (self),
  };
  order.piece = muster_choices_get (self->caster);
  order.target = muster_choices_get (self->target);
  order.troop = muster_choices_get (self->troop);
  order.area = effect;
  order.text = *name != '\0' ? name : NULL;
  return order;
}

static char *
format_outlook (const MusterState *state, const MusterOrder *order)
{
  MusterAreaOutlook outlook = muster_area_foresee (state, order);
  g_autofree char *loss = muster_rules_format_strength (state->rules, outlook.loss);
  g_autofree char *less = muster_rules_format_strength (state->rules, outlook.loss_if_saved);

  if (order->area->dc == 0)
    return g_strdup_printf (_ ("An average roll of %s takes %s."),
                            muster_number (outlook.rolled).text, loss);
  return g_strdup_printf (
      _ ("An average roll of %s takes %s, or %s on a save. Chance to save: %s."),
      muster_number (outlook.rolled).text, loss, less, muster_percent (outlook.save_chance).text);
}

static char *
muster_area_form_check (MusterForm *form)
{
  MusterAreaForm *self = MUSTER_AREA_FORM (form);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDice) dice =
      muster_damage_parse_dice (gtk_editable_get_text (self->damage), &error);
  MusterAreaEffect effect;
  MusterOrder order = read_order (self, dice, &effect);
  char *complaint = dice != NULL ? muster_form_explain (form, &order) : g_strdup (error->message);
  g_autofree char *outlook = complaint == NULL ? format_outlook (get_state (self), &order) : NULL;

  gtk_label_set_label (self->outlook, outlook != NULL ? outlook : "");
  return complaint;
}

static void
muster_area_form_apply (MusterForm *form)
{
  MusterAreaForm *self = MUSTER_AREA_FORM (form);
  g_autoptr (MusterDice) dice =
      muster_damage_parse_dice (gtk_editable_get_text (self->damage), NULL);
  MusterAreaEffect effect;
  MusterOrder order = read_order (self, dice, &effect);

  muster_session_give (muster_form_get_session (form), &order, 1);
}

static MusterAreaEffect
propose (MusterAreaForm *self, const MusterAreaAction *action)
{
  return muster_area_propose (get_state (self), muster_choices_get (self->caster), action,
                              muster_choices_get (self->target));
}

static void
on_troop_chosen (MusterAreaForm *self)
{
  int troop = muster_choices_get (self->troop);
  const MusterRanks *ranks =
      muster_state_get_ranks (get_state (self), muster_choices_get (self->target));

  if (troop >= 0)
    muster_spin_row_set_range (self->caught, 1, MAX (ranks[troop].living, 1));
  muster_form_check (MUSTER_FORM (self));
}

static void
on_target_chosen (MusterAreaForm *self)
{
  const MusterAreaAction *action = get_action (self);
  int caught = muster_spin_row_get_value (self->caught);

  muster_choices_offer_troops (self->troop, get_state (self), muster_choices_get (self->target));
  on_troop_chosen (self);
  muster_spin_row_set_value (self->caught, action != NULL ? propose (self, action).caught : caught);
}

static void
on_action_chosen (MusterAreaForm *self)
{
  const MusterAreaAction *action = get_action (self);
  MusterAreaEffect effect;

  gtk_editable_set_text (self->name, action != NULL ? action->name : "");
  if (action != NULL) {
    effect = propose (self, action);
    gtk_editable_set_text (self->damage, muster_dice_get_text (effect.damage.dice));
    adw_combo_row_set_selected (self->type, effect.damage.type);
    adw_combo_row_set_selected (self->save, effect.save);
    muster_spin_row_set_value (self->caught, effect.caught);
    muster_spin_row_set_value (self->dc, effect.dc);
    muster_switch_row_set_active (self->magical, !effect.nonmagical);
    muster_switch_row_set_active (self->half, effect.half);
  }
  muster_form_check (MUSTER_FORM (self));
}

static void
on_caster_chosen (MusterAreaForm *self)
{
  const GPtrArray *actions = get_area_actions (get_state (self), muster_choices_get (self->caster));
  MusterChoices *choices = muster_choices_new ();

  for (guint i = 0; i < actions->len; i++)
    muster_choices_add (choices, ((MusterAreaAction *) actions->pdata[i])->name, (int) i);
  muster_choices_add (choices, _ ("Another effect"), OTHER_EFFECT);
  muster_choices_offer (choices, self->action, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->action), actions->len > 0);
  on_action_chosen (self);
}

static void
muster_area_form_class_init (MusterAreaFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_FORM_CLASS (klass)->check = muster_area_form_check;
  MUSTER_FORM_CLASS (klass)->apply = muster_area_form_apply;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/area-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, caster);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, action);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, name);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, target);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, troop);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, caught);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, damage);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, type);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, magical);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, save);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, dc);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, half);
  gtk_widget_class_bind_template_child (widget_class, MusterAreaForm, outlook);
  gtk_widget_class_bind_template_callback (widget_class, muster_form_check);
  gtk_widget_class_bind_template_callback (widget_class, muster_form_submit);
}

static void
muster_area_form_init (MusterAreaForm *self)
{
  MusterChoices *types = muster_choices_new ();
  MusterChoices *abilities = muster_choices_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (MusterDamageType type = 0; type < MUSTER_N_DAMAGE_TYPES; type++)
    muster_choices_add (types, muster_damage_type_label (type), (int) type);
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++)
    muster_choices_add (abilities, muster_ability_label (ability), (int) ability);
  muster_choices_offer (types, self->type, MUSTER_DAMAGE_FIRE);
  muster_choices_offer (abilities, self->save, MUSTER_ABILITY_DEX);
  muster_spin_row_set_range (self->dc, 0, MUSTER_MAX_BONUS);
}

/* A hero comes first, since that costs the unit nothing, unless the unit has an effect ready. */
static void
offer_casters (MusterAreaForm *self, const MusterState *state)
{
  MusterPieceId unit = state->turn.piece;
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, unit);
  MusterChoices *choices = muster_choices_new ();
  gboolean ready =
      get_area_actions (state, unit)->len > 0 && state->turn.action == MUSTER_ACTION_NONE;
  MusterPieceId first = unit;

  muster_choices_add (choices, muster_state_get_name (state, unit), unit);
  for (guint i = 0; i < heroes->len; i++) {
    MusterPieceId hero = g_array_index (heroes, MusterPieceId, i);

    muster_choices_add (choices, muster_state_get_name (state, hero), hero);
    if (!ready && first == unit && !muster_piece_has (&state->pieces[hero], MUSTER_CONDITION_CAST))
      first = hero;
  }
  muster_choices_offer (choices, self->caster, first);
}

static void
offer_targets (MusterAreaForm *self, const MusterState *state, MusterPieceId first)
{
  const MusterPiece *acting = muster_state_get_actor (state);
  MusterChoices *choices = muster_choices_new ();

  for (int id = 0; id < (int) state->n_pieces; id++)
    if (state->pieces[id].status == MUSTER_STATUS_ACTIVE && id != state->turn.piece)
      muster_choices_add (choices, muster_state_get_name (state, id), id);
  if (first == MUSTER_NOBODY || first == state->turn.piece)
    first = muster_aim_find_nearest_enemy (state, acting->side, acting->at);
  muster_choices_offer (choices, self->target, first);
}

static void
follow (MusterAreaForm *self, AdwComboRow *row, void (*on_chosen) (MusterAreaForm *))
{
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  on_chosen (self);
}

void
muster_area_form_present (GtkWidget *parent, MusterSession *session, MusterPieceId target)
{
  MusterAreaForm *self = muster_form_new (MUSTER_TYPE_AREA_FORM, session);

  offer_casters (self, get_state (self));
  offer_targets (self, get_state (self), target);
  follow (self, self->target, on_target_chosen);
  follow (self, self->troop, on_troop_chosen);
  follow (self, self->caster, on_caster_chosen);
  follow (self, self->action, on_action_chosen);
  gtk_widget_grab_focus (GTK_WIDGET (self->damage));
  muster_form_present (MUSTER_FORM (self), parent);
}
