/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-house-rules.h"
#include "files/muster-format.h"

G_BEGIN_DECLS

/* The member "house-rules". All are written, so that a change of default alters no stored battle;
 * what is left out reads as published. */
void muster_house_rules_write (MusterJsonWriter *writer, const MusterHouseRules *house);
void muster_house_rules_read (const MusterJson *owner, MusterHouseRules *house);

/* A file of nothing else. On an error, *@house is left alone. */
GBytes *muster_house_rules_serialize (const MusterHouseRules *house, GError **error);
gboolean muster_house_rules_parse (GBytes *bytes, MusterHouseRules *house, GError **error);

G_END_DECLS
