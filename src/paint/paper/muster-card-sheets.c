/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-text.h"
#include "paint/paper/muster-card.h"
#include "paint/paper/muster-gang.h"
#include "paint/paper/muster-rule-cards.h"

#include <glib/gi18n.h>

typedef struct {
  MusterDraft *draft;
  GPtrArray *fronts; /* (element-type MusterFace) */
  GPtrArray *backs;  /* as many, or none */
} Deck;

/* A card to make, and the units that it stands for. */
typedef struct {
  MusterProfile *profile;
  int side;
  GString *names;
  guint n_units;
} Entry;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  muster_profile_free (entry->profile);
  g_string_free (entry->names, TRUE);
  g_free (entry);
}

/* Returns: (transfer full): all that the card would say but the name */
static char *
make_key (const MusterProfile *profile, int side)
{
  GString *key = g_string_new (NULL);

  g_string_printf (key, "%d %d %s\n%s\n%s\n%s", side, profile->formation,
                   muster_number (profile->left).text, profile->summary, profile->army,
                   profile->notes);
  for (guint i = 0; i < profile->figures->len; i++)
    muster_text_join (key, "\n", g_array_index (profile->figures, MusterFigure, i).value);
  for (guint i = 0; i < profile->sections->len; i++) {
    const GArray *lines = g_array_index (profile->sections, MusterSection, i).lines;

    for (guint j = 0; j < lines->len; j++) {
      const MusterLine *line = &g_array_index (lines, MusterLine, j);

      g_string_append_printf (key, "\n%s\t%s\t%s", line->lead, line->text, line->value);
    }
  }
  return g_string_free (key, FALSE);
}

/* Returns: (transfer full) (element-type Entry) */
static GPtrArray *
list_entries (const MusterDraft *draft, MusterRules *rules)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < draft->pieces->len && !muster_draft_is_cancelled (draft); i++) {
    MusterPieceId id = muster_draft_get_piece (draft, i);
    g_autoptr (MusterProfile) profile = muster_draft_describe (draft, id, rules);
    int side = muster_subject_get_side (draft->subject, id);
    g_autofree char *key = draft->options->alike_once ? make_key (profile, side) : NULL;
    Entry *entry = key != NULL ? g_hash_table_lookup (by_key, key) : NULL;

    if (entry == NULL) {
      entry = g_new (Entry, 1);
      *entry = (Entry){ g_steal_pointer (&profile), side, g_string_new (NULL) };
      g_ptr_array_add (entries, entry);
      if (key != NULL)
        g_hash_table_insert (by_key, g_steal_pointer (&key), entry);
    }
    muster_text_join (entry->names, ", ", muster_state_get_name (draft->subject->state, id));
    entry->n_units++;
  }
  return entries;
}

static void
add_entry (Deck *deck, const Entry *entry, const MusterRuleCards *rule_cards)
{
  g_autoptr (GPtrArray) cards = NULL;

  if (entry->n_units > 1) {
    g_autofree char *count =
        g_strdup_printf (ngettext ("%u unit:", "%u units:", entry->n_units), entry->n_units);

    muster_profile_add_section (entry->profile, _ ("Stands for"));
    muster_profile_add_line (entry->profile, count, entry->names->str, "");
  }

  cards = muster_card_lay_out (entry->profile, entry->side, deck->draft->options);
  for (guint i = 0; i < cards->len; i++) {
    g_ptr_array_add (deck->fronts, muster_face_ref (g_ptr_array_index (cards, i)));
    g_ptr_array_add (deck->draft->pictures, muster_face_ref (g_ptr_array_index (cards, i)));
    if (rule_cards != NULL)
      g_ptr_array_add (deck->backs,
                       muster_rule_cards_make_back (rule_cards, entry->profile, entry->side));
  }
}

static void
add_reference (Deck *deck, const MusterRuleCards *rule_cards)
{
  g_autoptr (GPtrArray) faces = muster_rule_cards_make_reference (rule_cards);

  for (guint i = 0; i < faces->len; i++) {
    MusterFace *face = g_ptr_array_index (faces, i);

    g_ptr_array_add (i % 2 == 0 ? deck->fronts : deck->backs, muster_face_ref (face));
    g_ptr_array_add (deck->draft->pictures, muster_face_ref (face));
  }
}

static void
add_rule_set (Deck *deck, MusterRules *rules)
{
  const MusterDraft *draft = deck->draft;
  g_autoptr (GPtrArray) entries = list_entries (draft, rules);
  g_autoptr (MusterRuleCards) rule_cards = NULL;

  if (draft->options->backs != MUSTER_BACKS_NONE)
    rule_cards = muster_rule_cards_new (rules, &draft->subject->state->house, draft->options);
  for (guint i = 0; i < entries->len && !muster_draft_is_cancelled (draft); i++)
    add_entry (deck, g_ptr_array_index (entries, i), rule_cards);
  if (rule_cards != NULL)
    add_reference (deck, rule_cards);
}

static MusterFace *
join_for_folding (MusterFace *front, MusterFace *back)
{
  double width = muster_face_get_width (front);
  double height = muster_face_get_height (front);
  MusterFace *pair = muster_face_new (2 * width, height);

  muster_face_add_face (pair, front, 0, 0, 1);
  muster_face_add_face (pair, back, width, 0, 1);
  muster_face_add_line (pair, width, 0, width, height, (MusterStroke){ 0x909090, 0.4, 6 });
  return pair;
}

static void
fold (Deck *deck)
{
  GPtrArray *pairs = muster_face_array_new ();

  for (guint i = 0; i < deck->fronts->len; i++)
    g_ptr_array_add (pairs, join_for_folding (g_ptr_array_index (deck->fronts, i),
                                              g_ptr_array_index (deck->backs, i)));
  g_ptr_array_unref (deck->fronts);
  deck->fronts = pairs;
  g_ptr_array_set_size (deck->backs, 0);
}

/* Backs have no cut marks: no printer brings them exactly behind those of the fronts. */
static void
add_page (const Deck *deck, const MusterGang *gang, guint first, gboolean backs)
{
  const GPtrArray *faces = backs ? deck->backs : deck->fronts;
  MusterFace *page = muster_draft_add_page (deck->draft);
  guint n_used = MIN (faces->len - first, muster_gang_count_places (gang));

  for (guint i = 0; i < n_used; i++) {
    cairo_rectangle_t place = muster_gang_get_place (gang, i, backs);

    muster_face_add_face (page, g_ptr_array_index (faces, first + i), place.x, place.y, 1);
  }
  if (deck->draft->options->cut_marks && !backs)
    muster_gang_add_cut_marks (gang, page, n_used);
}

static void
impose (const Deck *deck)
{
  const MusterFace *first = g_ptr_array_index (deck->fronts, 0);
  MusterGang gang =
      muster_gang_plan (deck->draft, muster_face_get_width (first), muster_face_get_height (first));

  for (guint i = 0; i < deck->fronts->len; i += muster_gang_count_places (&gang)) {
    add_page (deck, &gang, i, FALSE);
    if (deck->backs->len > 0)
      add_page (deck, &gang, i, TRUE);
  }
}

void
muster_draft_add_cards (MusterDraft *self)
{
  Deck deck = { self, muster_face_array_new (), muster_face_array_new () };

  self->pixels_per_inch = 300;
  for (guint i = 0; i < self->rule_sets->len; i++)
    add_rule_set (&deck, g_ptr_array_index (self->rule_sets, i));
  if (self->options->backs == MUSTER_BACKS_FOLD)
    fold (&deck);
  if (!muster_draft_is_cancelled (self))
    impose (&deck);

  g_ptr_array_unref (deck.fronts);
  g_ptr_array_unref (deck.backs);
}
