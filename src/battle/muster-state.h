/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/muster-limits.h"
#include "battle/muster-house-rules.h"
#include "battle/muster-record.h"
#include "hex/muster-map.h"

G_BEGIN_DECLS

typedef struct _MusterRules MusterRules;

/* A place in MusterState.pieces. Once a battle has begun it never changes; in the set-up it may. */
typedef int MusterPieceId;

#define MUSTER_NOBODY (-1)

/* Values of MusterState.winner beside the number of a side. */
#define MUSTER_UNDECIDED (-1)
#define MUSTER_DRAW (-2)

typedef enum {
  MUSTER_STATUS_ACTIVE, /* on the map */
  MUSTER_STATUS_EMBEDDED,
  MUSTER_STATUS_FLED,
  MUSTER_STATUS_DESTROYED,
  MUSTER_STATUS_DOWN,
  MUSTER_STATUS_REMOVED, /* by the GM */
} MusterStatus;

#define MUSTER_TYPE_STATUS (muster_status_get_type ())
GType muster_status_get_type (void);

typedef enum {
  MUSTER_CONDITION_DEFENDING = 1 << 0,
  MUSTER_CONDITION_GUARDING = 1 << 1,
  MUSTER_CONDITION_REACTED = 1 << 2,
  MUSTER_CONDITION_HIDDEN = 1 << 3, /* from the players */
  MUSTER_CONDITION_SHAKEN = 1 << 4, /* loses its next turn */
  MUSTER_CONDITION_TESTED = 1 << 5, /* has made its check at half strength */
  MUSTER_CONDITION_SPENT = 1 << 6,  /* its area action has yet to recharge */
  MUSTER_CONDITION_CAST = 1 << 7,   /* an embedded hero who has used this turn's area effect */
} MusterConditions;

#define MUSTER_TYPE_CONDITIONS (muster_conditions_get_type ())
GType muster_conditions_get_type (void);

typedef enum {
  MUSTER_ACTION_NONE,
  MUSTER_ACTION_ATTACK,
  MUSTER_ACTION_DASH,
  MUSTER_ACTION_DEFEND,
  MUSTER_ACTION_DISENGAGE,
  MUSTER_ACTION_GUARD,
  MUSTER_ACTION_FORMATION,
  MUSTER_ACTION_BREAKTHROUGH,
  MUSTER_ACTION_BATTER,
  MUSTER_ACTION_AREA,
} MusterAction;

#define MUSTER_TYPE_ACTION (muster_action_get_type ())
GType muster_action_get_type (void);

/* *Strength* is what a rule set takes losses from: BR or hit points. No strength passes this. */
#define MUSTER_MAX_STRENGTH G_GINT64_CONSTANT (1000000000000)

/* What a rule set made of a record as it took the field. A figure that it has no use for is 0. */
typedef struct {
  gint64 strength;
  int morale_modifier; /* added to the rung's value */
  int speed;           /* these three in hexes */
  int charge;
  int range;
} MusterRating;

/* One troop of a piece. */
typedef struct {
  MusterFixed worth; /* of one creature */
  gint64 full;       /* these two where each troop keeps its own strength */
  gint64 strength;
  int living;
} MusterRanks;

/* A unit or a hero in a battle. */
typedef struct {
  const MusterRecord *record;
  MusterHex at; /* where it is, or where it was when it left the map */
  int side;
  MusterStatus status;
  MusterConditions conditions;
  MusterDirection facing;
  MusterFormation formation;
  MusterRating rating;
  gint64 strength; /* its own, without heroes */
  gint64 lent;     /* what embedded heroes add to it; of such a hero, what this one adds */
  int living;      /* without heroes */
  MusterPieceId host;
  gint16 n_heroes;
  guint16 majority; /* a troop */
  guint first_ranks;
  int rung;
  gboolean has_initiative;
  int initiative;
  int next_round; /* the first in which it has yet to act */
  int last_round; /* in which it left the map */
  int busy_round; /* the last in which it stepped or attacked; a hint to the commander, and no more
                   */
} MusterPiece;

/* How far a move has come. */
typedef struct {
  MusterHex at;
  int spent; /* hexes or feet, as the rule set counts */
  gboolean halted;
  MusterDirection run_direction; /* the last steps, as far as they ran straight */
  int run_length;
} MusterStride;

typedef struct {
  MusterPieceId piece;
  guint position; /* no piece before this place in the order has yet to act in this round */
  MusterHex origin;
  MusterStride stride;
  MusterAction action;
} MusterTurn;

/* A battle at one moment: a flat value, cheap to copy, which another thread may be handed. Only
 * muster_event_apply() changes it. Round 0 is the set-up. */
typedef struct {
  MusterRules *rules;
  MusterHouseRules house;
  MusterMap *map;
  GPtrArray *sides;   /* (element-type utf8): their names; shared */
  GPtrArray *records; /* keeps the pieces' records alive; shared */

  guint n_pieces;
  MusterPiece *pieces;
  guint n_ranks;
  MusterRanks *ranks;
  guint n_ordered;
  MusterPieceId *order; /* all who have an initiative, on the map or not; empty in round 0 */
  gint16 *occupants;    /* MusterPieceId, by muster_map_index() */
  guint n_standing[MUSTER_MAX_SIDES];

  int round;
  int stirred_round; /* the last with a step or a loss; a hint to the commander, and no more */
  MusterTurn turn;
  int winner;
} MusterState;

MusterState *muster_state_new (MusterRules *rules, const MusterHouseRules *house,
                               const MusterMap *map, GPtrArray *sides);
MusterState *muster_state_copy (const MusterState *self);
void muster_state_free (MusterState *self);
gboolean muster_state_equal (const MusterState *a, const MusterState *b);

/* Takes any letter case. Returns: MUSTER_NOBODY, with an error, if no piece has that name */
MusterPieceId muster_state_find (const MusterState *self, const char *name, GError **error);

/* Returns: (transfer container) (element-type MusterPieceId): the heroes embedded in @id */
GArray *muster_state_list_heroes (const MusterState *self, MusterPieceId id);

/* The space of the living, embedded heroes included. */
gint64 muster_state_get_space (const MusterState *self, MusterPieceId id);

/* Whether every living member flies, heroes included. */
gboolean muster_state_all_fly (const MusterState *self, MusterPieceId id);

/* The size of the majority or of its mount, whichever is larger: how large to draw the token. */
MusterSize muster_state_get_size (const MusterState *self, MusterPieceId id);

/* Returns: the troop with the most living, the first on a tie */
guint muster_state_find_majority (const MusterState *self, MusterPieceId id);

/* Whether the piece could be put on @hex: on the map, empty but for itself, and passable to it.
 * With MUSTER_NOBODY, whether any piece could. */
gboolean muster_state_is_free (const MusterState *self, MusterHex hex, MusterPieceId id);

/* Returns: the free, passable hex nearest to @hex, or MUSTER_NOWHERE if the map is full */
MusterHex muster_state_find_free_hex (const MusterState *self, MusterHex hex);

static inline gboolean
muster_state_has_piece (const MusterState *self, MusterPieceId id)
{
  return (guint) id < self->n_pieces;
}

static inline gboolean
muster_state_is_on_map (const MusterState *self, MusterPieceId id)
{
  return muster_state_has_piece (self, id) && self->pieces[id].status == MUSTER_STATUS_ACTIVE;
}

/* Whether every living member flies, or the mount does. */
static inline gboolean
muster_state_is_flying (const MusterState *self, MusterPieceId id)
{
  const MusterRecord *record = self->pieces[id].record;

  return record->may_fly && (record->mount != NULL || muster_state_all_fly (self, id));
}

/* The piece whose turn it is. */
static inline const MusterPiece *
muster_state_get_actor (const MusterState *self)
{
  return &self->pieces[self->turn.piece];
}

static inline gboolean
muster_state_is_in_play (const MusterState *self)
{
  return self->round > 0 && self->winner == MUSTER_UNDECIDED;
}

static inline const char *
muster_state_get_name (const MusterState *self, MusterPieceId id)
{
  return self->pieces[id].record->name;
}

static inline const char *
muster_state_get_side_name (const MusterState *self, int side)
{
  return g_ptr_array_index (self->sides, side);
}

static inline const MusterRanks *
muster_state_get_ranks (const MusterState *self, MusterPieceId id)
{
  return &self->ranks[self->pieces[id].first_ranks];
}

/* @hex must be on the map or next to it. */
static inline MusterPieceId
muster_state_get_occupant (const MusterState *self, MusterHex hex)
{
  return self->occupants[muster_map_index (self->map, hex)];
}

/* Returns: how many enemies of @side touch @hex, which must be on the map */
static inline int
muster_state_count_enemies_at (const MusterState *self, MusterHex hex, int side)
{
  const gint16 *centre = &self->occupants[muster_map_index (self->map, hex)];
  int width = self->map->columns + 2;
  int shift = (hex.r & 1) - 1;
  const gint16 around[] = { centre[-1],
                            centre[1],
                            centre[shift - width],
                            centre[shift - width + 1],
                            centre[shift + width],
                            centre[shift + width + 1] };
  int count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (around); i++)
    count += around[i] != MUSTER_NOBODY && self->pieces[around[i]].side != side;
  return count;
}

static inline gboolean
muster_state_is_engaged (const MusterState *self, MusterPieceId id)
{
  return muster_state_count_enemies_at (self, self->pieces[id].at, self->pieces[id].side) > 0;
}

/* Embedded heroes count in these two. */
static inline gint64
muster_piece_get_strength (const MusterPiece *self)
{
  return self->strength + (self->n_heroes > 0 ? self->lent : 0);
}

static inline int
muster_piece_get_count (const MusterPiece *self)
{
  return self->living + self->n_heroes;
}

static inline int
muster_piece_get_morale (const MusterPiece *self)
{
  return muster_rung_morale (self->rung, self->rating.morale_modifier);
}

static inline const MusterTroop *
muster_piece_get_majority (const MusterPiece *self)
{
  return &self->record->troops[self->majority];
}

static inline gboolean
muster_piece_is_hero (const MusterPiece *self)
{
  return self->record->hero != NULL;
}

static inline gboolean
muster_piece_has (const MusterPiece *self, MusterConditions condition)
{
  return (self->conditions & condition) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterState, muster_state_free)

G_END_DECLS
