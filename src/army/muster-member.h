/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* What units and heroes have in common. @member is a MusterUnit or a MusterHero. */

const char *muster_member_get_name (gpointer member);

/* Takes @name as it is. For a member of an army, use muster_army_rename(). */
void muster_member_set_name (gpointer member, const char *name);

/* Returns: (transfer full): a name for one that has none */
char *muster_member_suggest_name (gpointer member);

/* Returns: (transfer full) (element-type GObject): the items of an army's list of units or heroes
 */
GPtrArray *muster_members_list (GListModel *members);

G_END_DECLS
