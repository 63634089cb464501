/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-house-rules.h"
#include "files/muster-shared-file.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_HOUSE_RULES_FILE (muster_house_rules_file_get_type ())

/* Keeps the default house rules.
 *
 * Signals: changed () */
G_DECLARE_FINAL_TYPE (MusterHouseRulesFile, muster_house_rules_file, MUSTER, HOUSE_RULES_FILE,
                      MusterSharedFile)

MusterHouseRulesFile *muster_house_rules_file_new (const char *folder);

const MusterHouseRules *muster_house_rules_file_get (MusterHouseRulesFile *self);
void muster_house_rules_file_set (MusterHouseRulesFile *self, const MusterHouseRules *house);

G_END_DECLS
