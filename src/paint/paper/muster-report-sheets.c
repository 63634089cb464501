/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-text.h"
#include "battle/muster-log.h"
#include "battle/muster-survivors.h"
#include "paint/paper/muster-folio.h"

#include <glib/gi18n.h>
#include <math.h>

#define LOG_SIZE 7.5
#define LOG_SHARE 0.44 /* of the width, for what happened; the rest is for the dice */
#define LEAST_MAP_HEIGHT 280.0
#define MOST_MAP_HEIGHT 420.0

typedef struct {
  gint64 count;
  gint64 living;
} Heads;

static char *
format_result (const MusterState *state)
{
  if (state->round == 0)
    return g_strdup (_ ("The battle has not begun."));
  if (state->winner == MUSTER_UNDECIDED)
    return g_strdup_printf (_ ("The battle is undecided in round %d."), state->round);
  if (state->winner == MUSTER_DRAW)
    return g_strdup_printf (_ ("The battle ended in a draw in round %d."), state->round);
  return g_strdup_printf (_ ("%s won the battle in round %d."),
                          muster_state_get_side_name (state, state->winner), state->round);
}

static void
add_result (const MusterDraft *draft, MusterFlow *flow)
{
  const MusterState *state = draft->subject->state;
  g_autofree char *result = format_result (state);
  MusterFlowCell cell = {
    { result, MUSTER_FONT_ITALIC, 19, flow->column.width, PANGO_ALIGN_CENTER }, 0, flow->livery.text
  };

  if (state->winner >= 0)
    cell.colour = muster_livery_for_side (state->winner, draft->options->save_ink).accent;
  muster_flow_add_row (flow, &cell, 1, MUSTER_NO_COLOUR);
}

static void
add_heads (MusterRuleTable *table, const char *name, const char *fate, Heads heads,
           const char *strength)
{
  muster_rule_table_add_row (table, name, fate, muster_number (heads.count).text,
                             muster_number (heads.count - heads.living).text,
                             muster_number (heads.living).text, strength, NULL);
}

/* Returns: (transfer full): by piece */
static Heads *
count_heads (const MusterState *state)
{
  g_autoptr (GArray) troops = muster_survivors_count (state);
  Heads *heads = g_new0 (Heads, state->n_pieces);

  for (guint i = 0; i < troops->len; i++) {
    const MusterSurvivors *troop = &g_array_index (troops, MusterSurvivors, i);

    heads[troop->piece].count += troop->count;
    heads[troop->piece].living += troop->living;
  }
  return heads;
}

static void
add_piece (MusterRuleTable *table, const MusterState *state, MusterPieceId id, Heads heads)
{
  g_autofree char *fate = muster_survivors_describe_fate (state, id);
  g_autofree char *strength =
      muster_rules_format_strength (state->rules, state->pieces[id].strength);

  add_heads (table, muster_state_get_name (state, id), fate, heads, strength);
}

static void
add_side (const MusterDraft *draft, MusterFlow *flow, int side, const Heads *heads)
{
  const MusterState *state = draft->subject->state;
  g_autoptr (MusterRuleTable) table = muster_rule_table_new ("", NULL);
  Heads total = { 0 };

  muster_rule_table_add_row (table, _ ("Unit"), _ ("Fate"), _ ("Took the field"), _ ("Fallen"),
                             _ ("Living"), _ ("Strength left"), NULL);
  for (guint i = 0; i < draft->pieces->len; i++) {
    MusterPieceId id = muster_draft_get_piece (draft, i);

    if (state->pieces[id].side != side)
      continue;
    add_piece (table, state, id, heads[id]);
    total.count += heads[id].count;
    total.living += heads[id].living;
  }
  add_heads (table, _ ("In all"), "", total, "");

  flow->livery = muster_livery_for_side (side, draft->options->save_ink);
  muster_folio_add_title (flow, muster_state_get_side_name (state, side),
                          MIN (table->rows->len, 12) * flow->size * 1.4);
  muster_flow_add_table (flow, table->rows);
}

static void
add_map (const MusterDraft *draft, MusterFlow *flow)
{
  g_autoptr (MusterFace) map = NULL;

  muster_folio_add_title (flow, _ ("The field"), LEAST_MAP_HEIGHT);
  map = muster_draft_make_map (draft, flow->column.width,
                               fmin (muster_flow_get_room (flow), MOST_MAP_HEIGHT));
  muster_face_add_face (flow->face, map, flow->column.x, flow->y, 1);
  flow->y += muster_face_get_height (map);
}

static void
add_log_line (MusterFlow *flow, const MusterLogLine *line, gboolean shaded)
{
  MusterFlowCell cells[] = { muster_flow_make_cell (flow, line->text),
                             muster_flow_make_cell (flow, line->detail) };

  cells[0].x = 2;
  cells[1].x = flow->column.width * LOG_SHARE;
  cells[0].passage.width = (*line->detail != '\0' ? cells[1].x : flow->column.width) - 10;
  cells[1].passage.width = flow->column.width - cells[1].x - 2;
  cells[1].colour = flow->livery.muted;
  if (line->kind == MUSTER_LOG_RESULT)
    cells[0].passage.font = MUSTER_FONT_BOLD;
  muster_flow_add_row (flow, cells, G_N_ELEMENTS (cells),
                       shaded ? flow->livery.tint : MUSTER_NO_COLOUR);
}

static void
add_log (const MusterDraft *draft, MusterFlow *flow)
{
  const MusterChronicle *chronicle = draft->subject->chronicle;
  g_autofree char *round = NULL;
  guint n_lines = 0;

  muster_folio_add_title (flow, _ ("The course of the battle"), 40);
  flow->size = LOG_SIZE;
  for (guint i = 0; i < chronicle->position && !muster_draft_is_cancelled (draft); i++) {
    g_autoptr (GPtrArray) lines =
        muster_log_describe (g_ptr_array_index (chronicle->entries, i), draft->subject->state);

    for (guint j = 0; j < lines->len; j++) {
      MusterLogLine *line = g_ptr_array_index (lines, j);

      if (line->kind == MUSTER_LOG_ROUND) {
        g_free (round);
        round = g_strdup (line->text);
        muster_flow_begin_section (flow, round);
        n_lines = 0;
      } else if (!line->secret || !draft->options->for_players) {
        add_log_line (flow, line, n_lines++ % 2 == 1);
      }
    }
  }
  muster_flow_begin_section (flow, NULL);
}

void
muster_draft_add_report (MusterDraft *self)
{
  const MusterState *state = self->subject->state;
  g_autofree char *subtitle =
      g_strjoin (" · ", self->label, muster_rules_get_title (state->rules), NULL);
  g_autofree Heads *heads = count_heads (state);
  MusterFlow flow;

  muster_folio_begin (self, &flow, MUSTER_NO_SIDE, subtitle);
  add_result (self, &flow);
  for (guint side = 0; side < state->sides->len; side++)
    add_side (self, &flow, (int) side, heads);

  flow.livery = muster_livery_for_side (MUSTER_NO_SIDE, self->options->save_ink);
  add_map (self, &flow);
  if (state->round > 0)
    add_log (self, &flow);
  muster_folio_end (self);
}
