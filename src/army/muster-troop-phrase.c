/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-troop-phrase.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

#define COUNT "(?<count>-?[0-9]+(?:[,.][0-9]+)*)"

/* Takes "1,200" and "1.200" as thousands, and nothing else with a point in it. */
static gboolean
parse_count (const char *text, int *count, GError **error)
{
  g_autoptr (GString) digits = g_string_new (text);
  guint64 value = 0;

  if (g_regex_match_simple ("^[0-9]{1,3}([,.][0-9]{3})+$", text, 0, 0)) {
    g_string_replace (digits, ",", "", 0);
    g_string_replace (digits, ".", "", 0);
  }
  if (!g_ascii_string_to_unsigned (digits->str, 10, 1, MUSTER_MAX_COUNT, &value, NULL)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("A group holds from 1 to %d creatures"), MUSTER_MAX_COUNT);
    return FALSE;
  }
  *count = (int) value;
  return TRUE;
}

char *
muster_troop_phrase_parse (const char *text, int *count, GError **error)
{
  static const char *const patterns[] = {
    "^\\s*" COUNT "\\s*(?:[×*]|x(?=\\s|$))?\\s*(?<words>.*?)\\s*$",
    "^\\s*(?<words>.*?)(?:\\s*[×*]\\s*|\\s+x\\s*|\\s+)" COUNT "\\s*$",
  };

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autoptr (GRegex) regex = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;

    if (g_regex_match (regex, text, 0, &match)) {
      g_autofree char *number = g_match_info_fetch_named (match, "count");

      return parse_count (number, count, error) ? g_match_info_fetch_named (match, "words") : NULL;
    }
  }
  *count = 1;
  return g_strstrip (g_strdup (text));
}
