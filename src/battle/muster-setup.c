/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-setup.h"

#include "base/muster-text.h"

static void
free_placement (gpointer data)
{
  MusterPlacement *placement = data;

  muster_record_unref (placement->record);
  g_free (placement);
}

MusterSetup *
muster_setup_new (MusterRules *rules, const MusterHouseRules *house, const MusterMap *map)
{
  MusterSetup *self = g_new0 (MusterSetup, 1);

  self->rules = rules;
  self->house = *house;
  self->map = muster_map_ref (map);
  self->sides = g_ptr_array_new_with_free_func (g_free);
  self->placements = g_ptr_array_new_with_free_func (free_placement);
  self->names = muster_names_new ();
  return self;
}

void
muster_setup_free (MusterSetup *self)
{
  muster_map_unref (self->map);
  g_ptr_array_unref (self->sides);
  g_ptr_array_unref (self->placements);
  muster_names_free (self->names);
  g_free (self);
}

int
muster_setup_add_side (MusterSetup *self, const char *name)
{
  g_ptr_array_add (self->sides, g_strdup (name));
  return self->sides->len - 1;
}

/* @record: (transfer full) */
static MusterPlacement *
add (MusterSetup *self, int side, MusterRecord *record)
{
  MusterPlacement *placement = g_new (MusterPlacement, 1);

  *placement = (MusterPlacement){ record, side, MUSTER_NOWHERE,
                                  .formation = muster_record_get_formation (record) };
  g_ptr_array_add (self->placements, placement);
  return placement;
}

MusterSetup *
muster_setup_new_from_state (const MusterState *state)
{
  MusterSetup *self = muster_setup_new (state->rules, &state->house, state->map);

  for (guint side = 0; side < state->sides->len; side++)
    muster_setup_add_side (self, muster_state_get_side_name (state, side));

  for (guint id = 0; id < state->n_pieces; id++) {
    const MusterPiece *piece = &state->pieces[id];
    MusterPlacement *placement;

    if (piece->status > MUSTER_STATUS_EMBEDDED)
      continue;

    g_free (muster_names_claim (self->names, piece->record->name));
    placement = add (self, piece->side, muster_record_ref (piece->record));
    placement->at = piece->at;
    placement->has_facing = TRUE;
    placement->facing = piece->facing;
    placement->formation = piece->formation;
    placement->has_initiative = piece->has_initiative;
    placement->initiative = piece->initiative;
    placement->hidden = muster_piece_has (piece, MUSTER_CONDITION_HIDDEN);
    placement->host = piece->host != MUSTER_NOBODY ? state->pieces[piece->host].record : NULL;
  }
  return self;
}

MusterPlacement *
muster_setup_add_unit (MusterSetup *self, int side, const MusterUnitSheet *sheet, const char *army,
                       const char *origin)
{
  g_autofree char *name = muster_names_claim (self->names, sheet->name);

  return add (self, side, muster_record_new_for_unit (sheet, name, army, origin));
}

MusterPlacement *
muster_setup_add_hero (MusterSetup *self, int side, const MusterHeroSheet *sheet, const char *army,
                       const char *origin)
{
  g_autofree char *name = muster_names_claim (self->names, sheet->name);

  return add (self, side, muster_record_new_for_hero (sheet, name, army, origin));
}

void
muster_setup_add_army (MusterSetup *self, int side, MusterArmy *army, const char *origin)
{
  GListModel *units = muster_army_get_units (army);
  GListModel *heroes = muster_army_get_heroes (army);
  const char *name = muster_army_get_name (army);
  g_autoptr (GHashTable) records = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (units); i++) {
    g_autoptr (MusterUnit) unit = g_list_model_get_item (units, i);

    g_hash_table_insert (
        records, unit,
        muster_setup_add_unit (self, side, muster_unit_get_sheet (unit), name, origin)->record);
  }
  for (guint i = 0; i < g_list_model_get_n_items (heroes); i++) {
    g_autoptr (MusterHero) hero = g_list_model_get_item (heroes, i);
    MusterPlacement *placement =
        muster_setup_add_hero (self, side, muster_hero_get_sheet (hero), name, origin);

    placement->host = g_hash_table_lookup (records, muster_hero_get_host (hero));
  }
}

/* What tells a piece of an army from the others, whatever number the battle gave its name. */
static char *
get_key (const MusterPlacement *placement)
{
  const MusterRecord *record = placement->record;

  return g_strdup_printf ("%d %d %s", placement->side, record->hero != NULL,
                          record->hero != NULL ? record->hero->name : record->unit->name);
}

static void
inherit (MusterPlacement *placement, const MusterPlacement *old)
{
  MusterRecord *record = placement->record;
  MusterFormation formation = placement->formation;
  gboolean army_changed_formation = formation != muster_record_get_formation (old->record);

  *placement = *old;
  placement->record = record;
  if (army_changed_formation || (record->cavalry && old->formation == MUSTER_FORMATION_CLOSE))
    placement->formation = formation;
}

/* Returns: (transfer full): the placements from @origin, whose names are then free again */
static GPtrArray *
withdraw (MusterSetup *self, const char *origin)
{
  GPtrArray *withdrawn = g_ptr_array_new_with_free_func (free_placement);

  muster_names_free (self->names);
  self->names = muster_names_new ();
  for (guint i = self->placements->len; i-- > 0;) {
    const MusterPlacement *placement = g_ptr_array_index (self->placements, i);

    if (g_str_equal (placement->record->origin, origin))
      g_ptr_array_add (withdrawn, g_ptr_array_steal_index (self->placements, i));
    else
      g_free (muster_names_claim (self->names, placement->record->name));
  }
  return withdrawn;
}

void
muster_setup_update_army (MusterSetup *self, MusterArmy *army, const char *origin)
{
  g_autoptr (GPtrArray) withdrawn = withdraw (self, origin);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) successors = g_hash_table_new (NULL, NULL);
  guint first_new = self->placements->len;
  guint sides = 0;

  for (guint i = 0; i < withdrawn->len; i++) {
    MusterPlacement *old = g_ptr_array_index (withdrawn, i);

    g_hash_table_insert (by_key, get_key (old), old);
    g_hash_table_insert (successors, old->record, NULL);
    sides |= 1U << old->side;
  }
  for (guint side = 0; side < self->sides->len; side++) {
    if (sides >> side & 1)
      muster_setup_add_army (self, side, army, origin);
  }

  for (guint i = first_new; i < self->placements->len; i++) {
    MusterPlacement *placement = g_ptr_array_index (self->placements, i);
    g_autofree char *key = get_key (placement);
    const MusterPlacement *old = g_hash_table_lookup (by_key, key);

    if (old != NULL) {
      inherit (placement, old);
      g_hash_table_insert (successors, old->record, placement->record);
    }
  }
  for (guint i = 0; i < self->placements->len; i++) {
    MusterPlacement *placement = g_ptr_array_index (self->placements, i);

    if (g_hash_table_contains (successors, placement->host))
      placement->host = g_hash_table_lookup (successors, placement->host);
  }
}
