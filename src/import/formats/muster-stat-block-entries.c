/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-stat-block.h"

#include "base/muster-text.h"
#include "import/prose/muster-pattern.h"
#include "import/prose/muster-prose.h"

#include <string.h>

#define ASIDE "(?: ?\\([^()]{1,70}\\))?"
#define ATTACK_OPENING "(?i:(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack)"
#define WORD "[A-Z\\xC3][\\w'\\x80-\\xFF/-]*+"
#define TITLE WORD "(?:,? (?:" WORD "|of|the|and|or|in|to|with|from|an?|\\+\\d)){0,6}" ASIDE

typedef enum {
  SECTION_UNTITLED, /* traits, and actions too if a block has no headings */
  SECTION_ACTIONS,
  SECTION_EXTRA, /* bonus actions and the like, which tell only whether it casts spells */
  SECTION_OTHER,
  SECTION_NONE,
} Section;

typedef struct {
  MusterDraft *draft;
  Section section;
  char *name;
  GString *text;
} Reader;

static Section
get_heading (const char *line)
{
  MUSTER_PATTERN (heading, "^#?(?:(?:special )?(traits|features|abilities)|(a ?ctions?|attacks)"
                           "|(bonus actions?|reactions?)"
                           "|(?:legendary|mythic|lair|villain) actions?|regional effects"
                           "|description)" ASIDE ":?$");
  g_autoptr (GMatchInfo) match = muster_pattern_match (&heading, line);

  if (!match)
    return *line == '#' ? SECTION_OTHER : SECTION_NONE;
  for (Section section = SECTION_UNTITLED; section < SECTION_OTHER; section++)
    if (muster_match_has (match, (int) section + 1))
      return section;
  return SECTION_OTHER;
}

/* Matches a title at the start of @line. A wrapped line can look like one, so unless a sentence has
 * just ended, what follows has to be the way that an action opens. */
static GMatchInfo *
match_title (const char *line, gboolean after_sentence)
{
  MUSTER_PATTERN (certain, "(?-i)^(?!" ATTACK_OPENING ")(?|([^.:()]{1,50}?" ASIDE ") ?[.:-] ?"
                           "(?=" ATTACK_OPENING "|[+-]\\d+ to hit|\\w+ Saving Throw:)"
                           "|((?i:multi-?attack)" ASIDE ") ?[.:]? ?"
                           "|([^.:()]{1,50}\\((?i:recharge)[^()]*\\))[.:]? ?"
                           "|((?:Innate )?Spellcasting" ASIDE ")[.:] ?)");
  MUSTER_PATTERN (likely, "(?-i)^(?!(?:Hit|Miss|Failure|Success|Trigger|Response|Melee|Ranged)\\b"
                          "[^.]*:|\\w+ Saving Throw|\\w+ Failure)(" TITLE ") ?[.:] ?");
  GMatchInfo *match = muster_pattern_match (&certain, line);

  /* The end of a wrapped sentence is no title, whatever comes after it. */
  if (match && (g_ascii_islower (*line) && !after_sentence))
    g_clear_pointer (&match, g_match_info_unref);
  return match || !after_sentence ? match : muster_pattern_match (&likely, line);
}

gboolean
muster_stat_block_is_entry (const char *line)
{
  g_autoptr (GMatchInfo) title = NULL;

  if (muster_stat_block_is_figure (line))
    return FALSE;
  title = match_title (line, TRUE);
  return get_heading (line) != SECTION_NONE || (title && line[muster_match_end (title, 0)]);
}

static gboolean
looks_like_action (const char *name, const char *text)
{
  MUSTER_PATTERN (action, "^(?:" ATTACK_OPENING "|[+-]\\d+ to hit|multi-?attack)");

  return muster_pattern_test (&action, text) || muster_pattern_test (&action, name) ||
         strstr (name, "(Recharge ");
}

static void
end_entry (Reader *self)
{
  g_autofree char *name = g_steal_pointer (&self->name);

  if (name && (self->section == SECTION_ACTIONS ||
               (self->section == SECTION_UNTITLED && looks_like_action (name, self->text->str))))
    muster_draft_read_action (self->draft, name, self->text->str);
  else if (name && self->section != SECTION_OTHER)
    muster_draft_read_trait (self->draft, name, self->text->str);
  g_string_truncate (self->text, 0);
}

static void
append_line (GString *text, const char *line)
{
  gboolean is_hyphenated = text->len > 1 && text->str[text->len - 1] == '-' &&
                           g_ascii_islower (text->str[text->len - 2]) && g_ascii_islower (*line);

  if (is_hyphenated)
    g_string_truncate (text, text->len - 1);
  muster_text_join (text, is_hyphenated ? "" : " ", line);
}

static void
read_line (Reader *self, const char *line)
{
  Section heading = get_heading (line);
  gboolean after_sentence = self->text->len == 0
                                ? !self->name
                                : strchr (".!?", self->text->str[self->text->len - 1]) != NULL;
  g_autoptr (GMatchInfo) title = NULL;

  if (heading != SECTION_NONE && (after_sentence || !g_ascii_islower (*line))) {
    end_entry (self);
    self->section = heading;
    return;
  }
  if ((title = match_title (line, after_sentence))) {
    end_entry (self);
    self->name = g_match_info_fetch (title, 1);
    line += muster_match_end (title, 0);
  }
  if (self->name)
    append_line (self->text, line);
}

void
muster_stat_block_read_entries (MusterDraft *draft, char **lines, guint n_lines)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Reader self = { draft, SECTION_UNTITLED, NULL, text };

  for (guint i = 0; i < n_lines; i++)
    read_line (&self, lines[i]);
  end_entry (&self);
}

char *
muster_stat_block_break_lines (const char *text)
{
  MUSTER_PATTERN (
      wrap,
      "(?<=melee|ranged|melee or|weapon|spell)\n(?=(?:or|ranged|weapon|spell|attack)\\b[a-z ]*:)"
      "|(?<=attack)\n(?=roll:)|\n(?=[^(\n]{0,30}\\)|\\((?:recharge|costs|\\d/day))");
  MUSTER_PATTERN (heading, "(?-i)(?<=[a-z.)\\d-])(?<!Bonus|Legendary|Lair|Mythic)[ \n]((?:Bonus "
                           "|Legendary )?Actions|ACTIONS|Traits"
                           "|Reactions|REACTIONS) (?=" TITLE " ?\\.|The |Legendary)");
  MUSTER_PATTERN (entry,
                  "(?-i)(?<=[.)])(?<!ft\\.) ?(?=" TITLE " ?(?:\\. ?[A-Z]|: ?" ATTACK_OPENING "))");
  g_autofree char *joined = muster_pattern_replace (&wrap, text, " ");
  g_autofree char *headed = muster_pattern_replace (&heading, joined, "\n\\1\n");

  return muster_pattern_replace (&entry, headed, "\n");
}
