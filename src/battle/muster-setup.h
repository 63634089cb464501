/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "battle/muster-state.h"

G_BEGIN_DECLS

typedef struct {
  MusterRecord *record; /* (owned) */
  int side;
  MusterHex at;        /* MUSTER_NOWHERE has Muster deploy it */
  gboolean has_facing; /* otherwise it faces the enemy */
  MusterDirection facing;
  MusterFormation formation;
  gboolean has_initiative; /* in place of the figure or the roll */
  int initiative;
  gboolean hidden;
  const MusterRecord *host; /* (nullable): of a hero, a unit of the same side */
} MusterPlacement;

/* The makings of a battle, open to any change. Build it to get the state of round 0. */
typedef struct {
  MusterRules *rules;
  MusterHouseRules house;
  MusterMap *map;        /* (owned) */
  GPtrArray *sides;      /* (element-type utf8) */
  GPtrArray *placements; /* (element-type MusterPlacement) */
  struct _MusterNames *names;
} MusterSetup;

MusterSetup *muster_setup_new (MusterRules *rules, const MusterHouseRules *house,
                               const MusterMap *map);

/* @state must be of round 0. */
MusterSetup *muster_setup_new_from_state (const MusterState *state);
void muster_setup_free (MusterSetup *self);

/* Returns: the new side's number */
int muster_setup_add_side (MusterSetup *self, const char *name);

/* These number a namesake. @army and @origin are as in MusterRecord.
 *
 * Returns: (transfer none): a placement that is yet to be deployed */
MusterPlacement *muster_setup_add_unit (MusterSetup *self, int side, const MusterUnitSheet *sheet,
                                        const char *army, const char *origin);
MusterPlacement *muster_setup_add_hero (MusterSetup *self, int side, const MusterHeroSheet *sheet,
                                        const char *army, const char *origin);

void muster_setup_add_army (MusterSetup *self, int side, MusterArmy *army, const char *origin);

/* Takes in @army as it is now, on each side that has pieces from @origin. Those that it still has
 * keep their places. */
void muster_setup_update_army (MusterSetup *self, MusterArmy *army, const char *origin);

/* Deploys in lines whatever has no hex. The pieces are listed side by side, units before heroes.
 * Refuses too few or too many sides, too many pieces, and a hex that is off the map, impassable or
 * taken twice, naming the piece.
 *
 * Returns: (transfer full) (nullable) */
MusterState *muster_setup_build (const MusterSetup *self, GError **error);

/* Returns: (transfer full): a state of round 0 with one side and nobody placed, which serves to
 * work out the figures of @army. Its pieces are the army's units in order, then its heroes. */
MusterState *muster_state_new_for_army (MusterRules *rules, const MusterHouseRules *house,
                                        MusterArmy *army);

/* The same for one unit, which is piece 0, or for one hero.
 *
 * @unit: (nullable)
 * @heroes: (nullable) (element-type MusterHeroSheet): embedded in @unit, if there is one */
MusterState *muster_state_new_for_sheets (MusterRules *rules, const MusterHouseRules *house,
                                          const MusterUnitSheet *unit, GPtrArray *heroes,
                                          const char *army);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterSetup, muster_setup_free)

G_END_DECLS
