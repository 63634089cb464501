/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-battle-view-private.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-result.h"
#include "app/dice/muster-dice-panel.h"
#include "app/muster-view.h"

#define COMMAND_KEY "muster-command"

static void view_init (MusterViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MusterBattleView, muster_battle_view, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (MUSTER_TYPE_VIEW, view_init))

enum {
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_SUBTITLE
};

static const MusterCommand *const command_tables[] = {
  muster_turn_commands,
  muster_ruling_commands,
  muster_battle_commands,
};

static MusterWhen
get_piece_circumstances (const MusterPiece *piece)
{
  if (piece->status > MUSTER_STATUS_EMBEDDED)
    return 0;
  return MUSTER_WHEN_PIECE | (muster_piece_is_hero (piece) ? MUSTER_WHEN_HERO : 0) |
         (muster_piece_has (piece, MUSTER_CONDITION_HIDDEN) ? MUSTER_WHEN_HIDDEN
                                                            : MUSTER_WHEN_SEEN);
}

static MusterWhen
get_circumstances (MusterBattleView *self)
{
  const MusterState *state = muster_battle_view_get_state (self);
  MusterPieceId id = muster_session_get_subject (self->session);

  if (!muster_session_is_ready (self->session))
    return self->mode == MUSTER_MODE_PAST ? MUSTER_WHEN_PAST : 0;
  return MUSTER_WHEN_READY | (state->round == 0 ? MUSTER_WHEN_SETUP : MUSTER_WHEN_BEGUN) |
         (muster_state_is_in_play (state) ? MUSTER_WHEN_TURN : 0) |
         (id != MUSTER_NOBODY ? get_piece_circumstances (&state->pieces[id]) : 0);
}

static void
update_actions (MusterBattleView *self)
{
  const MusterState *state = muster_battle_view_get_state (self);
  MusterWhen now = get_circumstances (self);

  for (guint i = 0; i < G_N_ELEMENTS (command_tables); i++)
    for (const MusterCommand *command = command_tables[i]; command->name != NULL; command++) {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->actions), command->name);
      gboolean exists = command->feature == 0 || muster_state_has (state, command->feature);

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), exists && (command->when & ~now) == 0);
    }
}

static void
on_action (MusterBattleView *self, GVariant *parameter, GObject *action)
{
  const MusterCommand *command = g_object_get_data (action, COMMAND_KEY);

  command->run (self, command->value, parameter);
}

static void
add_command (MusterBattleView *self, GtkShortcutController *keys, const MusterCommand *command)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new (command->name, (const GVariantType *) command->parameter_type);
  g_autofree char *name = g_strconcat ("battle.", command->name, NULL);

  g_object_set_data (G_OBJECT (action), COMMAND_KEY, (gpointer) command);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_action), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  if (command->keys != NULL)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (command->keys),
                                gtk_named_action_new (name)));
}

static void
add_commands (MusterBattleView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->actions = g_simple_action_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (command_tables); i++)
    for (const MusterCommand *command = command_tables[i]; command->name != NULL; command++)
      add_command (self, GTK_SHORTCUT_CONTROLLER (keys), command);

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "battle", G_ACTION_GROUP (self->actions));
  gtk_widget_insert_action_group (self->tools, "battle", G_ACTION_GROUP (self->actions));
}

static void
on_paint (MusterBattleView *self, const MusterOrder *order)
{
  muster_session_give (self->session, order, 1);
}

static void
update_brush (MusterBattleView *self)
{
  gboolean in_setup = muster_battle_view_get_state (self)->round == 0;
  gboolean shown = in_setup || self->repainting;
  GtkWidget *brush = adw_bin_get_child (self->brush_bin);

  if (shown && brush == NULL) {
    brush = muster_setup_bar_new (muster_field_get_map (self->field));
    g_signal_connect_object (brush, "paint", G_CALLBACK (on_paint), self, G_CONNECT_SWAPPED);
    adw_bin_set_child (self->brush_bin, brush);
  }
  if (brush != NULL && self->mode >= MUSTER_MODE_AIMING)
    muster_setup_bar_put_down (MUSTER_SETUP_BAR (brush));
  gtk_widget_set_visible (self->brush_row, shown);
  gtk_widget_set_sensitive (self->brush_row, self->mode < MUSTER_MODE_AIMING);
  gtk_widget_set_visible (self->brush_done, !in_setup);
}

void
muster_battle_view_set_repainting (MusterBattleView *self, gboolean repainting)
{
  self->repainting = repainting;
  update_brush (self);
}

/* The page of the action bar that had the focus is gone with its mode. Looking back is left alone,
 * so that the keys go on through the log. */
static void
follow_mode (MusterBattleView *self)
{
  MusterMode mode = muster_session_get_mode (self->session);

  if (mode != self->mode && mode != MUSTER_MODE_PAST && mode != MUSTER_MODE_ASKING)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  self->mode = mode;
}

static void
on_session_changed (MusterBattleView *self)
{
  follow_mode (self);
  update_actions (self);
  update_brush (self);
  muster_turn_list_show (self->turns, muster_battle_view_get_state (self), NULL,
                         muster_session_get_selected (self->session));
  g_object_notify (G_OBJECT (self), "can-undo");
  g_object_notify (G_OBJECT (self), "can-redo");
  g_object_notify (G_OBJECT (self), "subtitle");
}

static void
on_refused (MusterBattleView *self, const char *reason)
{
  muster_field_tell (self->field, reason);
}

static void
on_piece_chosen (MusterBattleView *self, MusterPieceId id)
{
  const MusterPiece *piece = &muster_battle_view_get_state (self)->pieces[id];

  if (piece->status == MUSTER_STATUS_ACTIVE)
    muster_map_view_set_cursor (muster_field_get_map (self->field), piece->at);
  muster_session_select (self->session,
                         id != muster_session_get_selected (self->session) ? id : MUSTER_NOBODY);
}

static void
on_context_menu (MusterBattleView *self, const MusterHex *hex)
{
  g_autoptr (GMenuModel) menu = NULL;
  MusterPieceId id = muster_state_get_occupant (muster_battle_view_get_state (self), *hex);

  if (!muster_session_is_ready (self->session))
    return;

  muster_session_select (self->session, id);
  menu = muster_action_bar_make_rulings (self->bar);
  muster_field_pop_up_menu (self->field, *hex, menu);
}

void
muster_battle_view_aim (MusterBattleView *self, const MusterOrder *order, const char *prompt_format)
{
  const MusterState *state = muster_battle_view_get_state (self);
  const MusterOrder *aim = muster_session_get_aim (self->session);
  MusterRefusal refusal = muster_aim_check (order, state);
  g_autofree char *prompt = NULL;

  if (aim != NULL && aim->kind == order->kind && aim->piece == order->piece) {
    muster_field_confirm_target (self->field);
  } else if (refusal != MUSTER_ALLOWED) {
    on_refused (self, muster_refusal_explain (refusal));
  } else {
    prompt = g_strdup_printf (prompt_format, order->piece != MUSTER_NOBODY
                                                 ? muster_state_get_name (state, order->piece)
                                                 : "");
    muster_session_aim (self->session, order, 1, prompt);
    muster_field_cycle_targets (self->field, 0);
  }
}

/* Undo first takes back what is under way, which is in no history yet. */
static void
muster_battle_view_undo (MusterView *view)
{
  MusterBattleView *self = MUSTER_BATTLE_VIEW (view);

  if (!muster_session_cancel (self->session))
    muster_battle_undo (muster_battle_view_get_battle (self));
}

static void
muster_battle_view_redo (MusterView *view)
{
  muster_battle_redo (muster_battle_view_get_battle (MUSTER_BATTLE_VIEW (view)));
}

static void
muster_battle_view_print (MusterView *view)
{
  gtk_widget_activate_action (GTK_WIDGET (view), "battle.print", NULL);
}

static GtkWidget *
muster_battle_view_get_tools (MusterView *view)
{
  return MUSTER_BATTLE_VIEW (view)->tools;
}

static void
view_init (MusterViewInterface *iface)
{
  iface->undo = muster_battle_view_undo;
  iface->redo = muster_battle_view_redo;
  iface->print = muster_battle_view_print;
  iface->get_tools = muster_battle_view_get_tools;
}

static char *
format_subtitle (const MusterState *state)
{
  g_autofree char *result = muster_result_format (state);

  return g_strjoin (" · ", result, muster_rules_get_title (state->rules), NULL);
}

static void
muster_battle_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterBattleView *self = MUSTER_BATTLE_VIEW (object);

  if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, muster_battle_can_undo (muster_battle_view_get_battle (self)));
  else if (id == PROP_CAN_REDO)
    g_value_set_boolean (value, muster_battle_can_redo (muster_battle_view_get_battle (self)));
  else if (id == PROP_SUBTITLE)
    g_value_take_string (value, format_subtitle (muster_battle_view_get_state (self)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static gboolean
muster_battle_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      GTK_WIDGET (muster_field_get_map (MUSTER_BATTLE_VIEW (widget)->field)));
}

/* Whatever else still holds the view, a battle that is put away stops playing. */
static void
muster_battle_view_unroot (GtkWidget *widget)
{
  MusterBattleView *self = MUSTER_BATTLE_VIEW (widget);

  GTK_WIDGET_CLASS (muster_battle_view_parent_class)->unroot (widget);

  muster_session_cancel (self->session);
}

static void
muster_battle_view_dispose (GObject *object)
{
  MusterBattleView *self = MUSTER_BATTLE_VIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->item);
  g_clear_object (&self->actions);
  g_clear_object (&self->session);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_battle_view_parent_class)->dispose (object);
}

static void
muster_battle_view_class_init (MusterBattleViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = muster_battle_view_get_property;
  object_class->dispose = muster_battle_view_dispose;
  widget_class->grab_focus = muster_battle_view_grab_focus;
  widget_class->unroot = muster_battle_view_unroot;

  g_object_class_override_property (object_class, PROP_CAN_UNDO, "can-undo");
  g_object_class_override_property (object_class, PROP_CAN_REDO, "can-redo");
  g_object_class_override_property (object_class, PROP_SUBTITLE, "subtitle");

  g_type_ensure (MUSTER_TYPE_ACTION_BAR);
  g_type_ensure (MUSTER_TYPE_DICE_PANEL);
  g_type_ensure (MUSTER_TYPE_FIELD);
  g_type_ensure (MUSTER_TYPE_LOG_PANEL);
  g_type_ensure (MUSTER_TYPE_TURN_LIST);
  g_type_ensure (MUSTER_TYPE_UNIT_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/battle-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, turns);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, field);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, brush_row);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, brush_bin);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, brush_done);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, bar);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, unit);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, log);
  gtk_widget_class_bind_template_child (widget_class, MusterBattleView, tools);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_chosen);
}

static void
muster_battle_view_init (MusterBattleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  add_commands (self);
  g_signal_connect_object (muster_field_get_map (self->field), "context-menu",
                           G_CALLBACK (on_context_menu), self, G_CONNECT_SWAPPED);
}

GtkWidget *
muster_battle_view_new (MusterLibrary *library, MusterLibraryItem *item)
{
  MusterBattle *battle = muster_library_item_get_battle (item);
  MusterBattleView *self;

  g_return_val_if_fail (battle != NULL, NULL);

  self = g_object_new (MUSTER_TYPE_BATTLE_VIEW, NULL);
  self->library = g_object_ref (library);
  self->item = g_object_ref (item);
  self->session = muster_session_new (battle);
  self->mode = muster_session_get_mode (self->session);

  muster_field_bind (self->field, self->session, library);
  muster_action_bar_bind (self->bar, self->session);
  muster_unit_panel_bind (self->unit, self->session);
  muster_log_panel_bind (self->log, self->session);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
  return GTK_WIDGET (self);
}
