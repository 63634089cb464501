/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-text.h"
#include "paint/paper/muster-folio.h"

#include <glib/gi18n.h>

#define ICON_SIZE 17.0
#define INDENT (ICON_SIZE + 9)
#define FIGURE_WIDTH 47.0
#define USUAL_FIGURES 5
#define LABEL_WIDTH 66.0
#define DETAIL_SIZE 7.5

static MusterFlowCell
make_cell (const char *text, MusterFont font, double size, double x, double width,
           MusterColour colour)
{
  return (MusterFlowCell){ { text, font, size, width }, x, colour };
}

static void
add_padding (MusterFlow *flow)
{
  muster_face_add_box (flow->face,
                       (cairo_rectangle_t){ flow->column.x, flow->y, flow->column.width, 2 },
                       (MusterBoxStyle){ flow->livery.tint, MUSTER_NO_COLOUR });
  flow->y += 2;
}

/* Two rows: the name with the figures, and the summary with their labels. */
static void
add_headline (MusterFlow *flow, const MusterProfile *profile)
{
  guint n_cells = profile->n_headline + 1;
  double start = flow->column.width - MAX (profile->n_headline, USUAL_FIGURES) * FIGURE_WIDTH;
  g_autofree MusterFlowCell *upper = g_new (MusterFlowCell, n_cells);
  g_autofree MusterFlowCell *lower = g_new (MusterFlowCell, n_cells);
  const MusterLivery *livery = &flow->livery;
  MusterFace *face;
  double top;

  upper[0] = make_cell (profile->name, MUSTER_FONT_TITLE, 13, INDENT, start - INDENT, livery->text);
  lower[0] = make_cell (profile->summary, MUSTER_FONT_BODY, DETAIL_SIZE, INDENT, start - INDENT,
                        livery->muted);
  muster_passage_shrink (&upper[0].passage, 1, 10);
  for (guint i = 1; i < n_cells; i++) {
    const MusterFigure *figure = &g_array_index (profile->figures, MusterFigure, i - 1);
    double x = start + (i - 1) * FIGURE_WIDTH;

    upper[i] = make_cell (figure->value, MUSTER_FONT_BOLD, 13, x, FIGURE_WIDTH,
                          i == 1 ? livery->accent : livery->text);
    lower[i] = make_cell (figure->label, MUSTER_FONT_BODY, 7, x, FIGURE_WIDTH, livery->muted);
    upper[i].passage.align = lower[i].passage.align = PANGO_ALIGN_CENTER;
    muster_passage_shrink (&upper[i].passage, 1, 6);
    muster_passage_shrink (&lower[i].passage, 1, 6);
  }

  muster_flow_reserve (flow, 80);
  face = flow->face;
  top = flow->y;
  add_padding (flow);
  muster_flow_add_row (flow, upper, n_cells, livery->tint);
  muster_flow_add_row (flow, lower, n_cells, livery->tint);
  add_padding (flow);
  muster_face_add_line (face, flow->column.x, top, flow->column.x + flow->column.width, top,
                        (MusterStroke){ livery->accent, 0.6 });
  muster_livery_add_icon (livery, face, profile->emblem, flow->column.x + INDENT / 2, top + 16,
                          ICON_SIZE);
  flow->y += 2;
}

static void
add_detail (MusterFlow *flow, const char *label, const char *text)
{
  double x = INDENT + LABEL_WIDTH;
  const MusterFlowCell cells[] = {
    make_cell (label, MUSTER_FONT_BOLD, DETAIL_SIZE, INDENT, LABEL_WIDTH - 4, flow->livery.accent),
    make_cell (text, MUSTER_FONT_BODY, DETAIL_SIZE, x, flow->column.width - x, flow->livery.text),
  };

  if (text != NULL && *text != '\0')
    muster_flow_add_row (flow, cells, G_N_ELEMENTS (cells), MUSTER_NO_COLOUR);
}

static void
append_line (GString *text, const MusterLine *line)
{
  g_autoptr (GString) item = g_string_new (line->lead);

  if (*line->text != '\0')
    muster_text_join (item, " ", line->text);
  if (*line->value != '\0')
    muster_text_join (item, ": ", line->value);
  muster_text_join (text, "  ·  ", item->str);
}

static void
add_section (MusterFlow *flow, const MusterSection *section)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < section->lines->len; i++)
    append_line (text, &g_array_index (section->lines, MusterLine, i));
  add_detail (flow, section->title, text->str);
}

static void
add_piece (MusterFlow *flow, const MusterProfile *profile)
{
  add_headline (flow, profile);
  for (guint i = 0; i < profile->sections->len; i++)
    add_section (flow, &g_array_index (profile->sections, MusterSection, i));
  if (profile->has_formation)
    add_detail (flow, _ ("Formation"), muster_formation_label (profile->formation));
  add_detail (flow, _ ("Notes"), profile->notes);
  flow->y += 4;
}

static void
add_total (MusterFlow *flow, MusterRules *rules, gint64 strength, gint64 count)
{
  g_autofree char *total = muster_rules_format_strength (rules, strength);
  g_autofree char *heads =
      g_strdup_printf (ngettext ("%s creature", "%s creatures", count), muster_number (count).text);

  muster_flow_begin_section (flow, _ ("On the field in all"));
  muster_flow_add_line (flow, "", heads, total);
  muster_flow_begin_section (flow, NULL);
}

static void
add_side (const MusterDraft *draft, MusterFlow *flow, MusterRules *rules, int side)
{
  const MusterState *state = draft->subject->state;
  gboolean begun = FALSE;
  gint64 strength = 0;
  gint64 count = 0;

  for (guint i = 0; i < draft->pieces->len && !muster_draft_is_cancelled (draft); i++) {
    MusterPieceId id = muster_draft_get_piece (draft, i);
    g_autoptr (MusterProfile) profile = NULL;

    if (state->pieces[id].side != side)
      continue;
    if (!begun && muster_subject_is_battle (draft->subject)) {
      flow->livery = muster_livery_for_side (side, draft->options->save_ink);
      muster_folio_add_title (flow, muster_state_get_side_name (state, side), 80);
    }
    begun = TRUE;
    profile = muster_draft_describe (draft, id, rules);
    add_piece (flow, profile);
    if (state->pieces[id].status == MUSTER_STATUS_ACTIVE) {
      strength += profile->left;
      count += muster_piece_get_count (&state->pieces[id]);
    }
  }
  if (begun)
    add_total (flow, rules, strength, count);
}

void
muster_draft_add_roster (MusterDraft *self)
{
  const MusterSubject *subject = self->subject;

  for (guint i = 0; i < self->rule_sets->len; i++) {
    MusterRules *rules = g_ptr_array_index (self->rule_sets, i);
    g_autofree char *subtitle =
        g_strjoin (" · ", self->label, muster_rules_get_title (rules), NULL);
    MusterFlow flow;

    muster_folio_begin (self, &flow,
                        muster_subject_is_battle (subject) ? MUSTER_NO_SIDE : (int) subject->banner,
                        subtitle);
    for (guint side = 0; side < subject->state->sides->len; side++)
      add_side (self, &flow, rules, (int) side);
  }
  muster_folio_end (self);
}
