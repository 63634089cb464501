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

/* Takes out a unit or a hero. The heroes of a unit stay, alone.
 *
 * @member: a MusterUnit or MusterHero of this army, here and below */
void muster_army_remove (MusterArmy *self, gpointer member);

/* Returns: where @member stands among the units, or among the heroes */
guint muster_army_get_position (MusterArmy *self, gpointer member);

/* @position: among its own kind; past the end means last */
void muster_army_move (MusterArmy *self, gpointer member, guint position);

/* Numbers a name that another has, and suggests one in place of a blank. */
void muster_army_rename (MusterArmy *self, gpointer member, const char *name);

/* Makes these the army's members, in this order, as undo does. The caller answers for their names
 * and for the limits.
 *
 * @units: (element-type MusterUnit)
 * @heroes: (element-type MusterHero) */
void muster_army_set_members (MusterArmy *self, GPtrArray *units, GPtrArray *heroes);

/* Whether so many more units and heroes would be within the limits. */
gboolean muster_army_check_room (MusterArmy *self, guint n_units, guint n_heroes, GError **error);

/* All changes between these two make one `changed`, and so one step to undo. They may nest. */
void muster_army_begin_edit (MusterArmy *self);
void muster_army_end_edit (MusterArmy *self);

G_END_DECLS
