/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-field.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-odds-card.h"
#include "app/muster-dialogs.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define CARD_GAP 8
#define TOAST_SECONDS 4

struct _MusterField {
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  AdwToast *toast; /* (weak) */
  MusterMapView *map;
  MusterOddsCard *card;
  GtkWidget *menu;

  MusterSession *session;
  MusterLibrary *library;
  MusterReach *reach;
  MusterReach *dashing;
  GArray *targets; /* (element-type MusterHex) */
  MusterHex hovered;
  MusterPieceId followed;
};

G_DEFINE_FINAL_TYPE (MusterField, muster_field, ADW_TYPE_BIN)

static const MusterState *
get_state (MusterField *self)
{
  return muster_session_get_state (self->session);
}

static gboolean
is_in_mode (MusterField *self, MusterMode mode)
{
  return muster_session_get_mode (self->session) == mode;
}

/* Whether a click on @hex would give an order, and which. */
static gboolean
choose_aim (MusterField *self, MusterHex hex, MusterOrder *aim)
{
  const MusterState *state = get_state (self);
  MusterPieceId occupant = muster_state_get_occupant (state, hex);
  MusterOrderKind kind = MUSTER_ORDER_MOVE;

  if (is_in_mode (self, MUSTER_MODE_AIMING)) {
    *aim = *muster_session_get_aim (self->session);
    return TRUE;
  }
  if (is_in_mode (self, MUSTER_MODE_SETUP)) {
    *aim = (MusterOrder){ MUSTER_ORDER_PLACE, muster_session_get_selected (self->session) };
    return aim->piece != MUSTER_NOBODY && occupant == MUSTER_NOBODY;
  }
  if (!is_in_mode (self, MUSTER_MODE_PLAY))
    return FALSE;

  if (occupant != MUSTER_NOBODY)
    kind = MUSTER_ORDER_ATTACK;
  else if (muster_map_get (state->map, hex).terrain == MUSTER_TERRAIN_GATE &&
           !muster_reach_contains (self->reach, hex, NULL))
    kind = MUSTER_ORDER_BATTER;
  *aim = muster_session_make_order (self->session, kind);
  return occupant == MUSTER_NOBODY ||
         state->pieces[occupant].side != state->pieces[aim->piece].side;
}

static gboolean
needs_dash (MusterField *self, MusterHex hex)
{
  return self->dashing != NULL && muster_reach_contains (self->dashing, hex, NULL) &&
         !muster_reach_contains (self->reach, hex, NULL);
}

static void
show_threats (MusterField *self, const GArray *threats)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < threats->len; i++) {
    const MusterThreat *threat = &g_array_index (threats, MusterThreat, i);
    g_autofree char *line = g_strdup_printf (
        threat->occasion == MUSTER_OCCASION_GUARD ? _ ("%s, on guard at %s")
                                                  : _ ("%s, on leaving %s"),
        muster_state_get_name (get_state (self), threat->by), muster_hex_name (threat->at).text);

    muster_text_join (text, "\n", line);
  }
  muster_odds_card_show_text (
      self->card, ngettext ("This move draws an attack", "This move draws attacks", threats->len),
      text->str);
}

/* These two return whether they filled in the card. */
static gboolean
foresee_move (MusterField *self, MusterHex hex)
{
  gboolean dash = needs_dash (self, hex);
  const MusterReach *reach = dash ? self->dashing : self->reach;
  g_autoptr (GArray) path = NULL;
  g_autoptr (GArray) threats = NULL;
  g_autofree char *distance = NULL;
  g_autofree char *with_dash = NULL;
  int cost;

  if (!muster_reach_contains (reach, hex, &cost))
    return FALSE;

  path = muster_reach_get_path (reach, hex);
  threats = muster_movement_list_threats (get_state (self), path);
  distance = muster_state_format_movement (get_state (self), cost);
  with_dash = g_strdup_printf (_ ("%s, Dash"), distance);
  muster_map_view_set_path (self->map, path, dash ? with_dash : distance, threats);
  if (threats->len > 0)
    show_threats (self, threats);
  return threats->len > 0;
}

static gboolean
foresee_order (MusterField *self, const MusterOrder *aim, MusterHex hex)
{
  const MusterState *state = get_state (self);
  MusterOrder order = muster_aim_complete (aim, state, &hex);
  MusterRefusal refusal = muster_aim_check_hex (aim, state, hex);
  g_autoptr (MusterPreview) preview = NULL;

  if (refusal != MUSTER_ALLOWED) {
    if (order.target != MUSTER_NOBODY)
      muster_odds_card_show_text (self->card, muster_state_get_name (state, order.target),
                                  muster_refusal_explain (refusal));
    return order.target != MUSTER_NOBODY;
  }

  if (!muster_order_is_ruling (&order))
    muster_map_view_set_aim (self->map, state->pieces[state->turn.piece].at, hex);
  preview = muster_preview_new (state, &order);
  if (preview != NULL)
    muster_odds_card_show_preview (self->card, preview);
  return preview != NULL;
}

static void
foresee (MusterField *self)
{
  MusterHex hex = self->hovered;
  gboolean has_card = FALSE;
  MusterOrder aim;

  muster_map_view_set_path (self->map, NULL, NULL, NULL);
  muster_map_view_set_aim (self->map, MUSTER_NOWHERE, MUSTER_NOWHERE);
  if (muster_map_contains (get_state (self)->map, hex) && choose_aim (self, hex, &aim))
    has_card =
        aim.kind == MUSTER_ORDER_MOVE ? foresee_move (self, hex) : foresee_order (self, &aim, hex);
  gtk_widget_set_visible (GTK_WIDGET (self->card), has_card);
}

static void
on_hovered (MusterField *self, const MusterHex *hex)
{
  self->hovered = hex != NULL ? *hex : MUSTER_NOWHERE;
  if (self->session != NULL)
    foresee (self);
}

static void
select_occupant (MusterField *self, MusterHex hex)
{
  MusterPieceId id = muster_state_get_occupant (get_state (self), hex);

  muster_session_select (self->session,
                         id != muster_session_get_selected (self->session) ? id : MUSTER_NOBODY);
}

static void
on_activated (MusterField *self, const MusterHex *clicked)
{
  const MusterState *state = get_state (self);
  MusterHex hex = *clicked;
  MusterOrder orders[2] = { { MUSTER_ORDER_DASH } };
  MusterRefusal refusal;
  MusterOrder aim;

  if (!choose_aim (self, hex, &aim)) {
    select_occupant (self, hex);
    return;
  }

  orders[1] = muster_aim_complete (&aim, state, &hex);
  refusal = muster_aim_check_hex (&aim, state, hex);
  if (aim.kind == MUSTER_ORDER_MOVE && needs_dash (self, hex)) {
    muster_session_give (self->session, orders, 2);
  } else if (refusal == MUSTER_ALLOWED) {
    /* After an attack, the odds of another would only hide what happened. */
    self->hovered = MUSTER_NOWHERE;
    muster_session_give_aimed (self->session, &orders[1]);
    muster_session_select (self->session, MUSTER_NOBODY);
  } else if (aim.kind == MUSTER_ORDER_ATTACK) {
    select_occupant (self, hex);
  } else {
    muster_field_tell (self, muster_refusal_explain (refusal));
  }
}

static void
on_piece_dragged (MusterField *self, int id, const MusterHex *hex)
{
  const MusterState *state = get_state (self);
  gboolean joins = muster_piece_is_hero (&state->pieces[id]) &&
                   muster_state_get_occupant (state, *hex) != MUSTER_NOBODY;
  MusterOrder order = muster_aim_complete (
      &(MusterOrder){ joins ? MUSTER_ORDER_EMBED : MUSTER_ORDER_PLACE, id }, state, hex);

  muster_session_give (self->session, &order, 1);
}

static int
measure_overlap (const GdkRectangle *a, const GdkRectangle *b)
{
  GdkRectangle both;

  return gdk_rectangle_intersect (a, b, &both) ? both.width * both.height : 0;
}

/* Moves @card next to @hex, to where it hides least of that and then least of @scene. */
static void
place_card (GdkRectangle *card, const GdkRectangle *hex, const GdkRectangle *scene, int width,
            int height)
{
  const int xs[] = { hex->x + (hex->width - card->width) / 2, scene->x + scene->width + CARD_GAP,
                     scene->x - CARD_GAP - card->width };
  const int ys[] = { hex->y + (hex->height - card->height) / 2, scene->y + scene->height + CARD_GAP,
                     scene->y - CARD_GAP - card->height };
  gint64 least = G_MAXINT64;

  for (guint row = 0; row < G_N_ELEMENTS (ys); row++)
    for (guint column = 0; column < G_N_ELEMENTS (xs); column++) {
      GdkRectangle place = { MAX (0, MIN (xs[column], width - card->width)),
                             MAX (0, MIN (ys[row], height - card->height)), card->width,
                             card->height };
      gint64 cost = 1000 * (gint64) measure_overlap (&place, hex) +
                    measure_overlap (&place, scene) + ABS (place.x - xs[0]) + ABS (place.y - ys[0]);

      if (cost < least) {
        least = cost;
        *card = place;
      }
    }
}

static gboolean
on_get_child_position (MusterField *self, GtkWidget *card, GdkRectangle *place)
{
  const MusterState *state = get_state (self);
  GdkRectangle hex;
  GdkRectangle scene;

  muster_map_view_get_hex_area (self->map, self->hovered, &hex);
  if (state->round > 0 &&
      muster_map_view_get_hex_area (self->map, state->pieces[state->turn.piece].at, &scene))
    gdk_rectangle_union (&hex, &scene, &scene);
  else
    scene = hex;

  gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &place->width, NULL, NULL);
  gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place_card (place, &hex, &scene, gtk_widget_get_width (GTK_WIDGET (self->map)),
              gtk_widget_get_height (GTK_WIDGET (self->map)));
  return TRUE;
}

static void
on_moved (MusterField *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->card)))
    gtk_widget_queue_resize (GTK_WIDGET (self->card));
}

static void
clear_choices (MusterField *self)
{
  g_clear_pointer (&self->reach, muster_reach_free);
  g_clear_pointer (&self->dashing, muster_reach_free);
  g_clear_pointer (&self->targets, g_array_unref);
}

static void
find_choices (MusterField *self)
{
  const MusterState *state = get_state (self);

  clear_choices (self);
  if (is_in_mode (self, MUSTER_MODE_AIMING)) {
    self->targets = muster_aim_list_hexes (muster_session_get_aim (self->session), state);
  } else if (is_in_mode (self, MUSTER_MODE_PLAY)) {
    MusterOrder attack = muster_session_make_order (self->session, MUSTER_ORDER_ATTACK);

    self->targets = muster_aim_list_hexes (&attack, state);
    self->reach = muster_reach_new (state, NULL);
    self->dashing = muster_reach_new_dashing (state);
  }
}

/* Each turn starts with its piece in view and under the keyboard's cursor. */
static void
follow_turn (MusterField *self)
{
  const MusterState *state = get_state (self);
  MusterPieceId acting = is_in_mode (self, MUSTER_MODE_PLAY) ? state->turn.piece : self->followed;

  if (acting != self->followed)
    muster_map_view_set_cursor (self->map, state->pieces[acting].at);
  self->followed = state->round > 0 ? acting : MUSTER_NOBODY;
}

static void
on_session_changed (MusterField *self)
{
  MusterBattle *battle = muster_session_get_battle (self->session);

  find_choices (self);
  muster_map_view_set_state (self->map, get_state (self));
  muster_map_view_set_backdrop (self->map, self->library, muster_battle_get_backdrop (battle));
  muster_map_view_set_selected (self->map, muster_session_get_selected (self->session));
  muster_map_view_set_draggable (self->map, is_in_mode (self, MUSTER_MODE_SETUP));
  muster_map_view_set_reach (self->map, self->reach, self->dashing);
  muster_map_view_set_targets (self->map, self->targets);
  follow_turn (self);
  foresee (self);
}

static void
muster_field_dispose (GObject *object)
{
  MusterField *self = MUSTER_FIELD (object);

  clear_choices (self);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->session);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (muster_field_parent_class)->dispose (object);
}

static void
muster_field_class_init (MusterFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_field_dispose;

  g_type_ensure (MUSTER_TYPE_MAP_VIEW);
  g_type_ensure (MUSTER_TYPE_ODDS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/field.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterField, toasts);
  gtk_widget_class_bind_template_child (widget_class, MusterField, map);
  gtk_widget_class_bind_template_child (widget_class, MusterField, card);
  gtk_widget_class_bind_template_callback (widget_class, on_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_get_child_position);
}

static void
muster_field_init (MusterField *self)
{
  self->hovered = MUSTER_NOWHERE;
  self->followed = MUSTER_NOBODY;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_field_bind (MusterField *self, MusterSession *session, MusterLibrary *library)
{
  self->session = g_object_ref (session);
  self->library = g_object_ref (library);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (muster_session_get_battle (session), "played",
                           G_CALLBACK (muster_map_view_play), self->map, G_CONNECT_SWAPPED);
  on_session_changed (self);
}

MusterMapView *
muster_field_get_map (MusterField *self)
{
  return self->map;
}

static void
on_toast_dismissed (MusterField *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_weak_pointer (&self->toast);
}

void
muster_field_tell (MusterField *self, const char *text)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_set_weak_pointer (&self->toast, muster_toast_new (text));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (self->toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

/* Returns: the place of @hex among the targets, or -1 */
static int
find_target (MusterField *self, MusterHex hex)
{
  for (guint i = 0; self->targets != NULL && i < self->targets->len; i++)
    if (muster_hex_equal (g_array_index (self->targets, MusterHex, i), hex))
      return (int) i;
  return -1;
}

void
muster_field_cycle_targets (MusterField *self, int step)
{
  int n_targets = self->targets != NULL ? (int) self->targets->len : 0;
  int present =
      find_target (self, step == 0 ? muster_map_view_get_cursor (self->map) : self->hovered);
  MusterHex next;

  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  if (n_targets == 0)
    return;

  next = g_array_index (self->targets, MusterHex,
                        present < 0 ? 0 : (present + step + n_targets) % n_targets);
  muster_map_view_set_cursor (self->map, next);
  on_hovered (self, &next);
}

void
muster_field_confirm_target (MusterField *self)
{
  if (find_target (self, self->hovered) >= 0)
    on_activated (self, &self->hovered);
  else
    muster_field_cycle_targets (self, 1);
}

MusterPieceId
muster_field_get_pointed_piece (MusterField *self)
{
  const MusterState *state = get_state (self);
  MusterPieceId id = muster_map_contains (state->map, self->hovered)
                         ? muster_state_get_occupant (state, self->hovered)
                         : MUSTER_NOBODY;

  return id != MUSTER_NOBODY ? id : muster_session_get_selected (self->session);
}

void
muster_field_pop_up_menu (MusterField *self, MusterHex hex, GMenuModel *menu)
{
  GdkRectangle area;

  if (self->menu == NULL) {
    self->menu = gtk_popover_menu_new_from_model (NULL);
    gtk_popover_set_position (GTK_POPOVER (self->menu), GTK_POS_RIGHT);
    gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self->map,
                             G_CONNECT_SWAPPED);
  }
  muster_map_view_get_hex_area (self->map, hex, &area);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), menu);
  muster_popover_popup_at (GTK_POPOVER (self->menu), area);
}
