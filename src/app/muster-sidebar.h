/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SIDEBAR (muster_sidebar_get_type ())

/* The library's battles and armies by name, with a search.
 *
 * Signals:
 * - chosen (MusterLibraryItem *item, gboolean activated): the GM selected @item, or activated it.
 */
G_DECLARE_FINAL_TYPE (MusterSidebar, muster_sidebar, MUSTER, SIDEBAR, AdwBin)

void muster_sidebar_set_library (MusterSidebar *self, MusterLibrary *library);

/* Does not emit chosen. @item: (nullable) */
void muster_sidebar_select (MusterSidebar *self, MusterLibraryItem *item);

G_END_DECLS
