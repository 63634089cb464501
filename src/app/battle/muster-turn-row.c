/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-turn-row.h"

#include "app/battle/muster-rows.h"
#include "app/map/muster-token-icon.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"
#include "battle/muster-rules.h"
#include "battle/muster-survivors.h"

#include <glib/gi18n.h>

struct _MusterTurnRow {
  GtkBox parent_instance;

  MusterTokenIcon *icon;
  GtkLabel *title;
  GtkLabel *status;
  GtkLabel *initiative;

  MusterPieceId id;
  gboolean movable;
  char *spoken; /* all that is shown, so that a row that has not changed costs little */
};

G_DEFINE_FINAL_TYPE (MusterTurnRow, muster_turn_row, GTK_TYPE_BOX)

static GdkContentProvider *
on_drag_prepare (MusterTurnRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = NULL;

  if (!self->movable)
    return NULL;

  picture = gtk_widget_paintable_new (GTK_WIDGET (self));
  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (MUSTER_TYPE_TURN_ROW, self);
}

static gboolean
on_drop (MusterTurnRow *self, const GValue *value)
{
  MusterTurnRow *dragged = g_value_get_object (value);

  return dragged != self && gtk_widget_activate_action (GTK_WIDGET (self), "battle.move-before",
                                                        "(ii)", dragged->id, self->id);
}

/* Made on demand, since setting a tooltip asks the display where the pointer is. */
static gboolean
on_query_tooltip (MusterTurnRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, self->spoken);
  return TRUE;
}

static void
muster_turn_row_finalize (GObject *object)
{
  g_free (MUSTER_TURN_ROW (object)->spoken);

  G_OBJECT_CLASS (muster_turn_row_parent_class)->finalize (object);
}

static void
muster_turn_row_class_init (MusterTurnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = muster_turn_row_finalize;

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/turn-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterTurnRow, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterTurnRow, title);
  gtk_widget_class_bind_template_child (widget_class, MusterTurnRow, status);
  gtk_widget_class_bind_template_child (widget_class, MusterTurnRow, initiative);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
muster_turn_row_init (MusterTurnRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
is_acting (const MusterState *state, MusterPieceId id)
{
  return muster_state_is_in_play (state) && state->turn.piece == id;
}

static gboolean
is_done (const MusterState *state, MusterPieceId id)
{
  return muster_state_is_in_play (state) && !is_acting (state, id) &&
         state->pieces[id].next_round > state->round;
}

static void
add_status (GString *status, gboolean applies, const char *text)
{
  if (applies && *text != '\0')
    muster_text_join (status, " · ", text);
}

static char *
format_status (const MusterState *state, MusterPieceId id, const char *heroes,
               const MusterAudience *audience)
{
  const MusterPiece *piece = &state->pieces[id];
  g_autofree char *strength = NULL;
  g_autofree char *company = NULL;
  GString *status;

  if (piece->status != MUSTER_STATUS_ACTIVE)
    return muster_survivors_describe_fate (state, id);

  status = g_string_new (NULL);
  strength = muster_audience_format_strength (audience, state, id);
  company = heroes != NULL ? g_strdup_printf (_ ("with %s"), heroes) : NULL;
  add_status (status, TRUE, strength);
  add_status (status, is_acting (state, id), _ ("to act"));
  add_status (status, muster_piece_has (piece, MUSTER_CONDITION_HIDDEN), _ ("hidden"));
  add_status (status, muster_piece_has (piece, MUSTER_CONDITION_DEFENDING), _ ("defending"));
  add_status (status, muster_piece_has (piece, MUSTER_CONDITION_GUARDING), _ ("on guard"));
  add_status (status, muster_piece_has (piece, MUSTER_CONDITION_SHAKEN), _ ("shaken"));
  add_status (status, company != NULL, company);
  add_status (status, is_done (state, id), _ ("done"));

  /* Only where there is room for it. */
  add_status (status,
              status->len == strlen (strength) && !audience->players && piece->rung != 0 &&
                  !muster_piece_is_hero (piece) && muster_state_has (state, MUSTER_FEATURE_MORALE),
              muster_rung_label (piece->rung));
  return g_string_free (status, FALSE);
}

void
muster_turn_row_show (MusterTurnRow *self, const MusterState *state, MusterPieceId id,
                      const char *heroes, const MusterAudience *audience)
{
  const MusterPiece *piece = &state->pieces[id];
  g_autofree char *status = format_status (state, id, heroes, audience);
  g_autofree char *spoken = NULL;
  MusterNumber figure = { "" };
  int initiative;

  if (piece->status != MUSTER_STATUS_EMBEDDED &&
      muster_state_get_initiative (state, id, &initiative))
    figure = muster_number (initiative);

  self->id = id;
  self->movable = !audience->players && muster_state_is_in_play (state) && piece->has_initiative;
  muster_token_icon_set_piece (self->icon, state, id);

  spoken =
      g_strjoin (", ", piece->record->name, status, muster_state_get_side_name (state, piece->side),
                 *figure.text != '\0' ? figure.text : NULL, NULL);
  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;

  gtk_label_set_label (self->title, piece->record->name);
  muster_label_show_text (self->status, status);
  gtk_label_set_label (self->initiative, figure.text);
  muster_widget_set_class (GTK_WIDGET (self), "acting", is_acting (state, id));
  muster_widget_set_class (GTK_WIDGET (self), "done", is_done (state, id));
  muster_widget_set_class (GTK_WIDGET (self), "gone", piece->status > MUSTER_STATUS_EMBEDDED);
  muster_row_set_name (GTK_WIDGET (self), spoken);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);
}
