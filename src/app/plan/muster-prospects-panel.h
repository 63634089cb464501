/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-state.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_PROSPECTS_PANEL (muster_prospects_panel_get_type ())

/* What to expect of a set-up, worked out in the background: the chances, the length, a better pace
 * and the numbers for a fair fight. It only offers; the signals tell what the GM takes.
 *
 * Signals:
 * - pace-chosen (int value): for the rule set's pace option.
 * - count-chosen (const char *unit, int count): for the first group of that unit. */
G_DECLARE_FINAL_TYPE (MusterProspectsPanel, muster_prospects_panel, MUSTER, PROSPECTS_PANEL, GtkBox)

void muster_prospects_panel_show (MusterProspectsPanel *self, const MusterState *setup);

/* Shows why there is no set-up. */
void muster_prospects_panel_show_problem (MusterProspectsPanel *self, const char *problem);

/* Ends the work in hand, and takes back the offers. Call it as soon as the set-up is out of date.
 */
void muster_prospects_panel_stop (MusterProspectsPanel *self);

G_END_DECLS
