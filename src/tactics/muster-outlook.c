/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tactics/muster-outlook.h"

#include "battle/muster-area.h"
#include "battle/muster-casualties.h"

#include <math.h>

#define MAX_GOALS 4
#define RANGE_VALUE 0.3
#define STRONG 15.0F /* a loss counts double on a unit of this strength */

/* Of enemies that are more turns away than this, the nearest will do. */
#define HORIZON 4

static int
to_hexes (const MusterState *state, int movement)
{
  return muster_state_has (state, MUSTER_FEATURE_FEET) ? movement / state->map->scale : movement;
}

int
muster_outlook_get_pace (const MusterState *state, MusterPieceId id)
{
  int pace = to_hexes (state, muster_state_get_rules (state)->get_allowance (state, id, FALSE));

  return MAX (1, pace);
}

int
muster_outlook_get_stand_off (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  if (!muster_state_has (state, MUSTER_FEATURE_WEAPONS))
    return MIN (piece->rating.range, MUSTER_SURE_RANGE);
  if (piece->record->role == MUSTER_ROLE_MELEE)
    return 1;
  return MAX (1, muster_piece_get_majority (piece)->arms.range / state->map->scale);
}

/* The nearest enemies are kept as numbers that sort by distance and then by place in the list. */
#define ID_BITS 12

static void
keep_nearest (int nearest[MUSTER_MAX_SIGHTED], int rank)
{
  for (int i = 0; i < MUSTER_MAX_SIGHTED; i++) {
    int kept = nearest[i];

    nearest[i] = MIN (kept, rank);
    rank = MAX (kept, rank);
  }
}

static void
look_around (MusterOutlook *self)
{
  const MusterState *state = self->state;
  const MusterPiece *piece = self->piece;
  int nearest[MUSTER_MAX_SIGHTED];
  guint n_friends = 0;

  G_STATIC_ASSERT (MUSTER_MAX_UNITS + MUSTER_MAX_HEROES < 1 << ID_BITS);

  for (int i = 0; i < MUSTER_MAX_SIGHTED; i++)
    nearest[i] = G_MAXINT;

  for (MusterPieceId id = 0; id < (int) state->n_pieces; id++) {
    const MusterPiece *other = &state->pieces[id];
    int distance = muster_hex_distance (piece->at, other->at);
    gboolean standing = other->status == MUSTER_STATUS_ACTIVE;

    if (other->side != piece->side) {
      keep_nearest (nearest, standing ? distance << ID_BITS | id : G_MAXINT);
    } else {
      self->friends[n_friends] = other->at;
      n_friends += standing & (other != piece) & (distance <= MUSTER_FIGHTING_DISTANCE) &
                   (n_friends < MUSTER_MAX_FRIENDS - 1);
    }
  }

  self->n_friends = n_friends;
  self->n_sighted = 0;
  for (int i = 0; i < MUSTER_MAX_SIGHTED; i++) {
    self->sighted[i] = (MusterSighting){ nearest[i] & ((1 << ID_BITS) - 1), nearest[i] >> ID_BITS };
    self->n_sighted += nearest[i] != G_MAXINT;
  }
}

/* With weapons, one that is engaged stays where it is, and has no business with those further off.
 */
static void
look_beside (MusterOutlook *self)
{
  const MusterState *state = self->state;

  self->n_friends = 0;
  self->n_sighted = 0;
  for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterPieceId id = muster_state_get_occupant (
        state,
        muster_hex_step (self->piece->at, muster_direction_turn (self->piece->facing, direction)));

    if (id != MUSTER_NOBODY && state->pieces[id].side != self->piece->side)
      self->sighted[self->n_sighted++] = (MusterSighting){ id, 1 };
  }
}

void
muster_outlook_init (MusterOutlook *self, const MusterState *state)
{
  self->state = state;
  self->rules = muster_state_get_rules (state);
  self->piece = muster_state_get_actor (state);
  self->id = state->turn.piece;
  self->range = self->rules->get_range (state, self->id);
  self->stand_off = muster_outlook_get_stand_off (state, self->id);

  if (muster_state_has (state, MUSTER_FEATURE_WEAPONS) && muster_state_is_engaged (state, self->id))
    look_beside (self);
  else
    look_around (self);
}

/* With weapons, a loss is worth the share of the target that it takes, times the harm that the
 * target does. Without, it counts for more on those who shoot and on the strong, and less on those
 * nearly spent. */
static double
get_value (const MusterOutlook *self, const MusterPiece *target, double loss)
{
  float strength = MAX (1, target->strength);

  if (!muster_state_has (self->state, MUSTER_FEATURE_WEAPONS))
    return loss * (1 + RANGE_VALUE * (target->rating.range - MUSTER_SURE_RANGE)) *
           (1 + MIN (strength, 2 * STRONG) / STRONG) * (1 - 1 / MAX (2, strength));
  return loss * (1 + muster_piece_get_majority (target)->arms.punch) * sqrtf (target->living) /
         strength;
}

static double
estimate_area (const MusterOutlook *self, const MusterAreaAction *action, MusterPieceId id)
{
  const MusterState *state = self->state;
  const MusterPiece *target = &state->pieces[id];
  const MusterStats *stats = muster_piece_get_majority (target)->stats;
  MusterAreaEffect effect = muster_area_propose (state, self->id, action, id);
  gint64 damage = muster_casualties_resist (stats, action->damage.type, TRUE,
                                            MAX (0, muster_dice_get_mean (action->damage.dice)));
  double saves =
      muster_d20_ways_at_least (0, action->dc - muster_stats_get_save (stats, action->save)) *
      (1.0 / MUSTER_D20_WAYS);
  double loss = (1 - saves) * self->rules->get_area_loss (state, id, target->majority,
                                                          effect.caught, damage) +
                saves * self->rules->get_area_loss (state, id, target->majority, effect.caught,
                                                    action->half ? damage / 2 : 0);

  return MIN (loss, target->strength);
}

static void
consider (const MusterOutlook *self, MusterOpening *best, MusterPieceId target,
          const MusterAreaAction *area, double loss)
{
  double value = get_value (self, &self->state->pieces[target], loss);

  if (loss >= 0 && (best->target == MUSTER_NOBODY || value > best->value))
    *best = (MusterOpening){ target, area, loss, value };
}

static void
consider_areas (const MusterOutlook *self, MusterOpening *best, MusterHex from,
                MusterPieceId target)
{
  const MusterState *state = self->state;
  const GPtrArray *actions = muster_piece_get_majority (self->piece)->stats->area_actions;
  MusterHex at = state->pieces[target].at;

  for (guint i = 0; i < actions->len; i++) {
    const MusterAreaAction *action = g_ptr_array_index (actions, i);
    int range = MAX (1, action->range / state->map->scale);

    /* Where hexes have no size in feet, nothing carries further than a spell. */
    if (!muster_state_has (state, MUSTER_FEATURE_FEET))
      range = MIN (range, MUSTER_SURE_RANGE);
    if ((action->recharge == MUSTER_RECHARGE_AT_WILL ||
         !muster_piece_has (self->piece, MUSTER_CONDITION_SPENT)) &&
        muster_hex_distance (from, at) <= range && muster_map_is_clear_shot (state->map, from, at))
      consider (self, best, target, action, estimate_area (self, action, target));
  }
}

MusterOpening
muster_outlook_find_opening (const MusterOutlook *self, MusterHex from)
{
  gboolean has_areas = muster_piece_get_majority (self->piece)->stats->area_actions->len > 0;
  MusterOpening best = { MUSTER_NOBODY };

  for (guint i = 0; i < self->n_sighted; i++) {
    MusterPieceId target = self->sighted[i].id;

    if (muster_hex_distance (from, self->state->pieces[target].at) <= self->range)
      consider (self, &best, target, NULL,
                self->rules->estimate (self->state, self->id, from, target));
    if (has_areas)
      consider_areas (self, &best, from, target);
  }
  return best;
}

double
muster_outlook_value_contact (const MusterOutlook *self, MusterPieceId id, MusterPieceId target_id)
{
  const MusterPiece *target = &self->state->pieces[target_id];
  MusterHex contact =
      muster_hex_step (target->at, muster_hex_direction (target->at, self->state->pieces[id].at));
  double loss = self->rules->estimate (self->state, id, contact, target_id);

  return get_value (self, target, MAX (0, loss));
}

static int
count_steps (const MusterOutlook *self, MusterGround *ground, const MusterSighting *sighting,
             gboolean flying)
{
  const MusterMap *map = self->state->map;

  if (flying)
    return sighting->distance;
  return muster_ground_get_field (ground, map, self->state->pieces[sighting->id].at,
                                  self->piece->at)[muster_map_index (map, self->piece->at)] /
         MUSTER_GROUND_STEP;
}

MusterPieceId
muster_outlook_choose_goal (const MusterOutlook *self, MusterGround *ground)
{
  const MusterState *state = self->state;
  gboolean flying = muster_state_is_flying (state, self->id);
  int pace = muster_outlook_get_pace (state, self->id);
  MusterPieceId goal = self->sighted[0].id;
  double best = -1;

  if (self->n_sighted == 1 || self->sighted[0].distance > self->stand_off + HORIZON * pace)
    return goal;

  /* Where moves are short, the way to a better enemy leads past the nearest, unless it is cut off.
   */
  if (!muster_state_has (state, MUSTER_FEATURE_FEET) &&
      count_steps (self, ground, &self->sighted[0], flying) <= self->sighted[0].distance + 1)
    return goal;

  for (guint i = 0; i < MIN (self->n_sighted, MAX_GOALS); i++) {
    MusterPieceId id = self->sighted[i].id;
    int turns = (MAX (0, count_steps (self, ground, &self->sighted[i], flying) - self->stand_off) +
                 pace - 1) /
                pace;
    int delay = MAX (1, turns) * (turns + 2);
    double score =
        (muster_outlook_value_contact (self, self->id, id) + FLT_EPSILON) / (delay * delay);

    if (score > best) {
      best = score;
      goal = id;
    }
  }
  return goal;
}

MusterPieceId
muster_outlook_find_charger (const MusterOutlook *self, MusterHex hex, int *reach)
{
  const MusterState *state = self->state;

  for (guint i = 0; i < MIN (self->n_sighted, MAX_GOALS); i++) {
    MusterPieceId id = self->sighted[i].id;

    if (!muster_state_is_on_map (state, id) || muster_outlook_get_stand_off (state, id) > 1)
      continue;

    *reach = muster_outlook_get_pace (state, id) + 1;
    if (muster_hex_distance (hex, state->pieces[id].at) <= *reach &&
        !muster_state_is_engaged (state, id))
      return id;
  }
  return MUSTER_NOBODY;
}

double
muster_outlook_get_danger (const MusterOutlook *self, gboolean shots)
{
  const MusterState *state = self->state;
  double loss = 0;

  for (guint i = 0; i < self->n_sighted; i++) {
    MusterPieceId id = self->sighted[i].id;
    int distance = muster_hex_distance (state->pieces[id].at, self->piece->at);

    if (distance > (shots ? 1 : 0) && distance <= self->rules->get_range (state, id)) {
      double estimate = self->rules->estimate (state, id, state->pieces[id].at, self->id);

      loss += MAX (0, estimate);
    }
  }
  return loss / MAX (1, self->piece->strength);
}
