/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-house-words.h"

#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define RATING_PREFIX "cr-"

static gboolean
set_rating (MusterHouseRules *house, const char *cr, const char *value, GError **error)
{
  MusterChallenge challenge;
  char *end;
  double hundredths = g_ascii_strtod (value, &end) * MUSTER_FIXED_ONE;

  if (!muster_challenge_parse (cr, &challenge, error))
    return FALSE;

  if (end == value || *end != '\0' || !(hundredths >= 0 && hundredths <= MUSTER_MAX_RATING) ||
      fabs (hundredths - round (hundredths)) > 1e-6) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("“%s” is not a BR. Give a number from 0 to %s with at most two decimals."),
                 value, muster_number (muster_fixed_floor (MUSTER_MAX_RATING)).text);
    return FALSE;
  }

  house->ratings[challenge] = llround (hundredths);
  return TRUE;
}

static gboolean
refuse_key (const char *key, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  guint n_options;
  const MusterHouseOption *options = muster_house_options (&n_options);

  for (guint i = 0; i < n_options; i++)
    muster_text_join (keys, ", ", options[i].key);
  muster_text_join (keys, ", ", RATING_PREFIX "0 … " RATING_PREFIX "30");

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
               _ ("“%s” is not a house rule; use one of: %s"), key, keys->str);
  return FALSE;
}

static gboolean
read_value (const MusterHouseOption *option, const char *word, gint64 *value, GError **error)
{
  if (!option->is_switch)
    return g_ascii_string_to_signed (word, 10, option->min, option->max, value, error);

  *value = g_ascii_strcasecmp (word, "on") == 0;
  if (*value || g_ascii_strcasecmp (word, "off") == 0)
    return TRUE;

  /* Translators: "on" and "off" are typed as they are. */
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("Set %s to “on” or “off”"),
               option->key);
  return FALSE;
}

gboolean
muster_house_rules_set_word (MusterHouseRules *house, const char *key, const char *value,
                             GError **error)
{
  const MusterHouseOption *option = muster_house_option_find (key);
  gint64 number;

  if (g_str_has_prefix (key, RATING_PREFIX))
    return set_rating (house, key + strlen (RATING_PREFIX), value, error);
  if (option == NULL)
    return refuse_key (key, error);
  if (!read_value (option, value, &number, error))
    return FALSE;

  muster_house_option_set (option, house, (int) number);
  return TRUE;
}
