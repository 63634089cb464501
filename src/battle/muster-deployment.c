/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-deployment.h"

#include "battle/muster-stronghold.h"

#include <math.h>

#define ROW_HEIGHT 0.8660254 /* in hex widths */

/* Hexes from the middle of the map to a front line. More would only add rounds of marching. */
#define NEAREST_FRONT 2.0
#define FRONT 4.0
#define SIEGE_LINE 5.0 /* from the walls */

typedef enum {
  POST_FRONT,
  POST_WING,
  POST_REAR,
} Post;

/* Where one side forms up, in hex widths from the top left. */
typedef struct {
  double x;
  double y;
  double back_x; /* one step away from the enemy */
  double back_y;
  int width;
  int n_placed;
} Line;

static Post
get_post (const MusterRecord *record)
{
  if (record->role != MUSTER_ROLE_MELEE || record->hero != NULL)
    return POST_REAR;
  return record->cavalry ? POST_WING : POST_FRONT;
}

static Line
plan_line (const MusterState *state, int side, guint n_pieces)
{
  const MusterMap *map = state->map;
  guint n_sides = state->sides->len;
  double angle = G_PI + 2 * G_PI * side / n_sides;
  double half_width = (map->columns - 1) / 2.0;
  double half_height = (map->rows - 1) / 2.0 * ROW_HEIGHT;
  int width = MIN (MAX (7, (int) ceil (2 * sqrt (n_pieces))),
                   n_sides == 2 ? map->rows : MAX (1, map->rows / 3));
  /* With more than two sides, the lines must be far enough out not to cross. */
  double room = n_sides == 2 ? FRONT : FRONT + width / 2.0 / tan (G_PI / n_sides);

  return (Line){
    .x = half_width +
         cos (angle) * MIN (room, MAX (half_width - 1, MIN (half_width, NEAREST_FRONT))),
    .y = half_height + sin (angle) * MIN (room, half_height),
    .back_x = cos (angle),
    .back_y = sin (angle),
    .width = width,
  };
}

/* Each rank fills from its middle outwards. */
static MusterHex
take_slot (Line *line)
{
  int rank = line->n_placed / line->width;
  int file = line->n_placed % line->width;
  int outwards = (file + 1) / 2;
  double along = (file % 2 == 1 ? outwards : -outwards) * ROW_HEIGHT;
  int row = lround ((line->y + line->back_y * rank + line->back_x * along) / ROW_HEIGHT + 0.01);
  double x = line->x + line->back_x * rank - line->back_y * along;

  line->n_placed++;
  return muster_hex_at (lround (x - (row & 1) * 0.5 + 0.01), row);
}

static void
place (MusterPlay *play, MusterPieceId id, MusterHex hex)
{
  muster_play_emit (play, &(MusterEvent){ MUSTER_EVENT_PLACE, id, MUSTER_NOBODY,
                                          .place = { MUSTER_NOWHERE, hex } });
}

static gboolean
awaits (const MusterState *state, MusterPieceId id, int side)
{
  return state->pieces[id].side == side && !muster_map_contains (state->map, state->pieces[id].at);
}

/* Who takes a stronghold's posts, in this order. */
typedef enum {
  WATCH_ARCHERS, /* on the ramparts alone */
  WATCH_FOOT,
  WATCH_RESERVE, /* anyone, on the ground alone */
  N_WATCHES,
} Watch;

static gboolean
is_of_watch (const MusterRecord *record, Watch watch)
{
  if (watch == WATCH_ARCHERS)
    return get_post (record) == POST_REAR && record->hero == NULL && !record->cavalry;
  return watch == WATCH_RESERVE || get_post (record) == POST_FRONT;
}

static gboolean
suits_watch (const MusterState *state, MusterHex hex, Watch watch)
{
  gboolean is_rampart = muster_map_get (state->map, hex).terrain == MUSTER_TERRAIN_RAMPART;

  return muster_state_is_free (state, hex, MUSTER_NOBODY) &&
         (watch == WATCH_FOOT || is_rampart == (watch == WATCH_ARCHERS));
}

/* Those for whom there is no room go on waiting. */
static void
garrison (MusterPlay *play, const GArray *waiting, const MusterStronghold *stronghold, Watch watch)
{
  const MusterState *state = play->state;
  const GArray *posts = stronghold->posts;
  guint next = 0;

  for (guint i = 0; i < waiting->len; i++) {
    MusterPieceId id = g_array_index (waiting, MusterPieceId, i);

    if (!awaits (state, id, stronghold->side) || !is_of_watch (state->pieces[id].record, watch))
      continue;
    while (next < posts->len && !suits_watch (state, g_array_index (posts, MusterHex, next), watch))
      next++;
    if (next < posts->len)
      place (play, id, g_array_index (posts, MusterHex, next));
  }
}

static gboolean
deploy_post (MusterPlay *play, const GArray *waiting, int side, Post post, Line *line)
{
  const MusterState *state = play->state;

  for (guint i = 0; i < waiting->len; i++) {
    MusterPieceId id = g_array_index (waiting, MusterPieceId, i);
    MusterHex hex;

    if (!awaits (state, id, side) || get_post (state->pieces[id].record) != post)
      continue;

    hex = muster_state_find_free_hex (state, take_slot (line));
    if (!muster_map_contains (state->map, hex))
      return FALSE;
    place (play, id, hex);
  }
  return TRUE;
}

gboolean
muster_deploy (MusterPlay *play, const GArray *waiting)
{
  const MusterState *state = play->state;
  g_autoptr (MusterStronghold) stronghold =
      waiting->len > 0 ? muster_stronghold_find (state) : NULL;

  for (Watch watch = 0; stronghold != NULL && watch < N_WATCHES; watch++)
    garrison (play, waiting, stronghold, watch);

  for (guint side = 0; side < state->sides->len; side++) {
    Line line = plan_line (state, side, waiting->len / state->sides->len);

    if (stronghold != NULL && (int) side != stronghold->side)
      line.x = MIN (line.x, MAX (stronghold->west - SIEGE_LINE, 0));
    if (!deploy_post (play, waiting, side, POST_FRONT, &line) ||
        !deploy_post (play, waiting, side, POST_WING, &line))
      return FALSE;

    line.n_placed = (line.n_placed + line.width - 1) / line.width * line.width;
    if (!deploy_post (play, waiting, side, POST_REAR, &line))
      return FALSE;
  }
  return TRUE;
}

MusterDirection
muster_deploy_find_front (const MusterState *state, int side)
{
  int counts[2] = { 0, 0 };
  int q[2] = { 0, 0 };
  int r[2] = { 0, 0 };

  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];
    gboolean enemy = piece->side != side;

    if (piece->status == MUSTER_STATUS_ACTIVE) {
      counts[enemy]++;
      q[enemy] += piece->at.q;
      r[enemy] += piece->at.r;
    }
  }
  if (counts[0] == 0 || counts[1] == 0)
    return MUSTER_DIRECTION_E;

  /* In sixteenths of a hex. */
  return muster_hex_direction ((MusterHex){ 16 * q[0] / counts[0], 16 * r[0] / counts[0] },
                               (MusterHex){ 16 * q[1] / counts[1], 16 * r[1] / counts[1] });
}
