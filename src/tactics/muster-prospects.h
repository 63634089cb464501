/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-balance.h"

G_BEGIN_DECLS

/* Forecasts and balance in words, for the window and the command line alike. The strings are
 * translated, plain and (transfer full). */

/* "Red Fang Horde against Town" */
char *muster_prospects_name_battle (const MusterState *setup);

/* "About 8 rounds; nine battles in ten take 6 to 12." */
char *muster_prospects_describe_length (const MusterForecast *forecast);

/* "Loses 4.2 of BR 32 and 6.5 of 50 members on average" */
char *muster_prospects_describe_losses (const MusterForecast *forecast, const MusterState *state,
                                        MusterPieceId id);

/* Returns: (nullable): NULL if @pace is the one that @setup has */
char *muster_prospects_describe_pace (const MusterState *setup, const MusterPace *pace);

/* "About 130 orcs in Red Fangs make this even."
 *
 * @percent: the chance that was asked for */
char *muster_prospects_describe_count (const MusterState *setup, MusterPieceId id, int percent,
                                       const MusterBalance *balance);

/* Returns: the percentage that gives every side the same chance */
int muster_prospects_get_even_percent (const MusterState *setup);

/* Returns: the unit whose numbers are best changed, which is the strongest of the side that wins
 * least; MUSTER_NOBODY if there are only heroes */
MusterPieceId muster_prospects_choose_unit (const MusterState *setup,
                                            const MusterForecast *forecast);

G_END_DECLS
