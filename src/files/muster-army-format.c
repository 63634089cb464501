/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-army-format.h"

#include "base/muster-limits.h"
#include "files/muster-sheet-format.h"

static void
write_units (MusterJsonWriter *writer, GListModel *units)
{
  muster_json_begin_array (writer, "units");
  for (guint i = 0; i < g_list_model_get_n_items (units); i++) {
    g_autoptr (MusterUnit) unit = g_list_model_get_item (units, i);

    muster_json_begin_object (writer, NULL);
    muster_unit_sheet_write (writer, muster_unit_get_sheet (unit));
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

static void
write_heroes (MusterJsonWriter *writer, GListModel *heroes)
{
  muster_json_begin_array (writer, "heroes");
  for (guint i = 0; i < g_list_model_get_n_items (heroes); i++) {
    g_autoptr (MusterHero) hero = g_list_model_get_item (heroes, i);
    MusterUnit *host = muster_hero_get_host (hero);

    muster_json_begin_object (writer, NULL);
    muster_hero_sheet_write (writer, muster_hero_get_sheet (hero),
                             host != NULL ? muster_unit_get_sheet (host)->name : NULL);
    muster_json_end (writer);
  }
  muster_json_end (writer);
}

GBytes *
muster_army_serialize (MusterArmy *army, GError **error)
{
  g_autoptr (MusterJsonWriter) writer = muster_format_begin (MUSTER_FORMAT_ARMY);

  muster_json_put_string (writer, "name", muster_army_get_name (army));
  muster_format_put_amount (writer, "budget", muster_army_get_budget (army));
  muster_format_put_amount (writer, "banner", muster_army_get_banner (army));
  write_units (writer, muster_army_get_units (army));
  write_heroes (writer, muster_army_get_heroes (army));
  return muster_format_end (writer, error);
}

static void
read_unit (const MusterJson *json, MusterCreaturePool *pool, MusterArmy *army, MusterHosts *hosts)
{
  static const char *const keys[] = { MUSTER_UNIT_KEYS, NULL };
  g_autoptr (MusterUnitSheet) sheet =
      muster_json_open_object (json, keys) ? muster_unit_sheet_read (json, pool) : NULL;
  g_autoptr (GError) error = NULL;
  MusterUnit *unit = sheet != NULL ? muster_army_add_unit (army, sheet, &error) : NULL;

  if (unit != NULL)
    muster_hosts_add (hosts, unit, sheet->name, muster_unit_get_sheet (unit)->name);
  muster_json_check (json, NULL, error);
}

static void
read_hero (const MusterJson *json, MusterArmy *army, const MusterHosts *hosts)
{
  static const char *const keys[] = { MUSTER_HERO_KEYS, NULL };
  g_autoptr (MusterHeroSheet) sheet =
      muster_json_open_object (json, keys) ? muster_hero_sheet_read (json) : NULL;
  g_autoptr (GError) error = NULL;
  MusterHero *hero = sheet != NULL ? muster_army_add_hero (army, sheet, &error) : NULL;

  if (hero != NULL)
    muster_hero_set_host (hero, muster_hosts_read (hosts, json));
  muster_json_check (json, NULL, error);
}

static void
read_members (const MusterJson *root, MusterCreaturePool *pool, MusterArmy *army)
{
  g_autoptr (MusterHosts) hosts = muster_hosts_new ();
  MusterJson units = muster_json_member (root, "units");
  MusterJson heroes = muster_json_member (root, "heroes");
  guint n_units = muster_json_open_array (&units, MUSTER_MAX_UNITS);
  guint n_heroes = muster_json_open_array (&heroes, MUSTER_MAX_HEROES);

  for (guint i = 0; i < n_units; i++) {
    MusterJson element = muster_json_element (&units, i);

    read_unit (&element, pool, army, hosts);
  }
  for (guint i = 0; i < n_heroes; i++) {
    MusterJson element = muster_json_element (&heroes, i);

    read_hero (&element, army, hosts);
  }
}

MusterArmy *
muster_army_read (const MusterJson *root, const char *name, MusterCreaturePool *pool)
{
  static const char *const keys[] = { MUSTER_FORMAT_KEYS, "name", "budget", "banner", "units",
                                      "heroes",           NULL };
  g_autoptr (MusterArmy) army = NULL;

  if (!muster_format_open (root, MUSTER_FORMAT_ARMY, keys))
    return NULL;

  army = muster_army_new (muster_format_get_name (root, name));
  muster_army_set_budget (army, muster_json_get_int (root, "budget", 0, G_MAXINT, 0));
  muster_army_set_banner (army, muster_json_get_int (root, "banner", 0, MUSTER_MAX_SIDES - 1, 0));
  read_members (root, pool, army);
  return muster_json_ok (root) ? g_steal_pointer (&army) : NULL;
}
