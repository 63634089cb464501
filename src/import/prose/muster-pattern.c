/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-pattern.h"

#define HUGE_NUMBER 99999999

static GRegex *
get_regex (MusterPattern *self)
{
  if (g_once_init_enter (&self->regex)) {
    g_autoptr (GError) error = NULL;
    GRegex *regex = g_regex_new (self->source, G_REGEX_CASELESS | G_REGEX_RAW, 0, &error);

    g_assert_no_error (error);
    g_once_init_leave (&self->regex, regex);
  }
  return self->regex;
}

GMatchInfo *
muster_pattern_match (MusterPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (get_regex (self), text, 0, &match) ? g_steal_pointer (&match) : NULL;
}

gboolean
muster_pattern_test (MusterPattern *self, const char *text)
{
  return g_regex_match (get_regex (self), text, 0, NULL);
}

int
muster_pattern_find_int (MusterPattern *self, const char *text, int fallback)
{
  g_autoptr (GMatchInfo) match = muster_pattern_match (self, text);

  return match ? muster_match_int (match, 1) : fallback;
}

char *
muster_pattern_replace (MusterPattern *self, const char *text, const char *replacement)
{
  char *replaced = g_regex_replace (get_regex (self), text, -1, 0, replacement, 0, NULL);

  /* PCRE gives up on text that takes too much backtracking. */
  return replaced ? replaced : g_strdup (text);
}

GStrv
muster_pattern_split (MusterPattern *self, const char *text)
{
  GStrv pieces = g_regex_split (get_regex (self), text, 0);

  return pieces ? pieces : g_new0 (char *, 1);
}

void
muster_match_next (GMatchInfo **match)
{
  if (!g_match_info_next (*match, NULL))
    g_clear_pointer (match, g_match_info_unref);
}

gboolean
muster_match_has (const GMatchInfo *match, int group)
{
  return muster_match_start (match, group) >= 0;
}

int
muster_match_start (const GMatchInfo *match, int group)
{
  int start = -1;

  g_match_info_fetch_pos (match, group, &start, NULL);
  return start;
}

int
muster_match_end (const GMatchInfo *match, int group)
{
  int end = -1;

  g_match_info_fetch_pos (match, group, NULL, &end);
  return end;
}

int
muster_match_int (const GMatchInfo *match, int group)
{
  const char *text = g_match_info_get_string (match);
  int end = muster_match_end (match, group);
  int sign = 1;
  int value = 0;

  for (int i = muster_match_start (match, group); i < end; i++) {
    if (text[i] == '-')
      sign = -1;
    else if (g_ascii_isdigit (text[i]))
      value = MIN (value * 10 + g_ascii_digit_value (text[i]), HUGE_NUMBER);
  }
  return sign * value;
}
