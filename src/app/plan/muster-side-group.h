/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SIDE_GROUP (muster_side_group_get_type ())

/* The name and the armies of one side of a new battle. Its buttons activate plan.add-ally and
 * plan.remove-side, with the side's number.
 *
 * Signals: changed, when the armies do; renamed. */
G_DECLARE_FINAL_TYPE (MusterSideGroup, muster_side_group, MUSTER, SIDE_GROUP, AdwPreferencesGroup)

/* @armies: (element-type MusterLibraryItem): those to choose from */
GtkWidget *muster_side_group_new (GListModel *armies);

void muster_side_group_set_side (MusterSideGroup *self, int side, guint n_sides);

/* Adds a row, with the army at @position chosen. */
void muster_side_group_add_army (MusterSideGroup *self, guint position);

/* Returns: (transfer container) (element-type MusterLibraryItem) */
GPtrArray *muster_side_group_list_armies (MusterSideGroup *self);

/* Returns: (transfer full): what the GM typed, or else the name of the first army */
char *muster_side_group_dup_name (MusterSideGroup *self);

G_END_DECLS
