/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_BATTLE_VIEW (muster_battle_view_get_type ())

/* The battle table: initiative, the map, the unit in hand, dice and the log. It implements
 * MusterView. */
G_DECLARE_FINAL_TYPE (MusterBattleView, muster_battle_view, MUSTER, BATTLE_VIEW, AdwBin)

/* @item must be a battle. */
GtkWidget *muster_battle_view_new (MusterLibrary *library, MusterLibraryItem *item);

G_END_DECLS
