/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"
#include "files/muster-library.h"

G_BEGIN_DECLS

/* Guesses which of @armies the GM means to send to battle: those last worked on. Of the first two
 * the stronger leads, since the second side is the one that holds a town.
 *
 * @armies: (element-type MusterLibraryItem)
 *
 * Returns: (transfer full) (element-type MusterLibraryItem): a few that have someone in them */
GPtrArray *muster_likely_armies_list (GListModel *armies, MusterRules *rules);

G_END_DECLS
