/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-survivors.h"

#include <glib/gi18n.h>

static void
count_piece (const MusterState *state, MusterPieceId id, GArray *table)
{
  const MusterPiece *piece = &state->pieces[id];
  gboolean fallen = piece->status == MUSTER_STATUS_DESTROYED || piece->status == MUSTER_STATUS_DOWN;

  for (guint troop = 0; troop < piece->record->n_troops; troop++) {
    int living = fallen ? 0 : muster_state_get_ranks (state, id)[troop].living;
    MusterSurvivors row = {
      id,
      troop,
      piece->record->troops[troop].count,
      living,
      muster_piece_is_hero (piece) ? 1 : living,
    };

    g_array_append_val (table, row);
  }
}

GArray *
muster_survivors_count (const MusterState *state)
{
  GArray *table = g_array_new (FALSE, FALSE, sizeof (MusterSurvivors));

  for (guint side = 0; side < state->sides->len; side++)
    for (guint id = 0; id < state->n_pieces; id++)
      if (state->pieces[id].side == (int) side)
        count_piece (state, id, table);
  return table;
}

typedef struct {
  const MusterState *state;
  GPtrArray *armies;
  GHashTable *by_source; /* side and army → MusterArmy */
  MusterUnit **units;    /* by piece */
} Muster;

static MusterArmy *
get_army (Muster *muster, const MusterPiece *piece)
{
  const MusterRecord *record = piece->record;
  g_autofree char *key = g_strdup_printf ("%d/%s", piece->side, record->army);
  MusterArmy *army = g_hash_table_lookup (muster->by_source, key);
  g_autofree char *name = NULL;

  if (army != NULL)
    return army;

  /* Translators: the name of a new army; %s is the name of the old one. */
  name = g_strdup_printf (_ ("%s (survivors)"),
                          *record->army != '\0'
                              ? record->army
                              : muster_state_get_side_name (muster->state, piece->side));
  army = muster_army_new (name);
  muster_army_set_banner (army, piece->side);
  g_ptr_array_add (muster->armies, army);
  g_hash_table_insert (muster->by_source, g_steal_pointer (&key), army);
  return army;
}

/* @rows: one for each of the piece's troops */
static void
keep_unit (Muster *muster, const MusterSurvivors *rows)
{
  const MusterPiece *piece = &muster->state->pieces[rows->piece];
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (piece->record->unit);

  g_free (sheet->name);
  sheet->name = g_strdup (piece->record->name);
  g_array_unref (sheet->groups);
  sheet->groups = muster_unit_sheet_merge_groups (piece->record->unit);
  for (guint troop = sheet->groups->len; troop-- > 0;) {
    g_array_index (sheet->groups, MusterGroup, troop).count =
        MIN (rows[troop].kept, MUSTER_MAX_COUNT);
    if (rows[troop].kept <= 0)
      g_array_remove_index (sheet->groups, troop);
  }

  /* An army may hold as many as a battle, so nothing is refused, here or below. */
  if (sheet->groups->len > 0)
    muster->units[rows->piece] = muster_army_add_unit (get_army (muster, piece), sheet, NULL);
}

static void
keep_hero (Muster *muster, const MusterPiece *piece)
{
  MusterArmy *army = get_army (muster, piece);
  MusterHero *hero = muster_army_add_hero (army, piece->record->hero, NULL);

  if (piece->status == MUSTER_STATUS_EMBEDDED && muster->units[piece->host] != NULL &&
      get_army (muster, &muster->state->pieces[piece->host]) == army)
    muster_hero_set_host (hero, muster->units[piece->host]);
}

GPtrArray *
muster_survivors_make_armies (const MusterState *state, const GArray *table)
{
  g_autoptr (GHashTable) by_source = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Muster muster = { state, g_ptr_array_new_with_free_func (g_object_unref), by_source,
                    g_new0 (MusterUnit *, state->n_pieces) };
  const MusterSurvivors *rows = (const MusterSurvivors *) table->data;

  for (guint i = 0; i < table->len; i++)
    if (rows[i].troop == 0 && !muster_piece_is_hero (&state->pieces[rows[i].piece]))
      keep_unit (&muster, &rows[i]);
  for (guint i = 0; i < table->len; i++)
    if (rows[i].kept > 0 && muster_piece_is_hero (&state->pieces[rows[i].piece]))
      keep_hero (&muster, &state->pieces[rows[i].piece]);
  g_free (muster.units);
  return muster.armies;
}

char *
muster_survivors_describe_fate (const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  switch (piece->status) {
  case MUSTER_STATUS_EMBEDDED:
    return g_strdup_printf (_ ("With %s"), muster_state_get_name (state, piece->host));
  case MUSTER_STATUS_FLED:
    return g_strdup_printf (_ ("Fled in round %d"), piece->last_round);
  case MUSTER_STATUS_DESTROYED:
    return g_strdup_printf (_ ("Destroyed in round %d"), piece->last_round);
  case MUSTER_STATUS_DOWN:
    return g_strdup_printf (_ ("Down in round %d"), piece->last_round);
  case MUSTER_STATUS_REMOVED:
    return g_strdup_printf (_ ("Removed in round %d"), piece->last_round);
  default:
    return g_strdup (_ ("On the field"));
  }
}
