/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the stat blocks in pasted text, or in a whole document of Markdown. */

#include "import/formats/muster-stat-block.h"

#include "base/muster-text.h"
#include "import/formats/muster-markup.h"
#include "import/prose/muster-pattern.h"
#include "import/prose/muster-words.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_BYTES 500
#define MAX_FIGURE_LINES 80 /* enough for scores, modifiers and saves one a line */

#define TYPES \
  "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|" \
  "monstrosity|ooze|plant|swarm|undead)"

/* "Bone Colossus CR 9", "Archer (CR 1/2)" */
#define RATING_IN_NAME \
  "(?<=.)(?: -|,)? [(\\[]?(?:CR|challenge):? ?(\\d[\\d/]*|½|¼|⅛)(?: [(\\d][^)]*XP\\)?)?[)\\]]?$"

typedef struct {
  char **lines;
  guint n_lines;
} Text;

typedef struct {
  guint start;   /* the name, unless this is @figures */
  guint figures; /* the line with the size, if there is one */
} Block;

/* Returns: (transfer full): the lines that a reader would see, less blank ones and page footers */
static GStrv
split_lines (const char *text)
{
  MUSTER_PATTERN (footer, "(?m)^.{0,12}(?:System Reference Document|Not for resale).{0,160}$"
                          "|^(?:legacy|learn more|(?:legacy )?this doesn't reflect the latest.*)$"
                          "|^(?:page \\d+(?: of \\d+)?|-+ ?\\d+ ?-+)$");
  MUSTER_PATTERN (run_on, "(?m)^([^\\n.]{1,60}?) (?<! or )((?-i:[A-Z])(?<=(?=" MUSTER_WORDS_SIZE
                          ").)\\w+ (?:or \\w+ )?" TYPES "[^\\n.]{0,80}?) "
                          "(?=(?:armou?r class|AC) ?\\d)");
  g_autofree char *plain = muster_markup_strip_markdown (text);
  g_autofree char *tidy = muster_words_tidy (plain);
  g_autofree char *bare = muster_pattern_replace (&footer, tidy, "");
  g_autofree char *named = muster_pattern_replace (&run_on, bare, "\\1\n\\2\n");
  g_autofree char *broken = muster_stat_block_break_lines (named);
  g_autofree char *closed_up = muster_words_tidy (broken);

  return g_strsplit (closed_up, "\n", -1);
}

static gboolean
has_nearby (const Text *text, guint line, guint n_lines, MusterPattern *pattern)
{
  for (guint i = line; i < MIN (text->n_lines, line + n_lines); i++)
    if (muster_pattern_test (pattern, text->lines[i]))
      return TRUE;
  return FALSE;
}

static gboolean
starts_with_size (const char *line)
{
  MUSTER_PATTERN (size, "^#?" MUSTER_WORDS_SIZE "(?:\\b|(?=" TYPES "))(?![^(]{0,60}\\. )");

  return muster_pattern_test (&size, line);
}

static gboolean
is_size_line (const Text *text, guint line)
{
  MUSTER_PATTERN (figure,
                  "(?:^|[a-z] )(?:(?:armou?r ?class|hit ?points|AC|HP)[ :]*(?:\\d|$)|STR\\b)");

  /* A name can start with a size too: "Huge Giant Crab". */
  return starts_with_size (text->lines[line]) &&
         !(line + 1 < text->n_lines && starts_with_size (text->lines[line + 1])) &&
         has_nearby (text, line, 4, &figure);
}

static gboolean
is_ac_line (const Text *text, guint line)
{
  MUSTER_PATTERN (ac, "^(?:armou?r ?class[ :]*(?:\\d|$)|AC[ :]*\\d+(?!\\d|;|, (?-i)hp))");
  MUSTER_PATTERN (hit_points, "(?:^|\\b(?-i:(?=H)))(?:hit ?points|HP)[ :]*(?:\\d|$)");

  return muster_pattern_test (&ac, text->lines[line]) &&
         has_nearby (text, line - MIN (line, 2), 6, &hit_points);
}

static Block
find_start (const Text *text, guint figures, guint earliest)
{
  MUSTER_PATTERN (rating, "^(?:CR|challenge)[ :]*\\d");

  /* Some layouts put the rating between the name and the size. */
  if (figures > earliest && muster_pattern_test (&rating, text->lines[figures - 1]) &&
      starts_with_size (text->lines[figures]))
    figures--;
  else
    while (figures > earliest && muster_stat_block_is_figure (text->lines[figures - 1]) &&
           !starts_with_size (text->lines[figures]))
      figures--;
  if (figures > earliest && strlen (text->lines[figures - 1]) <= MAX_NAME_BYTES)
    return (Block){ figures - 1, figures };
  return (Block){ figures, figures };
}

/* A block starts at its size. One without is known by an AC that no earlier block is waiting for.
 */
static GArray *
find_blocks (const Text *text)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  gboolean awaits_ac = FALSE;
  guint earliest = 0;

  for (guint line = 0; line < text->n_lines && blocks->len <= MUSTER_MAX_IMPORTED; line++) {
    gboolean is_size = is_size_line (text, line);

    if (!is_size && !is_ac_line (text, line))
      continue;
    if (is_size || !awaits_ac) {
      Block block = find_start (text, line, earliest);

      g_array_append_val (blocks, block);
    }
    awaits_ac = is_size;
    earliest = line + 1;
  }
  return blocks;
}

/* Books set names in capitals, and small capitals come out of a PDF as "A SH H OUND".
 *
 * Returns: (transfer full): the name as a GM would write it */
static char *
dup_name (const char *line)
{
  MUSTER_PATTERN (extras, "^#|" RATING_IN_NAME "|(?<=.) legacy(?: this doesn't .*)?$");
  MUSTER_PATTERN (capitals, "(?-i)^[A-Z ,'()-]*[A-Z]{2}[A-Z ,'()-]*$");
  MUSTER_PATTERN (small_capitals, "^(?:[A-Z] [A-Z'-]{2,}(?:,? (?:OF |THE )*|$))+$");
  MUSTER_PATTERN (initial, "\\b([A-Z]) ");
  MUSTER_PATTERN (tail, "(?<=[A-Z])([A-Z']+)|(?<= )(OF|THE|AND)(?= )");
  g_autofree char *name = muster_pattern_replace (&extras, line, "");
  g_autofree char *joined = NULL;

  if (!muster_pattern_test (&capitals, name))
    return g_steal_pointer (&name);
  if (muster_pattern_test (&small_capitals, name))
    joined = muster_pattern_replace (&initial, name, "\\1");
  return muster_pattern_replace (&tail, joined ? joined : name, "\\L\\0\\E");
}

static void
read_rating_in_name (MusterDraft *draft, const char *title)
{
  MUSTER_PATTERN (rating, RATING_IN_NAME);
  g_autoptr (GMatchInfo) match = muster_pattern_match (&rating, title);
  g_autofree char *text = match ? g_match_info_fetch (match, 1) : NULL;

  muster_draft_read (draft, MUSTER_PART_CR, text);
}

static void
read_block (MusterImport *import, char **lines, Block block, guint end)
{
  const char *title = block.start < block.figures ? lines[block.start] : "";
  g_autofree char *name = dup_name (title);
  MusterDraft *draft = muster_draft_new (import, name);
  g_autoptr (GString) figures = g_string_new (NULL);
  guint line = block.figures;

  for (guint i = line; i < MIN (line + 2, end); i++) {
    if (starts_with_size (lines[i])) {
      muster_draft_read (draft, MUSTER_PART_SIZE, lines[i] + (*lines[i] == '#'));
      muster_draft_read (draft, MUSTER_PART_TYPE, lines[i] + (*lines[i] == '#'));
    }
  }
  do
    muster_text_join (figures, " ", lines[line++]);
  while (line < MIN (end, block.figures + MAX_FIGURE_LINES) &&
         !muster_stat_block_is_entry (lines[line]));

  muster_stat_block_read_figures (draft, figures->str);
  read_rating_in_name (draft, title);
  muster_stat_block_read_entries (draft, lines + line, end - line);
  muster_draft_finish (draft);
}

void
muster_format_read_stat_blocks (MusterImport *import, const char *text, gsize length,
                                GError **error)
{
  g_autofree char *whole = g_strndup (text, length);
  g_auto (GStrv) lines = split_lines (whole);
  Text document = { lines, g_strv_length (lines) };
  g_autoptr (GArray) blocks = find_blocks (&document);

  if (!muster_format_check_count (blocks->len, error))
    return;
  for (guint i = 0; i < blocks->len; i++) {
    guint end = i + 1 < blocks->len ? g_array_index (blocks, Block, i + 1).start : document.n_lines;

    import->format = _ ("Stat block");
    read_block (import, lines, g_array_index (blocks, Block, i), end);
  }
}

void
muster_format_read_entries (MusterDraft *draft, const char *text)
{
  g_auto (GStrv) lines = *text ? split_lines (text) : NULL;

  if (lines)
    muster_stat_block_read_entries (draft, lines, g_strv_length (lines));
}
