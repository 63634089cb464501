/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-hero.h"

#include <gio/gio.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_ARMY (muster_army_get_type ())

/* Units and heroes, all with different names.
 *
 * Properties: name, budget (BR; 0 for none), banner (which side's colour its cards take, from 0).
 * Signals: changed, after any change to the army or to anything in it. */
G_DECLARE_FINAL_TYPE (MusterArmy, muster_army, MUSTER, ARMY, GObject)

MusterArmy *muster_army_new (const char *name);

/* Shares the sheets, so it is cheap, and the copy may go to another thread. */
MusterArmy *muster_army_copy (MusterArmy *self);

const char *muster_army_get_name (MusterArmy *self);
void muster_army_set_name (MusterArmy *self, const char *name);
int muster_army_get_budget (MusterArmy *self);
void muster_army_set_budget (MusterArmy *self, int budget);
guint muster_army_get_banner (MusterArmy *self);
void muster_army_set_banner (MusterArmy *self, guint banner);

GListModel *muster_army_get_units (MusterArmy *self);  /* (transfer none): of MusterUnit */
GListModel *muster_army_get_heroes (MusterArmy *self); /* (transfer none): of MusterHero */

/* These number a namesake, and refuse what would pass a limit.
 *
 * Returns: (transfer none) (nullable) */
MusterUnit *muster_army_add_unit (MusterArmy *self, const MusterUnitSheet *sheet, GError **error);
MusterHero *muster_army_add_hero (MusterArmy *self, const MusterHeroSheet *sheet, GError **error);

/* Returns: (transfer container) (element-type MusterHeroSheet): the heroes embedded in @unit */
GPtrArray *muster_army_list_embedded (MusterArmy *self, MusterUnit *unit);

G_END_DECLS
