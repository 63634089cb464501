/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-event-fields.h"

/* clang-format off */

#define NAMED(key, stored, member, get_type) \
  { key, MUSTER_STORED_##stored, G_STRUCT_OFFSET (MusterEvent, member), get_type }
#define FIELD(key, stored, member) NAMED (key, stored, member, NULL)
#define LIST(...) (const MusterEventField[]) { __VA_ARGS__, { NULL } }

static const MusterEventField *const common = LIST (
  FIELD ("piece", PIECE, piece),
  FIELD ("other", PIECE, other),
  FIELD ("by-gm", BOOLEAN, by_gm),
  FIELD ("secret", BOOLEAN, secret),
  FIELD ("text", TEXT, text),
  FIELD ("dice", TEXT, dice));

static const MusterEventField *const by_kind[MUSTER_N_EVENT_KINDS] = {
  [MUSTER_EVENT_ENTER] = LIST (
    FIELD ("unit", UNIT, enter.record),
    FIELD ("hero", HERO, enter.record),
    FIELD ("side", INT, enter.side),
    FIELD ("at", HEX, enter.at),
    NAMED ("facing", ENUM, enter.facing, muster_direction_get_type),
    NAMED ("formation", ENUM, enter.formation, muster_formation_get_type)),
  [MUSTER_EVENT_RATING] = LIST (
    FIELD ("strength", INT64, rating.figures.strength),
    FIELD ("morale", INT, rating.figures.morale_modifier),
    FIELD ("speed", INT, rating.figures.speed),
    FIELD ("charge", INT, rating.figures.charge),
    FIELD ("range", INT, rating.figures.range),
    FIELD ("rung", INT, rating.rung),
    FIELD ("majority", INT, rating.majority)),
  [MUSTER_EVENT_WORTH] = LIST (
    FIELD ("troop", INT, worth.troop),
    FIELD ("hundredths", INT64, worth.each),
    FIELD ("full", INT64, worth.full)),
  [MUSTER_EVENT_INITIATIVE] = LIST (
    FIELD ("value", INT, initiative.value),
    FIELD ("roll", D20, initiative.roll),
    FIELD ("position", INT, initiative.position),
    FIELD ("next-round", INT, initiative.next_round)),
  [MUSTER_EVENT_ROUND] = LIST (
    FIELD ("number", INT, round.number)),
  [MUSTER_EVENT_TURN] = LIST (
    FIELD ("position", INT, turn.position)),
  [MUSTER_EVENT_STEP] = LIST (
    FIELD ("from", HEX, step.from),
    FIELD ("to", HEX, step.stride.at),
    FIELD ("spent", INT, step.stride.spent),
    FIELD ("halted", BOOLEAN, step.stride.halted),
    NAMED ("heading", ENUM, step.stride.run_direction, muster_direction_get_type),
    FIELD ("run", INT, step.stride.run_length)),
  [MUSTER_EVENT_PLACE] = LIST (
    FIELD ("from", HEX, place.from),
    FIELD ("to", HEX, place.to)),
  [MUSTER_EVENT_FACE] = LIST (
    NAMED ("direction", ENUM, face.direction, muster_direction_get_type),
    FIELD ("cost", INT, face.cost)),
  [MUSTER_EVENT_FORMATION] = LIST (
    NAMED ("formation", ENUM, formation.value, muster_formation_get_type)),
  [MUSTER_EVENT_ACTION] = LIST (
    NAMED ("action", ENUM, action.value, muster_action_get_type)),
  [MUSTER_EVENT_CONDITION] = LIST (
    NAMED ("which", FLAGS, condition.which, muster_conditions_get_type),
    FIELD ("on", BOOLEAN, condition.on)),
  [MUSTER_EVENT_CONTEST] = LIST (
    NAMED ("occasion", ENUM, contest.occasion, muster_occasion_get_type),
    FIELD ("attack", D20, contest.attack),
    FIELD ("defence", D20, contest.defence),
    NAMED ("hit", ENUM, contest.hit, muster_hit_get_type)),
  [MUSTER_EVENT_STRIKE] = LIST (
    NAMED ("occasion", ENUM, strike.occasion, muster_occasion_get_type),
    FIELD ("roll", D20, strike.roll),
    FIELD ("chart-bonus", INT, strike.chart_bonus),
    FIELD ("ac", INT, strike.ac),
    NAMED ("hit", ENUM, strike.hit, muster_hit_get_type),
    FIELD ("rolled", INT64, strike.rolled),
    FIELD ("through", INT64, strike.through),
    FIELD ("chart-percent", INT, strike.scaling.chart_percent),
    FIELD ("chart-addend", INT, strike.scaling.chart_addend),
    FIELD ("formation-percent", INT, strike.scaling.formation_percent),
    FIELD ("multiplier", INT, strike.scaling.multiplier),
    FIELD ("damage", INT64, strike.damage),
    FIELD ("typed", BOOLEAN, strike.typed)),
  [MUSTER_EVENT_BREAKTHROUGH] = LIST (
    FIELD ("attack", D20, breakthrough.attack),
    FIELD ("defence", D20, breakthrough.defence),
    FIELD ("succeeded", BOOLEAN, breakthrough.succeeded)),
  [MUSTER_EVENT_AREA] = LIST (
    FIELD ("troop", INT, area.troop),
    FIELD ("caught", INT, area.caught),
    FIELD ("rolled", INT64, area.rolled),
    FIELD ("typed", BOOLEAN, area.typed),
    NAMED ("ability", ENUM, area.ability, muster_ability_get_type),
    FIELD ("dc", INT, area.dc),
    FIELD ("save", D20, area.save),
    FIELD ("saved", BOOLEAN, area.saved),
    FIELD ("damage", INT64, area.damage)),
  [MUSTER_EVENT_CHECK] = LIST (
    NAMED ("reason", ENUM, check.reason, muster_check_get_type),
    FIELD ("roll", D20, check.roll),
    FIELD ("dc", INT, check.dc),
    FIELD ("passed", BOOLEAN, check.passed)),
  [MUSTER_EVENT_RECHARGE] = LIST (
    FIELD ("face", INT, recharge.face),
    FIELD ("typed", BOOLEAN, recharge.typed),
    FIELD ("ready", BOOLEAN, recharge.ready)),
  [MUSTER_EVENT_RANKS] = LIST (
    FIELD ("troop", INT, ranks.troop),
    FIELD ("strength", INT64, ranks.strength),
    FIELD ("living", INT, ranks.living)),
  [MUSTER_EVENT_STRENGTH] = LIST (
    FIELD ("before", INT64, strength.before),
    FIELD ("after", INT64, strength.after),
    FIELD ("lent", INT64, strength.lent),
    FIELD ("living", INT, strength.living),
    FIELD ("majority", INT, strength.majority)),
  [MUSTER_EVENT_MORALE] = LIST (
    FIELD ("rung", INT, morale.rung),
    FIELD ("value", INT, morale.value)),
  [MUSTER_EVENT_STATUS] = LIST (
    NAMED ("status", ENUM, status.value, muster_status_get_type),
    FIELD ("at", HEX, status.at)),
  [MUSTER_EVENT_JOIN] = LIST (
    FIELD ("lent", INT64, join.lent)),
  [MUSTER_EVENT_LEAVE] = LIST (
    FIELD ("at", HEX, leave.at)),
  [MUSTER_EVENT_PAINT] = LIST (
    FIELD ("at", HEX, paint.at),
    NAMED ("terrain", ENUM, paint.terrain, muster_terrain_get_type),
    FIELD ("height", INT, paint.height),
    FIELD ("blows", INT, paint.blows)),
  [MUSTER_EVENT_HOUSE_RULES] = LIST (
    FIELD ("house-rules", HOUSE_RULES, house_rules.value)),
  [MUSTER_EVENT_RESULT] = LIST (
    FIELD ("winner", INT, result.winner)),
};

/* clang-format on */

static const MusterEventField d20[] = {
  { "face", MUSTER_STORED_INT, G_STRUCT_OFFSET (MusterD20, face) },
  { "spare", MUSTER_STORED_INT, G_STRUCT_OFFSET (MusterD20, spare) },
  { "bonus", MUSTER_STORED_INT64, G_STRUCT_OFFSET (MusterD20, bonus) },
  { "gm-bonus", MUSTER_STORED_INT, G_STRUCT_OFFSET (MusterD20, gm_bonus) },
  { "edges", MUSTER_STORED_FLAGS, G_STRUCT_OFFSET (MusterD20, edges), muster_edges_get_type },
  { "typed", MUSTER_STORED_BOOLEAN, G_STRUCT_OFFSET (MusterD20, typed) },
  { NULL },
};

const MusterEventField *
muster_event_fields_common (void)
{
  return common;
}

const MusterEventField *
muster_event_fields_of_kind (MusterEventKind kind)
{
  static const MusterEventField none = { NULL };

  return by_kind[kind] != NULL ? by_kind[kind] : &none;
}

const MusterEventField *
muster_event_fields_of_d20 (void)
{
  return d20;
}
