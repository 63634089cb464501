/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>
#include <string.h>

#define PHYSICAL_DAMAGE \
  (1U << MUSTER_DAMAGE_BLUDGEONING | 1U << MUSTER_DAMAGE_PIERCING | 1U << MUSTER_DAMAGE_SLASHING)

/* Reads the whole number that @text starts with. One that a scanner has split or half turned into
 * letters ("1 8", "1O") is refused, as its start alone would be a wrong figure. */
static gboolean
read_number (const char *text, int min, int max, int *value)
{
  MUSTER_PATTERN (number, "^[ (:]*(\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.0+)?"
                          "(?![\\dd]|[.,]\\d|e[+-]\\d| \\d+(?![\\dd])|(?-i) ?[lIOSB]\\b)");
  int found = muster_pattern_find_int (&number, text, -1);

  if (found < min || found > max)
    return FALSE;
  *value = found;
  return TRUE;
}

/* As read_number(), but refuses a sum such as "11 + the level of the spell". */
static gboolean
read_total (const char *text, int min, int max, int *value)
{
  MUSTER_PATTERN (sum, "^\\d+ ?(?:\\+|plus\\b|times\\b)");

  return !muster_pattern_test (&sum, text) && read_number (text, min, max, value);
}

static gboolean
read_score (MusterDraft *draft, MusterAbility ability, const char *text)
{
  MUSTER_PATTERN (modifier, "^\\d+ ?\\(?([+-] ?\\d+)");
  int *score = &draft->stats->scores[ability];
  int expected;

  if (!read_number (text, 0, MUSTER_MAX_SCORE, score))
    return FALSE;
  *score = MAX (*score, 1); /* objects and vehicles are given 0 */
  expected = muster_score_modifier (*score);
  if (strpbrk (text, "+-") && muster_pattern_find_int (&modifier, text, expected) != expected)
    muster_draft_report (draft, _ ("%s is “%s”, where the score and its modifier disagree."),
                         muster_ability_label (ability), text);
  return TRUE;
}

#define SIZES "(?:" MUSTER_WORDS_SIZE "(?:-sized?)?(?:[ ,/]+(?:or |to )?(?:smaller |larger )?)?)"

static gboolean
read_size (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (sizes, "^" SIZES "+");
  MUSTER_PATTERN (size, MUSTER_WORDS_SIZE "(?!e?r\\b)");
  g_autoptr (GMatchInfo) lead = muster_pattern_match (&sizes, text);
  g_autoptr (GMatchInfo) match = NULL;

  if (!lead)
    return FALSE;
  stats->size = MUSTER_SIZE_TINY;
  for (match = muster_pattern_match (&size, text);
       match && muster_match_start (match, 0) < muster_match_end (lead, 0);
       muster_match_next (&match))
    stats->size = MAX (stats->size, muster_words_size (text + muster_match_start (match, 0)));
  return TRUE;
}

static gboolean
read_type (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (type, "^" SIZES "*+(swarm|[^(,;\\d]*)");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&type, text);
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_free (stats->type);
  stats->type = g_utf8_strdown (g_strstrip (name), -1);
  return TRUE;
}

static gboolean
read_gear (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (shield,
                  "(?<!without |without a |no |of |spell )\\bshields?\\b(?! spell| of faith)");

  stats->shield |= muster_pattern_test (&shield, text);
  return TRUE;
}

/* "13 (natural armor), 15 with shield" is 15; "12 (15 with mage armor)" is 12. */
static gboolean
read_ac (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (with_shield, "(\\d+) with (?:a |its )?shield(?! spell| of faith)");
  int shielded;

  if (!read_total (text, 0, MUSTER_MAX_AC, &stats->ac))
    return FALSE;
  read_gear (stats, text);
  shielded = stats->shield ? muster_pattern_find_int (&with_shield, text, 0) : 0;
  if (shielded > stats->ac + 3)
    stats->shield = FALSE; /* the spell, which adds 5 */
  else if (shielded > 0)
    stats->ac = shielded;
  return TRUE;
}

/* @average: the hit points printed beside the dice, or -1 */
static gboolean
read_hit_dice (MusterDraft *draft, const char *text, int average)
{
  MUSTER_PATTERN (formula, "(?<![a-z])[\\dlIO][\\dlIO ]{0,6}d ?[\\dlI][\\dlIO ]{0,6}"
                           "(?:[+-] ?[\\dlIO][\\dlIOd ]{0,8}){0,6}(?![a-z])");
  MUSTER_PATTERN (count, "(\\d+)d");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&formula, text);
  g_autofree char *written = match ? g_match_info_fetch (match, 0) : NULL;
  g_autoptr (MusterDice) dice = NULL;
  g_autoptr (GMatchInfo) term = NULL;
  int total = 0;

  if (!written)
    return average < 0 && read_number (text, 1, MUSTER_MAX_HIT_DICE, &draft->stats->hit_dice);
  if (!(dice = muster_prose_read_dice (draft, g_strchomp (written), average)))
    return FALSE;

  for (term = muster_pattern_match (&count, muster_dice_get_text (dice)); term;
       muster_match_next (&term))
    total += muster_match_int (term, 1);
  if (total < 1 || total > MUSTER_MAX_HIT_DICE)
    return FALSE;
  draft->stats->hit_dice = total;
  return TRUE;
}

static gboolean
read_hit_points (MusterDraft *draft, const char *text)
{
  gboolean found = read_total (text, 1, MUSTER_MAX_HIT_POINTS, &draft->stats->hit_points);

  if (strpbrk (text, "dD") && read_hit_dice (draft, text, found ? draft->stats->hit_points : -1))
    draft->parts_read |= 1U << MUSTER_PART_HIT_DICE;
  return found;
}

static gboolean
read_speed (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (doubtful, "\\d ?m\\b|\\d \\d|(?-i)\\d[lIO]|\\b[lI]\\d");
  MUSTER_PATTERN (mode, "(?:(walk|land|speed)|(fly)|(swim|climb|burrow))?[a-z]{0,4}[ :]*"
                        "(\\d+)");
  g_autofree char *plain = muster_words_strip_asides (text);
  g_autoptr (GMatchInfo) match = muster_pattern_match (&mode, plain);
  int walk = -1;
  int fly = -1;

  if (!match || muster_pattern_test (&doubtful, plain))
    return FALSE;
  for (; match; muster_match_next (&match)) {
    int *speed = muster_match_has (match, 2) ? &fly : &walk;

    if (!muster_match_has (match, 3) && *speed < 0)
      *speed = muster_match_int (match, 4);
  }
  if (MAX (walk, fly) > MUSTER_MAX_FEET)
    return FALSE;
  stats->speed = MAX (walk, 0);
  stats->fly = MAX (fly, 0);
  return TRUE;
}

static gboolean
read_cr (MusterStats *stats, const char *text)
{
  MUSTER_PATTERN (rating, "^(?:cr ?)?([^ (/;]+(?: ?/ ?\\d+)?)(?! \\d(?![\\d,]* ?xp))");
  MUSTER_PATTERN (space, " |[.,]$");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&rating, text);
  g_autofree char *written = match ? g_match_info_fetch (match, 1) : NULL;
  g_autofree char *plain = NULL;

  if (!written || g_ascii_isalnum (text[muster_match_end (match, 1)]) ||
      !g_utf8_validate (written, -1, NULL))
    return FALSE;
  plain = muster_pattern_replace (&space, written, "");
  return muster_challenge_parse (g_strdelimit (plain, ",", '.'), &stats->cr, NULL);
}

static gboolean
read_saves (MusterDraft *draft, const char *text)
{
  MUSTER_PATTERN (save, "\\b(" MUSTER_WORDS_ABILITY ")[ :.]*([+-]? ?\\d+)");

  for (GMatchInfo *match = muster_pattern_match (&save, text); match; muster_match_next (&match))
    muster_draft_set_save (draft, muster_words_ability (text + muster_match_start (match, 1)),
                           muster_match_int (match, 2));
  return TRUE;
}

static guint32
find_damage_types (const char *text)
{
  MUSTER_PATTERN (type, "\\b" MUSTER_WORDS_DAMAGE "\\b");
  guint32 types = 0;

  for (GMatchInfo *match = muster_pattern_match (&type, text); match; muster_match_next (&match))
    types |= 1U << muster_words_damage_type (text + muster_match_start (match, 0));
  return types;
}

static gboolean
read_damage_set (MusterDraft *draft, MusterDamageSet *set, const char *text)
{
  MUSTER_PATTERN (nonmagical, "non-? ?magic|n[o']t magic|mundane");
  MUSTER_PATTERN (conditional, "\\b(?:from|while|when|wielded|except|in)\\b");
  g_auto (GStrv) clauses = g_strsplit (text, ";", -1);

  for (guint i = 0; clauses[i]; i++) {
    guint32 types = find_damage_types (clauses[i]);

    if (muster_pattern_test (&nonmagical, clauses[i])) {
      set->nonmagical |= types & PHYSICAL_DAMAGE;
      set->always |= types & ~PHYSICAL_DAMAGE;
    } else if (types && muster_pattern_test (&conditional, clauses[i])) {
      muster_draft_report (draft, _ ("“%s” was left out: Muster cannot tell when it applies."),
                           g_strstrip (clauses[i]));
    } else {
      set->always |= types;
    }
  }
  set->nonmagical &= ~set->always;
  return TRUE;
}

static gboolean
read_part (MusterDraft *draft, MusterPart part, const char *text)
{
  MusterStats *stats = draft->stats;

  switch (part) {
  case MUSTER_PART_SIZE:
    return read_size (stats, text);
  case MUSTER_PART_TYPE:
    return read_type (stats, text);
  case MUSTER_PART_AC:
    return read_ac (stats, text);
  case MUSTER_PART_GEAR:
    return read_gear (stats, text);
  case MUSTER_PART_HIT_POINTS:
    return read_hit_points (draft, text);
  case MUSTER_PART_HIT_DICE:
    return read_hit_dice (draft, text, -1);
  case MUSTER_PART_SPEED:
    return read_speed (stats, text);
  case MUSTER_PART_CR:
    return read_cr (stats, text);
  case MUSTER_PART_SAVES:
    return read_saves (draft, text);
  case MUSTER_PART_RESISTANCES:
    return read_damage_set (draft, &stats->resistances, text);
  case MUSTER_PART_IMMUNITIES:
    return read_damage_set (draft, &stats->immunities, text);
  case MUSTER_PART_VULNERABILITIES:
    return read_damage_set (draft, &stats->vulnerabilities, text);
  default:
    return read_score (draft, (MusterAbility) part, text);
  }
}

gboolean
muster_prose_read_part (MusterDraft *draft, MusterPart part, const char *text)
{
  g_autofree char *field = NULL;

  if (read_part (draft, part, text))
    return TRUE;

  field = muster_fields_format (muster_part_get_field (part));
  /* Translators: the second %s is the name of a figure, such as "hit dice". */
  muster_draft_report (draft, _ ("“%s” cannot be read as its %s."), text, field);
  return FALSE;
}

MusterFields
muster_part_get_field (MusterPart part)
{
  static const MusterFields fields[MUSTER_N_PARTS] = {
    [MUSTER_PART_SIZE] = MUSTER_FIELD_SIZE,
    [MUSTER_PART_AC] = MUSTER_FIELD_AC,
    [MUSTER_PART_HIT_POINTS] = MUSTER_FIELD_HIT_POINTS,
    [MUSTER_PART_HIT_DICE] = MUSTER_FIELD_HIT_DICE,
    [MUSTER_PART_SPEED] = MUSTER_FIELD_SPEED,
    [MUSTER_PART_CR] = MUSTER_FIELD_CR,
  };

  return part <= MUSTER_PART_CHA ? MUSTER_FIELD_SCORES : fields[part];
}
