/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-ruling-form.h"

#include "app/battle/muster-choices.h"
#include "app/muster-spin-row.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define MAX_CHANGE 1000000000

typedef struct {
  MusterOrderKind kind;
  const char *title; /* all of these untranslated; a row whose title is NULL is left out */
  const char *text;
  const char *amount;
  int min;
  int max;
  int usual;
  const char *choice;
} Ruling;

static const Ruling rulings[] = {
  { MUSTER_ORDER_STRENGTH, N_ ("Change Strength"), N_ ("Reason"), N_ ("Gain or Loss"), -MAX_CHANGE,
    MAX_CHANGE, -1 },
  { MUSTER_ORDER_KILL, N_ ("Kill Members"), N_ ("Reason"), N_ ("Killed"), 1, MUSTER_MAX_COUNT, 1 },
  { MUSTER_ORDER_MORALE, N_ ("Shift Morale"), N_ ("Reason"), N_ ("Rungs Up or Down"),
    -2 * MUSTER_TOP_RUNG, 2 * MUSTER_TOP_RUNG, 1 },
  { MUSTER_ORDER_INITIATIVE, N_ ("Set Initiative"), NULL, N_ ("Initiative"), -MUSTER_MAX_BONUS,
    MUSTER_MAX_BONUS, 10 },
  { MUSTER_ORDER_REORDER, N_ ("Move in the Order"), .choice = N_ ("Acts Before") },
  { MUSTER_ORDER_SET_FORMATION, N_ ("Set Formation"), .choice = N_ ("Formation") },
  { MUSTER_ORDER_REMOVE, N_ ("Remove from the Battle"), N_ ("Reason") },
  { MUSTER_ORDER_RESTORE, N_ ("Restore to the Battle"), N_ ("Reason") },
  { MUSTER_ORDER_NOTE, N_ ("Add a Note"), N_ ("Note, for your eyes only") },
};

struct _MusterRulingForm {
  MusterForm parent_instance;

  AdwComboRow *piece;
  AdwComboRow *troop;
  AdwComboRow *choice;
  MusterSpinRow *amount;
  GtkEditable *text;

  MusterOrderKind kind;
};

G_DEFINE_FINAL_TYPE (MusterRulingForm, muster_ruling_form, MUSTER_TYPE_FORM)

static MusterOrder
read_order (MusterRulingForm *self)
{
  const char *text = gtk_editable_get_text (self->text);
  int choice = muster_choices_get (self->choice);

  return (MusterOrder){
    .kind = self->kind,
    .piece = muster_choices_get (self->piece),
    .target = self->kind == MUSTER_ORDER_REORDER ? choice : MUSTER_NOBODY,
    .hex = MUSTER_NOWHERE,
    .formation = self->kind == MUSTER_ORDER_SET_FORMATION ? choice : MUSTER_FORMATION_OPEN,
    .amount = muster_spin_row_get_value (self->amount),
    .troop = MAX (muster_choices_get (self->troop), 0),
    .text = *text != '\0' ? text : NULL,
  };
}

static char *
muster_ruling_form_check (MusterForm *form)
{
  MusterOrder order = read_order (MUSTER_RULING_FORM (form));

  if (order.kind == MUSTER_ORDER_NOTE && order.text == NULL)
    return g_strdup ("");
  if (order.kind == MUSTER_ORDER_RESTORE && order.piece == MUSTER_NOBODY)
    return g_strdup (_ ("Nobody has left the battle."));
  return muster_form_explain (form, &order);
}

static void
muster_ruling_form_apply (MusterForm *form)
{
  MusterOrder order = read_order (MUSTER_RULING_FORM (form));

  muster_session_give (muster_form_get_session (form), &order, 1);
}

static char *
format_present (const MusterState *state, const MusterPiece *piece, MusterOrderKind kind)
{
  g_autofree char *strength =
      muster_rules_format_strength (state->rules, muster_piece_get_strength (piece));

  if (kind == MUSTER_ORDER_KILL)
    return g_strdup_printf (ngettext ("%d living", "%d living", piece->living), piece->living);
  return g_strdup_printf (_ ("Now: %s"),
                          kind == MUSTER_ORDER_MORALE ? muster_rung_label (piece->rung) : strength);
}

static void
on_piece_chosen (MusterRulingForm *self)
{
  const MusterState *state = muster_form_get_state (MUSTER_FORM (self));
  MusterPieceId id = muster_choices_get (self->piece);
  g_autofree char *present = NULL;
  int initiative;

  if (id == MUSTER_NOBODY)
    return;

  if (self->kind == MUSTER_ORDER_KILL)
    muster_choices_offer_troops (self->troop, state, id);
  if (self->kind != MUSTER_ORDER_INITIATIVE)
    present = format_present (state, &state->pieces[id], self->kind);
  else if (muster_state_get_initiative (state, id, &initiative))
    muster_spin_row_set_value (self->amount, initiative);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->amount), present != NULL ? present : "");
  muster_form_check (MUSTER_FORM (self));
}

static void
muster_ruling_form_class_init (MusterRulingFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MUSTER_FORM_CLASS (klass)->check = muster_ruling_form_check;
  MUSTER_FORM_CLASS (klass)->apply = muster_ruling_form_apply;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/ruling-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterRulingForm, piece);
  gtk_widget_class_bind_template_child (widget_class, MusterRulingForm, troop);
  gtk_widget_class_bind_template_child (widget_class, MusterRulingForm, choice);
  gtk_widget_class_bind_template_child (widget_class, MusterRulingForm, amount);
  gtk_widget_class_bind_template_child (widget_class, MusterRulingForm, text);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_chosen);
  gtk_widget_class_bind_template_callback (widget_class, muster_form_check);
  gtk_widget_class_bind_template_callback (widget_class, muster_form_submit);
}

static void
muster_ruling_form_init (MusterRulingForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_pieces (MusterRulingForm *self, const MusterState *state, MusterPieceId subject)
{
  MusterChoices *choices = muster_choices_new ();

  for (int id = 0; id < (int) state->n_pieces; id++)
    if ((state->pieces[id].status > MUSTER_STATUS_EMBEDDED) == (self->kind == MUSTER_ORDER_RESTORE))
      muster_choices_add (choices, muster_state_get_name (state, id), id);
  muster_choices_offer (choices, self->piece, subject);
}

static void
offer_places (MusterRulingForm *self, const MusterState *state)
{
  MusterChoices *choices = muster_choices_new ();

  for (guint i = 0; i < state->n_ordered; i++)
    muster_choices_add (choices, muster_state_get_name (state, state->order[i]), state->order[i]);
  muster_choices_add (choices, _ ("Nobody: goes last"), MUSTER_NOBODY);
  muster_choices_offer (choices, self->choice, MUSTER_NOBODY);
}

static void
offer_formations (MusterRulingForm *self, const MusterPiece *piece)
{
  MusterChoices *choices = muster_choices_new ();
  MusterFormation offered = piece->formation;

  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++) {
    muster_choices_add (choices, muster_formation_label (formation), (int) formation);
    if (muster_piece_check_formation (piece, formation) == MUSTER_ALLOWED)
      offered = formation;
  }
  muster_choices_offer (choices, self->choice, (int) offered);
}

static void
show_row (gpointer row, const char *title)
{
  gtk_widget_set_visible (row, title != NULL);
  if (title != NULL)
    adw_preferences_row_set_title (row, _ (title));
}

/* Once the row has its value, so that typing replaces it. */
static void
focus_first_row (MusterRulingForm *self)
{
  gpointer rows[] = { self->choice, self->amount, self->text };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (gtk_widget_get_visible (rows[i]) && gtk_widget_grab_focus (rows[i]))
      return;
}

static void
show_ruling (MusterRulingForm *self, const Ruling *ruling)
{
  self->kind = ruling->kind;
  gtk_window_set_title (GTK_WINDOW (self), _ (ruling->title));
  gtk_widget_set_visible (GTK_WIDGET (self->piece), ruling->kind != MUSTER_ORDER_NOTE);
  show_row (self->choice, ruling->choice);
  show_row (self->amount, ruling->amount);
  show_row (self->text, ruling->text);
  muster_spin_row_set_range (self->amount, ruling->min, ruling->max);
  muster_spin_row_set_value (self->amount, ruling->usual);
}

void
muster_ruling_form_present (GtkWidget *parent, MusterSession *session, MusterOrderKind kind)
{
  MusterRulingForm *self = muster_form_new (MUSTER_TYPE_RULING_FORM, session);
  const MusterState *state = muster_session_get_state (session);
  MusterPieceId subject = muster_session_get_subject (session);

  for (guint i = 0; i < G_N_ELEMENTS (rulings); i++)
    if (rulings[i].kind == kind)
      show_ruling (self, &rulings[i]);

  if (kind != MUSTER_ORDER_NOTE)
    offer_pieces (self, state, subject);
  if (kind == MUSTER_ORDER_REORDER)
    offer_places (self, state);
  else if (kind == MUSTER_ORDER_SET_FORMATION)
    offer_formations (self, &state->pieces[subject]);
  on_piece_chosen (self);
  focus_first_row (self);
  muster_form_present (MUSTER_FORM (self), parent);
}
