/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/prose/muster-words.h"

#include "base/muster-enum.h"

#include <string.h>

static int
find_nick (GType type, int n_values, const char *word)
{
  for (int value = 0; value < n_values; value++) {
    const char *nick = muster_enum_to_nick (type, value);

    if (g_ascii_strncasecmp (word, nick, strlen (nick)) == 0)
      return value;
  }
  g_return_val_if_reached (0);
}

MusterSize
muster_words_size (const char *word)
{
  return find_nick (MUSTER_TYPE_SIZE, MUSTER_N_SIZES, word);
}

MusterAbility
muster_words_ability (const char *word)
{
  return find_nick (MUSTER_TYPE_ABILITY, MUSTER_N_ABILITIES, word);
}

MusterDamageType
muster_words_damage_type (const char *word)
{
  return find_nick (MUSTER_TYPE_DAMAGE_TYPE, MUSTER_N_DAMAGE_TYPES, word);
}

/* Returns: (nullable): what stands for @c, or NULL if it stays as it is */
static const char *
get_plain (gunichar c)
{
  switch (c) {
  case '\n':
  case '\r':
  case '\f':
  case 0x2028: /* line separator */
    return "\n";
  case '*':
  case '_':
  case 0x00AD: /* soft hyphen */
  case 0x200B: /* zero-width space */
  case 0xFEFF: /* byte order mark */
    return "";
  case 0x2010 ... 0x2015: /* hyphens and dashes */
  case 0x2212:            /* minus */
    return "-";
  case 0x2018 ... 0x2019:
    return "'";
  case 0x2044: /* fraction slash */
    return "/";
  case 0xFB00:
    return "ff";
  case 0xFB01:
    return "fi";
  case 0xFB02:
    return "fl";
  default:
    return g_unichar_isspace (c) || g_unichar_iscntrl (c) ? " " : NULL;
  }
}

static void
append_gap (GString *tidy, char gap)
{
  if (tidy->len == 0)
    return;
  if (!g_ascii_isspace (tidy->str[tidy->len - 1]))
    g_string_append_c (tidy, gap);
  else if (gap == '\n')
    tidy->str[tidy->len - 1] = gap;
}

char *
muster_words_tidy (const char *text)
{
  GString *tidy = g_string_sized_new (strlen (text));

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    const char *plain;

    if (g_ascii_isalnum (*p)) {
      g_string_append_c (tidy, *p);
      continue;
    }
    plain = *p == ' ' ? " " : get_plain (g_utf8_get_char (p));
    if (!plain)
      g_string_append_len (tidy, p, g_utf8_next_char (p) - p);
    else if (g_ascii_isspace (*plain))
      append_gap (tidy, *plain);
    else
      g_string_append (tidy, plain);
  }
  return g_strchomp (g_string_free (tidy, FALSE));
}

char *
muster_words_strip_asides (const char *text)
{
  GString *kept = g_string_new (NULL);
  int depth = 0;

  for (const char *p = text; *p; p++) {
    if (*p == '(')
      depth++;
    else if (*p == ')' && depth > 0)
      depth--;
    else if (depth == 0 && *p == ' ')
      append_gap (kept, ' ');
    else if (depth == 0)
      g_string_append_c (kept, *p);
  }
  while (kept->len > 0 && strchr (" .:", kept->str[kept->len - 1]))
    g_string_truncate (kept, kept->len - 1);
  return g_string_free (kept, FALSE);
}
