/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army-snapshot.h"

#include "army/muster-member.h"

struct _MusterArmySnapshot {
  char *name;
  int budget;
  guint banner;
  GPtrArray *units;
  GPtrArray *unit_sheets;
  GPtrArray *heroes;
  GPtrArray *hero_sheets;
  GPtrArray *hosts; /* borrowed from @units */
};

MusterArmySnapshot *
muster_army_snapshot_new (MusterArmy *army)
{
  MusterArmySnapshot *self = g_new (MusterArmySnapshot, 1);

  self->name = g_strdup (muster_army_get_name (army));
  self->budget = muster_army_get_budget (army);
  self->banner = muster_army_get_banner (army);
  self->units = muster_members_list (muster_army_get_units (army));
  self->heroes = muster_members_list (muster_army_get_heroes (army));
  self->unit_sheets =
      g_ptr_array_new_full (self->units->len, (GDestroyNotify) muster_unit_sheet_unref);
  self->hero_sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_hero_sheet_unref);
  self->hosts = g_ptr_array_new ();

  for (guint i = 0; i < self->units->len; i++)
    g_ptr_array_add (self->unit_sheets,
                     muster_unit_sheet_ref (muster_unit_get_sheet (self->units->pdata[i])));
  for (guint i = 0; i < self->heroes->len; i++) {
    MusterHero *hero = self->heroes->pdata[i];

    g_ptr_array_add (self->hero_sheets, muster_hero_sheet_ref (muster_hero_get_sheet (hero)));
    g_ptr_array_add (self->hosts, muster_hero_get_host (hero));
  }
  return self;
}

void
muster_army_snapshot_free (MusterArmySnapshot *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->units);
  g_ptr_array_unref (self->unit_sheets);
  g_ptr_array_unref (self->heroes);
  g_ptr_array_unref (self->hero_sheets);
  g_ptr_array_unref (self->hosts);
  g_free (self);
}

/* Returns: (nullable): the first of @members that @present lacks */
static gpointer
find_absent (const GPtrArray *members, GListModel *present)
{
  g_autoptr (GHashTable) set = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (present); i++)
    g_hash_table_add (set, g_list_model_get_item (present, i));
  for (guint i = 0; i < members->len; i++) {
    if (!g_hash_table_contains (set, members->pdata[i]))
      return members->pdata[i];
  }
  return NULL;
}

static gpointer
find_touched (const MusterArmySnapshot *self, MusterArmy *army)
{
  gpointer absent = find_absent (self->units, muster_army_get_units (army));

  if (absent == NULL)
    absent = find_absent (self->heroes, muster_army_get_heroes (army));
  if (absent != NULL)
    return absent;

  for (guint i = 0; i < self->units->len; i++) {
    if (!muster_unit_sheet_equal (muster_unit_get_sheet (self->units->pdata[i]),
                                  self->unit_sheets->pdata[i]))
      return self->units->pdata[i];
  }
  for (guint i = 0; i < self->heroes->len; i++) {
    if (!muster_hero_sheet_equal (muster_hero_get_sheet (self->heroes->pdata[i]),
                                  self->hero_sheets->pdata[i]))
      return self->heroes->pdata[i];
  }
  return NULL;
}

gpointer
muster_army_snapshot_restore (const MusterArmySnapshot *self, MusterArmy *army)
{
  gpointer touched = find_touched (self, army);

  muster_army_begin_edit (army);
  muster_army_set_name (army, self->name);
  muster_army_set_budget (army, self->budget);
  muster_army_set_banner (army, self->banner);
  for (guint i = 0; i < self->units->len; i++)
    muster_unit_set_sheet (self->units->pdata[i], self->unit_sheets->pdata[i]);
  for (guint i = 0; i < self->heroes->len; i++) {
    muster_hero_set_sheet (self->heroes->pdata[i], self->hero_sheets->pdata[i]);
    muster_hero_set_host (self->heroes->pdata[i], self->hosts->pdata[i]);
  }
  muster_army_set_members (army, self->units, self->heroes);
  muster_army_end_edit (army);
  return touched;
}

static gboolean
same_items (const GPtrArray *a, const GPtrArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->pdata, b->pdata, a->len * sizeof (gpointer)) == 0);
}

static gboolean
same_shape (const MusterUnitSheet *a, const MusterUnitSheet *b)
{
  return a->groups->len == b->groups->len && a->factors->len == b->factors->len &&
         a->mount == b->mount;
}

gboolean
muster_army_snapshot_is_retyped (const MusterArmySnapshot *before, const MusterArmySnapshot *after,
                                 gconstpointer *subject)
{
  guint n_changed = !g_str_equal (before->name, after->name) || before->budget != after->budget;

  *subject = NULL;
  if (!same_items (before->units, after->units) || !same_items (before->heroes, after->heroes) ||
      !same_items (before->hosts, after->hosts))
    return FALSE;

  for (guint i = 0; i < after->units->len; i++) {
    if (muster_unit_sheet_equal (before->unit_sheets->pdata[i], after->unit_sheets->pdata[i]))
      continue;
    if (!same_shape (before->unit_sheets->pdata[i], after->unit_sheets->pdata[i]))
      return FALSE;
    *subject = after->units->pdata[i];
    n_changed++;
  }
  for (guint i = 0; i < after->heroes->len; i++) {
    if (!muster_hero_sheet_equal (before->hero_sheets->pdata[i], after->hero_sheets->pdata[i])) {
      *subject = after->heroes->pdata[i];
      n_changed++;
    }
  }
  return n_changed == 1;
}
