/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-member.h"

#include <glib/gi18n.h>

const char *
muster_member_get_name (gpointer member)
{
  if (MUSTER_IS_UNIT (member))
    return muster_unit_get_sheet (member)->name;
  return muster_hero_get_sheet (member)->name;
}

static void
set_unit_name (MusterUnit *unit, const char *name)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_copy (muster_unit_get_sheet (unit));

  g_free (sheet->name);
  sheet->name = g_strdup (name);
  muster_unit_set_sheet (unit, sheet);
}

static void
set_hero_name (MusterHero *hero, const char *name)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_copy (muster_hero_get_sheet (hero));

  g_free (sheet->name);
  sheet->name = g_strdup (name);
  muster_hero_set_sheet (hero, sheet);
}

void
muster_member_set_name (gpointer member, const char *name)
{
  if (g_strcmp0 (muster_member_get_name (member), name) == 0)
    return;

  if (MUSTER_IS_UNIT (member))
    set_unit_name (member, name);
  else
    set_hero_name (member, name);
}

char *
muster_member_suggest_name (gpointer member)
{
  if (MUSTER_IS_UNIT (member))
    return muster_unit_sheet_suggest_name (muster_unit_get_sheet (member));
  return g_strdup (_ ("Hero"));
}

GPtrArray *
muster_members_list (GListModel *members)
{
  guint n_members = g_list_model_get_n_items (members);
  GPtrArray *list = g_ptr_array_new_full (n_members, g_object_unref);

  for (guint i = 0; i < n_members; i++)
    g_ptr_array_add (list, g_list_model_get_item (members, i));
  return list;
}
