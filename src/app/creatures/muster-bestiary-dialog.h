/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/creatures/muster-creature-editor.h"
#include "army/muster-bestiary.h"

G_BEGIN_DECLS

/* Opens the bestiary, where the GM looks creatures up and keeps their own.
 *
 * @picked: (nullable): if given, the dialog offers to choose a creature, and closes on the choice
 * @owner: (type GObject) (nullable): passed to @picked, which is not called once @owner is gone */
void muster_bestiary_dialog_present (GtkWindow *parent, MusterBestiary *bestiary,
                                     MusterCreatureFunc picked, gpointer owner);

G_END_DECLS
