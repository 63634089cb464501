/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hit-dice/muster-hd-private.h"

#include "base/muster-text.h"
#include "battle/muster-movement.h"

#include <glib/gi18n.h>

#define RUN_FEET 10
#define SKIRMISH_MODIFIER (-2)
#define CLOSE_MODIFIER 2
#define SHIELD_WALL_MODIFIER 4

int
muster_hd_get_push (const MusterPiece *piece)
{
  const MusterStats *mount = piece->record->mount;
  int score = muster_piece_get_majority (piece)->stats->scores[MUSTER_ABILITY_STR];

  return muster_score_modifier (mount != NULL ? MAX (score, mount->scores[MUSTER_ABILITY_STR])
                                              : score);
}

static int
get_formation_modifier (const MusterPiece *piece, gboolean defending)
{
  if (piece->formation == MUSTER_FORMATION_SKIRMISH)
    return SKIRMISH_MODIFIER;
  if (piece->formation == MUSTER_FORMATION_OPEN || !defending)
    return 0;
  return muster_piece_get_majority (piece)->stats->shield ? SHIELD_WALL_MODIFIER : CLOSE_MODIFIER;
}

static MusterD20
plan_roll (const MusterState *state, const MusterPiece *piece, const MusterPiece *opponent,
           const MusterLeaning *leanings, MusterRollPart part)
{
  gboolean higher = muster_map_get (state->map, piece->at).height >
                    muster_map_get (state->map, opponent->at).height;
  MusterD20 roll = { muster_hd_get_push (piece) +
                         get_formation_modifier (piece, part == MUSTER_ROLL_OTHER),
                     .edges = higher ? MUSTER_EDGE_HIGH_GROUND : 0 };

  muster_d20_lean (&roll, leanings, part);
  return roll;
}

static gboolean
is_behind (const MusterPiece *piece, const MusterPiece *target)
{
  return target->formation != MUSTER_FORMATION_SKIRMISH &&
         muster_hex_equal (muster_hex_step (piece->at, target->facing), target->at);
}

/* The hex straight beyond the target, or else one of the two beside that. */
static MusterHex
find_landing (const MusterState *state, const MusterPiece *target)
{
  MusterDirection onward = muster_hex_direction (state->turn.stride.at, target->at);
  MusterDirection left = muster_direction_turn (onward, 1);
  MusterDirection right = muster_direction_turn (onward, -1);
  const MusterDirection ways[] = { onward, MIN (left, right), MAX (left, right) };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    if (muster_state_is_free (state, muster_hex_step (target->at, ways[i]), state->turn.piece))
      return muster_hex_step (target->at, ways[i]);
  }
  return MUSTER_NOWHERE;
}

MusterRefusal
muster_hd_check_breakthrough (const MusterState *state, const MusterOrder *order)
{
  const MusterStride *stride = &state->turn.stride;
  MusterRefusal refusal = muster_casualties_check_target (state, order->target);

  if (refusal != MUSTER_ALLOWED)
    return refusal;
  if (stride->run_length * state->map->scale < RUN_FEET ||
      muster_hex_distance (stride->at, state->pieces[order->target].at) != 1)
    return MUSTER_REFUSED_NO_RUN;
  return muster_map_contains (state->map, find_landing (state, &state->pieces[order->target]))
             ? MUSTER_ALLOWED
             : MUSTER_REFUSED_NO_LANDING;
}

static gboolean
contest (MusterPlay *play, MusterPieceId id, MusterPieceId target_id)
{
  const MusterState *state = play->state;
  const MusterPiece *piece = &state->pieces[id];
  const MusterPiece *target = &state->pieces[target_id];
  MusterEvent event = { MUSTER_EVENT_BREAKTHROUGH, id, target_id, .breakthrough.succeeded = TRUE };

  if (!is_behind (piece, target)) {
    event.breakthrough.attack = plan_roll (state, piece, target, play->leanings, MUSTER_ROLL_OWN);
    event.breakthrough.defence =
        plan_roll (state, target, piece, play->leanings, MUSTER_ROLL_OTHER);
    muster_play_roll_d20 (play, id, MUSTER_PURPOSE_BREAKTHROUGH, &event.breakthrough.attack);
    muster_play_roll_d20 (play, target_id, MUSTER_PURPOSE_BREAKTHROUGH,
                          &event.breakthrough.defence);
    event.breakthrough.succeeded = muster_d20_total (&event.breakthrough.attack) >
                                   muster_d20_total (&event.breakthrough.defence);
  }
  muster_play_emit (play, &event);
  return event.breakthrough.succeeded;
}

void
muster_hd_break_through (MusterPlay *play, const MusterOrder *order)
{
  const MusterState *state = play->state;
  const MusterPiece *target = &state->pieces[order->target];
  MusterPieceId id = state->turn.piece;

  muster_play_take_action (play, MUSTER_ACTION_BREAKTHROUGH, order->target);
  muster_play_halt (play);
  if (!contest (play, id, order->target))
    return;

  muster_play_emit (
      play, &(MusterEvent){ MUSTER_EVENT_PLACE, id, MUSTER_NOBODY,
                            .place = { state->pieces[id].at, find_landing (state, target) } });
  if (target->formation == MUSTER_FORMATION_CLOSE)
    muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_FORMATION, order->target, id,
                                            .formation = { MUSTER_FORMATION_OPEN } });
  muster_movement_spring_guards (play, id);
}

static void
explain (const MusterPiece *piece, gboolean defending, MusterPreview *preview)
{
  int formation = get_formation_modifier (piece, defending);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s: Strength %s"), piece->record->name,
                   muster_signed (muster_hd_get_push (piece)).text);
  if (formation != 0)
    g_string_append_printf (text, ", %s %s", muster_formation_label (piece->formation),
                            muster_signed (formation).text);
  muster_preview_add_modifier (preview, g_string_free (text, FALSE));
}

void
muster_hd_preview_breakthrough (const MusterState *state, const MusterOrder *order,
                                MusterPreview *preview)
{
  const MusterPiece *piece = muster_state_get_actor (state);
  const MusterPiece *target = &state->pieces[order->target];
  MusterD20 attack = plan_roll (state, piece, target, order->leanings, MUSTER_ROLL_OWN);
  MusterD20 defence = plan_roll (state, target, piece, order->leanings, MUSTER_ROLL_OTHER);
  double chance = 1;

  if (is_behind (piece, target)) {
    preview->roll = g_strdup (_ ("From the rear: no roll"));
  } else {
    chance = muster_d20_get_contest_chance (&attack, &defence, 1);
    explain (piece, FALSE, preview);
    explain (target, TRUE, preview);
    muster_preview_set_contest (preview, &attack, &defence);
  }

  muster_preview_add_outcome (preview, g_strdup (_ ("The line holds")), MUSTER_TONE_NOTHING,
                              1 - chance);
  muster_preview_add_outcome (
      preview,
      g_strdup_printf (_ ("Through to %s"), muster_hex_name (find_landing (state, target)).text),
      MUSTER_TONE_MUCH, chance);
  if (target->formation == MUSTER_FORMATION_CLOSE)
    g_ptr_array_add (preview->remarks, g_strdup (_ ("Success breaks its Close formation to Open")));
}
