/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_APPLICATION (muster_application_get_type ())

/* The one running Muster, with one main window. A second launch hands its files to the first.
 *
 * Read-only properties: library. */
G_DECLARE_FINAL_TYPE (MusterApplication, muster_application, MUSTER, APPLICATION, AdwApplication)

MusterApplication *muster_application_new (void);

MusterLibrary *muster_application_get_library (MusterApplication *self); /* (transfer none) */
GSettings *muster_application_get_settings (MusterApplication *self);    /* (transfer none) */

/* Goes over to the library in @folder, unless the present one cannot be saved. No file moves.
 *
 * @folder: (nullable): NULL for the one in the user's data folder */
gboolean muster_application_change_library (MusterApplication *self, const char *folder,
                                            GError **error);

G_END_DECLS
