/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library-item.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DAMAGE_PAGE (muster_damage_page_get_type ())

/* Stands in for the view of a file that cannot be opened: why, and the last good version. */
G_DECLARE_FINAL_TYPE (MusterDamagePage, muster_damage_page, MUSTER, DAMAGE_PAGE, AdwBin)

GtkWidget *muster_damage_page_new (MusterLibraryItem *item, const GError *damage);

G_END_DECLS
