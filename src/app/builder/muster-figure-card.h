/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_FIGURE_CARD (muster_figure_card_get_type ())

/* A unit's figures under one rule set: the headline ones side by side, or all with their workings.
 */
G_DECLARE_FINAL_TYPE (MusterFigureCard, muster_figure_card, MUSTER, FIGURE_CARD, GtkBox)

GtkWidget *muster_figure_card_new_headline (void);
GtkWidget *muster_figure_card_new_workings (void);
void muster_figure_card_show (MusterFigureCard *self, const MusterProfile *profile);

G_END_DECLS
