/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/formats/muster-markup.h"

#include "import/prose/muster-pattern.h"

#include <string.h>

#define MAX_TAG_DEPTH 4

typedef struct {
  MusterPattern pattern;
  const char *replacement;
} Rewrite;

static char *
rewrite (const char *text, Rewrite *rewrites, gsize n_rewrites)
{
  char *result = g_strdup (text);

  for (gsize i = 0; i < n_rewrites; i++) {
    g_autofree char *before = result;

    result = muster_pattern_replace (&rewrites[i].pattern, before, rewrites[i].replacement);
  }
  return result;
}

char *
muster_markup_strip_html (const char *text)
{
  static Rewrite rewrites[] = {
    { { "<!--(?:[^-]++|-(?!->))*+(?:-->|$)" }, "" },
    { { "<style\\b(?:[^<]++|<(?!/style>))*+(?:</style>|$)" }, "" },
    { { "</(?:p|div|h\\d|li|tr|section)>|<br ?/?>" }, "\n" },
    { { "</t[dh]>|&(?:nbsp|emsp|ensp|thinsp|#160);" }, " " },
    { { "</?[a-z][a-z0-9]*+(?:\\s[^<>]{0,500}+)?/?>" }, "" },
    { { "&(?:minus|ndash|mdash|#8722|#8211|#8212);" }, "-" },
    { { "&(?:rsquo|apos|#39|#x27|#8217);" }, "'" },
    { { "&frac(\\d)(\\d);" }, "\\1/\\2" },
    { { "&amp;" }, "&" },
  };

  return strpbrk (text, "<&") ? rewrite (text, rewrites, G_N_ELEMENTS (rewrites)) : g_strdup (text);
}

char *
muster_markup_strip_markdown (const char *text)
{
  static Rewrite rewrites[] = {
    { { "\r\n?" }, "\n" },
    { { "(?m)^(>[^\n]*+\n)(?=\n++[^>\\\\\n_<-])" }, "\\1#\n" },
    { { "(?m)^[ \t>]++" }, "" },
    { { "(?m)^(?:\\\\(?:page|column)\\w*|[-:| _]++|```\\w*)$" }, "" },
    { { "\\{\\{(?:footnote|pageNumber)[^{}]{0,200}+\\}\\}" }, "" },
    { { "\\{\\{(?:\"[^\"\n]{0,200}+\"|[^\\s\"{}])*+|\\}\\}" }, "" },
    { { "!\\[[^\\]\n]{0,200}+\\]\\([^)\n]{0,500}+\\)(?:\\{[^{}]{0,500}+\\})?" }, "" },
    { { "\\[([^\\]\n]{1,200}+)\\]\\([^)\n]{0,500}+\\)" }, "\\1" },
    { { "(?m)^(?:[-+]|•) (?!\\d)" }, "" },
    { { "(?m)^#++ *" }, "#" },
    { { "\\\\(?=[-+*_.()])" }, "" },
    { { "::|\\|" }, " " },
    { { "--(?=\\d)" }, "-" },
  };
  g_autofree char *plain = muster_markup_strip_html (text);

  return rewrite (plain, rewrites, G_N_ELEMENTS (rewrites));
}

/* "mw,rw" is a melee or ranged weapon attack. */
static void
append_attack_kind (GString *text, const char *codes)
{
  g_string_append_printf (text, "%s %s %s Attack:", strchr (codes, 'm') ? "Melee" : "",
                          strchr (codes, 'r') ? "Ranged" : "", strchr (codes, 's') ? "Spell" : "");
}

static void
append_tag (GString *text, const char *tag, const char *body)
{
  g_auto (GStrv) fields = g_strsplit (body, "|", 4);
  const char *value = fields[0] ? fields[0] : "";
  gboolean is_roll = g_str_equal (tag, "damage") || g_str_equal (tag, "dice");

  if (g_str_has_prefix (tag, "atk"))
    append_attack_kind (text, value);
  else if (g_str_equal (tag, "hit"))
    g_string_append_printf (text, g_ascii_isdigit (*value) ? "+%s" : "%s", value);
  else if (g_str_equal (tag, "h"))
    g_string_append (text, "Hit: ");
  else if (g_str_equal (tag, "dc"))
    g_string_append_printf (text, "DC %s", value);
  else if (g_str_equal (tag, "recharge"))
    g_string_append_printf (text, "(Recharge %s)", *value ? value : "6");
  else if (g_str_equal (tag, "actSave"))
    g_string_append_printf (text, "%s Saving Throw:", value);
  else if (!is_roll && g_strv_length (fields) >= 3 && *fields[2])
    g_string_append (text, fields[2]);
  else
    g_string_append (text, value);
}

static char *
strip_inner_tags (const char *text)
{
  MUSTER_PATTERN (tag, "\\{@(\\w++) ?([^{}]*+)\\}");
  GString *plain = g_string_new (NULL);
  int done = 0;

  for (GMatchInfo *match = muster_pattern_match (&tag, text); match; muster_match_next (&match)) {
    g_autofree char *name = g_match_info_fetch (match, 1);
    g_autofree char *body = g_match_info_fetch (match, 2);

    g_string_append_len (plain, text + done, muster_match_start (match, 0) - done);
    append_tag (plain, name, body);
    done = muster_match_end (match, 0);
  }
  return g_string_free (g_string_append (plain, text + done), FALSE);
}

char *
muster_markup_strip_5etools (const char *text)
{
  char *plain = g_strdup (text);

  for (guint depth = 0; depth < MAX_TAG_DEPTH && strstr (plain, "{@"); depth++) {
    g_autofree char *tagged = plain;

    plain = strip_inner_tags (tagged);
  }
  return plain;
}
