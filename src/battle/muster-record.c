/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-record.h"

static MusterRecord *
record_new (guint n_troops, const char *name, const char *army, const char *origin)
{
  MusterRecord *self = g_malloc0 (sizeof (MusterRecord) + n_troops * sizeof (MusterTroop));

  g_atomic_ref_count_init (&self->references);
  self->name = g_strdup (name);
  self->army = g_strdup (army != NULL ? army : "");
  self->origin = g_strdup (origin != NULL ? origin : "");
  self->n_troops = n_troops;
  return self;
}

static void
init_troop (MusterRecord *self, guint index, const MusterGroup *group)
{
  MusterTroop *troop = &self->troops[index];
  const MusterStats *mount = self->mount;

  troop->creature = g_object_ref (group->creature);
  troop->stats = muster_creature_get_stats (group->creature);
  troop->count = group->count;
  troop->space = muster_size_space (mount != NULL ? MAX (mount->size, troop->stats->size)
                                                  : troop->stats->size);
  muster_arms_init (&troop->arms, group);
  self->may_fly |= (mount != NULL ? mount : troop->stats)->fly > 0;
}

MusterRecord *
muster_record_new_for_unit (const MusterUnitSheet *sheet, const char *name, const char *army,
                            const char *origin)
{
  g_autoptr (GArray) groups = muster_unit_sheet_merge_groups (sheet);
  MusterRecord *self;

  g_return_val_if_fail (groups->len > 0, NULL);

  self = record_new (groups->len, name != NULL ? name : sheet->name, army, origin);
  self->unit = muster_unit_sheet_ref (sheet);
  self->mount = sheet->mount != NULL ? muster_creature_get_stats (sheet->mount) : NULL;
  self->role = muster_unit_sheet_get_role (sheet);
  self->cavalry = muster_unit_sheet_is_cavalry (sheet);
  for (guint i = 0; i < groups->len; i++)
    init_troop (self, i, &g_array_index (groups, MusterGroup, i));
  return self;
}

MusterRecord *
muster_record_new_for_hero (const MusterHeroSheet *sheet, const char *name, const char *army,
                            const char *origin)
{
  g_autoptr (MusterCreature) creature = muster_hero_sheet_to_creature (sheet);
  MusterRecord *self = record_new (1, name != NULL ? name : sheet->name, army, origin);

  self->hero = muster_hero_sheet_ref (sheet);
  self->role = sheet->role;
  init_troop (self, 0, &(MusterGroup){ .creature = creature, .count = 1 });
  return self;
}

MusterRecord *
muster_record_rename (const MusterRecord *self, const char *name)
{
  if (g_str_equal (name, self->name))
    return muster_record_ref (self);
  if (self->hero != NULL)
    return muster_record_new_for_hero (self->hero, name, self->army, self->origin);
  return muster_record_new_for_unit (self->unit, name, self->army, self->origin);
}

gboolean
muster_record_equal (const MusterRecord *a, const MusterRecord *b)
{
  if (a == b)
    return TRUE;
  if (!g_str_equal (a->name, b->name) || !g_str_equal (a->army, b->army) ||
      !g_str_equal (a->origin, b->origin))
    return FALSE;
  if (a->hero != NULL)
    return b->hero != NULL && muster_hero_sheet_equal (a->hero, b->hero);
  return b->unit != NULL && muster_unit_sheet_equal (a->unit, b->unit);
}

MusterFormation
muster_record_get_formation (const MusterRecord *self)
{
  if (self->unit == NULL || (self->cavalry && self->unit->formation == MUSTER_FORMATION_CLOSE))
    return MUSTER_FORMATION_OPEN;
  return self->unit->formation;
}

MusterRecord *
muster_record_ref (const MusterRecord *self)
{
  MusterRecord *shared = (MusterRecord *) self;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
muster_record_unref (MusterRecord *self)
{
  if (!g_atomic_ref_count_dec (&self->references))
    return;

  for (guint i = 0; i < self->n_troops; i++) {
    muster_arms_clear (&self->troops[i].arms);
    g_object_unref (self->troops[i].creature);
  }
  g_clear_pointer (&self->unit, muster_unit_sheet_unref);
  g_clear_pointer (&self->hero, muster_hero_sheet_unref);
  g_free (self->name);
  g_free (self->army);
  g_free (self->origin);
  g_free (self);
}
