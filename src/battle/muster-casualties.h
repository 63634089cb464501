/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* What both rule sets do about aim, losses and morale. */

#define MUSTER_HALF_STRENGTH_DC 15

/* Whether @target is an enemy of the piece to act, on the map. */
MusterRefusal muster_casualties_check_target (const MusterState *state, MusterPieceId target);

/* Returns: what Defend and ramparts do to an attack on @target from @from */
static inline MusterEdges
muster_casualties_get_cover (const MusterState *state, MusterHex from, const MusterPiece *target)
{
  gboolean sheltered = muster_map_get (state->map, target->at).terrain == MUSTER_TERRAIN_RAMPART &&
                       muster_map_get (state->map, from).terrain != MUSTER_TERRAIN_RAMPART;

  return (muster_piece_has (target, MUSTER_CONDITION_DEFENDING) ? MUSTER_EDGE_DEFENDED : 0) |
         (sheltered ? MUSTER_EDGE_RAMPART : 0);
}

/* Returns: @damage after immunity, resistance and vulnerability */
static inline gint64
muster_casualties_resist (const MusterStats *stats, MusterDamageType type, gboolean magical,
                          gint64 damage)
{
  if (muster_damage_set_contains (stats->immunities, type, magical))
    return 0;
  if (muster_damage_set_contains (stats->resistances, type, magical))
    damage = muster_floor_div (damage, 2);
  return muster_damage_set_contains (stats->vulnerabilities, type, magical) ? 2 * damage : damage;
}

/* Records @figures, with the majority and the morale that the record gives. */
void muster_casualties_rate (MusterPlay *play, MusterPieceId id, MusterRating figures);

void muster_casualties_set_ranks (MusterPlay *play, MusterPieceId id, guint troop, gint64 strength,
                                  int living);

/* Follows the ranks. A piece with nobody left is destroyed, or down. */
void muster_casualties_set_strength (MusterPlay *play, MusterPieceId id, gint64 strength,
                                     guint majority, const char *reason);

void muster_casualties_eliminate (MusterPlay *play, MusterPieceId id, MusterStatus status,
                                  const char *reason);

void muster_casualties_shift_morale (MusterPlay *play, MusterPieceId id, int shift,
                                     const char *reason);

/* Returns: the unrolled morale check of @piece */
static inline MusterD20
muster_casualties_get_morale_roll (const MusterPiece *piece, const MusterLeaning *leanings)
{
  MusterD20 roll = { .bonus = muster_piece_get_morale (piece) };

  muster_d20_lean (&roll, leanings, MUSTER_ROLL_MORALE);
  return roll;
}

static inline double
muster_casualties_get_morale_chance (const MusterPiece *piece, const MusterLeaning *leanings,
                                     int dc)
{
  MusterD20 roll = muster_casualties_get_morale_roll (piece, leanings);

  return muster_d20_ways_at_least (roll.edges, dc - muster_d20_total (&roll)) *
         (1.0 / MUSTER_D20_WAYS);
}

gboolean muster_casualties_check_morale (MusterPlay *play, MusterPieceId id, MusterCheck reason,
                                         int dc);

/* Whether being left with @strength would be the unit's first fall to half. */
static inline gboolean
muster_casualties_falls_to_half (const MusterPiece *piece, gint64 strength)
{
  return strength < piece->rating.strength && 2 * strength <= piece->rating.strength &&
         !muster_piece_is_hero (piece) && !muster_piece_has (piece, MUSTER_CONDITION_TESTED);
}

/* If the unit has fallen to half for the first time, it passes a check or flees. */
void muster_casualties_test_half (MusterPlay *play, MusterPieceId id);

G_END_DECLS
