/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-attack.h"

G_BEGIN_DECLS

/* Damage types, as bits: 1 << MusterDamageType. */
typedef struct {
  guint32 always;
  guint32 nonmagical; /* only from nonmagical attacks */
} MusterDamageSet;

static inline gboolean
muster_damage_set_contains (MusterDamageSet set, MusterDamageType type, gboolean magical)
{
  return ((set.always | (magical ? 0 : set.nonmagical)) >> type & 1) != 0;
}

/* The figures that a source may lack, or that an importer may have to estimate. */
typedef enum {
  MUSTER_FIELD_SIZE = 1 << 0,
  MUSTER_FIELD_CR = 1 << 1,
  MUSTER_FIELD_AC = 1 << 2,
  MUSTER_FIELD_HIT_DICE = 1 << 3,
  MUSTER_FIELD_HIT_POINTS = 1 << 4,
  MUSTER_FIELD_SPEED = 1 << 5,
  MUSTER_FIELD_SCORES = 1 << 6,
  MUSTER_FIELD_ATTACKS = 1 << 7,
} MusterFields;

#define MUSTER_TYPE_FIELDS (muster_fields_get_type ())
GType muster_fields_get_type (void);

/* Returns: (transfer full): "hit dice, attacks" */
char *muster_fields_format (MusterFields fields);

/* A creature's figures. Fill one in, then make a MusterCreature of it. */
typedef struct {
  char *name;
  char *type; /* "humanoid"; never NULL */
  MusterSize size;
  MusterChallenge cr;
  int ac; /* the shield included */
  gboolean shield;
  int hit_dice;
  int hit_points;
  int speed; /* feet */
  int fly;
  int scores[MUSTER_N_ABILITIES];
  int saves[MUSTER_N_ABILITIES]; /* those whose bit is set in listed_saves */
  guint listed_saves;
  MusterDamageSet resistances;
  MusterDamageSet immunities;
  MusterDamageSet vulnerabilities;
  GPtrArray *attacks;      /* (element-type MusterAttack) */
  GPtrArray *routines;     /* (element-type GStrv): each multiattack, as the names of its attacks */
  GPtrArray *area_actions; /* (element-type MusterAreaAction) */
  gboolean caster;
  MusterFields missing; /* these hold defaults, which the GM is told of */
  MusterFields estimated;
} MusterStats;

/* Returns: (transfer full): Medium, CR 0, AC 10, 1 hit die, 4 hit points, speed 30, scores of 10 */
MusterStats *muster_stats_new (const char *name);
MusterStats *muster_stats_copy (const MusterStats *self);
void muster_stats_free (MusterStats *self);
gboolean muster_stats_equal (const MusterStats *a, const MusterStats *b);

/* Refuses figures outside muster-limits.h, and a routine that names no attack of the creature. */
gboolean muster_stats_check (const MusterStats *self, GError **error);

/* Returns: the listed bonus, or else the ability's modifier */
int muster_stats_get_save (const MusterStats *self, MusterAbility ability);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterStats, muster_stats_free)

G_END_DECLS
