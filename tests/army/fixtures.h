/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army.h"
#include "army/muster-member.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

static inline MusterCreature *
creature_new (const char *name)
{
  return muster_creature_new (muster_stats_new (name));
}

static inline MusterAttack *
add_attack (GPtrArray *attacks, const char *name, MusterAttackKind kind, const char *dice)
{
  MusterAttack *attack = muster_attack_new (name);
  MusterDamage damage = { muster_damage_parse_dice (dice, NULL), MUSTER_DAMAGE_PIERCING };

  attack->kind = kind;
  g_array_append_val (attack->damage, damage);
  g_ptr_array_add (attacks, attack);
  return attack;
}

static inline void
add_group (MusterUnitSheet *sheet, const char *name, int count)
{
  g_autoptr (MusterCreature) creature = creature_new (name);

  muster_unit_sheet_add_group (sheet, creature, count);
}

static inline MusterUnit *
add_unit (MusterArmy *army, const char *name, const char *creature, int count)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new (name);

  add_group (sheet, creature, count);
  return muster_army_add_unit (army, sheet, NULL);
}

static inline MusterHero *
add_hero (MusterArmy *army, const char *name, MusterUnit *host)
{
  g_autoptr (MusterHeroSheet) sheet = muster_hero_sheet_new (name);
  MusterHero *hero = muster_army_add_hero (army, sheet, NULL);

  muster_hero_set_host (hero, host);
  return hero;
}

static inline void
count_up (guint *count)
{
  ++*count;
}

static inline void
count_signal (gpointer object, const char *signal, guint *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (count_up), count);
}

/* Returns: (transfer full): "Orcs, Trolls" */
static inline char *
join_names (GListModel *members)
{
  g_autoptr (GPtrArray) list = muster_members_list (members);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    muster_text_join (names, ", ", muster_member_get_name (list->pdata[i]));
  return g_string_free (names, FALSE);
}

/* @text: (transfer full) */
#define assert_text(text, expected) \
  G_STMT_START \
  { \
    g_autofree char *actual = (text); \
    g_assert_cmpstr (actual, ==, (expected)); \
  } \
  G_STMT_END

#define assert_units(army, expected) \
  assert_text (join_names (muster_army_get_units (army)), expected)
#define assert_heroes(army, expected) \
  assert_text (join_names (muster_army_get_heroes (army)), expected)
