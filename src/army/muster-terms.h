/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The game's vocabulary. Each enum's nicks are its words in files; each _label() is translated. */

typedef enum {
  MUSTER_SIZE_TINY,
  MUSTER_SIZE_SMALL,
  MUSTER_SIZE_MEDIUM,
  MUSTER_SIZE_LARGE,
  MUSTER_SIZE_HUGE,
  MUSTER_SIZE_GARGANTUAN,
} MusterSize;

#define MUSTER_N_SIZES (MUSTER_SIZE_GARGANTUAN + 1)
#define MUSTER_TYPE_SIZE (muster_size_get_type ())
GType muster_size_get_type (void);
const char *muster_size_label (MusterSize size);
int muster_size_space (MusterSize size);

typedef enum {
  MUSTER_ABILITY_STR,
  MUSTER_ABILITY_DEX,
  MUSTER_ABILITY_CON,
  MUSTER_ABILITY_INT,
  MUSTER_ABILITY_WIS,
  MUSTER_ABILITY_CHA,
} MusterAbility;

#define MUSTER_N_ABILITIES (MUSTER_ABILITY_CHA + 1)
#define MUSTER_TYPE_ABILITY (muster_ability_get_type ())
GType muster_ability_get_type (void);
const char *muster_ability_label (MusterAbility ability);       /* "Strength" */
const char *muster_ability_short_label (MusterAbility ability); /* "Str" */

/* @score is never negative, so halving it first rounds down. */
static inline int
muster_score_modifier (int score)
{
  return score / 2 - 5;
}

/* A challenge rating, as its row in the list 0, 1/8, 1/4, 1/2, 1, 2 ... 30. */
typedef guint MusterChallenge;

#define MUSTER_N_CHALLENGES 34

/* Takes "0.5", ".5", "1/2" and "½" alike. */
gboolean muster_challenge_parse (const char *text, MusterChallenge *challenge, GError **error);
const char *muster_challenge_to_string (MusterChallenge challenge); /* "1/2" */
const char *muster_challenge_label (MusterChallenge challenge);     /* "½" */

typedef enum {
  MUSTER_DAMAGE_UNTYPED,
  MUSTER_DAMAGE_ACID,
  MUSTER_DAMAGE_BLUDGEONING,
  MUSTER_DAMAGE_COLD,
  MUSTER_DAMAGE_FIRE,
  MUSTER_DAMAGE_FORCE,
  MUSTER_DAMAGE_LIGHTNING,
  MUSTER_DAMAGE_NECROTIC,
  MUSTER_DAMAGE_PIERCING,
  MUSTER_DAMAGE_POISON,
  MUSTER_DAMAGE_PSYCHIC,
  MUSTER_DAMAGE_RADIANT,
  MUSTER_DAMAGE_SLASHING,
  MUSTER_DAMAGE_THUNDER,
} MusterDamageType;

#define MUSTER_N_DAMAGE_TYPES (MUSTER_DAMAGE_THUNDER + 1)
#define MUSTER_TYPE_DAMAGE_TYPE (muster_damage_type_get_type ())
GType muster_damage_type_get_type (void);
const char *muster_damage_type_label (MusterDamageType type); /* "fire" */

typedef enum {
  MUSTER_ROLE_AUTO, /* only on a unit's sheet: worked out from the majority */
  MUSTER_ROLE_MELEE,
  MUSTER_ROLE_RANGED,
  MUSTER_ROLE_CASTER,
} MusterRole;

#define MUSTER_N_ROLES (MUSTER_ROLE_CASTER + 1)
#define MUSTER_TYPE_ROLE (muster_role_get_type ())
GType muster_role_get_type (void);
const char *muster_role_label (MusterRole role);

typedef enum {
  MUSTER_FORMATION_SKIRMISH,
  MUSTER_FORMATION_OPEN,
  MUSTER_FORMATION_CLOSE,
} MusterFormation;

#define MUSTER_N_FORMATIONS (MUSTER_FORMATION_CLOSE + 1)
#define MUSTER_TYPE_FORMATION (muster_formation_get_type ())
GType muster_formation_get_type (void);
const char *muster_formation_label (MusterFormation formation);

G_END_DECLS
