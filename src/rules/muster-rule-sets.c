/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/muster-rule-sets.h"

#include "base/muster-error.h"
#include "rules/battle-rating/muster-battle-rating.h"
#include "rules/hit-dice/muster-hit-dice.h"

#include <glib/gi18n.h>

MusterRules *
muster_rule_sets_get (guint index)
{
  static MusterRules *rule_sets[MUSTER_N_RULE_SETS];
  static gsize made;

  g_return_val_if_fail (index < MUSTER_N_RULE_SETS, NULL);

  if (g_once_init_enter (&made)) {
    rule_sets[0] = g_object_new (MUSTER_TYPE_BATTLE_RATING, NULL);
    rule_sets[1] = g_object_new (MUSTER_TYPE_HIT_DICE, NULL);
    g_once_init_leave (&made, TRUE);
  }
  return rule_sets[index];
}

MusterRules *
muster_rule_sets_find (const char *key, GError **error)
{
  for (guint i = 0; i < MUSTER_N_RULE_SETS; i++) {
    if (g_ascii_strcasecmp (muster_rules_get_key (muster_rule_sets_get (i)), key) == 0)
      return muster_rule_sets_get (i);
  }

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
               _ ("“%s” is not a rule set; use %s or %s."), key,
               muster_rules_get_key (muster_rule_sets_get (0)),
               muster_rules_get_key (muster_rule_sets_get (1)));
  return NULL;
}
