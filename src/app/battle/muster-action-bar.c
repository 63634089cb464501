/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-action-bar.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-dice-prompt.h"
#include "app/battle/muster-modifiers.h"
#include "app/battle/muster-odds-card.h"
#include "app/battle/muster-result.h"
#include "app/battle/muster-wrap-layout.h"
#include "app/muster-widgets.h"

#include <glib/gi18n.h>

struct _MusterActionBar {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *turn_page;
  GtkWidget *setup_facing;
  GtkMenuButton *setup_rulings;
  GtkMenuButton *weapon;
  GtkMenuButton *formation;
  GtkMenuButton *leave;
  GtkMenuButton *modifiers;
  GtkMenuButton *rulings;
  GtkMenuButton *computer;
  GtkLabel *result;
  GtkMenuButton *result_rulings;
  GtkLabel *notice;
  GtkWidget *rewind;
  GtkButton *cancel;
  MusterDicePrompt *prompt;
  GMenuModel *piece_rulings;
  GMenuModel *battle_rulings;

  MusterSession *session;
};

G_DEFINE_FINAL_TYPE (MusterActionBar, muster_action_bar, ADW_TYPE_BIN)

typedef struct {
  const char *action;
  MusterOrderKind kind;
  const char *hint;
  MusterFeatures feature;
  gboolean rare; /* hidden rather than dimmed */
} Button;

static const Button buttons[] = {
  { "battle.attack", MUSTER_ORDER_ATTACK, N_ ("Show the odds on a target, then attack it (A)") },
  { "battle.dash", MUSTER_ORDER_DASH, N_ ("Move twice as far, and do not attack (D)") },
  { "battle.defend", MUSTER_ORDER_DEFEND, N_ ("Attacks on this unit have disadvantage (F)") },
  { "battle.disengage", MUSTER_ORDER_DISENGAGE, N_ ("Get away from the enemy (X)") },
  { "battle.guard", MUSTER_ORDER_GUARD, N_ ("Strike the first enemy to come next to it (G)") },
  { "battle.face", MUSTER_ORDER_FACE, N_ ("Face another way (R)"), MUSTER_FEATURE_FACING },
  { "battle.breakthrough", MUSTER_ORDER_BREAKTHROUGH, N_ ("Charge through the enemy’s line (B)"),
    MUSTER_FEATURE_BREAKTHROUGH },
  { "battle.batter", MUSTER_ORDER_BATTER, N_ ("Batter the gate (K)"), .rare = TRUE },
  { "battle.join", MUSTER_ORDER_JOIN, N_ ("Join a unit next to this hero (J)"), .rare = TRUE },
};

static const MusterState *
get_state (MusterActionBar *self)
{
  return muster_session_get_state (self->session);
}

/* Other pages are hidden, or screen readers would offer them. In play the turn's stays, so that the
 * bar keeps its height and the map holds still. */
static void
show_page (MusterActionBar *self, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, name);

  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->stack, page);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == page ||
                                       (child == self->turn_page && get_state (self)->round > 0));
}

static char *
format_hint (MusterActionBar *self, const Button *button, const MusterOrder *order)
{
  g_autoptr (MusterPreview) preview =
      order->kind == MUSTER_ORDER_DISENGAGE ? muster_preview_new (get_state (self), order) : NULL;
  g_autofree char *odds = preview != NULL ? muster_preview_summarise (preview) : NULL;

  return g_strjoin ("\n", _ (button->hint), odds, NULL);
}

static void
update_button (MusterActionBar *self, GtkWidget *widget, const Button *button)
{
  MusterOrder order = muster_session_make_order (self->session, button->kind);
  gboolean exists = button->feature == 0 || muster_state_has (get_state (self), button->feature);
  MusterRefusal refusal =
      exists ? muster_aim_check (&order, get_state (self)) : MUSTER_REFUSED_OTHER_RULES;
  g_autofree char *hint = refusal == MUSTER_ALLOWED ? format_hint (self, button, &order)
                                                    : g_strdup (muster_refusal_explain (refusal));

  gtk_widget_set_visible (widget, button->rare ? refusal == MUSTER_ALLOWED : exists);
  if (g_strcmp0 (hint, gtk_widget_get_tooltip_text (widget)) == 0)
    return;

  muster_widget_set_class (widget, "refused", refusal != MUSTER_ALLOWED);
  muster_widget_set_tooltip (widget, hint);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  hint, -1);
}

static void
update_buttons (MusterActionBar *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->turn_page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    for (guint i = 0; GTK_IS_BUTTON (child) && i < G_N_ELEMENTS (buttons); i++)
      if (g_str_equal (gtk_actionable_get_action_name (GTK_ACTIONABLE (child)), buttons[i].action))
        update_button (self, child, &buttons[i]);
}

static gboolean
is_leaning (const MusterLeaning *leanings)
{
  static const MusterLeaning none[MUSTER_N_ROLL_PARTS];

  return memcmp (leanings, none, sizeof none) != 0;
}

static void
set_menu_label (GtkMenuButton *button, const char *label)
{
  if (g_strcmp0 (gtk_menu_button_get_label (button), label) != 0)
    gtk_menu_button_set_label (button, label);
}

static void
show_turn (MusterActionBar *self)
{
  const MusterState *state = get_state (self);
  const char *weapon = muster_session_get_weapon (self->session);
  gboolean leaning = is_leaning (muster_session_get_leanings (self->session));

  update_buttons (self);
  gtk_widget_set_visible (GTK_WIDGET (self->weapon),
                          muster_state_has (state, MUSTER_FEATURE_WEAPONS));
  gtk_widget_set_visible (GTK_WIDGET (self->formation),
                          muster_state_has (state, MUSTER_FEATURE_FORMATIONS));
  gtk_widget_set_visible (GTK_WIDGET (self->leave), state->pieces[state->turn.piece].n_heroes > 0);
  set_menu_label (self->weapon, *weapon != '\0' ? weapon : _ ("Best Weapon"));
  set_menu_label (self->modifiers, leaning ? _ ("Modifiers Set") : _ ("Modifiers"));
  muster_widget_set_class (GTK_WIDGET (self->modifiers), "leaning", leaning);
  show_page (self, "turn");
}

static void
show_result (MusterActionBar *self)
{
  g_autofree char *result = muster_result_format (get_state (self));

  muster_label_show_text (self->result, result);
  show_page (self, "result");
}

static void
show_notice (MusterActionBar *self, const char *text, const char *way_out)
{
  gtk_label_set_label (self->notice, text);
  gtk_button_set_label (self->cancel, way_out);
  gtk_widget_set_visible (self->rewind,
                          muster_session_get_mode (self->session) == MUSTER_MODE_PAST);
  show_page (self, "notice");
}

static void
on_session_changed (MusterActionBar *self)
{
  MusterMode mode = muster_session_get_mode (self->session);
  g_autofree char *text = NULL;

  muster_widget_set_class (GTK_WIDGET (self), "waiting", mode >= MUSTER_MODE_AIMING);
  switch (mode) {
  case MUSTER_MODE_SETUP:
    gtk_widget_set_visible (self->setup_facing,
                            muster_state_has (get_state (self), MUSTER_FEATURE_FACING));
    show_page (self, "setup");
    break;
  case MUSTER_MODE_PLAY:
    show_turn (self);
    break;
  case MUSTER_MODE_OVER:
    show_result (self);
    break;
  case MUSTER_MODE_AIMING:
    show_notice (self, muster_session_get_prompt (self->session), _ ("Cancel"));
    break;
  case MUSTER_MODE_ASKING:
    show_page (self, "dice");
    break;
  case MUSTER_MODE_COMPUTER:
    text = g_strdup_printf (_ ("The computer is playing round %d"), get_state (self)->round);
    show_notice (self, text, _ ("Stop"));
    break;
  case MUSTER_MODE_PAST:
    text = g_strdup_printf (_ ("Looking back at round %d"), get_state (self)->round);
    show_notice (self, text, _ ("Back to the Present"));
    break;
  }
}

/* A menu takes an underscore for a mnemonic. */
static void
append_choice (GMenu *menu, const char *text, const char *action, int value)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autofree char *detailed = g_strdup_printf ("%s(%d)", action, value);

  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, detailed);
}

static void
make_weapon_menu (GtkMenuButton *button, gpointer data)
{
  const MusterState *state = get_state (data);
  const MusterArms *arms = &muster_piece_get_majority (&state->pieces[state->turn.piece])->arms;
  g_autoptr (GMenu) menu = g_menu_new ();

  append_choice (menu, _ ("Best for the Target"), "battle.weapon", -1);
  for (guint i = 0; i < arms->n_volleys; i++) {
    g_autofree char *text = muster_volley_format (&arms->volleys[i]);

    append_choice (menu, text, "battle.weapon", (int) i);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
make_formation_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++)
    append_choice (menu, muster_formation_label (formation), "battle.formation", (int) formation);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
make_leave_menu (GtkMenuButton *button, gpointer data)
{
  const MusterState *state = get_state (data);
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, state->turn.piece);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < heroes->len; i++) {
    MusterPieceId hero = g_array_index (heroes, MusterPieceId, i);

    append_choice (menu, muster_state_get_name (state, hero), "battle.leave", hero);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
make_modifiers (GtkMenuButton *button, gpointer data)
{
  gtk_menu_button_set_popover (button, muster_modifiers_new (MUSTER_ACTION_BAR (data)->session));
}

static void
make_computer_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("This _Unit"), "battle.computer-turn");
  g_menu_append (menu, _ ("This _Side"), "battle.computer-side");
  g_menu_append (menu, _ ("Up to the Next _Hero"), "battle.computer-until-hero");
  g_menu_append (menu, _ ("Some _Rounds…"), "battle.computer-rounds");
  g_menu_append (menu, _ ("To the _End"), "battle.computer-battle");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
make_rulings_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = muster_action_bar_make_rulings (data);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
muster_action_bar_dispose (GObject *object)
{
  g_clear_object (&MUSTER_ACTION_BAR (object)->session);

  G_OBJECT_CLASS (muster_action_bar_parent_class)->dispose (object);
}

static void
muster_action_bar_class_init (MusterActionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_action_bar_dispose;

  g_type_ensure (MUSTER_TYPE_DICE_PROMPT);
  g_type_ensure (MUSTER_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/action-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, turn_page);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, setup_facing);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, setup_rulings);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, weapon);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, formation);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, leave);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, modifiers);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, rulings);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, computer);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, result);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, result_rulings);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, notice);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, rewind);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, cancel);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, piece_rulings);
  gtk_widget_class_bind_template_child (widget_class, MusterActionBar, battle_rulings);
}

static void
on_menu_closed (MusterActionBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "battle.focus-map", NULL);
}

static void
on_menu_made (MusterActionBar *self, GParamSpec *pspec, GtkMenuButton *button)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  if (popover != NULL)
    g_signal_connect_object (popover, "closed", G_CALLBACK (on_menu_closed), self,
                             G_CONNECT_SWAPPED);
}

/* Menus are made as they open: they follow the turn, and cost nothing until then. When one closes,
 * the keys go back to the map. */
static void
set_up_menu (MusterActionBar *self, GtkMenuButton *button, GtkMenuButtonCreatePopupFunc make)
{
  gtk_menu_button_set_create_popup_func (button, make, self, NULL);
  g_signal_connect_object (button, "notify::popover", G_CALLBACK (on_menu_made), self,
                           G_CONNECT_SWAPPED);
}

static void
muster_action_bar_init (MusterActionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_menu (self, self->weapon, make_weapon_menu);
  set_up_menu (self, self->formation, make_formation_menu);
  set_up_menu (self, self->leave, make_leave_menu);
  set_up_menu (self, self->modifiers, make_modifiers);
  set_up_menu (self, self->computer, make_computer_menu);
  set_up_menu (self, self->setup_rulings, make_rulings_menu);
  set_up_menu (self, self->rulings, make_rulings_menu);
  set_up_menu (self, self->result_rulings, make_rulings_menu);
}

void
muster_action_bar_bind (MusterActionBar *self, MusterSession *session)
{
  self->session = g_object_ref (session);
  muster_dice_prompt_bind (self->prompt, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
}

void
muster_action_bar_pop_up (MusterActionBar *self, MusterBarMenu menu)
{
  MusterMode mode = muster_session_get_mode (self->session);
  GtkMenuButton *const turn_menus[] = { self->formation, self->modifiers, self->rulings,
                                        self->computer };

  if (mode == MUSTER_MODE_PLAY)
    gtk_menu_button_popup (turn_menus[menu]);
  else if (menu == MUSTER_BAR_MENU_RULINGS && mode < MUSTER_MODE_AIMING)
    gtk_menu_button_popup (mode == MUSTER_MODE_SETUP ? self->setup_rulings : self->result_rulings);
}

GMenuModel *
muster_action_bar_make_rulings (MusterActionBar *self)
{
  MusterPieceId id = muster_session_get_subject (self->session);
  GMenu *menu = g_menu_new ();

  if (id != MUSTER_NOBODY)
    g_menu_append_section (menu, muster_state_get_name (get_state (self), id), self->piece_rulings);
  g_menu_append_section (menu, NULL, self->battle_rulings);
  return G_MENU_MODEL (menu);
}
