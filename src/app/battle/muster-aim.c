/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-aim.h"

static MusterDirection
look_towards (const MusterPiece *piece, MusterHex hex)
{
  return muster_hex_equal (piece->at, hex) ? piece->facing : muster_hex_direction (piece->at, hex);
}

MusterPieceId
muster_aim_find_nearest_enemy (const MusterState *state, int side, MusterHex from)
{
  MusterPieceId nearest = MUSTER_NOBODY;
  int least = G_MAXINT;

  for (int id = 0; id < (int) state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];
    int distance = muster_hex_distance (piece->at, from);

    if (piece->status == MUSTER_STATUS_ACTIVE && piece->side != side && distance < least) {
      nearest = id;
      least = distance;
    }
  }
  return nearest;
}

static MusterDirection
look_for_enemy (const MusterState *state, int side, MusterHex from)
{
  MusterPieceId enemy = muster_aim_find_nearest_enemy (state, side, from);

  return look_towards (&(MusterPiece){ .at = from },
                       enemy != MUSTER_NOBODY ? state->pieces[enemy].at : from);
}

MusterOrder
muster_aim_complete (const MusterOrder *aim, const MusterState *state, const MusterHex *hex)
{
  MusterOrder order = *aim;

  order.hex = *hex;
  order.hexes = hex;
  order.n_hexes = 1;
  order.target = muster_state_get_occupant (state, *hex);
  if (aim->kind == MUSTER_ORDER_FACE || aim->kind == MUSTER_ORDER_TURN)
    order.direction = look_towards (&state->pieces[aim->piece], *hex);
  else if (aim->kind == MUSTER_ORDER_REINFORCE)
    order.direction = look_for_enemy (state, aim->side, *hex);
  return order;
}

static gboolean
is_gate (const MusterState *state, MusterHex hex)
{
  return muster_map_get (state->map, hex).terrain == MUSTER_TERRAIN_GATE;
}

MusterRefusal
muster_aim_check_hex (const MusterOrder *aim, const MusterState *state, MusterHex hex)
{
  MusterOrder order = muster_aim_complete (aim, state, &hex);

  /* Painting is only ever aimed to open a gate. */
  if (aim->kind == MUSTER_ORDER_PAINT && !is_gate (state, hex))
    return MUSTER_REFUSED_NO_GATE;
  return muster_order_check (&order, state);
}

static void
add_pieces (GArray *hexes, const MusterState *state, MusterPieceId id, gboolean friends)
{
  for (guint i = 0; i < state->n_pieces; i++) {
    const MusterPiece *piece = &state->pieces[i];

    if (piece->status == MUSTER_STATUS_ACTIVE && (int) i != id &&
        (piece->side == state->pieces[id].side) == friends)
      g_array_append_val (hexes, piece->at);
  }
}

static void
add_neighbours (GArray *hexes, const MusterState *state, MusterPieceId id)
{
  for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
    MusterHex hex = muster_hex_step (state->pieces[id].at, direction);

    if (muster_map_contains (state->map, hex))
      g_array_append_val (hexes, hex);
  }
}

static void
add_gates (GArray *hexes, const MusterState *state)
{
  for (int row = 0; row < state->map->rows; row++)
    for (int column = 0; column < state->map->columns; column++) {
      MusterHex hex = muster_hex_at (column, row);

      if (is_gate (state, hex))
        g_array_append_val (hexes, hex);
    }
}

static int
compare_distance (gconstpointer a, gconstpointer b, gpointer from)
{
  return muster_hex_distance (*(const MusterHex *) a, *(MusterHex *) from) -
         muster_hex_distance (*(const MusterHex *) b, *(MusterHex *) from);
}

/* Returns: the hexes worth asking the rules about, nearest first */
static GArray *
list_candidates (const MusterOrder *aim, const MusterState *state)
{
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (MusterHex));

  switch (aim->kind) {
  case MUSTER_ORDER_ATTACK:
  case MUSTER_ORDER_BREAKTHROUGH:
  case MUSTER_ORDER_JOIN:
  case MUSTER_ORDER_EMBED:
    add_pieces (hexes, state, aim->piece,
                aim->kind == MUSTER_ORDER_JOIN || aim->kind == MUSTER_ORDER_EMBED);
    g_array_sort_with_data (hexes, compare_distance, &state->pieces[aim->piece].at);
    break;
  case MUSTER_ORDER_FACE:
  case MUSTER_ORDER_TURN:
  case MUSTER_ORDER_BATTER:
    add_neighbours (hexes, state, aim->piece);
    break;
  case MUSTER_ORDER_LEAVE:
    add_neighbours (hexes, state, state->turn.piece);
    break;
  case MUSTER_ORDER_PAINT:
    add_gates (hexes, state);
    break;
  default:
    break;
  }
  return hexes;
}

GArray *
muster_aim_list_hexes (const MusterOrder *aim, const MusterState *state)
{
  GArray *hexes = list_candidates (aim, state);
  MusterHex *all = (MusterHex *) hexes->data;
  guint n_kept = 0;

  for (guint i = 0; i < hexes->len; i++)
    if (muster_aim_check_hex (aim, state, all[i]) == MUSTER_ALLOWED)
      all[n_kept++] = all[i];
  return g_array_set_size (hexes, n_kept);
}

MusterRefusal
muster_aim_check (const MusterOrder *aim, const MusterState *state)
{
  g_autoptr (GArray) hexes = list_candidates (aim, state);
  MusterRefusal nearest = MUSTER_ALLOWED;

  if (hexes->len == 0)
    return muster_order_check (aim, state);

  for (guint i = 0; i < hexes->len; i++) {
    MusterRefusal refusal = muster_aim_check_hex (aim, state, g_array_index (hexes, MusterHex, i));

    if (refusal == MUSTER_ALLOWED)
      return MUSTER_ALLOWED;
    if (nearest == MUSTER_ALLOWED || nearest == MUSTER_REFUSED_ALREADY_FACING)
      nearest = refusal;
  }
  return nearest;
}
