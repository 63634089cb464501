/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-stat-block.h"

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-words.h"

#include <string.h>

/* Spaces vanish from PDFs, so only a short label has to end at the end of a word. The groups are
 * in the order of label_parts. */
#define LABELS \
  "(?:(armou?r ?class|AC(?=[ :]*\\d))" \
  "|(hit ?points|HP(?=[ :]*\\d))" \
  "|(hit ?dice)" \
  "|((?<!fly |flying |swim |climb |burrow )speed)" \
  "|(challenge(?: ?rating)?|CR(?=[ :]*[\\d\xC2\xE2]))" \
  "|(saving ?throws?|saves\\b)" \
  "|((?:damage ?)?resistances?)" \
  "|((?:damage ?)?immunit(?:y|ies))" \
  "|((?:damage ?)?vulnerabilit(?:y|ies))" \
  "|(gear|equipment)" \
  "|(size(?=[ :]+" MUSTER_WORDS_SIZE "))" \
  "|(type(?= ?:))" \
  "|(" MUSTER_WORDS_ABILITY "(?![a-z]|[ :.]*[+-] ?\\d))" \
  "|condition ?immunit(?:y|ies)|skills|senses|languages?|initiative|proficiency|habitat" \
  "|treasure|alignment)"

static const MusterPart label_parts[] = {
  MUSTER_PART_AC,          MUSTER_PART_HIT_POINTS, MUSTER_PART_HIT_DICE,
  MUSTER_PART_SPEED,       MUSTER_PART_CR,         MUSTER_PART_SAVES,
  MUSTER_PART_RESISTANCES, MUSTER_PART_IMMUNITIES, MUSTER_PART_VULNERABILITIES,
  MUSTER_PART_GEAR,        MUSTER_PART_SIZE,       MUSTER_PART_TYPE,
  MUSTER_PART_STR, /* stands for any score */
};

/* The abilities named and still without a score: a table names all six before its first number. */
typedef struct {
  MusterAbility abilities[MUSTER_N_ABILITIES];
  guint first;
  guint end;
} Waiting;

gboolean
muster_stat_block_is_figure (const char *line)
{
  MUSTER_PATTERN (label,
                  "^#?(?:" LABELS "(?!(?-i)[a-z]* ?[A-Za-z ]{0,24}(?:\\([^)]*\\))?\\. ?[A-Z])"
                  "|mod\\b|[-+(]?\\d)");

  return muster_pattern_test (&label, line);
}

static void
read_score (MusterDraft *draft, MusterAbility ability, const GMatchInfo *match)
{
  g_autofree char *score = g_match_info_fetch (match, 1);

  muster_draft_read (draft, (MusterPart) ability, score);
  if (muster_match_has (match, 3) && muster_match_int (match, 3) != muster_match_int (match, 2))
    muster_draft_set_save (draft, ability, muster_match_int (match, 3));
}

static void
read_scores (MusterDraft *draft, Waiting *waiting, const char *text)
{
  /* A score with its modifier, then in the 2024 layout its save. */
  MUSTER_PATTERN (score, "(?<![\\w+(-])((?-i)[\\dlIO]*\\d[\\dlIOSB]*(?: \\d(?= ?\\())?"
                         "(?: ?\\([^()]{1,6}\\)| ?([+-] ?\\d+)(?: ?([+-] ?\\d+))?)?)");
  MUSTER_PATTERN (row_of_modifiers, "^((?:\\d+ ){5}\\d+)(?: ?\\(?[+-]?\\d+\\)?){6}");
  g_autofree char *scores = waiting->end - waiting->first == MUSTER_N_ABILITIES
                                ? muster_pattern_replace (&row_of_modifiers, text, "\\1")
                                : g_strdup (text);
  g_autoptr (GMatchInfo) match = muster_pattern_match (&score, scores);

  for (; match && waiting->first < waiting->end; muster_match_next (&match))
    read_score (draft, waiting->abilities[waiting->first++], match);
}

static MusterPart
get_part (const GMatchInfo *match)
{
  for (guint i = 0; i < G_N_ELEMENTS (label_parts); i++)
    if (muster_match_has (match, (int) i + 1))
      return label_parts[i];
  return MUSTER_N_PARTS;
}

void
muster_stat_block_read_figures (MusterDraft *draft, const char *text)
{
  MUSTER_PATTERN (label, "(?<![a-z])" LABELS "[ :.]*");
  GMatchInfo *match = muster_pattern_match (&label, text);
  Waiting waiting = { 0 };

  while (match) {
    const char *name = text + muster_match_start (match, 0);
    const char *start = text + muster_match_end (match, 0);
    MusterPart part = get_part (match);
    g_autofree char *value = NULL;

    muster_match_next (&match);
    value =
        match ? g_strndup (start, text + muster_match_start (match, 0) - start) : g_strdup (start);
    if (part == MUSTER_PART_STR) {
      if (waiting.end < MUSTER_N_ABILITIES)
        waiting.abilities[waiting.end++] = muster_words_ability (name);
      read_scores (draft, &waiting, value);
    } else if (part != MUSTER_N_PARTS) {
      muster_draft_read (draft, part, value);
    }
  }
}
