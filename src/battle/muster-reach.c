/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-reach.h"

#include "battle/muster-movement.h"

typedef struct _Node Node;

struct _Node {
  MusterStride stride;
  const Node *previous; /* NULL at the start */
  guint n_steps;
  gboolean settled;
  gboolean may_stop;
};

struct _MusterReach {
  GHashTable *nodes; /* by get_key() */
  GArray *hexes;
  int spent; /* before the search began */
};

static gpointer
get_key (MusterHex hex)
{
  return GUINT_TO_POINTER ((guint) (guint16) hex.q << 16 | (guint16) hex.r);
}

/* Costs only grow, so the place is near the tail. */
static void
enqueue (GQueue *queue, Node *node)
{
  GList *link = queue->tail;

  while (link != NULL && ((Node *) link->data)->stride.spent > node->stride.spent)
    link = link->prev;
  g_queue_insert_after (queue, link, node);
}

/* Whether the way to @a takes the earlier direction where it parts from the way to @b. */
static gboolean
turns_earlier (const Node *a, const Node *b)
{
  while (a->n_steps > b->n_steps)
    a = a->previous;
  while (b->n_steps > a->n_steps)
    b = b->previous;
  while (a->previous != b->previous) {
    a = a->previous;
    b = b->previous;
  }
  return a->stride.run_direction < b->stride.run_direction;
}

static gboolean
is_better (const Node *way, const Node *known)
{
  if (way->stride.spent != known->stride.spent)
    return way->stride.spent < known->stride.spent;
  return turns_earlier (way, known);
}

static void
offer (MusterReach *self, GQueue *queue, const Node *previous, const MusterStride *stride)
{
  Node *node = g_hash_table_lookup (self->nodes, get_key (stride->at));
  Node way = { *stride, previous, previous != NULL ? previous->n_steps + 1 : 0 };

  if (node != NULL && (node->settled || !is_better (&way, node)))
    return;

  if (node == NULL) {
    node = g_new0 (Node, 1);
    g_hash_table_insert (self->nodes, get_key (stride->at), node);
  } else {
    g_queue_remove (queue, node);
  }
  *node = way;
  enqueue (queue, node);
}

static void
search (MusterReach *self, const MusterState *state, const MusterStride *from)
{
  GQueue queue = G_QUEUE_INIT;
  Node *node;

  offer (self, &queue, NULL, from);
  while ((node = g_queue_pop_head (&queue)) != NULL) {
    node->settled = TRUE;
    node->may_stop = node->previous != NULL &&
                     muster_movement_check_stop (state, &node->stride) == MUSTER_ALLOWED;
    if (node->may_stop)
      g_array_append_val (self->hexes, node->stride.at);

    for (MusterDirection direction = 0; direction < MUSTER_N_DIRECTIONS; direction++) {
      MusterStride stride = node->stride;

      if (muster_movement_step (state, direction, &stride) == MUSTER_ALLOWED)
        offer (self, &queue, node, &stride);
    }
  }
}

MusterReach *
muster_reach_new (const MusterState *state, const MusterStride *from)
{
  MusterReach *self = g_new (MusterReach, 1);

  from = from != NULL ? from : &state->turn.stride;
  self->nodes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->hexes = g_array_new (FALSE, FALSE, sizeof (MusterHex));
  self->spent = from->spent;
  if (muster_state_is_in_play (state) && muster_state_is_on_map (state, state->turn.piece))
    search (self, state, from);
  return self;
}

MusterReach *
muster_reach_new_dashing (const MusterState *state)
{
  MusterState dashing = *state;

  if (muster_order_check (&(MusterOrder){ MUSTER_ORDER_DASH }, state) != MUSTER_ALLOWED)
    return NULL;

  dashing.turn.action = MUSTER_ACTION_DASH;
  return muster_reach_new (&dashing, NULL);
}

void
muster_reach_free (MusterReach *self)
{
  g_hash_table_unref (self->nodes);
  g_array_unref (self->hexes);
  g_free (self);
}

const GArray *
muster_reach_get_hexes (const MusterReach *self)
{
  return self->hexes;
}

gboolean
muster_reach_contains (const MusterReach *self, MusterHex hex, int *cost)
{
  const Node *node = g_hash_table_lookup (self->nodes, get_key (hex));

  if (node != NULL && cost != NULL)
    *cost = node->stride.spent - self->spent;
  return node != NULL && node->may_stop;
}

GArray *
muster_reach_get_path (const MusterReach *self, MusterHex hex)
{
  const Node *node = g_hash_table_lookup (self->nodes, get_key (hex));
  GArray *path;

  if (node == NULL)
    return NULL;

  path = g_array_new (FALSE, FALSE, sizeof (MusterStride));
  for (; node->previous != NULL; node = node->previous)
    g_array_prepend_val (path, node->stride);
  return path;
}
