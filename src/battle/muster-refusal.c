/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-refusal.h"

#include <glib/gi18n.h>

static const char *const explanations[] = {
  [MUSTER_REFUSED_NEEDS_DICE] = N_ ("This order is waiting for dice from the table."),
  [MUSTER_REFUSED_NOT_BEGUN] = N_ ("The battle has not begun."),
  [MUSTER_REFUSED_BEGUN] = N_ ("The battle has already begun."),
  [MUSTER_REFUSED_OVER] = N_ ("The battle is over. Only the GM’s rulings and undo can follow."),
  [MUSTER_REFUSED_NO_ENEMY] = N_ ("A battle needs units of at least two sides on the map."),
  [MUSTER_REFUSED_OTHER_RULES] = N_ ("This rule set has no such order."),
  [MUSTER_REFUSED_OUT_OF_RANGE_VALUE] = N_ ("A figure in this order is missing or out of range."),
  [MUSTER_REFUSED_NOT_ON_MAP] = N_ ("That unit is not on the map."),
  [MUSTER_REFUSED_STILL_ON_MAP] = N_ ("Only a unit that has left the battle can be restored."),
  [MUSTER_REFUSED_ACTED] = N_ ("A unit has one action a turn, and this one has taken it."),
  [MUSTER_REFUSED_OFF_MAP] = N_ ("That hex is not on the map."),
  [MUSTER_REFUSED_OCCUPIED] =
      N_ ("A unit cannot enter an enemy’s hex, or stop in an occupied one."),
  [MUSTER_REFUSED_IMPASSABLE] =
      N_ ("Water, walls and gates are impassable, except to a flying unit."),
  [MUSTER_REFUSED_ALREADY_THERE] = N_ ("The unit is already there."),
  [MUSTER_REFUSED_HALTED] = N_ ("The unit’s movement has ended for this turn."),
  [MUSTER_REFUSED_ENGAGED] =
      N_ ("An engaged unit cannot move unless it has passed a Disengage check."),
  [MUSTER_REFUSED_TOO_FAR] = N_ ("That hex is out of reach with the movement left this turn."),
  [MUSTER_REFUSED_NO_CHARGE] = N_ (
      "Cavalry move that far only in a charge, which ends nearer to an enemy than the turn began."),
  [MUSTER_REFUSED_NOT_ENGAGED] = N_ ("Only an engaged unit can Disengage."),
  [MUSTER_REFUSED_MOVED] = N_ ("Only a unit that has not moved this turn can Disengage."),
  [MUSTER_REFUSED_NO_TARGET] = N_ ("The target is not on the map."),
  [MUSTER_REFUSED_FRIEND] = N_ ("The target must be an enemy."),
  [MUSTER_REFUSED_OUT_OF_RANGE] = N_ ("The target is out of range."),
  [MUSTER_REFUSED_BLOCKED] =
      N_ ("A wall or gate blocks the shot, and neither unit stands higher than it."),
  [MUSTER_REFUSED_NO_SUCH_ATTACK] = N_ ("The unit’s majority carries no attack of that name."),
  [MUSTER_REFUSED_UNARMED] = N_ ("The unit’s majority carries no attack."),
  [MUSTER_REFUSED_NO_WEAPONS] = N_ ("Under this rule set an attack names no weapon."),
  [MUSTER_REFUSED_NO_GATE] = N_ ("Only a unit next to a gate can Batter it."),
  [MUSTER_REFUSED_ALREADY_FACING] = N_ ("The unit already faces that way."),
  [MUSTER_REFUSED_CANNOT_TURN] = N_ ("Too little movement is left. Changing facing costs half the "
                                     "speed in Open formation, and all of it in Close."),
  [MUSTER_REFUSED_SAME_FORMATION] = N_ ("The unit is already in that formation."),
  [MUSTER_REFUSED_FORMATION_ENGAGED] = N_ ("An engaged unit cannot change formation."),
  [MUSTER_REFUSED_CAVALRY_CLOSE] = N_ ("Cavalry cannot take Close formation."),
  [MUSTER_REFUSED_NO_RUN] = N_ ("A Breakthrough needs a run of at least 10 feet in one direction "
                                "that ends next to the target."),
  [MUSTER_REFUSED_NO_LANDING] =
      N_ ("A Breakthrough needs a free hex beyond the target to land on."),
  [MUSTER_REFUSED_NOT_HERO] = N_ ("Only a hero can join or leave a unit."),
  [MUSTER_REFUSED_NO_HOST] =
      N_ ("A hero can join only a unit of the same side that is on the map."),
  [MUSTER_REFUSED_JOIN_IS_MOVE] =
      N_ ("Joining a unit is the hero’s move, and this hero has already moved."),
  [MUSTER_REFUSED_NOT_EMBEDDED] = N_ ("That hero is not in the unit whose turn it is."),
  [MUSTER_REFUSED_NOT_ADJACENT] =
      N_ ("A hero joins an adjacent unit, and leaves to an adjacent hex."),
  [MUSTER_REFUSED_CAST] = N_ ("An embedded hero has one area effect a turn, and has used it."),
  [MUSTER_REFUSED_SPENT] = N_ ("That area action has not recharged."),
  [MUSTER_REFUSED_TOO_MANY] = N_ ("That group does not have so many living members."),
  [MUSTER_REFUSED_NO_MORALE] =
      N_ ("A lone hero has no morale, and nor does any unit unless the rules use it."),
  [MUSTER_REFUSED_FIXED_FIGURES] =
      N_ ("House rules that set a unit’s figures cannot change once the battle has begun."),
  [MUSTER_REFUSED_FULL] = N_ ("There is no room: a battle holds at most 2,000 units and 500 "
                              "heroes, each on a hex of its own."),
};

GQuark
muster_refusal_quark (void)
{
  return g_quark_from_static_string ("muster-refusal-quark");
}

const char *
muster_refusal_explain (MusterRefusal refusal)
{
  g_return_val_if_fail (refusal < G_N_ELEMENTS (explanations), "");

  return refusal == MUSTER_ALLOWED ? "" : _ (explanations[refusal]);
}
