/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-json-scan.h"

#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

/* Any integer of this many digits fits 64 bits. */
#define MAX_DIGITS 18
#define MAX_KEY_SHOWN 80

typedef struct {
  const char *text;
  gsize length;
} Key;

typedef struct {
  const char *start;
  const char *at;
  const char *end;
  guint n_values;
  GArray *keys; /* of Key: those of the objects that are open */
  GError **error;
} Scan;

static gboolean scan_value (Scan *self, guint depth);

static gboolean
refuse (const Scan *self, MusterError code, const char *cause)
{
  guint line = 1;

  for (const char *c = self->start; c < self->at; c++)
    line += *c == '\n';
  g_set_error (self->error, MUSTER_ERROR, code, _ ("Line %u: %s"), line, cause);
  return FALSE;
}

static gboolean
refuse_syntax (const Scan *self, const char *cause)
{
  if (self->at == self->end)
    cause = _ ("The text stops before the JSON is complete. It may have been cut short.");
  return refuse (self, MUSTER_ERROR_INVALID, cause);
}

static gboolean
refuse_limit (const Scan *self, const char *format, int limit)
{
  g_autofree char *cause = g_strdup_printf (format, limit);

  return refuse (self, MUSTER_ERROR_LIMIT, cause);
}

static inline char
peek (const Scan *self)
{
  return self->at < self->end ? *self->at : '\0';
}

static inline gboolean
take (Scan *self, char c)
{
  if (peek (self) != c)
    return FALSE;
  self->at++;
  return TRUE;
}

/* Returns: the character after the space */
static inline char
skip_space (Scan *self)
{
  char c = peek (self);

  while (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
    self->at++;
    c = peek (self);
  }
  return c;
}

static inline gboolean
take_mark (Scan *self, char mark)
{
  skip_space (self);
  return take (self, mark);
}

static gboolean
take_word (Scan *self, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (self->end - self->at) < length || memcmp (self->at, word, length) != 0)
    return FALSE;
  self->at += length;
  return TRUE;
}

static gsize
take_digits (Scan *self)
{
  const char *first = self->at;

  while (g_ascii_isdigit (peek (self)))
    self->at++;
  return self->at - first;
}

/* Returns: four hexadecimal digits as a number, or 0 */
static guint
take_code_unit (Scan *self)
{
  guint unit = 0;

  for (int i = 0; i < 4; i++, self->at++) {
    if (!g_ascii_isxdigit (peek (self)))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value (*self->at);
  }
  return unit;
}

static gboolean
take_escape (Scan *self)
{
  guint unit;

  if (!take (self, 'u'))
    return peek (self) != '\0' && strchr ("\"\\/bfnrt", *self->at++) != NULL;

  unit = take_code_unit (self);
  if ((unit & 0xfc00) == 0xd800)
    return take_word (self, "\\u") && (take_code_unit (self) & 0xfc00) == 0xdc00;
  return unit != 0 && (unit & 0xfc00) != 0xdc00;
}

static gboolean
scan_string (Scan *self)
{
  self->at++;
  while (!take (self, '"')) {
    char c = peek (self);

    if ((guchar) c < ' ' && c != '\t')
      return refuse_syntax (
          self, _ ("A text has no closing quotation mark. Write a line break in it as \\n."));
    self->at++;
    if (c == '\\' && !take_escape (self))
      return refuse_syntax (self, _ ("What follows a backslash stands for no character. Write a "
                                     "backslash itself as \\\\."));
  }
  return TRUE;
}

static gboolean
take_exponent (Scan *self)
{
  if (!take (self, 'e') && !take (self, 'E'))
    return TRUE;
  if (!take (self, '+'))
    take (self, '-');
  return take_digits (self) > 0;
}

static gboolean
scan_number (Scan *self)
{
  gboolean from_zero;
  gsize n_digits;

  take (self, '-');
  from_zero = peek (self) == '0';
  n_digits = take_digits (self);
  if (n_digits > MAX_DIGITS)
    return refuse_limit (self, _ ("A number has more than %d digits, which is the limit."),
                         MAX_DIGITS);
  if (n_digits == 0 || (from_zero && n_digits > 1) ||
      (take (self, '.') && take_digits (self) == 0) || !take_exponent (self))
    return refuse_syntax (self, _ ("A number is malformed. Write it as in 12, -3 or 0.5."));
  return TRUE;
}

/* Scans as far as the colon. */
static gboolean
scan_key (Scan *self, Key *key)
{
  if (skip_space (self) != '"')
    return refuse_syntax (self, _ ("A key in double quotation marks is missing. JSON has no "
                                   "comments, and no comma after the last member."));

  key->text = self->at + 1;
  if (!scan_string (self))
    return FALSE;
  key->length = self->at - key->text - 1;
  return take_mark (self, ':') || refuse_syntax (self, _ ("A colon is missing after a key."));
}

static int
compare_keys (gconstpointer first, gconstpointer second)
{
  const Key *a = first;
  const Key *b = second;

  if (a->length != b->length)
    return a->length < b->length ? -1 : 1;
  return memcmp (a->text, b->text, a->length);
}

static gboolean
refuse_twin (Scan *self, const Key *a, const Key *b)
{
  g_autofree char *key = g_utf8_make_valid (a->text, MIN (a->length, MAX_KEY_SHOWN));
  g_autofree char *cause = g_strdup_printf (_ ("The key “%s” is given twice. Remove one."), key);

  self->at = MAX (a->text, b->text);
  return refuse (self, MUSTER_ERROR_AMBIGUOUS, cause);
}

/* Checks that the keys from @first on all differ, and forgets them. */
static gboolean
close_keys (Scan *self, guint first)
{
  Key *keys = &g_array_index (self->keys, Key, first);
  guint n_keys = self->keys->len - first;

  qsort (keys, n_keys, sizeof (Key), compare_keys);
  for (guint i = 1; i < n_keys; i++) {
    if (compare_keys (&keys[i - 1], &keys[i]) == 0)
      return refuse_twin (self, &keys[i - 1], &keys[i]);
  }
  g_array_set_size (self->keys, first);
  return TRUE;
}

static gboolean
scan_members (Scan *self, guint depth)
{
  guint first = self->keys->len;

  if (take_mark (self, '}'))
    return TRUE;

  do {
    Key key;

    if (!scan_key (self, &key) || !scan_value (self, depth))
      return FALSE;
    g_array_append_val (self->keys, key);
  } while (take_mark (self, ','));

  if (!take (self, '}'))
    return refuse_syntax (self, _ ("A comma or a closing “}” is missing."));
  return close_keys (self, first);
}

static gboolean
scan_elements (Scan *self, guint depth)
{
  if (take_mark (self, ']'))
    return TRUE;

  do {
    if (!scan_value (self, depth))
      return FALSE;
  } while (take_mark (self, ','));

  return take (self, ']') || refuse_syntax (self, _ ("A comma or a closing “]” is missing."));
}

static gboolean
scan_single_value (Scan *self)
{
  char c = skip_space (self);

  if (c == '"')
    return scan_string (self);
  if (c == '-' || g_ascii_isdigit (c))
    return scan_number (self);
  return take_word (self, "true") || take_word (self, "false") || take_word (self, "null") ||
         refuse_syntax (self, _ ("A value is missing. Put text in double quotation marks, and no "
                                 "comma after the last value."));
}

static gboolean
scan_value (Scan *self, guint depth)
{
  char c = skip_space (self);

  if (++self->n_values > MUSTER_MAX_JSON_VALUES)
    return refuse_limit (self,
                         _ ("There are more than %d values, which is the limit. Split the file."),
                         MUSTER_MAX_JSON_VALUES);
  if (c != '{' && c != '[')
    return scan_single_value (self);
  if (depth == MUSTER_MAX_JSON_DEPTH)
    return refuse_limit (self, _ ("Brackets are nested more than %d deep, which is the limit."),
                         MUSTER_MAX_JSON_DEPTH);

  self->at++;
  return c == '{' ? scan_members (self, depth + 1) : scan_elements (self, depth + 1);
}

gboolean
muster_json_scan (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (Key));
  Scan scan = { .start = text, .at = text, .end = text + length, .keys = keys, .error = error };

  if (!scan_value (&scan, 0))
    return FALSE;
  skip_space (&scan);
  return scan.at == scan.end ||
         refuse_syntax (&scan, _ ("There is more text after the end of the JSON. Remove it."));
}

gsize
muster_json_scan_head (const char *text, gsize length)
{
  Scan scan = { .start = text, .at = text, .end = text + length };
  gsize head = 0;
  Key key;

  if (!take_mark (&scan, '{'))
    return 0;
  while (scan_key (&scan, &key) && scan_single_value (&scan) &&
         (skip_space (&scan) == ',' || peek (&scan) == '}'))
    head = scan.at++ - text;
  return head;
}
