/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-unit-panel.h"

#include "app/map/muster-token-icon.h"
#include "app/muster-widgets.h"
#include "base/muster-text.h"
#include "battle/muster-movement.h"
#include "battle/muster-survivors.h"

#include <glib/gi18n.h>

struct _MusterUnitPanel {
  GtkBox parent_instance;

  GtkStack *stack;
  MusterTokenIcon *icon;
  GtkLabel *title;
  GtkLabel *summary;
  GtkGrid *figures;
  GtkLabel *status;
  GtkLabel *heroes;
  GtkLabel *details;

  MusterSession *session;
};

G_DEFINE_FINAL_TYPE (MusterUnitPanel, muster_unit_panel, GTK_TYPE_BOX)

static void
show_cell (MusterUnitPanel *self, int column, int row, const char *text, const char *tooltip)
{
  GtkWidget *label = gtk_grid_get_child_at (self->figures, column, row);

  if (label == NULL) {
    label = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class (label, row == 0 ? "figure" : "caption");
    gtk_grid_attach (self->figures, label, column, row, 1, 1);
  }
  gtk_label_set_label (GTK_LABEL (label), text);
  muster_widget_set_tooltip (label, tooltip);
}

static void
show_figures (MusterUnitPanel *self, const MusterProfile *profile)
{
  int n_figures = (int) profile->n_headline;

  while (gtk_grid_get_child_at (self->figures, n_figures, 0) != NULL)
    gtk_grid_remove_column (self->figures, n_figures);

  for (int i = 0; i < n_figures; i++) {
    const MusterFigure *figure = &g_array_index (profile->figures, MusterFigure, i);

    show_cell (self, i, 0, figure->value, figure->workings);
    show_cell (self, i, 1, figure->label, figure->workings);
  }
}

static void
add_turn (GString *status, const MusterState *state)
{
  int left = muster_movement_is_pinned (state, state->turn.stride.at)
                 ? 0
                 : muster_state_get_movement_left (state);
  g_autofree char *distance = muster_state_format_movement (state, left);
  g_autofree char *movement = g_strdup_printf (_ ("%s left to move"), distance);

  muster_text_join (status, "\n", left > 0 ? movement : _ ("No movement left"));
  muster_text_join (status, " · ",
                    state->turn.action == MUSTER_ACTION_NONE ? _ ("Action ready")
                                                             : _ ("Action used"));
}

static char *
format_status (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];
  GString *status;

  if (piece->status != MUSTER_STATUS_ACTIVE)
    return muster_survivors_describe_fate (state, id);

  status = g_string_new (muster_hex_name (piece->at).text);
  if (muster_state_has (state, MUSTER_FEATURE_FORMATIONS))
    muster_text_join (status, " · ", muster_formation_label (piece->formation));
  if (muster_state_is_engaged (state, id))
    muster_text_join (status, " · ", _ ("Engaged"));
  if (muster_state_is_in_play (state) && state->turn.piece == id)
    add_turn (status, state);
  return g_string_free (status, FALSE);
}

static char *
format_heroes (const MusterState *state, MusterPieceId id)
{
  g_autoptr (GArray) heroes = muster_state_list_heroes (state, id);
  gboolean acting = muster_state_is_in_play (state) && state->turn.piece == id;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < heroes->len; i++) {
    const MusterPiece *hero = &state->pieces[g_array_index (heroes, MusterPieceId, i)];
    gboolean may_cast = acting && !muster_piece_has (hero, MUSTER_CONDITION_CAST);
    g_autofree char *lent = muster_rules_format_strength (state->rules, hero->lent);
    g_autofree char *line =
        g_strdup_printf (may_cast ? _ ("%s adds %s, and may use an area effect") : _ ("%s adds %s"),
                         hero->record->name, lent);

    muster_text_join (text, "\n", line);
  }
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full) (nullable) */
static MusterProfile *
describe_subject (MusterUnitPanel *self)
{
  MusterPieceId id = muster_session_get_subject (self->session);

  return id != MUSTER_NOBODY ? muster_profile_new (muster_session_get_state (self->session), id)
                             : NULL;
}

static void
on_session_changed (MusterUnitPanel *self)
{
  const MusterState *state = muster_session_get_state (self->session);
  MusterPieceId id = muster_session_get_subject (self->session);
  g_autoptr (MusterProfile) profile = describe_subject (self);
  g_autofree char *status = NULL;
  g_autofree char *heroes = NULL;

  gtk_stack_set_visible_child_name (self->stack, profile != NULL ? "unit" : "empty");
  if (profile == NULL)
    return;

  status = format_status (state, id);
  heroes = format_heroes (state, id);
  muster_token_icon_set_piece (self->icon, state, id);
  gtk_label_set_label (self->title, profile->name);
  gtk_label_set_label (self->summary, profile->summary);
  muster_widget_set_tooltip (self->summary, profile->summary);
  gtk_label_set_label (self->status, status);
  muster_label_show_text (self->heroes, heroes);
  show_figures (self, profile);
}

G_GNUC_PRINTF (2, 3)
static void
append_markup (GString *markup, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_markup_vprintf_escaped (format, args);
  va_end (args);
  muster_text_join (markup, "\n", text);
}

static void
append_section (GString *markup, const MusterSection *section)
{
  append_markup (markup, "\n<b>%s</b>", section->title);
  for (guint i = 0; i < section->lines->len; i++) {
    const MusterLine *line = &g_array_index (section->lines, MusterLine, i);

    append_markup (markup, "<i>%s</i>%s%s  %s", line->lead, *line->lead != '\0' ? "  " : "",
                   line->text, line->value);
  }
}

static void
on_details_shown (MusterUnitPanel *self)
{
  g_autoptr (MusterProfile) profile = describe_subject (self);
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < profile->figures->len; i++) {
    const MusterFigure *figure = &g_array_index (profile->figures, MusterFigure, i);

    append_markup (markup, "<b>%s %s</b>  <small>%s</small>", figure->label, figure->value,
                   figure->workings != NULL ? figure->workings : "");
  }
  for (guint i = 0; i < profile->sections->len; i++)
    append_section (markup, &g_array_index (profile->sections, MusterSection, i));
  if (profile->notes != NULL && *profile->notes != '\0')
    append_markup (markup, "\n%s", profile->notes);
  gtk_label_set_markup (self->details, markup->str);
}

static void
muster_unit_panel_dispose (GObject *object)
{
  g_clear_object (&MUSTER_UNIT_PANEL (object)->session);

  G_OBJECT_CLASS (muster_unit_panel_parent_class)->dispose (object);
}

static void
muster_unit_panel_class_init (MusterUnitPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_unit_panel_dispose;

  g_type_ensure (MUSTER_TYPE_TOKEN_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/muster/Muster/battle/unit-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, title);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, status);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, heroes);
  gtk_widget_class_bind_template_child (widget_class, MusterUnitPanel, details);
  gtk_widget_class_bind_template_callback (widget_class, on_details_shown);
}

static void
muster_unit_panel_init (MusterUnitPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
muster_unit_panel_bind (MusterUnitPanel *self, MusterSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
}
