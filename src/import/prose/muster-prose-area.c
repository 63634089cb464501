/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define FEET "(\\d+)[- ]?(?:foot|feet|ft ?\\.?)[- ]{0,2}"
#define TOUCH 5 /* feet */

int
muster_prose_read_recharge (const char *title)
{
  MUSTER_PATTERN (on_roll, "recharges?:? ?(?:on (?:a )?)?([1-6])6?\\b");
  MUSTER_PATTERN (limited, "recharges? after|\\d ?/ ?(?:day|short|long|rest)");

  if (!strchr (title, '('))
    return MUSTER_RECHARGE_AT_WILL;
  if (muster_pattern_test (&limited, title))
    return MUSTER_RECHARGE_NEVER;
  return muster_pattern_find_int (&on_roll, title, MUSTER_RECHARGE_AT_WILL);
}

static int
find_feet (MusterPattern *pattern, const char *text, int fallback)
{
  int feet = muster_pattern_find_int (pattern, text, fallback);

  return MIN (feet, MUSTER_MAX_FEET);
}

static void
read_shape (MusterAreaAction *action, const char *text)
{
  MUSTER_PATTERN (cone, FEET "cone");
  MUSTER_PATTERN (line, "(?|" FEET "line|" FEET "long\\b)");
  MUSTER_PATTERN (wide, FEET "wide");
  MUSTER_PATTERN (cube, FEET "(?:cube|square)");
  MUSTER_PATTERN (radius, "(?|" FEET "(?:radius|emanation|sphere)"
                          "|(?:each|all|every|any) [^.]{0,60}?within " FEET "of)");
  MUSTER_PATTERN (distance, "within " FEET);
  MUSTER_PATTERN (single, "\\b(?:an?|one) (?:target|creature)\\b[^.]{0,40}within");
  int size;

  if ((size = find_feet (&cone, text, 0)) > 0)
    action->area = size * size / 2;
  else if ((size = find_feet (&line, text, 0)) > 0)
    action->area = size * find_feet (&wide, text, TOUCH);
  else if ((size = find_feet (&cube, text, 0)) > 0)
    action->area = size * size;
  else if (!muster_pattern_test (&single, text) && (size = find_feet (&radius, text, 0)) > 0)
    action->area = (int) (G_PI * size * size);

  action->range = MAX (find_feet (&distance, text, TOUCH), size);
}

/* An area action has one roll, so several parts are summed under the type of the first. */
static gboolean
read_damage (MusterDraft *draft, MusterAreaAction *action, const char *text)
{
  g_autoptr (MusterAttack) parts = muster_attack_new (action->name);
  g_autoptr (GString) sum = g_string_new (NULL);

  muster_prose_read_damage (draft, text, parts->damage, NULL);
  if (parts->damage->len == 0)
    return FALSE;

  for (guint i = 0; i < parts->damage->len; i++)
    muster_text_join (sum, "+",
                      muster_dice_get_text (g_array_index (parts->damage, MusterDamage, i).dice));
  g_clear_pointer (&action->damage.dice, muster_dice_unref);
  action->damage.dice = muster_prose_read_dice (draft, sum->str, -1);
  action->damage.type = g_array_index (parts->damage, MusterDamage, 0).type;
  return action->damage.dice != NULL;
}

static gboolean
read_save (MusterAreaAction *action, const char *text, const char **rest)
{
  MUSTER_PATTERN (old_style, "DC ?(\\d+) ?(" MUSTER_WORDS_ABILITY ")(?: or \\w+)? sav");
  MUSTER_PATTERN (new_style,
                  "\\b(" MUSTER_WORDS_ABILITY ") sav[a-z ]{1,12}[:( ]+DC ?(\\d+)\\b(?! \\d)");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&old_style, text);
  int dc_group = match ? 1 : 2;

  if (!match && !(match = muster_pattern_match (&new_style, text)))
    return FALSE;
  action->dc = muster_match_int (match, dc_group);
  action->save = muster_words_ability (text + muster_match_start (match, 3 - dc_group));
  *rest = text + muster_match_end (match, 0);
  return TRUE;
}

/* Whether the damage at @amount falls at once, on anyone in reach. Swallowing does not. */
static gboolean
is_direct (const char *text, const char *amount)
{
  MUSTER_PATTERN (needs_hold, "(?<!no creature )grappl|swallow|charmed by|has 0 hit"
                              "|at the (?:start|end) of each");
  MUSTER_PATTERN (lingers, "^[^.,]{0,40}damage (?:at the (?:start|end) of|for every)");
  g_autofree char *before = g_strndup (text, amount - text);

  return !muster_pattern_test (&needs_hold, before) && !muster_pattern_test (&lingers, amount);
}

static void
read_effect (MusterDraft *draft, const char *name, const char *text, int recharge)
{
  MUSTER_PATTERN (half, "half (?:as much|damage|the (?:\\w+ )?damage)|takes? half|\\bor half");
  MUSTER_PATTERN (save, "saving throw");
  g_autoptr (MusterAreaAction) action = muster_area_action_new (*name ? name : _ ("Area action"));
  const char *rest = NULL;
  const char *amount;

  if (!read_save (action, text, &rest)) {
    if (strstr (text, "DC") && muster_pattern_test (&save, text) && muster_prose_find_damage (text))
      muster_draft_report (draft, _ ("“%s” was left out: its saving throw cannot be read."), name);
    return;
  }
  if (!(amount = muster_prose_find_damage (rest)) && !(amount = muster_prose_find_damage (text)))
    return;
  if (!is_direct (text, amount) || !read_damage (draft, action, amount))
    return;

  action->half = muster_pattern_test (&half, text);
  action->recharge = recharge;
  read_shape (action, text);
  if (draft->stats->area_actions->len == MUSTER_MAX_ATTACKS)
    muster_draft_report (draft, _ ("“%s” was left out: the limit for a creature is %d."), name,
                         MUSTER_MAX_ATTACKS);
  else
    g_ptr_array_add (draft->stats->area_actions, g_steal_pointer (&action));
}

/* "Breath Weapons (Recharge 5-6)" may be an entry of its own, followed by one for each breath. */
static int
inherit_recharge (MusterDraft *draft, const char *title)
{
  int recharge = muster_prose_read_recharge (title);
  const char *last_word = strrchr (title, ' ');

  if (recharge != MUSTER_RECHARGE_AT_WILL) {
    g_free (draft->limited_title);
    draft->limited_title = g_strdup (title);
  } else if (last_word && draft->limited_title &&
             g_str_has_prefix (draft->limited_title, last_word + 1)) {
    return muster_prose_read_recharge (draft->limited_title);
  }
  return recharge;
}

void
muster_prose_read_area_actions (MusterDraft *draft, const char *title, const char *text)
{
  MUSTER_PATTERN (option, "(?-i)(?<=[.:]) ?((?:[A-Z][a-z]+ ){1,2}[A-Z][a-z]+)\\. ?(?=[A-Z])");
  int recharge = inherit_recharge (draft, title);
  g_autofree char *name = NULL;
  g_auto (GStrv) pieces = NULL;

  if (!strstr (text, "DC"))
    return;

  /* The opening, then the name and text of each option: "Fire Breath. The dragon exhales..." */
  pieces = muster_pattern_split (&option, text);
  name = muster_words_strip_asides (title);
  if (!pieces[0])
    return;
  read_effect (draft, name, pieces[0], recharge);
  for (guint i = 1; pieces[i] && pieces[i + 1]; i += 2) {
    g_autofree char *whole = g_strconcat (pieces[i + 1], " ", pieces[0], NULL);

    read_effect (draft, pieces[i], strstr (pieces[0], "DC") ? pieces[i + 1] : whole, recharge);
  }
}
