/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CARD_VIEW (muster_card_view_get_type ())

/* A card as it will print, scaled to the widget's width, with its continuations below it. Its
 * height follows from its width, so put it in a scrolled window. */
G_DECLARE_FINAL_TYPE (MusterCardView, muster_card_view, MUSTER, CARD_VIEW, GtkWidget)

/* @profile: (nullable): is not kept; NULL shows nothing
 * @side: whose colour the card takes: an army's banner, or a side of a battle */
void muster_card_view_set_profile (MusterCardView *self, const MusterProfile *profile, guint side);

G_END_DECLS
