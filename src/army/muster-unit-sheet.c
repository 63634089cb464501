/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-unit-sheet.h"

G_DEFINE_BOXED_TYPE (MusterUnitSheet, muster_unit_sheet, muster_unit_sheet_ref,
                     muster_unit_sheet_unref)

gboolean
muster_group_carries (const MusterGroup *self, const char *attack_name)
{
  return self->left_behind == NULL ||
         !g_strv_contains ((const char *const *) self->left_behind, attack_name);
}

void
muster_group_set_carries (MusterGroup *self, const char *attack_name, gboolean carries)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (GStrv name = self->left_behind; name != NULL && *name != NULL; name++) {
    if (!g_str_equal (*name, attack_name))
      g_strv_builder_add (builder, *name);
  }
  if (!carries)
    g_strv_builder_add (builder, attack_name);

  g_strfreev (self->left_behind);
  self->left_behind = g_strv_builder_end (builder);
  if (self->left_behind[0] == NULL)
    g_clear_pointer (&self->left_behind, g_strfreev);
}

void
muster_group_set_creature (MusterGroup *self, MusterCreature *creature)
{
  const GPtrArray *attacks = muster_creature_get_stats (creature)->attacks;
  MusterGroup changed = { NULL, self->count, NULL };

  for (guint i = 0; i < attacks->len; i++) {
    const MusterAttack *attack = attacks->pdata[i];

    muster_group_set_carries (&changed, attack->name, muster_group_carries (self, attack->name));
  }
  g_set_object (&self->creature, creature);
  g_strfreev (self->left_behind);
  self->left_behind = changed.left_behind;
}

MusterRole
muster_group_get_role (const MusterGroup *self)
{
  const MusterStats *stats = muster_creature_get_stats (self->creature);
  double melee = 0;
  double ranged = 0;

  if (stats->caster)
    return MUSTER_ROLE_CASTER;

  for (guint i = 0; i < stats->attacks->len; i++) {
    const MusterAttack *attack = stats->attacks->pdata[i];

    if (!muster_group_carries (self, attack->name))
      continue;
    if (attack->kind != MUSTER_ATTACK_RANGED)
      melee = MAX (melee, muster_attack_get_mean (attack, FALSE));
    if (attack->kind != MUSTER_ATTACK_MELEE)
      ranged = MAX (ranged, muster_attack_get_mean (attack, TRUE));
  }
  return ranged > melee ? MUSTER_ROLE_RANGED : MUSTER_ROLE_MELEE;
}

static void
group_clear (gpointer data)
{
  MusterGroup *group = data;

  g_clear_object (&group->creature);
  g_clear_pointer (&group->left_behind, g_strfreev);
}

static gboolean
leaves_all_behind (const MusterGroup *group, GStrv names)
{
  for (GStrv name = names; name != NULL && *name != NULL; name++) {
    if (muster_group_carries (group, *name))
      return FALSE;
  }
  return TRUE;
}

static gboolean
group_equal (const MusterGroup *a, const MusterGroup *b)
{
  return a->count == b->count && muster_creature_equal (a->creature, b->creature) &&
         leaves_all_behind (a, b->left_behind) && leaves_all_behind (b, a->left_behind);
}

static GArray *
groups_new (void)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (MusterGroup));

  g_array_set_clear_func (groups, group_clear);
  return groups;
}

static void
groups_append (GArray *groups, const MusterGroup *group)
{
  MusterGroup copy = { g_object_ref (group->creature), group->count,
                       g_strdupv (group->left_behind) };

  g_array_append_val (groups, copy);
}

static void
factor_clear (gpointer data)
{
  g_free (((MusterFactor *) data)->reason);
}

MusterUnitSheet *
muster_unit_sheet_new (const char *name)
{
  MusterUnitSheet *self = g_atomic_rc_box_new0 (MusterUnitSheet);

  self->name = g_strdup (name);
  self->groups = groups_new ();
  self->charisma = 10;
  self->factors = g_array_new (FALSE, FALSE, sizeof (MusterFactor));
  g_array_set_clear_func (self->factors, factor_clear);
  self->formation = MUSTER_FORMATION_OPEN;
  self->notes = g_strdup ("");
  return self;
}

MusterUnitSheet *
muster_unit_sheet_copy (const MusterUnitSheet *self)
{
  MusterUnitSheet *copy = muster_unit_sheet_new (self->name);

  for (guint i = 0; i < self->groups->len; i++)
    groups_append (copy->groups, &g_array_index (self->groups, MusterGroup, i));
  for (guint i = 0; i < self->factors->len; i++) {
    const MusterFactor *factor = &g_array_index (self->factors, MusterFactor, i);

    muster_unit_sheet_add_factor (copy, factor->reason, factor->shift);
  }
  g_set_object (&copy->mount, self->mount);
  copy->commander = g_strdup (self->commander);
  copy->charisma = self->charisma;
  copy->role = self->role;
  copy->formation = self->formation;
  copy->cavalry = self->cavalry;
  copy->speed = self->speed;
  g_free (copy->notes);
  copy->notes = g_strdup (self->notes);
  return copy;
}

MusterUnitSheet *
muster_unit_sheet_ref (const MusterUnitSheet *self)
{
  return g_atomic_rc_box_acquire ((MusterUnitSheet *) self);
}

static void
sheet_clear (gpointer data)
{
  MusterUnitSheet *self = data;

  g_free (self->name);
  g_array_unref (self->groups);
  g_clear_object (&self->mount);
  g_free (self->commander);
  g_array_unref (self->factors);
  g_free (self->notes);
}

void
muster_unit_sheet_unref (MusterUnitSheet *self)
{
  g_atomic_rc_box_release_full (self, sheet_clear);
}

static gboolean
groups_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    if (!group_equal (&g_array_index (a, MusterGroup, i), &g_array_index (b, MusterGroup, i)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
factors_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    const MusterFactor *one = &g_array_index (a, MusterFactor, i);
    const MusterFactor *other = &g_array_index (b, MusterFactor, i);

    if (one->shift != other->shift || !g_str_equal (one->reason, other->reason))
      return FALSE;
  }
  return TRUE;
}

gboolean
muster_unit_sheet_equal (const MusterUnitSheet *a, const MusterUnitSheet *b)
{
  return a == b || (g_strcmp0 (a->name, b->name) == 0 && groups_equal (a->groups, b->groups) &&
                    muster_creature_equal (a->mount, b->mount) &&
                    g_strcmp0 (a->commander, b->commander) == 0 && a->charisma == b->charisma &&
                    factors_equal (a->factors, b->factors) && a->role == b->role &&
                    a->formation == b->formation && !a->cavalry == !b->cavalry &&
                    a->speed == b->speed && g_str_equal (a->notes, b->notes));
}

void
muster_unit_sheet_add_group (MusterUnitSheet *self, MusterCreature *creature, int count)
{
  g_return_if_fail (MUSTER_IS_CREATURE (creature));

  groups_append (self->groups, &(MusterGroup){ creature, count, NULL });
}

void
muster_unit_sheet_add_factor (MusterUnitSheet *self, const char *reason, int shift)
{
  MusterFactor factor = { g_strdup (reason), shift };

  g_array_append_val (self->factors, factor);
}

static void
merge_group (GArray *merged, const MusterGroup *group)
{
  for (guint i = 0; i < merged->len; i++) {
    MusterGroup *first = &g_array_index (merged, MusterGroup, i);

    if (muster_creature_equal (first->creature, group->creature)) {
      first->count += group->count;
      for (GStrv name = group->left_behind; name != NULL && *name != NULL; name++)
        muster_group_set_carries (first, *name, FALSE);
      return;
    }
  }
  groups_append (merged, group);
}

GArray *
muster_unit_sheet_merge_groups (const MusterUnitSheet *self)
{
  GArray *merged = groups_new ();

  for (guint i = 0; i < self->groups->len; i++)
    merge_group (merged, &g_array_index (self->groups, MusterGroup, i));
  return merged;
}

static const MusterGroup *
find_majority (const GArray *merged)
{
  const MusterGroup *majority = &g_array_index (merged, MusterGroup, 0);

  for (guint i = 1; i < merged->len; i++) {
    if (g_array_index (merged, MusterGroup, i).count > majority->count)
      majority = &g_array_index (merged, MusterGroup, i);
  }
  return majority;
}

char *
muster_unit_sheet_suggest_name (const MusterUnitSheet *self)
{
  g_autoptr (GArray) merged = muster_unit_sheet_merge_groups (self);
  const MusterGroup *majority = NULL;

  g_return_val_if_fail (merged->len > 0, NULL);

  majority = find_majority (merged);
  if (majority->count == 1)
    return g_strdup (muster_creature_get_name (majority->creature));
  return muster_creature_format_plural (majority->creature);
}

MusterRole
muster_unit_sheet_get_role (const MusterUnitSheet *self)
{
  g_autoptr (GArray) merged = NULL;

  g_return_val_if_fail (self->groups->len > 0, MUSTER_ROLE_MELEE);

  if (self->role != MUSTER_ROLE_AUTO)
    return self->role;

  merged = muster_unit_sheet_merge_groups (self);
  return muster_group_get_role (find_majority (merged));
}

gboolean
muster_unit_sheet_is_cavalry (const MusterUnitSheet *self)
{
  return self->cavalry || self->mount != NULL;
}

int
muster_unit_sheet_get_rung (const MusterUnitSheet *self)
{
  int net = 0;

  for (guint i = 0; i < self->factors->len; i++)
    net += g_array_index (self->factors, MusterFactor, i).shift;
  return muster_rung_shift (0, net);
}
