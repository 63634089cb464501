/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-creature.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @creature: (transfer none) */
typedef void (*MusterCreatureFunc) (MusterCreature *creature, gpointer user_data);

/* Opens a form on a copy of @creature, or on a blank one if it is NULL. Saving calls @saved with
 * the new creature, and stores it nowhere.
 *
 * @owner: (type GObject): passed to @saved, which is not called once @owner is gone */
void muster_creature_editor_present (GtkWindow *parent, MusterCreature *creature,
                                     MusterCreatureFunc saved, gpointer owner);

G_END_DECLS
