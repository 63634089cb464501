/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-application.h"
#include "app/muster-dialog.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PREFERENCES (muster_preferences_get_type ())

/* The style, the library's folder, and the house rules for new battles. */
G_DECLARE_FINAL_TYPE (MusterPreferences, muster_preferences, MUSTER, PREFERENCES, MusterDialog)

void muster_preferences_present (GtkWindow *parent, MusterApplication *application);

G_END_DECLS
