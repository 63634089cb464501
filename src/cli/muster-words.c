/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-words.h"

#include "base/muster-enum.h"
#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

#define MAX_UNQUOTED_WORDS 8

void
muster_words_clear (MusterWords *self)
{
  g_clear_pointer (&self->hexes, g_array_unref);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->dice, muster_dice_unref);
  g_clear_pointer (&self->record, muster_record_unref);
}

gboolean
muster_words_fail (MusterWords *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (self->error,
                     g_error_new_valist (MUSTER_ERROR, MUSTER_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
muster_words_accept (MusterWords *self, const char *keyword)
{
  if (*self->next == NULL || g_ascii_strcasecmp (*self->next, keyword) != 0)
    return FALSE;

  self->next++;
  return TRUE;
}

const char *
muster_words_take (MusterWords *self)
{
  if (*self->next != NULL)
    return *self->next++;

  muster_words_fail (self, _ ("The order is not complete. Write: %s"), self->usage);
  return NULL;
}

gboolean
muster_words_finish (MusterWords *self)
{
  return *self->next == NULL || muster_words_fail (self, _ ("“%s” does not belong here. Write: %s"),
                                                   *self->next, self->usage);
}

gboolean
muster_words_take_keyword (MusterWords *self, const char *keyword)
{
  return muster_words_accept (self, keyword) ||
         (muster_words_finish (self) && muster_words_take (self) != NULL);
}

gboolean
muster_words_take_amount (MusterWords *self, gint64 min, gint64 max, gint64 *value)
{
  const char *word = muster_words_take (self);

  return word != NULL && g_ascii_string_to_signed (word, 10, min, max, value, self->error);
}

gboolean
muster_words_take_int (MusterWords *self, int min, int max, int *value)
{
  gint64 amount;

  if (!muster_words_take_amount (self, min, max, &amount))
    return FALSE;

  *value = (int) amount;
  return TRUE;
}

gboolean
muster_words_take_enum (MusterWords *self, GType type, int *value)
{
  const char *word = muster_words_take (self);

  return word != NULL && muster_enum_from_nick (type, word, value, self->error);
}

gboolean
muster_words_take_hex (MusterWords *self, MusterHex *hex)
{
  const char *word = muster_words_take (self);

  return word != NULL && muster_hex_parse (word, hex, self->error);
}

/* Returns: (transfer full) (nullable): a piece's name that is @word and some of the next words */
static char *
find_unquoted_name (MusterWords *self, const char *word)
{
  g_autoptr (GString) name = g_string_new (word);

  for (int i = 0; i < MAX_UNQUOTED_WORDS && self->next[i] != NULL; i++) {
    muster_text_join (name, " ", self->next[i]);
    if (muster_state_find (self->scope->state, name->str, NULL) != MUSTER_NOBODY)
      return g_string_free (g_steal_pointer (&name), FALSE);
  }
  return NULL;
}

gboolean
muster_words_take_piece (MusterWords *self, MusterPieceId *id)
{
  const char *word = muster_words_take (self);
  g_autofree char *unquoted = NULL;

  if (word == NULL)
    return FALSE;

  *id = muster_state_find (self->scope->state, word, self->error);
  if (*id != MUSTER_NOBODY)
    return TRUE;

  unquoted = find_unquoted_name (self, word);
  if (unquoted == NULL)
    return FALSE;

  g_clear_error (self->error);
  return muster_words_fail (self, _ ("A name that has spaces needs quotation marks. Write: \"%s\""),
                            unquoted);
}

gboolean
muster_words_is_name (const char *word, const char *name)
{
  g_autofree char *word_key = muster_name_key (word);
  g_autofree char *name_key = muster_name_key (name);

  return g_str_equal (word_key, name_key);
}

gboolean
muster_words_take_troop (MusterWords *self, MusterPieceId id)
{
  const MusterRecord *record = self->scope->state->pieces[id].record;
  const char *word = muster_words_take (self);
  g_autoptr (GString) known = g_string_new (NULL);

  if (word == NULL)
    return FALSE;

  for (guint i = 0; i < record->n_troops; i++) {
    if (muster_words_is_name (word, record->troops[i].stats->name)) {
      self->order.troop = i;
      return TRUE;
    }
    muster_text_join (known, ", ", record->troops[i].stats->name);
  }

  return muster_words_fail (self, _ ("%s has no group of “%s”. It has: %s"), record->name, word,
                            known->str);
}

gboolean
muster_words_take_leaning (MusterWords *self)
{
  static const char *const keywords[MUSTER_N_ROLL_PARTS][3] = {
    [MUSTER_ROLL_OWN] = { "advantage", "disadvantage", "bonus" },
    [MUSTER_ROLL_OTHER] = { "enemy-advantage", "enemy-disadvantage", "enemy-bonus" },
    [MUSTER_ROLL_MORALE] = { "morale-advantage", "morale-disadvantage", "morale-bonus" },
  };

  self->order.leanings = self->leanings;
  for (int part = 0; part < MUSTER_N_ROLL_PARTS; part++) {
    MusterLeaning *leaning = &self->leanings[part];

    if (muster_words_accept (self, keywords[part][0]))
      return leaning->advantage = TRUE;
    if (muster_words_accept (self, keywords[part][1]))
      return leaning->disadvantage = TRUE;
    if (muster_words_accept (self, keywords[part][2]))
      return muster_words_take_int (self, -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, &leaning->bonus);
  }

  return muster_words_finish (self);
}
