/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-state.h"

#include "base/muster-error.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (MusterStatus, muster_status,
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_ACTIVE, "active"),
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_EMBEDDED, "embedded"),
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_FLED, "fled"),
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_DESTROYED, "destroyed"),
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_DOWN, "down"),
                    G_DEFINE_ENUM_VALUE (MUSTER_STATUS_REMOVED, "removed"))

G_DEFINE_FLAGS_TYPE (MusterConditions, muster_conditions,
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_DEFENDING, "defending"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_GUARDING, "guarding"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_REACTED, "reacted"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_HIDDEN, "hidden"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_SHAKEN, "shaken"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_TESTED, "tested"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_SPENT, "spent"),
                     G_DEFINE_ENUM_VALUE (MUSTER_CONDITION_CAST, "cast"))

G_DEFINE_ENUM_TYPE (MusterAction, muster_action, G_DEFINE_ENUM_VALUE (MUSTER_ACTION_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_ATTACK, "attack"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_DASH, "dash"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_DEFEND, "defend"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_DISENGAGE, "disengage"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_GUARD, "guard"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_FORMATION, "formation"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_BREAKTHROUGH, "breakthrough"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_BATTER, "batter"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ACTION_AREA, "area"))

static gsize
get_occupant_bytes (const MusterState *self)
{
  return muster_map_count_indices (self->map) * sizeof *self->occupants;
}

MusterState *
muster_state_new (MusterRules *rules, const MusterHouseRules *house, const MusterMap *map,
                  GPtrArray *sides)
{
  MusterState *self = g_new0 (MusterState, 1);

  G_STATIC_ASSERT (MUSTER_NOBODY == -1 && MUSTER_MAX_UNITS + MUSTER_MAX_HEROES < G_MAXINT16);

  self->rules = rules;
  self->house = *house;
  self->map = muster_map_ref (map);
  self->sides = g_ptr_array_copy (sides, (GCopyFunc) (GCallback) g_strdup, NULL);
  g_ptr_array_set_free_func (self->sides, g_free);
  self->records = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_record_unref);
  self->occupants = memset (g_malloc (get_occupant_bytes (self)), 0xff, get_occupant_bytes (self));
  self->turn.piece = MUSTER_NOBODY;
  self->winner = MUSTER_UNDECIDED;
  return self;
}

MusterState *
muster_state_copy (const MusterState *self)
{
  MusterState *copy = g_memdup2 (self, sizeof *self);

  muster_map_ref (self->map);
  g_ptr_array_ref (self->sides);
  g_ptr_array_ref (self->records);
  copy->pieces = g_memdup2 (self->pieces, self->n_pieces * sizeof *self->pieces);
  copy->ranks = g_memdup2 (self->ranks, self->n_ranks * sizeof *self->ranks);
  copy->order = g_memdup2 (self->order, self->n_pieces * sizeof *self->order);
  copy->occupants = g_memdup2 (self->occupants, get_occupant_bytes (self));
  return copy;
}

void
muster_state_free (MusterState *self)
{
  muster_map_unref (self->map);
  g_ptr_array_unref (self->sides);
  g_ptr_array_unref (self->records);
  g_free (self->pieces);
  g_free (self->ranks);
  g_free (self->order);
  g_free (self->occupants);
  g_free (self);
}

static gboolean
pieces_equal (MusterPiece a, MusterPiece b)
{
  gboolean same_record = muster_record_equal (a.record, b.record);

  a.record = b.record;
  a.busy_round = b.busy_round;
  return same_record && memcmp (&a, &b, sizeof a) == 0;
}

static gboolean
ranks_equal (MusterRanks a, MusterRanks b)
{
  return a.worth == b.worth && a.full == b.full && a.strength == b.strength && a.living == b.living;
}

static gboolean
turns_equal (MusterTurn a, MusterTurn b)
{
  /* The position only shortens a search. */
  a.position = b.position;
  return memcmp (&a, &b, sizeof a) == 0;
}

gboolean
muster_state_equal (const MusterState *a, const MusterState *b)
{
  gboolean equal =
      a->rules == b->rules && a->round == b->round && a->winner == b->winner &&
      a->sides->len == b->sides->len && a->n_pieces == b->n_pieces && a->n_ranks == b->n_ranks &&
      a->n_ordered == b->n_ordered && turns_equal (a->turn, b->turn) &&
      muster_house_rules_equal (&a->house, &b->house) && muster_map_equal (a->map, b->map);

  for (guint i = 0; equal && i < a->sides->len; i++)
    equal = g_str_equal (muster_state_get_side_name (a, i), muster_state_get_side_name (b, i));
  for (guint i = 0; equal && i < a->n_pieces; i++)
    equal = pieces_equal (a->pieces[i], b->pieces[i]);
  for (guint i = 0; equal && i < a->n_ranks; i++)
    equal = ranks_equal (a->ranks[i], b->ranks[i]);
  for (guint i = 0; equal && i < a->n_ordered; i++)
    equal = a->order[i] == b->order[i];
  return equal;
}

MusterPieceId
muster_state_find (const MusterState *self, const char *name, GError **error)
{
  g_autofree char *wanted = muster_name_key (name);

  for (guint id = 0; id < self->n_pieces; id++) {
    g_autofree char *key = muster_name_key (muster_state_get_name (self, id));

    if (g_str_equal (key, wanted))
      return id;
  }

  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
               _ ("This battle has no unit or hero named “%s”."), name);
  return MUSTER_NOBODY;
}

GArray *
muster_state_list_heroes (const MusterState *self, MusterPieceId id)
{
  GArray *heroes = g_array_new (FALSE, FALSE, sizeof (MusterPieceId));

  for (MusterPieceId hero = 0; (int) heroes->len < self->pieces[id].n_heroes; hero++) {
    if (self->pieces[hero].host == id)
      g_array_append_val (heroes, hero);
  }
  return heroes;
}

gint64
muster_state_get_space (const MusterState *self, MusterPieceId id)
{
  const MusterRecord *record = self->pieces[id].record;
  const MusterRanks *ranks = muster_state_get_ranks (self, id);
  gint64 space = self->pieces[id].n_heroes;

  for (guint i = 0; i < record->n_troops; i++)
    space += (gint64) ranks[i].living * record->troops[i].space;
  return space;
}

gboolean
muster_state_all_fly (const MusterState *self, MusterPieceId id)
{
  const MusterPiece *piece = &self->pieces[id];
  const MusterRecord *record = piece->record;
  const MusterRanks *ranks = muster_state_get_ranks (self, id);

  for (guint i = 0; i < record->n_troops; i++) {
    if (record->troops[i].stats->fly == 0 && (ranks[i].living > 0 || piece->living == 0))
      return FALSE;
  }
  return piece->n_heroes == 0;
}

MusterSize
muster_state_get_size (const MusterState *self, MusterPieceId id)
{
  const MusterPiece *piece = &self->pieces[id];
  MusterSize size = muster_piece_get_majority (piece)->stats->size;

  return piece->record->mount != NULL ? MAX (size, piece->record->mount->size) : size;
}

guint
muster_state_find_majority (const MusterState *self, MusterPieceId id)
{
  const MusterRanks *ranks = muster_state_get_ranks (self, id);
  guint majority = 0;

  for (guint i = 1; i < self->pieces[id].record->n_troops; i++) {
    if (ranks[i].living > ranks[majority].living)
      majority = i;
  }
  return majority;
}

gboolean
muster_state_is_free (const MusterState *self, MusterHex hex, MusterPieceId id)
{
  MusterPieceId occupant;

  if (!muster_map_contains (self->map, hex))
    return FALSE;

  occupant = muster_state_get_occupant (self, hex);
  return (occupant == MUSTER_NOBODY || occupant == id) &&
         (!muster_terrain_is_impassable (muster_map_get (self->map, hex).terrain) ||
          (id != MUSTER_NOBODY && muster_state_is_flying (self, id)));
}

MusterHex
muster_state_find_free_hex (const MusterState *self, MusterHex hex)
{
  MusterHex centre = muster_hex_at (CLAMP (muster_hex_column (hex), 0, self->map->columns - 1),
                                    CLAMP (hex.r, 0, self->map->rows - 1));

  if (muster_state_is_free (self, centre, MUSTER_NOBODY))
    return centre;

  /* Each ring starts in the east and goes round in the order of the directions. */
  for (int radius = 1; radius < self->map->columns + self->map->rows; radius++) {
    hex = (MusterHex){ centre.q + radius, centre.r };
    for (int step = 0; step < MUSTER_N_DIRECTIONS * radius; step++) {
      if (muster_state_is_free (self, hex, MUSTER_NOBODY))
        return hex;
      hex = muster_hex_step (hex, muster_direction_turn (MUSTER_DIRECTION_NW, step / radius));
    }
  }
  return MUSTER_NOWHERE;
}
