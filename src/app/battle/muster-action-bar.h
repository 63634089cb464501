/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/battle/muster-session.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ACTION_BAR (muster_action_bar_get_type ())

/* What the GM can do now: a page for the set-up, the turn, table dice and whatever else is under
 * way. An action that the rules refuse is dimmed, but still answers with the reason. */
G_DECLARE_FINAL_TYPE (MusterActionBar, muster_action_bar, MUSTER, ACTION_BAR, AdwBin)

typedef enum {
  MUSTER_BAR_MENU_FORMATION,
  MUSTER_BAR_MENU_MODIFIERS,
  MUSTER_BAR_MENU_RULINGS,
  MUSTER_BAR_MENU_COMPUTER,
} MusterBarMenu;

void muster_action_bar_bind (MusterActionBar *self, MusterSession *session);
void muster_action_bar_pop_up (MusterActionBar *self, MusterBarMenu menu);

/* Returns: (transfer full): the GM's rulings, first those on the piece in hand */
GMenuModel *muster_action_bar_make_rulings (MusterActionBar *self);

G_END_DECLS
