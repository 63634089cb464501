/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* "7 (2d6) fire damage", "2d6 fire damage" or "1 fire damage". */
MUSTER_PATTERN (amount_pattern,
                "(?<![\\w+-])(?:(\\d+) ?\\(([^()]{1,40})\\)"
                "|\\(?(\\d+ ?d ?\\d+(?: ?[+-] ?\\d+(?:d\\d+)?){0,4}|\\d+(?: ?[+-] ?\\d+)?)\\)?)"
                " ?(?:points? of )?(?:(?:non)?magical )?"
                "(?:(" MUSTER_WORDS_DAMAGE ")\\b(?:,? (?:or )?" MUSTER_WORDS_DAMAGE "){0,12}"
                "(?: ?damage)?|(?:[a-z]+ )?damage)");

enum {
  GROUP_AVERAGE = 1,
  GROUP_DICE,
  GROUP_BARE,
  GROUP_TYPE
};

/* Returns: (transfer full): @text without spaces, and with digits for the letters like them */
static char *
mend_dice (const char *text, gboolean *mended)
{
  g_autoptr (GString) sum = g_string_new (text);
  GString *dice = g_string_new (NULL);

  g_string_replace (sum, "plus", "+", 0);
  for (const char *p = sum->str; *p; p++) {
    gboolean lookalike = strchr ("lI|Oo", *p) != NULL;

    if (lookalike)
      g_string_append_c (dice, g_ascii_tolower (*p) == 'o' ? '0' : '1');
    else if (*p != ' ')
      g_string_append_c (dice, g_ascii_tolower (*p));
    *mended |= lookalike ||
               (*p == ' ' && p > sum->str && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1]));
  }
  return g_string_free (dice, FALSE);
}

MusterDice *
muster_prose_read_dice (MusterDraft *draft, const char *text, int average)
{
  gboolean mended = FALSE;
  g_autofree char *plain = mend_dice (text, &mended);
  MusterDice *dice = NULL;
  gboolean disagrees;

  if (plain[strspn (plain, "0123456789d+-")] == '\0')
    dice = muster_damage_parse_dice (plain, NULL);

  disagrees =
      dice && average >= 0 && fabs (MAX (muster_dice_get_mean (dice), 1) - MAX (average, 1)) >= 1;
  if (mended && disagrees)
    g_clear_pointer (&dice, muster_dice_unref);

  if (!dice)
    muster_draft_report (draft, _ ("The dice “%s” cannot be read."), text);
  else if (mended)
    muster_draft_report (draft, _ ("“%s” was read as %s."), text, plain);
  else if (disagrees)
    muster_draft_report (draft, _ ("The source gives %d as the average of %s. Check both."),
                         average, plain);
  return dice;
}

const char *
muster_prose_find_damage (const char *text)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&amount_pattern, text);

  return match ? text + muster_match_start (match, 0) : NULL;
}

static MusterDamage
read_amount (MusterDraft *draft, const GMatchInfo *match)
{
  gboolean averaged = muster_match_has (match, GROUP_DICE);
  g_autofree char *dice = g_match_info_fetch (match, averaged ? GROUP_DICE : GROUP_BARE);
  MusterDamage damage = { NULL, MUSTER_DAMAGE_UNTYPED };

  damage.dice =
      muster_prose_read_dice (draft, dice, averaged ? muster_match_int (match, GROUP_AVERAGE) : -1);
  if (muster_match_has (match, GROUP_TYPE))
    damage.type = muster_words_damage_type (g_match_info_get_string (match) +
                                            muster_match_start (match, GROUP_TYPE));
  return damage;
}

static void
append_part (GArray *parts, MusterDamage damage)
{
  if (damage.dice && parts->len < MUSTER_MAX_DAMAGE_PARTS) {
    muster_dice_ref (damage.dice);
    g_array_append_val (parts, damage);
  }
}

typedef enum {
  JOIN_FIRST,
  JOIN_ADDED,
  JOIN_AT_RANGE,
  JOIN_SKIPPED,
  JOIN_END
} Join;

/* Tells how an amount stands to those before it, from the words before and after it. */
static Join
classify (const char *before, const char *after)
{
  MUSTER_PATTERN (rider, "\\.(?: |$)|saving throw|\\bsave\\b|\\bthe target\\b.*\\btakes?\\b");
  MUSTER_PATTERN (added, "(?:\\bplus|\\band|\\+)(?: an)?(?: extra| additional)? ?$");
  MUSTER_PATTERN (alternative, "\\bor ?$");
  MUSTER_PATTERN (conditional, "^ ?\\(?(?:if|when|while|against|to|on a|at the|for each|per)\\b");
  MUSTER_PATTERN (at_range, "^[^.,]{0,30}(?:at range|thrown|ranged attack)");

  if (muster_pattern_test (&rider, before))
    return JOIN_END;
  if (muster_pattern_test (&added, before))
    return muster_pattern_test (&conditional, after) ? JOIN_SKIPPED : JOIN_ADDED;
  if (muster_pattern_test (&alternative, before) && muster_pattern_test (&at_range, after))
    return JOIN_AT_RANGE;
  return JOIN_SKIPPED;
}

void
muster_prose_read_damage (MusterDraft *draft, const char *text, GArray *damage, GArray *at_range)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (&amount_pattern, text);
  int last_end = 0;

  for (; match; muster_match_next (&match)) {
    g_autofree char *before = g_strndup (text + last_end, muster_match_start (match, 0) - last_end);
    int end = muster_match_end (match, 0);
    Join join = last_end == 0 ? JOIN_FIRST : classify (before, text + end);
    MusterDamage part;

    last_end = end;
    if (join == JOIN_END)
      break;
    if (join == JOIN_SKIPPED)
      continue;

    part = read_amount (draft, match);
    if (join != JOIN_AT_RANGE)
      append_part (damage, part);
    if (at_range && (join == JOIN_AT_RANGE || at_range->len > 0))
      append_part (at_range, part);
    g_clear_pointer (&part.dice, muster_dice_unref);
  }
}
