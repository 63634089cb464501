/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/muster-attack-format.h"

#include "base/muster-limits.h"

#include <glib/gi18n.h>

/* A shortbow's and a spear's. */
static const int default_ranges[][2] = {
  [MUSTER_ATTACK_RANGED] = { 80, 320 },
  [MUSTER_ATTACK_THROWN] = { 20, 60 },
};

static void
write_damage (MusterJsonWriter *writer, const char *key, const MusterDamage *damage)
{
  muster_json_begin_object (writer, key);
  muster_json_put_string (writer, "dice", muster_dice_get_text (damage->dice));
  muster_json_put_enum (writer, "type", MUSTER_TYPE_DAMAGE_TYPE, damage->type);
  muster_json_end (writer);
}

static gboolean
read_damage (const MusterJson *json, MusterDamage *damage)
{
  static const char *const keys[] = { "dice", "type", NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!muster_json_open_object (json, keys) || !muster_json_require (json, "dice"))
    return FALSE;

  text = muster_json_dup_text (json->node, "dice");
  damage->type =
      muster_json_get_enum (json, "type", MUSTER_TYPE_DAMAGE_TYPE, MUSTER_DAMAGE_UNTYPED);
  damage->dice = muster_damage_parse_dice (text != NULL ? text : "", &error);
  muster_json_check (json, "dice", error);
  return damage->dice != NULL;
}

static void
write_damage_list (MusterJsonWriter *writer, const char *key, const GArray *parts)
{
  muster_json_begin_array (writer, key);
  for (guint i = 0; i < parts->len; i++)
    write_damage (writer, NULL, &g_array_index (parts, MusterDamage, i));
  muster_json_end (writer);
}

static void
read_damage_list (const MusterJson *attack, const char *key, GArray *parts)
{
  MusterJson list = muster_json_member (attack, key);
  guint length = muster_json_open_array (&list, MUSTER_MAX_DAMAGE_PARTS);

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);
    MusterDamage damage;

    if (read_damage (&element, &damage))
      g_array_append_val (parts, damage);
  }
}

static void
write_attack (MusterJsonWriter *writer, const MusterAttack *attack)
{
  muster_json_begin_object (writer, NULL);
  muster_json_keep_inline (writer);
  muster_json_put_string (writer, "name", attack->name);
  muster_json_put_enum (writer, "kind", MUSTER_TYPE_ATTACK_KIND, attack->kind);
  muster_format_put_switch (writer, "bow", attack->bow);
  muster_format_put_switch (writer, "magical", attack->magical);
  if (attack->kind != MUSTER_ATTACK_MELEE) {
    muster_json_begin_array (writer, "range");
    muster_json_put_int (writer, NULL, attack->range);
    muster_json_put_int (writer, NULL, attack->long_range);
    muster_json_end (writer);
  }
  muster_json_put_int (writer, "to-hit", attack->to_hit);
  write_damage_list (writer, "damage", attack->damage);
  if (attack->thrown_damage->len > 0)
    write_damage_list (writer, "thrown-damage", attack->thrown_damage);
  muster_json_end (writer);
}

static int
read_feet (const MusterJson *list, guint index)
{
  MusterJson element = muster_json_element (list, index);

  return muster_json_get_int (&element, NULL, 0, MUSTER_MAX_FEET, 0);
}

static void
read_range (const MusterJson *json, MusterAttack *attack)
{
  MusterJson list = muster_json_member (json, "range");
  guint length = muster_json_open_array (&list, G_N_ELEMENTS (default_ranges[0]));

  attack->range = length > 0 ? read_feet (&list, 0) : default_ranges[attack->kind][0];
  attack->long_range = length > 0 ? read_feet (&list, length - 1) : default_ranges[attack->kind][1];
  if (attack->kind == MUSTER_ATTACK_MELEE && (attack->range > 0 || attack->long_range > 0))
    muster_json_fail (&list, NULL, MUSTER_ERROR_INVALID,
                      _ ("A melee attack has no range. Remove it, or make the kind “thrown”."));
}

static MusterAttack *
read_attack (const MusterJson *json)
{
  static const char *const keys[] = { "name",   "kind",   "bow",           "magical", "range",
                                      "to-hit", "damage", "thrown-damage", NULL };
  MusterAttack *attack;
  gboolean shoots;

  muster_json_open_object (json, keys);
  attack = muster_attack_new (muster_format_get_name (json, NULL));
  attack->bow = muster_json_get_boolean (json, "bow", FALSE);
  attack->magical = muster_json_get_boolean (json, "magical", FALSE);
  shoots = attack->bow || muster_json_has (json, "range");
  attack->kind = muster_json_get_enum (json, "kind", MUSTER_TYPE_ATTACK_KIND,
                                       shoots ? MUSTER_ATTACK_RANGED : MUSTER_ATTACK_MELEE);
  attack->to_hit = muster_json_get_int (json, "to-hit", -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, 0);
  read_range (json, attack);
  read_damage_list (json, "damage", attack->damage);
  read_damage_list (json, "thrown-damage", attack->thrown_damage);
  return attack;
}

void
muster_attacks_write (MusterJsonWriter *writer, const GPtrArray *attacks)
{
  muster_json_begin_array (writer, "attacks");
  for (guint i = 0; i < attacks->len; i++)
    write_attack (writer, g_ptr_array_index (attacks, i));
  muster_json_end (writer);
}

void
muster_attacks_read (const MusterJson *owner, GPtrArray *attacks)
{
  MusterJson list = muster_json_member (owner, "attacks");
  guint length = muster_json_open_array (&list, MUSTER_MAX_ATTACKS);

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    g_ptr_array_add (attacks, read_attack (&element));
  }
}

static void
write_area_action (MusterJsonWriter *writer, const MusterAreaAction *action)
{
  muster_json_begin_object (writer, NULL);
  muster_json_keep_inline (writer);
  muster_json_put_string (writer, "name", action->name);
  write_damage (writer, "damage", &action->damage);
  muster_json_put_enum (writer, "save", MUSTER_TYPE_ABILITY, action->save);
  muster_json_put_int (writer, "dc", action->dc);
  muster_json_put_boolean (writer, "half", action->half);
  muster_format_put_amount (writer, "recharge", action->recharge);
  muster_format_put_amount (writer, "range", action->range);
  muster_format_put_amount (writer, "area", action->area);
  muster_json_end (writer);
}

static MusterAreaAction *
read_area_action (const MusterJson *json)
{
  static const char *const keys[] = { "name",     "damage", "save", "dc", "half",
                                      "recharge", "range",  "area", NULL };
  MusterJson damage = muster_json_member (json, "damage");
  MusterAreaAction *action;

  muster_json_open_object (json, keys);
  muster_json_require (&damage, NULL);
  action = muster_area_action_new (muster_format_get_name (json, NULL));
  read_damage (&damage, &action->damage);
  action->save = muster_json_get_enum (json, "save", MUSTER_TYPE_ABILITY, action->save);
  action->dc = muster_json_get_int (json, "dc", -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, action->dc);
  action->half = muster_json_get_boolean (json, "half", action->half);
  action->recharge = muster_json_get_int (json, "recharge", MUSTER_RECHARGE_AT_WILL,
                                          MUSTER_RECHARGE_NEVER, MUSTER_RECHARGE_AT_WILL);
  action->range = muster_json_get_int (json, "range", 0, MUSTER_MAX_FEET, 0);
  action->area = muster_json_get_int (json, "area", 0, G_MAXINT, 0);
  return action;
}

void
muster_area_actions_write (MusterJsonWriter *writer, const GPtrArray *actions)
{
  if (actions->len == 0)
    return;

  muster_json_begin_array (writer, "area-actions");
  for (guint i = 0; i < actions->len; i++)
    write_area_action (writer, g_ptr_array_index (actions, i));
  muster_json_end (writer);
}

void
muster_area_actions_read (const MusterJson *owner, GPtrArray *actions)
{
  MusterJson list = muster_json_member (owner, "area-actions");
  guint length = muster_json_open_array (&list, MUSTER_MAX_ATTACKS);

  for (guint i = 0; i < length; i++) {
    MusterJson element = muster_json_element (&list, i);

    g_ptr_array_add (actions, read_area_action (&element));
  }
}
