/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/muster-markdown.h"

#include <string.h>

typedef struct {
  GPtrArray *blocks;
  MusterBlock *open; /* the block that the next line may continue */
} Parser;

static void
block_free (MusterBlock *block)
{
  g_free (block->marker);
  g_string_free (block->text, TRUE);
  g_free (block);
}

static MusterBlock *
add_block (Parser *parser, MusterBlockKind kind, int level, const char *text)
{
  MusterBlock *block = g_new (MusterBlock, 1);

  *block = (MusterBlock){ .kind = kind, .level = level, .text = g_string_new (text) };
  g_ptr_array_add (parser->blocks, block);
  parser->open = block;
  return block;
}

static gboolean
is_in (const Parser *parser, MusterBlockKind kind)
{
  return parser->open != NULL && parser->open->kind == kind;
}

static void
add_row (Parser *parser, const char *line)
{
  g_auto (GStrv) cells = NULL;
  MusterBlock *row;

  if (strchr (line, '-') != NULL && line[strspn (line, "|-: ")] == '\0')
    return;

  cells = g_regex_split_simple ("(?<!\\\\)\\|", line, 0, 0);
  row = add_block (parser, MUSTER_BLOCK_ROW, is_in (parser, MUSTER_BLOCK_ROW), "");
  for (guint i = 1; cells[i] != NULL && cells[i + 1] != NULL; i++)
    g_string_append_printf (row->text, i > 1 ? "\n%s" : "%s", g_strstrip (cells[i]));
  g_string_replace (row->text, "\\|", "|", 0);
}

static gboolean
add_item (Parser *parser, const char *line, int indent)
{
  gsize digits = strspn (line, "0123456789");

  if (g_str_has_prefix (line, "- ") || g_str_has_prefix (line, "* "))
    add_block (parser, MUSTER_BLOCK_ITEM, indent / 2, line + 2)->marker = g_strdup ("•");
  else if (digits > 0 && g_str_has_prefix (line + digits, ". ") &&
           !is_in (parser, MUSTER_BLOCK_PARAGRAPH))
    add_block (parser, MUSTER_BLOCK_ITEM, indent / 2, line + digits + 2)->marker =
        g_strndup (line, digits + 1);
  else
    return FALSE;
  return TRUE;
}

static void
add_text (Parser *parser, const char *line)
{
  if (is_in (parser, MUSTER_BLOCK_PARAGRAPH) || is_in (parser, MUSTER_BLOCK_ITEM))
    g_string_append_printf (parser->open->text, " %s", line);
  else
    add_block (parser, MUSTER_BLOCK_PARAGRAPH, 0, line);
}

static void
parse_line (Parser *parser, const char *whole_line)
{
  int indent = (int) strspn (whole_line, " >");
  const char *line = whole_line + indent;
  int hashes = (int) strspn (line, "#");
  gboolean is_fence = g_str_has_prefix (line, "```");

  if (is_in (parser, MUSTER_BLOCK_CODE) && !is_fence)
    g_string_append_printf (parser->open->text, parser->open->text->len > 0 ? "\n%s" : "%s",
                            whole_line);
  else if (is_in (parser, MUSTER_BLOCK_CODE) || *line == '\0')
    parser->open = NULL;
  else if (is_fence)
    add_block (parser, MUSTER_BLOCK_CODE, 0, "");
  else if (hashes > 0 && line[hashes] == ' ')
    add_block (parser, MUSTER_BLOCK_HEADING, hashes, line + hashes + 1);
  else if (*line == '|')
    add_row (parser, line);
  else if (!add_item (parser, line, indent))
    add_text (parser, line);
}

GPtrArray *
muster_markdown_parse (const char *markdown)
{
  Parser parser = { .blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) block_free) };
  g_auto (GStrv) lines = g_strsplit (markdown, "\n", 0);

  for (guint i = 0; lines[i] != NULL; i++)
    parse_line (&parser, lines[i]);
  return parser.blocks;
}

/* Within a block. The groups of this pattern are those of the table below, in order. */

static const char span_pattern[] = "`([^`]+)`"
                                   "|\\*\\*(.+?)\\*\\*"
                                   "|\\*([^\\s*][^*]*)\\*"
                                   "|\\\\([*_\\[\\]#])"
                                   "|!\\[[^]]*\\]\\([^)]*\\)()"
                                   "|\\[([^]]+)\\]\\(([^)\\s]+)\\)";

enum {
  CODE = 1,
  BOLD,
  ITALIC,
  ESCAPED,
  PICTURE,
  LINK_TEXT,
  LINK_TARGET
};

static char *replace_spans (const GRegex *regex, const char *escaped);

static gboolean
on_span (const GMatchInfo *match, GString *markup, gpointer data)
{
  int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *last = g_match_info_fetch (match, group);
  g_autofree char *text = g_match_info_fetch (match, MIN (group, LINK_TEXT));
  g_autofree char *inner = replace_spans (g_match_info_get_regex (match), text);

  if (group == CODE)
    g_string_append_printf (markup, "<tt>%s</tt>", text);
  else if (group == BOLD)
    g_string_append_printf (markup, "<b>%s</b>", inner);
  else if (group == ITALIC)
    g_string_append_printf (markup, "<i>%s</i>", inner);
  else if (group == LINK_TARGET)
    g_string_append_printf (markup, "<a href=\"%s\">%s</a>", last, inner);
  else
    g_string_append (markup, text);
  return FALSE;
}

static char *
replace_spans (const GRegex *regex, const char *escaped)
{
  return g_regex_replace_eval (regex, escaped, -1, 0, 0, on_span, NULL, NULL);
}

char *
muster_markdown_to_markup (const char *text)
{
  static GRegex *regex;
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (span_pattern, 0, 0, NULL));
  return replace_spans (regex, escaped);
}
