/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-stats.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CREATURE_VIEW (muster_creature_view_get_type ())

/* A creature's stat block, with what it is worth under each rule set and what it lacks. */
G_DECLARE_FINAL_TYPE (MusterCreatureView, muster_creature_view, MUSTER, CREATURE_VIEW, GtkBox)

/* @stats: (nullable): NULL shows nothing
 * @notes: (nullable): lines to show with those on missing and estimated figures */
void muster_creature_view_show (MusterCreatureView *self, const MusterStats *stats,
                                const char *notes);

G_END_DECLS
