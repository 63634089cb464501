/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-json-writer.h"
#include "battle/muster-battle.h"

G_BEGIN_DECLS

/* The *state* that scripts read. An embedded hero counts in its unit, and is not listed. */
void muster_state_json_write_battle (MusterJsonWriter *json, MusterBattle *battle);

/* With the figures of every rule set. */
void muster_state_json_write_army (MusterJsonWriter *json, MusterArmy *army,
                                   const MusterHouseRules *house);

G_END_DECLS
