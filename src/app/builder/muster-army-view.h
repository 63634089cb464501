/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ARMY_VIEW (muster_army_view_get_type ())

/* The army builder: a MusterView with the list of units, the form and the live card. */
G_DECLARE_FINAL_TYPE (MusterArmyView, muster_army_view, MUSTER, ARMY_VIEW, AdwBin)

/* @item: an army that opens */
GtkWidget *muster_army_view_new (MusterLibrary *library, MusterLibraryItem *item);

G_END_DECLS
