/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-d20.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>

G_DEFINE_FLAGS_TYPE (MusterEdges, muster_edges,
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_GM_FAVOURS, "gm-favours"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_HIGH_GROUND, "high-ground"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_FLANKED, "flanked"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_SKIRMISH, "skirmish"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_BRACED, "braced"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_GM_HINDERS, "gm-hinders"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_DEFENDED, "defended"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_RAMPART, "rampart"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_LONG_RANGE, "long-range"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_ENGAGED, "engaged"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_FOREST, "forest"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_SUPPORTED, "supported"),
                     G_DEFINE_ENUM_VALUE (MUSTER_EDGE_CLOSE, "close"))

static const struct {
  MusterEdges edge;
  const char *phrase;
} phrases[] = {
  { MUSTER_EDGE_GM_FAVOURS, N_ ("Advantage: the GM’s ruling") },
  { MUSTER_EDGE_HIGH_GROUND, N_ ("Advantage: higher ground") },
  { MUSTER_EDGE_FLANKED, N_ ("Advantage: the target touches another enemy") },
  { MUSTER_EDGE_SKIRMISH, N_ ("Advantage: Skirmish formation") },
  { MUSTER_EDGE_BRACED, N_ ("Advantage: defending") },
  { MUSTER_EDGE_GM_HINDERS, N_ ("Disadvantage: the GM’s ruling") },
  { MUSTER_EDGE_DEFENDED, N_ ("Disadvantage: the target is defending") },
  { MUSTER_EDGE_RAMPART, N_ ("Disadvantage: the target is on a rampart") },
  { MUSTER_EDGE_LONG_RANGE, N_ ("Disadvantage: long range") },
  { MUSTER_EDGE_ENGAGED, N_ ("Disadvantage: shooting while engaged") },
  { MUSTER_EDGE_FOREST, N_ ("Disadvantage: the target is in forest") },
  { MUSTER_EDGE_SUPPORTED, N_ ("Disadvantage: the target touches two friends") },
  { MUSTER_EDGE_CLOSE, N_ ("Disadvantage: Close formation") },
};

GStrv
muster_edges_describe (MusterEdges edges)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (edges & phrases[i].edge)
      g_strv_builder_add (builder, _ (phrases[i].phrase));
  }
  if (edges != 0 && muster_edges_net (edges) == 0)
    g_strv_builder_add (builder, _ ("Advantage and disadvantage cancel"));
  return g_strv_builder_end (builder);
}

char *
muster_d20_format (const MusterD20 *self)
{
  GString *text = g_string_new (self->face == 0 ? "d20" : muster_number (self->face).text);

  if (self->spare != 0)
    /* Translators: the other d20 of a roll with advantage or disadvantage, as in "14 (not 3)" */
    g_string_append_printf (text, _ (" (not %d)"), self->spare);
  g_string_append (text, muster_addend (self->bonus).text);
  if (self->gm_bonus != 0)
    /* Translators: a modifier from the game master, as in "d20 + 9 + 2 (GM)" */
    g_string_append_printf (text, _ ("%s (GM)"), muster_addend (self->gm_bonus).text);
  if (self->face != 0)
    g_string_append_printf (text, " = %s", muster_number (muster_d20_total (self)).text);
  return g_string_free (text, FALSE);
}

double
muster_d20_get_contest_chance (const MusterD20 *attack, const MusterD20 *defence, int margin)
{
  gint64 gap = defence->bonus + defence->gm_bonus + margin - attack->bonus - attack->gm_bonus;
  int ways = 0;

  for (int face = 1; face <= 20; face++) {
    int shown = muster_d20_ways_at_least (defence->edges, face) -
                muster_d20_ways_at_least (defence->edges, face + 1);

    ways += shown * muster_d20_ways_at_least (attack->edges, face + gap);
  }
  return (double) ways / (MUSTER_D20_WAYS * MUSTER_D20_WAYS);
}
