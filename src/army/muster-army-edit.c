/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-army-edit.h"

#include "army/muster-check.h"
#include "army/muster-member.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"

#include <glib/gi18n.h>

/* Returns: (transfer full): "Orcs" for "Orcs 2", so that its copy is not "Orcs 2 2" */
static char *
strip_number (const char *name)
{
  const char *space = strrchr (name, ' ');

  if (space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 2, G_MAXINT, NULL, NULL))
    return g_strndup (name, space - name);
  return g_strdup (name);
}

static gboolean
has_member_named (GListModel *members, const char *name)
{
  for (guint i = 0; i < g_list_model_get_n_items (members); i++) {
    g_autoptr (GObject) member = g_list_model_get_item (members, i);

    if (g_str_equal (muster_member_get_name (member), name))
      return TRUE;
  }
  return FALSE;
}

/* Returns: (transfer full): the name to number copies of @member after */
static char *
get_stem (MusterArmy *self, gpointer member)
{
  const char *name = muster_member_get_name (member);
  g_autofree char *stem = strip_number (name);

  if (has_member_named (muster_army_get_units (self), stem) ||
      has_member_named (muster_army_get_heroes (self), stem))
    return g_steal_pointer (&stem);
  return g_strdup (name);
}

/* There must be room. */
static gpointer
add_copy (MusterArmy *self, gpointer member)
{
  if (MUSTER_IS_UNIT (member))
    return muster_army_add_unit (self, muster_unit_get_sheet (member), NULL);
  return muster_army_add_hero (self, muster_hero_get_sheet (member), NULL);
}

gpointer
muster_army_duplicate (MusterArmy *self, gpointer member, GError **error)
{
  g_autofree char *stem = get_stem (self, member);
  gpointer copy = NULL;

  if (!muster_army_check_room (self, MUSTER_IS_UNIT (member), MUSTER_IS_HERO (member), error))
    return NULL;

  muster_army_begin_edit (self);
  copy = add_copy (self, member);
  muster_army_rename (self, copy, stem);
  muster_army_move (self, copy, muster_army_get_position (self, member) + 1);
  muster_army_end_edit (self);
  return copy;
}

guint
muster_army_get_most_parts (MusterArmy *self, MusterUnit *unit)
{
  const GArray *groups = muster_unit_get_sheet (unit)->groups;
  guint room = MUSTER_MAX_UNITS - g_list_model_get_n_items (muster_army_get_units (self));
  guint count = 0;

  for (guint i = 0; i < groups->len; i++)
    count += g_array_index (groups, MusterGroup, i).count;
  return MIN (count, room + 1);
}

/* Returns: how many of @n things dealt round in turn go to @part */
static int
count_dealt (int n, guint part, guint n_parts)
{
  return (n + n_parts - 1 - part) / n_parts;
}

/* The deal runs on from one group to the next, so that the odd ones do not all go to the first. */
static MusterUnitSheet *
deal (const MusterUnitSheet *whole, guint part, guint n_parts)
{
  MusterUnitSheet *sheet = muster_unit_sheet_copy (whole);
  int n_dealt = 0;

  for (guint i = 0; i < sheet->groups->len;) {
    MusterGroup *group = &g_array_index (sheet->groups, MusterGroup, i);
    int before = count_dealt (n_dealt, part, n_parts);

    n_dealt += group->count;
    group->count = count_dealt (n_dealt, part, n_parts) - before;
    if (group->count == 0)
      g_array_remove_index (sheet->groups, i);
    else
      i++;
  }
  if (part > 0 && sheet->commander != NULL && *sheet->commander != '\0')
    g_clear_pointer (&sheet->commander, g_free);
  return sheet;
}

/* Moves the last @n units so that they follow @unit. */
static void
bring_last_after (MusterArmy *self, MusterUnit *unit, guint n)
{
  g_autoptr (GPtrArray) units = muster_members_list (muster_army_get_units (self));
  g_autoptr (GPtrArray) heroes = muster_members_list (muster_army_get_heroes (self));
  guint position = muster_army_get_position (self, unit) + 1;

  for (guint i = 0; i < n; i++)
    g_ptr_array_insert (units, position, g_ptr_array_steal_index (units, units->len - 1));
  muster_army_set_members (self, units, heroes);
}

gboolean
muster_army_split (MusterArmy *self, MusterUnit *unit, guint n_parts, GError **error)
{
  g_autoptr (MusterUnitSheet) whole = muster_unit_sheet_ref (muster_unit_get_sheet (unit));
  g_autoptr (MusterUnitSheet) first = NULL;
  g_autofree char *stem = get_stem (self, unit);

  if (!muster_check_figure (_ ("Units to split into"), n_parts, 1,
                            muster_army_get_most_parts (self, unit), error))
    return FALSE;

  muster_army_begin_edit (self);
  first = deal (whole, 0, n_parts);
  muster_unit_set_sheet (unit, first);
  for (guint part = 1; part < n_parts; part++) {
    g_autoptr (MusterUnitSheet) sheet = deal (whole, part, n_parts);

    g_free (sheet->name);
    sheet->name = g_strdup (stem);
    muster_army_add_unit (self, sheet, NULL);
  }
  bring_last_after (self, unit, n_parts - 1);
  muster_army_end_edit (self);
  return TRUE;
}

/* Makes one group of those of one creature, within the limits. */
static gboolean
close_ranks (MusterUnitSheet *sheet, GError **error)
{
  GArray *merged = muster_unit_sheet_merge_groups (sheet);

  g_array_unref (sheet->groups);
  sheet->groups = merged;
  for (guint i = 0; i < merged->len; i++) {
    if (!muster_check_figure (_ ("Creatures in a group"),
                              g_array_index (merged, MusterGroup, i).count, 1, MUSTER_MAX_COUNT,
                              error))
      return FALSE;
  }
  return muster_check_figure (_ ("Groups in a unit"), merged->len, 1, MUSTER_MAX_GROUPS, error);
}

gboolean
muster_unit_add_troops (MusterUnit *self, MusterCreature *creature, int count, GError **error)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (self));

  muster_unit_sheet_add_group (sheet, creature, count);
  if (!close_ranks (sheet, error))
    return FALSE;

  muster_unit_set_sheet (self, sheet);
  return TRUE;
}

static void
absorb (MusterUnitSheet *sheet, const MusterUnitSheet *other)
{
  for (guint i = 0; i < other->groups->len; i++) {
    const MusterGroup *group = &g_array_index (other->groups, MusterGroup, i);
    MusterGroup copy = { g_object_ref (group->creature), group->count,
                         g_strdupv (group->left_behind) };

    g_array_append_val (sheet->groups, copy);
  }
  if (sheet->commander == NULL && other->commander != NULL) {
    sheet->commander = g_strdup (other->commander);
    sheet->charisma = other->charisma;
  }
  if (strstr (sheet->notes, other->notes) == NULL) {
    g_autofree char *own = sheet->notes;

    sheet->notes = g_strconcat (own, *own != '\0' ? "\n" : "", other->notes, NULL);
  }
}

static void
move_heroes (MusterArmy *self, MusterUnit *from, MusterUnit *to)
{
  g_autoptr (GPtrArray) heroes = muster_members_list (muster_army_get_heroes (self));

  for (guint i = 0; i < heroes->len; i++) {
    if (muster_hero_get_host (heroes->pdata[i]) == from)
      muster_hero_set_host (heroes->pdata[i], to);
  }
}

gboolean
muster_army_merge (MusterArmy *self, MusterUnit *unit, MusterUnit *other, GError **error)
{
  g_autoptr (MusterUnitSheet) sheet = NULL;

  g_return_val_if_fail (unit != other, FALSE);

  sheet = muster_unit_sheet_copy (muster_unit_get_sheet (unit));
  if (!muster_creature_equal (sheet->mount, muster_unit_get_sheet (other)->mount)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                 _ ("All of a unit ride the same; give “%s” and “%s” the same mount, or none"),
                 sheet->name, muster_member_get_name (other));
    return FALSE;
  }
  absorb (sheet, muster_unit_get_sheet (other));
  if (!close_ranks (sheet, error))
    return FALSE;

  muster_army_begin_edit (self);
  muster_unit_set_sheet (unit, sheet);
  move_heroes (self, other, unit);
  muster_army_remove (self, other);
  muster_army_end_edit (self);
  return TRUE;
}

gboolean
muster_army_copy_in (MusterArmy *self, GPtrArray *members, GError **error)
{
  g_autoptr (GHashTable) copies = g_hash_table_new (NULL, NULL);
  guint n_units = 0;

  for (guint i = 0; i < members->len; i++)
    n_units += MUSTER_IS_UNIT (members->pdata[i]);
  if (!muster_army_check_room (self, n_units, members->len - n_units, error))
    return FALSE;

  muster_army_begin_edit (self);
  for (guint i = 0; i < members->len; i++) {
    gpointer member = members->pdata[i];
    gpointer copy = add_copy (self, member);

    g_hash_table_insert (copies, member, copy);
    if (MUSTER_IS_HERO (member))
      muster_hero_set_host (copy, g_hash_table_lookup (copies, muster_hero_get_host (member)));
  }
  muster_army_end_edit (self);
  return TRUE;
}
