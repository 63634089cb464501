/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-bestiary.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Changes the GM's own creatures, and offers Undo in a toast over @widget. Undo also brings back
 * those that the new ones replaced.
 *
 * @added: (element-type MusterCreature) (nullable)
 * @removed: (nullable) */
void muster_bestiary_edit (MusterBestiary *bestiary, GPtrArray *added, MusterCreature *removed,
                           GtkWidget *widget, const char *message);

/* Returns: (transfer none) (nullable): the creature of the bestiary that has the name of @creature
 * to the letter, but for case */
MusterCreature *muster_bestiary_find_namesake (MusterBestiary *bestiary, MusterCreature *creature);

G_END_DECLS
