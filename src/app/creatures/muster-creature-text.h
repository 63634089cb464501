/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-stats.h"

G_BEGIN_DECLS

/* Returns: a type of the SRD translated, and any other as it is */
const char *muster_creature_type_label (const char *type);

/* Returns: the CR, or "?" if it is missing */
const char *muster_stats_describe_challenge (const MusterStats *stats);

/* A creature's figures in words. What is not const is (transfer full). */

char *muster_stats_describe_kind (const MusterStats *stats);        /* "Medium · humanoid" */
char *muster_stats_describe_rating (const MusterStats *stats);      /* its BR: "0.2" */
char *muster_stats_describe_health (const MusterStats *stats);      /* individual: "2.6" */
char *muster_attack_describe (const MusterAttack *attack);          /* all but its name */
char *muster_area_action_describe (const MusterAreaAction *action); /* the same */
const char *muster_recharge_describe (guint recharge);

/* Returns: markup, with a line for each of the figures that the others above leave out */
char *muster_stats_describe_details (const MusterStats *stats);

G_END_DECLS
