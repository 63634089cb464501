/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-name-match.h"

#define MAX_COMPARED 48

static MusterMatch
match_word (const char *key, const char *word)
{
  MusterMatch match = MUSTER_MATCH_NONE;

  for (const char *at = strstr (key, word); at != NULL; at = strstr (at + 1, word)) {
    if (at == key || strchr (" -(/", at[-1]) != NULL)
      return MUSTER_MATCH_WORDS;
    match = MUSTER_MATCH_INSIDE;
  }
  return match;
}

MusterMatch
muster_name_match (const char *key, const char *query, GStrv words)
{
  MusterMatch worst = MUSTER_MATCH_WORDS;

  if (g_str_has_prefix (key, query))
    return g_str_equal (key, query) ? MUSTER_MATCH_WHOLE : MUSTER_MATCH_START;

  for (guint i = 0; words[i] != NULL && worst != MUSTER_MATCH_NONE; i++) {
    MusterMatch match = match_word (key, words[i]);

    worst = MAX (worst, match);
  }
  return worst;
}

/* Levenshtein's distance, with a swap of two neighbours as one slip. */
guint
muster_name_distance (const char *a, const char *b)
{
  gsize n = strnlen (a, MAX_COMPARED);
  gsize m = strnlen (b, MAX_COMPARED);
  guint8 slips[MAX_COMPARED + 1][MAX_COMPARED + 1];

  for (gsize j = 0; j <= m; j++)
    slips[0][j] = j;
  for (gsize i = 1; i <= n; i++) {
    slips[i][0] = i;
    for (gsize j = 1; j <= m; j++) {
      int least = MIN (slips[i - 1][j], slips[i][j - 1]) + 1;

      least = MIN (least, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        least = MIN (least, slips[i - 2][j - 2] + 1);
      slips[i][j] = least;
    }
  }
  return slips[n][m];
}
