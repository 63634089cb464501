/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/muster-text.h"

#include "base/muster-error.h"

#include <glib/gi18n.h>

struct _MusterNames {
  /* From a name's key to the last number tried after it, so that namesakes take linear time. */
  GHashTable *last_numbers;
};

gboolean
muster_text_check (const char *text, gsize length, GError **error)
{
  const char *end = NULL;
  guint line = 1;

  if (length == 0 || g_utf8_validate_len (text, length, &end))
    return TRUE;

  for (const char *c = text; c < end; c++)
    line += *c == '\n';
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               _ ("Line %u is not UTF-8 text. Save the file again with the encoding UTF-8 (in a "
                  "spreadsheet, as “CSV UTF-8”)."),
               line);
  return FALSE;
}

char *
muster_name_key (const char *name)
{
  g_autofree char *valid = NULL;
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name))
    return g_strstrip (g_ascii_strdown (name, -1));

  /* GLib cannot normalise what is not UTF-8, such as the name of a file may be. */
  valid = g_utf8_make_valid (name, -1);
  folded = g_utf8_casefold (valid, -1);
  return g_strstrip (g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE));
}

MusterNames *
muster_names_new (void)
{
  MusterNames *self = g_new (MusterNames, 1);

  self->last_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
muster_names_free (MusterNames *self)
{
  g_hash_table_unref (self->last_numbers);
  g_free (self);
}

gboolean
muster_names_contains (const MusterNames *self, const char *name)
{
  g_autofree char *key = muster_name_key (name);

  return g_hash_table_contains (self->last_numbers, key);
}

char *
muster_names_claim (MusterNames *self, const char *name)
{
  char *key = muster_name_key (name);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->last_numbers, key));
  char *claimed = g_strdup (name);

  if (number > 0) {
    do {
      g_free (claimed);
      claimed = g_strdup_printf ("%s %u", name, ++number);
    } while (muster_names_contains (self, claimed));
    g_hash_table_insert (self->last_numbers, muster_name_key (claimed), GUINT_TO_POINTER (1));
  }
  g_hash_table_insert (self->last_numbers, key, GUINT_TO_POINTER (MAX (number, 1)));
  return claimed;
}

static MusterNumber
format_number (gint64 value, const char *plus, const char *minus)
{
  MusterNumber number;

  g_snprintf (number.text, sizeof number.text, "%s%" G_GUINT64_FORMAT, value < 0 ? minus : plus,
              value < 0 ? -(guint64) value : (guint64) value);
  return number;
}

MusterNumber
muster_number (gint64 value)
{
  return format_number (value, "", "−");
}

MusterNumber
muster_signed (gint64 value)
{
  return format_number (value, "+", "−");
}

MusterNumber
muster_addend (gint64 value)
{
  return format_number (value, " + ", " − ");
}

void
muster_text_join (GString *list, const char *separator, const char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}
