/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-attack-list.h"

#include "app/creatures/muster-attack-row.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

struct _MusterAttackList {
  MusterEditList parent_instance;
};

G_DEFINE_FINAL_TYPE (MusterAttackList, muster_attack_list, MUSTER_TYPE_EDIT_LIST)

/* Attacks are known by name, so namesakes are numbered. */
static GPtrArray *
collect (MusterAttackList *self, MusterNames *names)
{
  const GPtrArray *rows = muster_edit_list_get_rows (MUSTER_EDIT_LIST (self));
  GPtrArray *attacks = muster_attacks_new ();

  for (guint i = 0; i < rows->len; i++) {
    MusterAttack *attack = muster_attack_copy (muster_attack_row_get_attack (rows->pdata[i]));
    g_autofree char *typed = attack->name;

    attack->name = muster_names_claim (names, typed);
    g_ptr_array_add (attacks, attack);
  }
  return attacks;
}

GPtrArray *
muster_attack_list_dup_attacks (MusterAttackList *self)
{
  g_autoptr (MusterNames) names = muster_names_new ();

  return collect (self, names);
}

void
muster_attack_list_set_attacks (MusterAttackList *self, const GPtrArray *attacks)
{
  g_autoptr (GPtrArray) shown = muster_attack_list_dup_attacks (self);

  if (muster_attacks_equal (shown, attacks))
    return;
  muster_edit_list_clear (MUSTER_EDIT_LIST (self));
  for (guint i = 0; i < attacks->len; i++)
    muster_edit_list_append (MUSTER_EDIT_LIST (self), muster_attack_row_new (attacks->pdata[i]));
}

gboolean
muster_attack_list_is_valid (MusterAttackList *self)
{
  const GPtrArray *rows = muster_edit_list_get_rows (MUSTER_EDIT_LIST (self));

  for (guint i = 0; i < rows->len; i++)
    if (!muster_attack_row_is_valid (rows->pdata[i]))
      return FALSE;
  return TRUE;
}

static void
on_add (MusterAttackList *self)
{
  g_autoptr (MusterNames) names = muster_names_new ();
  g_autoptr (MusterAttack) attack = NULL;
  g_autofree char *name = NULL;
  MusterDamage damage = { muster_dice_parse ("1d6", NULL), MUSTER_DAMAGE_SLASHING };

  g_ptr_array_unref (collect (self, names));
  name = muster_names_claim (names, C_ ("attack name", "Weapon"));
  attack = muster_attack_new (name);
  g_array_append_val (attack->damage, damage);
  muster_edit_list_add_row (MUSTER_EDIT_LIST (self), muster_attack_row_new (attack));
}

static void
muster_attack_list_class_init (MusterAttackListClass *klass)
{
}

static void
muster_attack_list_init (MusterAttackList *self)
{
  g_object_set (self, "title", _ ("Attacks"), "add-label", _ ("Add Attack"), NULL);
  g_signal_connect (self, "add", G_CALLBACK (on_add), NULL);
}
