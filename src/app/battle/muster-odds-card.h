/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-preview.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ODDS_CARD (muster_odds_card_get_type ())

/* The exact odds of an order with every modifier, or why it is not allowed. */
G_DECLARE_FINAL_TYPE (MusterOddsCard, muster_odds_card, MUSTER, ODDS_CARD, GtkBox)

void muster_odds_card_show_preview (MusterOddsCard *self, const MusterPreview *preview);
void muster_odds_card_show_text (MusterOddsCard *self, const char *title, const char *text);

/* Returns: (transfer full): the roll and each outcome, a line each, for a tooltip */
char *muster_preview_summarise (const MusterPreview *preview);

G_END_DECLS
