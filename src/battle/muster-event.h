/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-d20.h"
#include "battle/muster-state.h"

G_BEGIN_DECLS

/* Each kind uses the member of MusterEvent's union that has its name, unless it says otherwise. */
typedef enum {
  MUSTER_EVENT_ENTER,      /* adds the piece */
  MUSTER_EVENT_RATING,     /* its figures, as it takes the field */
  MUSTER_EVENT_WORTH,      /* those of one troop */
  MUSTER_EVENT_INITIATIVE, /* and its place in the order */
  MUSTER_EVENT_ROUND,
  MUSTER_EVENT_TURN,
  MUSTER_EVENT_STEP,
  MUSTER_EVENT_HALT, /* no member: the turn's movement is over */
  MUSTER_EVENT_PLACE,
  MUSTER_EVENT_FACE,
  MUSTER_EVENT_FORMATION,
  MUSTER_EVENT_ACTION, /* other is any target */
  MUSTER_EVENT_CONDITION,
  MUSTER_EVENT_CONTEST, /* other is the target of these four */
  MUSTER_EVENT_STRIKE,  /* text names the weapon */
  MUSTER_EVENT_BREAKTHROUGH,
  MUSTER_EVENT_AREA, /* text names the effect */
  MUSTER_EVENT_CHECK,
  MUSTER_EVENT_RECHARGE, /* text names the area action */
  MUSTER_EVENT_RANKS,
  MUSTER_EVENT_STRENGTH, /* text is any reason of the GM's, here and for the next two */
  MUSTER_EVENT_MORALE,
  MUSTER_EVENT_STATUS,
  MUSTER_EVENT_JOIN, /* the piece is the hero and other the unit, here and for the next */
  MUSTER_EVENT_LEAVE,
  MUSTER_EVENT_PAINT, /* the piece is the one that battered, or nobody */
  MUSTER_EVENT_HOUSE_RULES,
  MUSTER_EVENT_NOTE, /* no member: text */
  MUSTER_EVENT_RESULT,
  MUSTER_EVENT_FOLD, /* no member: the rest of its entry stands for history that was folded away */
} MusterEventKind;

#define MUSTER_N_EVENT_KINDS (MUSTER_EVENT_FOLD + 1)
#define MUSTER_TYPE_EVENT_KIND (muster_event_kind_get_type ())
GType muster_event_kind_get_type (void);

/* Why an attack was made. */
typedef enum {
  MUSTER_OCCASION_ACTION,
  MUSTER_OCCASION_GUARD,
  MUSTER_OCCASION_LEAVING,
} MusterOccasion;

#define MUSTER_TYPE_OCCASION (muster_occasion_get_type ())
GType muster_occasion_get_type (void);

/* Under Battle Rating, a hit deals the light loss and a heavy one the heavy; under Hit Dice a heavy
 * one is a critical hit. */
typedef enum {
  MUSTER_HIT_NONE,
  MUSTER_HIT_PLAIN,
  MUSTER_HIT_HEAVY,
} MusterHit;

#define MUSTER_TYPE_HIT (muster_hit_get_type ())
GType muster_hit_get_type (void);

typedef enum {
  MUSTER_CHECK_DISENGAGE,
  MUSTER_CHECK_ROUT,
  MUSTER_CHECK_HALF_STRENGTH,
  MUSTER_CHECK_FRIEND_LOST,
} MusterCheck;

#define MUSTER_TYPE_CHECK (muster_check_get_type ())
GType muster_check_get_type (void);

/* What turns rolled damage into a loss, in the order in which they apply. */
typedef struct {
  int chart_percent;
  int chart_addend;
  int formation_percent;
  int multiplier;
} MusterScaling;

/* A fact, with its dice, its modifiers and the values that it leaves. Events are stored as they
 * are, so a member's meaning must never change. */
typedef struct {
  MusterEventKind kind;
  MusterPieceId piece; /* or MUSTER_NOBODY, as is @other */
  MusterPieceId other;
  gboolean by_gm;
  gboolean secret;  /* about a hidden piece, or a note: not for the players */
  const char *text; /* (nullable) */
  const char *dice; /* (nullable): the account of the damage dice */

  union {
    struct {
      const MusterRecord *record;
      int side;
      MusterHex at; /* MUSTER_NOWHERE for a hero about to join a unit */
      MusterDirection facing;
      MusterFormation formation;
    } enter;
    struct {
      MusterRating figures;
      int rung;
      int majority;
    } rating;
    struct {
      int troop;
      MusterFixed each;
      gint64 full;
    } worth;
    struct {
      int value;
      MusterD20 roll;
      int position; /* among the others in the order; -1 in round 0, which has no order */
      int next_round;
    } initiative;
    struct {
      int number;
    } round;
    struct {
      int position;
    } turn;
    struct {
      MusterHex from;
      MusterStride stride;
    } step;
    struct {
      MusterHex from;
      MusterHex to;
    } place;
    struct {
      MusterDirection direction;
      int cost;
    } face;
    struct {
      MusterFormation value;
    } formation;
    struct {
      MusterAction value;
    } action;
    struct {
      MusterConditions which;
      gboolean on;
    } condition;
    struct {
      MusterOccasion occasion;
      MusterD20 attack;
      MusterD20 defence;
      MusterHit hit;
    } contest;
    struct {
      MusterOccasion occasion;
      MusterD20 roll; /* its bonus includes the chart's */
      int chart_bonus;
      int ac;
      MusterHit hit;
      gint64 rolled;  /* the damage dice */
      gint64 through; /* that, after immunity, resistance and vulnerability */
      MusterScaling scaling;
      gint64 damage;
      gboolean typed;
    } strike;
    struct {
      MusterD20 attack; /* neither is rolled from the rear */
      MusterD20 defence;
      gboolean succeeded;
    } breakthrough;
    struct {
      int troop;
      int caught;
      gint64 rolled;
      gboolean typed;
      MusterAbility ability;
      int dc; /* 0 where there is no save */
      MusterD20 save;
      gboolean saved;
      gint64 damage; /* to each one caught, in ordinary hit points */
    } area;
    struct {
      MusterCheck reason;
      MusterD20 roll;
      int dc;
      gboolean passed;
    } check;
    struct {
      int face;
      gboolean typed;
      gboolean ready;
    } recharge;
    struct {
      int troop;
      gint64 strength;
      int living;
    } ranks;
    struct {
      gint64 before; /* these two without the heroes, who add @lent */
      gint64 after;
      gint64 lent;
      int living; /* with the heroes */
      int majority;
    } strength;
    struct {
      int rung;
      int value;
    } morale;
    struct {
      MusterStatus value; /* never MUSTER_STATUS_EMBEDDED */
      MusterHex at;
    } status;
    struct {
      gint64 lent;
    } join;
    struct {
      MusterHex at;
    } leave;
    struct {
      MusterHex at;
      MusterTerrain terrain;
      int height;
      int blows;
    } paint;
    struct {
      const MusterHouseRules *value;
    } house_rules;
    struct {
      int winner;
    } result;
  };
} MusterEvent;

/* Needs no rules and no dice. An event from a file must first pass muster_event_check(). */
void muster_event_apply (const MusterEvent *self, MusterState *state);

/* Whether @self can be applied to @state and leave it in range. Its enums and flags must already
 * be values of their types. */
gboolean muster_event_check (const MusterEvent *self, const MusterState *state, GError **error);

/* Whether the @n_events of one entry, now applied, have left @state fit to play on. */
gboolean muster_event_check_aftermath (const MusterEvent *events, guint n_events,
                                       const MusterState *state, GError **error);

G_END_DECLS
