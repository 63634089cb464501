/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-rule-cards.h"

#include "paint/paper/muster-card-frame.h"

#include <glib/gi18n.h>
#include <math.h>

struct _MusterRuleCards {
  const MusterPaperOptions *options;
  const char *title;
  GPtrArray *panels; /* (element-type MusterFace) */
};

static MusterFace *
begin_card (const MusterRuleCards *self, const MusterCardFrame *frame, MusterEmblem emblem,
            MusterFlow *flow)
{
  MusterCardHead head = { self->title, "", emblem, .slim = TRUE };

  return muster_card_frame_begin (frame, &head, flow, NULL);
}

/* A panel has only the text, so that cards of any side can share it. */
static void
begin_panel (MusterFlow *flow, gpointer data)
{
  MusterRuleCards *self = data;
  MusterCardFrame frame = muster_card_frame_for (self->options, MUSTER_NO_SIDE);
  MusterFace *panel = muster_face_new (frame.width, frame.height);

  muster_face_unref (begin_card (self, &frame, MUSTER_EMBLEM_MELEE, flow));
  muster_flow_enter (flow, panel, flow->column);
  g_ptr_array_add (self->panels, panel);
}

static void
add_brief (MusterFlow *flow, const MusterRuleTable *table)
{
  if (table->note != NULL)
    muster_flow_add_remark (flow, table->note);
  for (guint i = 0; i < table->rows->len; i++) {
    const char *const *row = g_ptr_array_index (table->rows, i);

    flow->y += flow->size * 0.1;
    muster_flow_add_line (flow, row[0], row[1], "");
  }
}

static void
add_table (MusterFlow *flow, const MusterRuleTable *table, gboolean brief)
{
  muster_flow_begin_section (flow, table->title);
  if (brief && g_strv_length (g_ptr_array_index (table->rows, 0)) == 2) {
    add_brief (flow, table);
  } else {
    muster_flow_add_table (flow, table->rows);
    if (table->note != NULL)
      muster_flow_add_remark (flow, table->note);
  }
  muster_flow_begin_section (flow, NULL);
}

static double
measure_table (const MusterFlow *flow, const MusterRuleTable *table, gboolean brief)
{
  g_autoptr (MusterFace) scrap = muster_face_new (flow->column.width, 0);
  MusterFlow trial = { flow->livery, flow->size };

  muster_flow_enter (&trial, scrap, (cairo_rectangle_t){ .width = flow->column.width });
  add_table (&trial, table, brief);
  return trial.y;
}

/* A table that one panel can hold is not split between two. */
static void
add_tables (MusterFlow *flow, const GPtrArray *tables, gboolean brief)
{
  for (guint i = 0; i < tables->len; i++) {
    double height = measure_table (flow, g_ptr_array_index (tables, i), brief);

    if (height <= flow->column.height)
      muster_flow_reserve (flow, height);
    add_table (flow, g_ptr_array_index (tables, i), brief);
  }
}

MusterRuleCards *
muster_rule_cards_new (MusterRules *rules, const MusterHouseRules *house,
                       const MusterPaperOptions *options)
{
  MusterRuleCards *self = g_new0 (MusterRuleCards, 1);
  MusterCardFrame frame = muster_card_frame_for (options, MUSTER_NO_SIDE);
  MusterFlow flow = { frame.livery, fmax (frame.least_size + 0.2, 5.2), begin_panel, self };
  g_autoptr (GPtrArray) brief = muster_rules_list_brief (rules, house);
  g_autoptr (GPtrArray) tables = muster_rules_list_tables (rules, house);

  self->options = options;
  self->title = muster_rules_get_title (rules);
  self->panels = muster_face_array_new ();
  begin_panel (&flow, self);
  add_tables (&flow, brief, TRUE);
  add_tables (&flow, tables, FALSE);
  return self;
}

void
muster_rule_cards_free (MusterRuleCards *self)
{
  g_ptr_array_unref (self->panels);
  g_free (self);
}

static MusterFace *
frame_panel (const MusterRuleCards *self, guint panel, int side, MusterEmblem emblem,
             const char *left, const char *right)
{
  MusterCardFrame frame = muster_card_frame_for (self->options, side);
  MusterFlow flow = { 0 };
  g_autoptr (MusterFace) face = begin_card (self, &frame, emblem, &flow);

  muster_face_add_face (face, g_ptr_array_index (self->panels, panel), 0, 0, 1);
  return muster_card_frame_finish (&frame, face, left, right);
}

MusterFace *
muster_rule_cards_make_back (const MusterRuleCards *self, const MusterProfile *profile, int side)
{
  return frame_panel (self, 0, side, profile->emblem, profile->name, "");
}

GPtrArray *
muster_rule_cards_make_reference (const MusterRuleCards *self)
{
  GPtrArray *faces = muster_face_array_new ();
  guint n_panels = self->panels->len;

  /* A side that would be blank repeats the first panel. */
  for (guint i = 1 - (n_panels - 1) % 2; i < n_panels; i++) {
    /* Translators: which side of the rules reference cards this is */
    g_autofree char *place = g_strdup_printf (_ ("%u of %u"), i + 1, n_panels);

    g_ptr_array_add (faces, frame_panel (self, i, MUSTER_NO_SIDE, MUSTER_EMBLEM_MELEE,
                                         _ ("Rules reference"), place));
  }
  return faces;
}
