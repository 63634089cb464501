/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-unit-sheet.h"
#include "dice/muster-odds.h"

G_BEGIN_DECLS

/* One part of a weapon's damage, made ready to roll and to weigh. */
typedef struct {
  const MusterDice *dice;
  MusterDice *doubled;
  MusterDamageType type;
  double mean;
  double doubled_mean;
  MusterOdds *odds;         /* (nullable): only of ordinary dice */
  MusterOdds *doubled_odds; /* (nullable): likewise */
} MusterBlowPart;

/* A weapon's damage in melee, or at range. */
typedef struct {
  guint n_parts;
  MusterBlowPart *parts;
} MusterBlow;

typedef struct {
  const MusterAttack *attack;
  MusterBlow melee;
  MusterBlow ranged;
} MusterWeapon;

/* What one Attack action can be: a single weapon, or a multiattack routine. */
typedef struct {
  char *name; /* the weapon's, or "Multiattack", "Multiattack 2"...; as orders name it */
  gboolean is_routine;
  gboolean melee_only; /* though its weapons can be thrown */
  guint n_strikes;
  const MusterWeapon **strikes;
} MusterVolley;

/* The attacks that a troop carries. */
typedef struct {
  guint n_weapons;
  MusterWeapon *weapons;
  guint n_volleys;
  MusterVolley *volleys; /* each weapon, then each routine whose weapons are all carried */
  gboolean has_melee;
  gboolean has_bow;
  double punch;   /* the mean damage of the best volley, if every strike hits */
  int range;      /* feet, without disadvantage */
  int long_range; /* feet; 0 with nothing to shoot or throw */
} MusterArms;

/* @self borrows from the group's creature. */
void muster_arms_init (MusterArms *self, const MusterGroup *group);
void muster_arms_clear (MusterArms *self);

/* Returns: (transfer full): "Bite, 2 × Claw" */
char *muster_volley_format (const MusterVolley *self);

G_END_DECLS
