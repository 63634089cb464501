/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "paint/paper/muster-card.h"

#include "base/muster-text.h"
#include "paint/paper/muster-card-frame.h"
#include "paint/paper/muster-track.h"

#include <glib/gi18n.h>
#include <math.h>

#define TILE_GAP 2.5
#define TILE_PADDING 2.0
#define FIGURE_SIZE 14.0
#define FIGURE_HEIGHT 18.0
#define WRITING_LINE 11.0

/* One way to fill a card. They are tried from the most generous down. */
typedef struct {
  double size;
  guint track_rows;
} Fit;

typedef struct {
  const MusterProfile *profile;
  const MusterPaperOptions *options;
  MusterCardFrame frame;
  GPtrArray *faces;
} Card;

static MusterPassage
get_label (const Card *card, guint index, double width)
{
  const MusterFigure *figure = &g_array_index (card->profile->figures, MusterFigure, index);

  return (MusterPassage){ figure->label, MUSTER_FONT_BODY, fmax (card->frame.least_size, 5.4),
                          width, PANGO_ALIGN_CENTER };
}

static MusterPassage
get_value (const Card *card, guint index, double size, double width)
{
  const MusterFigure *figure = &g_array_index (card->profile->figures, MusterFigure, index);

  return (MusterPassage){ figure->value, MUSTER_FONT_BOLD, size, width, PANGO_ALIGN_CENTER };
}

/* Tiles are as nearly equal as their words allow. */
static void
measure_tiles (const Card *card, double room, double *widths)
{
  guint n_tiles = card->profile->n_headline;
  double wanted = 0;
  double lacking = 0;

  for (guint i = 0; i < n_tiles; i++) {
    MusterPassage label = get_label (card, i, 0);
    MusterPassage value = get_value (card, i, FIGURE_SIZE * 0.75, 0);

    widths[i] =
        fmax (muster_passage_measure (&label).width, muster_passage_measure (&value).width) +
        2 * TILE_PADDING;
    wanted += widths[i];
    lacking += fmax (room / n_tiles - widths[i], 0);
  }
  for (guint i = 0; i < n_tiles; i++) {
    if (wanted >= room)
      widths[i] *= room / wanted;
    else
      widths[i] += (room - wanted) * fmax (room / n_tiles - widths[i], 0) / lacking;
  }
}

static void
add_tile (const Card *card, MusterFace *face, guint index, cairo_rectangle_t box)
{
  const MusterLivery *livery = &card->frame.livery;
  gboolean first = index == 0;
  MusterPassage label = get_label (card, index, box.width);
  MusterPassage value = get_value (card, index, FIGURE_SIZE, box.width - 2 * TILE_PADDING);

  muster_face_add_box (face, box,
                       (MusterBoxStyle){ first ? livery->tint : MUSTER_WHITE,
                                         first ? livery->accent : livery->rule, first ? 1.1 : 0.6,
                                         3.5 });
  muster_passage_shrink (&value, 1, card->frame.least_size);
  muster_face_add_label (face, value,
                         (cairo_rectangle_t){ box.x, box.y + 1, box.width, FIGURE_HEIGHT },
                         first ? livery->accent : livery->text);
  muster_face_add_text (face, &label, box.x, box.y + FIGURE_HEIGHT, livery->muted);
}

static void
add_headline (const Card *card, MusterFlow *flow)
{
  guint n_tiles = card->profile->n_headline;
  g_autofree double *widths = g_new (double, n_tiles);
  cairo_rectangle_t box = { flow->column.x, flow->y + 3.5 };

  measure_tiles (card, flow->column.width - TILE_GAP * (n_tiles - 1), widths);
  for (guint i = 0; i < n_tiles; i++) {
    MusterPassage label = get_label (card, i, widths[i]);

    box.height = fmax (box.height, FIGURE_HEIGHT + muster_passage_measure (&label).height + 2);
  }
  for (guint i = 0; i < n_tiles; i++) {
    box.width = widths[i];
    add_tile (card, flow->face, i, box);
    box.x += box.width + TILE_GAP;
  }
  flow->y = box.y + box.height + 1;
}

/* A no-break space keeps each figure with its label. */
static void
add_lesser_figures (const Card *card, MusterFlow *flow)
{
  const GArray *figures = card->profile->figures;
  g_autoptr (GString) text = g_string_new (NULL);
  MusterFlowCell cell;

  for (guint i = card->profile->n_headline; i < figures->len; i++) {
    const MusterFigure *figure = &g_array_index (figures, MusterFigure, i);
    g_autofree char *item = g_strjoin ("\u00a0", figure->label, figure->value, NULL);

    muster_text_join (text, " · ", item);
  }
  if (text->len == 0)
    return;

  cell = muster_flow_make_cell (flow, text->str);
  cell.passage.size = fmin (flow->size, 6.5);
  cell.passage.align = PANGO_ALIGN_CENTER;
  cell.colour = flow->livery.muted;
  flow->y += 1;
  muster_flow_add_row (flow, &cell, 1, MUSTER_NO_COLOUR);
}

static void
add_sections (const Card *card, MusterFlow *flow)
{
  for (guint i = 0; i < card->profile->sections->len; i++) {
    const MusterSection *section = &g_array_index (card->profile->sections, MusterSection, i);

    muster_flow_begin_section (flow, section->title);
    for (guint j = 0; j < section->lines->len; j++) {
      const MusterLine *line = &g_array_index (section->lines, MusterLine, j);

      muster_flow_add_line (flow, line->lead, line->text, line->value);
    }
  }
}

static MusterPassage
get_formation_label (const MusterFlow *flow, MusterFormation formation)
{
  return (MusterPassage){ muster_formation_label (formation), MUSTER_FONT_BODY, flow->size };
}

/* Returns: the width of the choice, with its dot */
static double
measure_formation (const MusterFlow *flow, MusterFormation formation)
{
  MusterPassage label = get_formation_label (flow, formation);

  return muster_passage_measure (&label).width + flow->size * 1.1;
}

static void
add_formation_choice (MusterFlow *flow, MusterFormation formation, gboolean chosen,
                      cairo_rectangle_t box)
{
  double radius = flow->size * 0.38;
  cairo_rectangle_t dot = { box.x, box.y + box.height / 2 - radius, 2 * radius, 2 * radius };

  muster_face_add_box (flow->face, dot,
                       (MusterBoxStyle){ chosen ? flow->livery.accent : MUSTER_WHITE,
                                         flow->livery.accent, 0.6, radius });
  box.x += flow->size * 1.1;
  muster_face_add_label (flow->face, get_formation_label (flow, formation), box, flow->livery.text);
}

/* The choices share a line with their heading where the language allows. */
static void
add_formation (const MusterProfile *profile, MusterFlow *flow)
{
  MusterPassage heading = { _ ("Formation"), MUSTER_FONT_BOLD, flow->size };
  double indent = muster_passage_measure (&heading).width;
  cairo_rectangle_t box = { flow->column.x, flow->y + 2, 0, flow->size * 1.3 };
  double spare = flow->column.width;

  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++)
    spare -= measure_formation (flow, formation);
  muster_face_add_label (flow->face, heading, box, flow->livery.accent);
  if (spare - indent < flow->size * 1.5) {
    box.y += box.height;
    indent = 0;
  }

  box.x += indent;
  for (MusterFormation formation = 0; formation < MUSTER_N_FORMATIONS; formation++) {
    box.x += (spare - indent) / MUSTER_N_FORMATIONS;
    if (formation != MUSTER_FORMATION_CLOSE || profile->may_close)
      add_formation_choice (flow, formation, formation == profile->formation, box);
    box.x += measure_formation (flow, formation);
  }
  flow->y = box.y + box.height;
}

/* What the GM marks in play stands at the foot of the first card, and takes its room from @flow. */
static void
add_tallies (const Card *card, MusterFlow *flow, const Fit *fit)
{
  g_autoptr (MusterFace) face = muster_face_new (flow->column.width, 0);
  MusterFlow tallies = { flow->livery, fmin (flow->size, 7) };

  muster_flow_enter (&tallies, face, (cairo_rectangle_t){ .width = flow->column.width });
  if (card->profile->has_formation)
    add_formation (card->profile, &tallies);
  if (card->options->loss_boxes)
    muster_track_add (&tallies, card->profile, fit->track_rows);

  flow->column.height -= tallies.y;
  muster_face_add_face (flow->face, face, flow->column.x, flow->column.y + flow->column.height, 1);
}

/* Room that is left over is ruled for the GM's pencil. */
static void
add_notes (const Card *card, MusterFlow *flow)
{
  const char *notes = card->profile->notes;

  muster_flow_begin_section (flow, _ ("Notes"));
  if (notes != NULL && *notes != '\0')
    muster_flow_add_line (flow, "", notes, "");
  if (muster_flow_get_room (flow) < WRITING_LINE + 2 * flow->size + 1)
    return;

  muster_flow_reserve (flow, 0);
  while (muster_flow_get_room (flow) > WRITING_LINE + 1) {
    flow->y += WRITING_LINE;
    muster_face_add_line (flow->face, flow->column.x, flow->y, flow->column.x + flow->column.width,
                          flow->y, (MusterStroke){ flow->livery.rule, 0.3 });
  }
}

static char *
format_foot (const MusterProfile *profile, guint index, guint n_cards)
{
  if (n_cards == 1)
    return g_strdup (profile->rules_title);
  /* Translators: a rule set, then which of a unit's cards this is */
  return g_strdup_printf (_ ("%s · %u of %u"), profile->rules_title, index + 1, n_cards);
}

static const char *
get_army (const MusterProfile *profile)
{
  return profile->army != NULL ? profile->army : "";
}

static void
add_long_army (const Card *card, MusterFlow *flow)
{
  const char *army = get_army (card->profile);
  g_autofree char *foot = format_foot (card->profile, 0, card->faces->len);

  muster_flow_begin_section (flow, _ ("Army"));
  if (!muster_card_frame_holds (&card->frame, army, foot))
    muster_flow_add_line (flow, "", army, "");
}

static void
continue_card (MusterFlow *flow, gpointer data)
{
  Card *card = data;
  MusterCardHead head = { card->profile->name, "", card->profile->emblem, .slim = TRUE };

  g_ptr_array_add (card->faces, muster_card_frame_begin (&card->frame, &head, flow, NULL));
}

/* Returns: (transfer full) (element-type MusterFace): cards that still lack their feet */
static GPtrArray *
compose (Card *card, const Fit *fit)
{
  const MusterProfile *profile = card->profile;
  MusterCardHead head = { profile->name, profile->summary, profile->emblem };
  MusterFlow flow = { card->frame.livery, fit->size, continue_card, card };
  gboolean abridged;

  card->faces = muster_face_array_new ();
  g_ptr_array_add (card->faces, muster_card_frame_begin (&card->frame, &head, &flow, &abridged));
  add_headline (card, &flow);
  add_tallies (card, &flow, fit);
  add_lesser_figures (card, &flow);
  if (abridged)
    muster_flow_add_line (&flow, profile->name, profile->summary, "");
  add_sections (card, &flow);
  add_long_army (card, &flow);
  add_notes (card, &flow);
  return g_steal_pointer (&card->faces);
}

/* Returns: (transfer full): the most generous of the fits that take the fewest cards */
static GPtrArray *
compose_best (Card *card)
{
  double least = card->frame.least_size;
  const Fit fits[] = { { 7.5, 5 },  { 7, 4 }, { 7, 3 },
                       { 6.5, 3 },  { 6, 3 }, { (6 + least) / 2, 3 },
                       { least, 2 } };
  GPtrArray *best = compose (card, &fits[0]);

  for (guint i = 1; i < G_N_ELEMENTS (fits) && best->len > 1; i++) {
    g_autoptr (GPtrArray) faces = compose (card, &fits[i]);

    if (faces->len < best->len) {
      g_ptr_array_unref (best);
      best = g_steal_pointer (&faces);
    }
  }
  return best;
}

GPtrArray *
muster_card_lay_out (const MusterProfile *profile, int side, const MusterPaperOptions *options)
{
  Card card = { profile, options, muster_card_frame_for (options, side) };
  g_autoptr (GPtrArray) faces = compose_best (&card);
  GPtrArray *cards = muster_face_array_new ();

  for (guint i = 0; i < faces->len; i++) {
    g_autofree char *foot = format_foot (profile, i, faces->len);

    g_ptr_array_add (cards, muster_card_frame_finish (&card.frame, g_ptr_array_index (faces, i),
                                                      get_army (profile), foot));
  }
  return cards;
}
