/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-house-rules.h"

G_BEGIN_DECLS

/* Sets the option called @key, or with a key such as "cr-1/2" that row of the CR-to-BR table. */
gboolean muster_house_rules_set_word (MusterHouseRules *house, const char *key, const char *value,
                                      GError **error);

G_END_DECLS
