/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* An attack's own words come this early. Later ones tell of something that it summons or makes. */
#define OPENING "^.{0,80}?"

static char *
choose_name (const MusterStats *stats, const char *title)
{
  g_autofree char *bare = muster_words_strip_asides (title);
  g_autoptr (MusterNames) names = muster_names_new ();

  for (guint i = 0; i < stats->attacks->len; i++)
    g_free (muster_names_claim (names, ((MusterAttack *) stats->attacks->pdata[i])->name));
  if (!*bare)
    return muster_names_claim (names, _ ("Attack"));
  return muster_names_claim (names, muster_names_contains (names, bare) ? title : bare);
}

static void
read_range (MusterDraft *draft, MusterAttack *attack, const char *aim)
{
  MUSTER_PATTERN (range, "ranged?:? ?(\\d+)(?: ?(?:ft|feet) ?\\.?)?(?: ?/ ?(\\d+))?");
  MUSTER_PATTERN (unlabelled, "(\\d+) ?/ ?(\\d+) ?(?:ft|feet)");
  MUSTER_PATTERN (melee, "melee|reach");
  MUSTER_PATTERN (ranged, "ranged");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&range, aim);
  gboolean says_ranged = muster_pattern_test (&ranged, aim);
  gboolean says_melee = muster_pattern_test (&melee, aim);

  if (!match)
    match = muster_pattern_match (&unlabelled, aim);
  if (!match && !says_ranged)
    return;

  attack->range = match ? muster_match_int (match, 1) : 0;
  if (says_melee && !says_ranged && attack->range <= 15) {
    attack->range = 0; /* "range 5 ft." for a reach */
    return;
  }
  if (attack->range == 0) {
    attack->range = 30;
    muster_draft_report (draft, _ ("“%s” has no range, so 30 feet stands in for it."),
                         attack->name);
  }
  attack->kind = says_melee ? MUSTER_ATTACK_THROWN : MUSTER_ATTACK_RANGED;
  attack->long_range = MAX (attack->range, match ? muster_match_int (match, 2) : 0);
}

static void
read_hit (MusterDraft *draft, MusterAttack *attack, const char *hit)
{
  MUSTER_PATTERN (sentence_end, "(?<!ft)\\.(?: |(?=(?-i)[A-Z]))");
  MUSTER_PATTERN (has_figures, "^ ?\\(?\\d|\\dd\\d");
  g_autoptr (GMatchInfo) end = muster_pattern_match (&sentence_end, hit);
  g_autofree char *sentence = end ? g_strndup (hit, muster_match_start (end, 0)) : g_strdup (hit);
  const char *amount = muster_prose_find_damage (sentence);

  /* Figures before the first amount mean that only its tail could be read: "1d8 + PB + 3 fire". */
  if (amount && !(amount > sentence + 1 && g_ascii_isdigit (sentence[strspn (sentence, " (")])))
    muster_prose_read_damage (draft, amount, attack->damage,
                              attack->kind == MUSTER_ATTACK_THROWN ? attack->thrown_damage : NULL);
  if (attack->damage->len == 0 && muster_pattern_test (&has_figures, sentence))
    muster_draft_report (draft, _ ("The damage of “%s” cannot be read."), attack->name);
}

static void
read_nature (MusterAttack *attack, const char *title, const char *aim)
{
  MUSTER_PATTERN (bow, "(?<!el|rain)bows?\\b|arbalest");
  MUSTER_PATTERN (enchanted, "\\+ ?[123]\\b");
  MUSTER_PATTERN (spell, "spell|magic");

  attack->bow = attack->kind == MUSTER_ATTACK_RANGED && muster_pattern_test (&bow, title);
  attack->magical = muster_pattern_test (&spell, aim) || muster_pattern_test (&enchanted, title);
}

/* Returns: where the words on aiming end, and those on a hit begin */
static const char *
find_hit (const char *after_bonus)
{
  MUSTER_PATTERN (hit, "(?<!to )\\bhit ?[:.]|(?<!to )\\bhit(?= ?\\d)");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&hit, after_bonus);
  const char *amount;

  if (match)
    return after_bonus + muster_match_end (match, 0);
  amount = muster_prose_find_damage (after_bonus);
  return amount ? amount : strchr (after_bonus, '\0');
}

static void
add_attack (MusterDraft *draft, const char *title, const char *text, const GMatchInfo *bonus)
{
  g_autofree char *name = choose_name (draft->stats, title);
  const char *hit = find_hit (text + muster_match_end (bonus, 0));
  g_autofree char *aim = g_strndup (text, hit - text);
  MusterAttack *attack = muster_attack_new (name);

  attack->to_hit = muster_match_int (bonus, 1);
  read_range (draft, attack, aim);
  read_hit (draft, attack, hit);
  read_nature (attack, title, aim);
  if (attack->damage->len == 0 && !*hit)
    muster_draft_report (draft, _ ("The damage of “%s” cannot be read."), name);
  if (attack->damage->len > 0 && muster_prose_read_recharge (title) != MUSTER_RECHARGE_AT_WILL)
    muster_draft_report (draft, _ ("“%s” has limited uses, which Muster does not count."), name);
  g_ptr_array_add (draft->stats->attacks, attack);
}

gboolean
muster_prose_read_attack (MusterDraft *draft, const char *title, const char *text)
{
  MUSTER_PATTERN (to_hit, OPENING "(?|attack(?: roll)? ?[:.,]? ?([+-] ?\\d+)(?![\\dlO]| \\d)"
                                  "|(?<![\\w+-])(?<![\\dl] )([+-]? ?\\d+) ?to hit(?! with))");
  MUSTER_PATTERN (attack, OPENING "(?:(?:weapon|spell|melee|ranged) attack|attack roll) ?:");
  g_autoptr (GMatchInfo) bonus = muster_pattern_match (&to_hit, text);

  if (!bonus && !muster_pattern_test (&attack, text))
    return FALSE;

  if (!bonus)
    muster_draft_report (draft, _ ("“%s” was left out: its bonus to hit cannot be read."), title);
  else if (draft->stats->attacks->len == MUSTER_MAX_ATTACKS)
    muster_draft_report (draft, _ ("“%s” was left out: the limit for a creature is %d."), title,
                         MUSTER_MAX_ATTACKS);
  else
    add_attack (draft, title, text, bonus);
  return TRUE;
}
