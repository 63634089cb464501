/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero.h"

G_BEGIN_DECLS

/* What units and heroes have in common. @member is a MusterUnit or a MusterHero. */

const char *muster_member_get_name (gpointer member);

/* Takes @name as it is. For a member of an army, use muster_army_rename(). */
void muster_member_set_name (gpointer member, const char *name);

/* Returns: (transfer full): a name for one that has none */
char *muster_member_suggest_name (gpointer member);

G_END_DECLS
