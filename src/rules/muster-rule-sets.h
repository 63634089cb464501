/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

#define MUSTER_N_RULE_SETS 2

/* Returns: (transfer none): Battle Rating, then Hit Dice */
MusterRules *muster_rule_sets_get (guint index);

/* Returns: (transfer none) (nullable): the rule set with @key, in any letter case */
MusterRules *muster_rule_sets_find (const char *key, GError **error);

G_END_DECLS
