/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_MEMBER_LIST (muster_member_list_get_type ())

/* An army's units, then its heroes, with one selected if there are any.
 *
 * Signals: selection-changed. */
G_DECLARE_FINAL_TYPE (MusterMemberList, muster_member_list, MUSTER, MEMBER_LIST, AdwBin)

/* Call this once, first. @menu is what a right click on a row offers. */
void muster_member_list_set_up (MusterMemberList *self, MusterTally *tally, GMenuModel *menu);

/* Returns: (transfer none) (nullable): a MusterUnit or MusterHero */
gpointer muster_member_list_get_selected (MusterMemberList *self);

/* These also scroll to the row. */
void muster_member_list_select (MusterMemberList *self, gpointer member);
void muster_member_list_select_next (MusterMemberList *self, int direction);

G_END_DECLS
