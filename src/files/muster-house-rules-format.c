/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-house-rules-format.h"

#include <math.h>

static void
write_ratings (MusterJsonWriter *writer, const MusterHouseRules *house)
{
  muster_json_begin_object (writer, "ratings");
  muster_json_keep_inline (writer);
  for (MusterChallenge cr = 0; cr < MUSTER_N_CHALLENGES; cr++)
    muster_json_put_fixed (writer, muster_challenge_to_string (cr), house->ratings[cr]);
  muster_json_end (writer);
}

static void
read_ratings (const MusterJson *rules, MusterHouseRules *house)
{
  MusterJson json = muster_json_member (rules, "ratings");
  const char *keys[MUSTER_N_CHALLENGES + 1] = { NULL };
  const double one = MUSTER_FIXED_ONE;

  for (MusterChallenge cr = 0; cr < MUSTER_N_CHALLENGES; cr++)
    keys[cr] = muster_challenge_to_string (cr);
  muster_json_open_object (&json, keys);

  for (MusterChallenge cr = 0; cr < MUSTER_N_CHALLENGES; cr++)
    house->ratings[cr] =
        llround (one * muster_json_get_number (&json, keys[cr], 0, MUSTER_MAX_RATING / one,
                                               house->ratings[cr] / one));
}

void
muster_house_rules_write (MusterJsonWriter *writer, const MusterHouseRules *house)
{
  guint n_options;
  const MusterHouseOption *options = muster_house_options (&n_options);

  muster_json_begin_object (writer, "house-rules");
  for (const MusterHouseOption *option = options; option < options + n_options; option++) {
    if (option->is_switch)
      muster_json_put_boolean (writer, option->key, muster_house_option_get (option, house));
    else
      muster_json_put_int (writer, option->key, muster_house_option_get (option, house));
  }
  write_ratings (writer, house);
  muster_json_end (writer);
}

static void
read_option (const MusterJson *json, const MusterHouseOption *option, MusterHouseRules *house)
{
  int value = muster_house_option_get (option, house);

  if (option->is_switch)
    value = muster_json_get_boolean (json, option->key, value);
  else
    value = muster_json_get_int (json, option->key, option->min, option->max, value);
  muster_house_option_set (option, house, value);
}

void
muster_house_rules_read (const MusterJson *owner, MusterHouseRules *house)
{
  MusterJson json = muster_json_member (owner, "house-rules");
  guint n_options;
  const MusterHouseOption *options = muster_house_options (&n_options);
  g_autofree const char **keys = g_new0 (const char *, n_options + 2);

  for (guint i = 0; i < n_options; i++)
    keys[i] = options[i].key;
  keys[n_options] = "ratings";
  muster_json_open_object (&json, keys);

  *house = *muster_house_rules_get_default ();
  for (guint i = 0; i < n_options; i++)
    read_option (&json, &options[i], house);
  read_ratings (&json, house);
}

GBytes *
muster_house_rules_serialize (const MusterHouseRules *house, GError **error)
{
  g_autoptr (MusterJsonWriter) writer = muster_format_begin (MUSTER_FORMAT_HOUSE_RULES);

  muster_house_rules_write (writer, house);
  return muster_format_end (writer, error);
}

gboolean
muster_house_rules_parse (GBytes *bytes, MusterHouseRules *house, GError **error)
{
  static const char *const keys[] = { MUSTER_FORMAT_KEYS, "house-rules", NULL };
  GError *fault = NULL;
  g_autoptr (JsonNode) node = muster_format_parse (bytes, &fault);
  MusterJson root = muster_json_root (node, &fault);
  MusterHouseRules read;

  muster_format_open (&root, MUSTER_FORMAT_HOUSE_RULES, keys);
  muster_house_rules_read (&root, &read);
  if (fault != NULL) {
    g_propagate_error (error, fault);
    return FALSE;
  }
  *house = read;
  return TRUE;
}
