/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-terms.h"
#include "dice/muster-dice.h"

G_BEGIN_DECLS

typedef enum {
  MUSTER_ATTACK_MELEE,
  MUSTER_ATTACK_RANGED,
  MUSTER_ATTACK_THROWN,
} MusterAttackKind;

#define MUSTER_TYPE_ATTACK_KIND (muster_attack_kind_get_type ())
GType muster_attack_kind_get_type (void);
const char *muster_attack_kind_label (MusterAttackKind kind);

typedef struct {
  MusterDice *dice; /* (owned): within MUSTER_MAX_DAMAGE */
  MusterDamageType type;
} MusterDamage;

typedef struct {
  char *name;
  MusterAttackKind kind;
  int to_hit;
  int range; /* feet; both 0 in melee */
  int long_range;
  gboolean bow; /* or crossbow */
  gboolean magical;
  GArray *damage;        /* (element-type MusterDamage): may be empty, as for a net */
  GArray *thrown_damage; /* (element-type MusterDamage): empty unless it differs when thrown */
} MusterAttack;

/* Returns: (transfer full): a melee attack at +0 that deals no damage yet */
MusterAttack *muster_attack_new (const char *name);
MusterAttack *muster_attack_copy (const MusterAttack *self);
void muster_attack_free (MusterAttack *self);
gboolean muster_attack_equal (const MusterAttack *a, const MusterAttack *b);

/* Lists of attacks: (element-type MusterAttack). The copy is deep. */
GPtrArray *muster_attacks_new (void);
GPtrArray *muster_attacks_copy (const GPtrArray *attacks);
gboolean muster_attacks_equal (const GPtrArray *a, const GPtrArray *b);

/* Refuses a list with no name for an attack, or with figures outside muster-limits.h. */
gboolean muster_attacks_check (const GPtrArray *attacks, GError **error);

/* Returns: (element-type MusterDamage): the damage in melee, or @at_range */
const GArray *muster_attack_get_damage (const MusterAttack *self, gboolean at_range);
double muster_attack_get_mean (const MusterAttack *self, gboolean at_range);

/* Parses @text as damage dice, and refuses dice that are not within MUSTER_MAX_DAMAGE. */
MusterDice *muster_damage_parse_dice (const char *text, GError **error);

/* Returns: (transfer full): "2d10 + 8 piercing + 2d6 fire" */
char *muster_damage_format (const GArray *damage);

#define MUSTER_RECHARGE_AT_WILL 0
#define MUSTER_RECHARGE_NEVER 7 /* once a battle */

/* A breath or the like. */
typedef struct {
  char *name;
  MusterDamage damage;
  MusterAbility save;
  int dc;
  gboolean half; /* on a passed save; otherwise none */
  int recharge;  /* the least face of a d6 that brings it back */
  int range;     /* feet */
  int area;      /* square feet covered; 0 if it takes one creature or is not known */
} MusterAreaAction;

MusterAreaAction *muster_area_action_new (const char *name);
MusterAreaAction *muster_area_action_copy (const MusterAreaAction *self);
void muster_area_action_free (MusterAreaAction *self);
gboolean muster_area_action_equal (const MusterAreaAction *a, const MusterAreaAction *b);
gboolean muster_area_action_check (const MusterAreaAction *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterAttack, muster_attack_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterAreaAction, muster_area_action_free)

G_END_DECLS
