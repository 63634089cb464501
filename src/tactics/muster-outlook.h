/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"
#include "tactics/muster-ground.h"

G_BEGIN_DECLS

#define MUSTER_MAX_SIGHTED 6
#define MUSTER_MAX_FRIENDS 32

/* Where moves are counted in hexes, nothing further off than this bears on the next turn. */
#define MUSTER_FIGHTING_DISTANCE 7

/* Where ranges are in hexes, a bow's last is at disadvantage. */
#define MUSTER_SURE_RANGE 2

typedef struct {
  MusterPieceId id;
  int distance;
} MusterSighting;

/* What the piece to act sees as it makes up its mind. */
typedef struct {
  const MusterState *state;
  const MusterRulesClass *rules;
  const MusterPiece *piece;
  MusterPieceId id;
  int range;     /* hexes */
  int stand_off; /* the distance that it likes to fight at */
  guint n_sighted;
  MusterSighting sighted[MUSTER_MAX_SIGHTED]; /* the nearest enemies, nearest first */
  guint n_friends;
  MusterHex friends[MUSTER_MAX_FRIENDS]; /* some of those within fighting distance */
} MusterOutlook;

/* An attack, and the good that it should do. */
typedef struct {
  MusterPieceId target;         /* MUSTER_NOBODY if none is in range */
  const MusterAreaAction *area; /* (nullable) */
  double loss;
  double value;
} MusterOpening;

void muster_outlook_init (MusterOutlook *self, const MusterState *state);

MusterOpening muster_outlook_find_opening (const MusterOutlook *self, MusterHex from);

/* Returns: what an attack of @id's on @target would be worth, once it had come up to it */
double muster_outlook_value_contact (const MusterOutlook *self, MusterPieceId id,
                                     MusterPieceId target);

/* Returns: the enemy that is most worth the march */
MusterPieceId muster_outlook_choose_goal (const MusterOutlook *self, MusterGround *ground);

/* Returns: the nearest enemy that fights hand to hand, is free to move and could reach @hex on its
 * next turn, or MUSTER_NOBODY. @reach: (out): how far off it strikes. */
MusterPieceId muster_outlook_find_charger (const MusterOutlook *self, MusterHex hex, int *reach);

/* Returns: the share of its strength that the piece stands to lose each round to the enemies that
 * have it in range where they are. With @shots, only to those that are not adjacent. */
double muster_outlook_get_danger (const MusterOutlook *self, gboolean shots);

/* Returns: how many hexes a turn takes the piece at best */
int muster_outlook_get_pace (const MusterState *state, MusterPieceId id);
int muster_outlook_get_stand_off (const MusterState *state, MusterPieceId id);

G_END_DECLS
