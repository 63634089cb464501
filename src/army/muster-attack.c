/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-attack.h"

#include "army/muster-check.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (MusterAttackKind, muster_attack_kind,
                    G_DEFINE_ENUM_VALUE (MUSTER_ATTACK_MELEE, "melee"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ATTACK_RANGED, "ranged"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ATTACK_THROWN, "thrown"))

const char *
muster_attack_kind_label (MusterAttackKind kind)
{
  static const char *const labels[] = {
    NC_ ("attack", "Melee"),
    NC_ ("attack", "Ranged"),
    NC_ ("attack", "Thrown"),
  };

  return g_dpgettext2 (NULL, "attack", labels[kind]);
}

static void
damage_clear (gpointer data)
{
  MusterDamage *damage = data;

  g_clear_pointer (&damage->dice, muster_dice_unref);
}

static MusterDamage
damage_copy (MusterDamage damage)
{
  if (damage.dice != NULL)
    muster_dice_ref (damage.dice);
  return damage;
}

static gboolean
damage_equal (MusterDamage a, MusterDamage b)
{
  if (a.dice == NULL || b.dice == NULL)
    return a.dice == b.dice && a.type == b.type;
  return a.type == b.type &&
         g_str_equal (muster_dice_get_text (a.dice), muster_dice_get_text (b.dice));
}

/* @parts: (nullable) */
static GArray *
parts_new (const GArray *parts)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (MusterDamage));

  g_array_set_clear_func (copy, damage_clear);
  for (guint i = 0; parts != NULL && i < parts->len; i++) {
    MusterDamage part = damage_copy (g_array_index (parts, MusterDamage, i));

    g_array_append_val (copy, part);
  }
  return copy;
}

static gboolean
parts_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    if (!damage_equal (g_array_index (a, MusterDamage, i), g_array_index (b, MusterDamage, i)))
      return FALSE;
  }
  return TRUE;
}

MusterAttack *
muster_attack_new (const char *name)
{
  MusterAttack *self = g_new0 (MusterAttack, 1);

  self->name = g_strdup (name);
  self->damage = parts_new (NULL);
  self->thrown_damage = parts_new (NULL);
  return self;
}

MusterAttack *
muster_attack_copy (const MusterAttack *self)
{
  MusterAttack *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->damage = parts_new (self->damage);
  copy->thrown_damage = parts_new (self->thrown_damage);
  return copy;
}

void
muster_attack_free (MusterAttack *self)
{
  g_free (self->name);
  g_array_unref (self->damage);
  g_array_unref (self->thrown_damage);
  g_free (self);
}

gboolean
muster_attack_equal (const MusterAttack *a, const MusterAttack *b)
{
  return g_str_equal (a->name, b->name) && a->kind == b->kind && a->to_hit == b->to_hit &&
         a->range == b->range && a->long_range == b->long_range && !a->bow == !b->bow &&
         !a->magical == !b->magical && parts_equal (a->damage, b->damage) &&
         parts_equal (a->thrown_damage, b->thrown_damage);
}

GPtrArray *
muster_attacks_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) muster_attack_free);
}

GPtrArray *
muster_attacks_copy (const GPtrArray *attacks)
{
  GPtrArray *copy = muster_attacks_new ();

  for (guint i = 0; i < attacks->len; i++)
    g_ptr_array_add (copy, muster_attack_copy (attacks->pdata[i]));
  return copy;
}

gboolean
muster_attacks_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    if (!muster_attack_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  }
  return TRUE;
}

static gboolean
attack_check (const MusterAttack *self, GError **error)
{
  int n_parts = MAX (self->damage->len, self->thrown_damage->len);

  if (*self->name == '\0') {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("Give every attack a name"));
    return FALSE;
  }
  if (muster_check_figure (_ ("To hit"), self->to_hit, -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS,
                           error) &&
      muster_check_figure (_ ("Range"), self->range, 0, MUSTER_MAX_FEET, error) &&
      muster_check_figure (_ ("Long range"), self->long_range, 0, MUSTER_MAX_FEET, error) &&
      muster_check_figure (_ ("Parts of damage"), n_parts, 0, MUSTER_MAX_DAMAGE_PARTS, error))
    return TRUE;

  g_prefix_error (error, "%s: ", self->name);
  return FALSE;
}

gboolean
muster_attacks_check (const GPtrArray *attacks, GError **error)
{
  for (guint i = 0; i < attacks->len; i++) {
    if (!attack_check (attacks->pdata[i], error))
      return FALSE;
  }
  return muster_check_figure (_ ("Attacks"), attacks->len, 0, MUSTER_MAX_ATTACKS, error);
}

const GArray *
muster_attack_get_damage (const MusterAttack *self, gboolean at_range)
{
  return at_range && self->thrown_damage->len > 0 ? self->thrown_damage : self->damage;
}

double
muster_attack_get_mean (const MusterAttack *self, gboolean at_range)
{
  const GArray *parts = muster_attack_get_damage (self, at_range);
  double mean = 0;

  for (guint i = 0; i < parts->len; i++)
    mean += muster_dice_get_mean (g_array_index (parts, MusterDamage, i).dice);
  return mean;
}

MusterDice *
muster_damage_parse_dice (const char *text, GError **error)
{
  g_autoptr (MusterDice) dice = muster_dice_parse (text, error);

  if (dice != NULL && !muster_dice_is_within (dice, MUSTER_MAX_DAMAGE)) {
    g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                 _ ("“%s” cannot be damage; use dice that do not explode and come to at most %d"),
                 text, MUSTER_MAX_DAMAGE);
    return NULL;
  }
  return g_steal_pointer (&dice);
}

char *
muster_damage_format (const GArray *damage)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < damage->len; i++) {
    const MusterDamage *part = &g_array_index (damage, MusterDamage, i);
    g_autofree char *dice = muster_dice_format (part->dice);

    muster_text_join (text, " + ", dice);
    if (part->type != MUSTER_DAMAGE_UNTYPED)
      muster_text_join (text, " ", muster_damage_type_label (part->type));
  }
  return g_string_free (text, FALSE);
}

MusterAreaAction *
muster_area_action_new (const char *name)
{
  MusterAreaAction *self = g_new0 (MusterAreaAction, 1);

  self->name = g_strdup (name);
  self->save = MUSTER_ABILITY_DEX;
  self->dc = 10;
  self->half = TRUE;
  return self;
}

MusterAreaAction *
muster_area_action_copy (const MusterAreaAction *self)
{
  MusterAreaAction *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->damage = damage_copy (self->damage);
  return copy;
}

void
muster_area_action_free (MusterAreaAction *self)
{
  g_free (self->name);
  damage_clear (&self->damage);
  g_free (self);
}

gboolean
muster_area_action_equal (const MusterAreaAction *a, const MusterAreaAction *b)
{
  return g_str_equal (a->name, b->name) && damage_equal (a->damage, b->damage) &&
         a->save == b->save && a->dc == b->dc && !a->half == !b->half &&
         a->recharge == b->recharge && a->range == b->range && a->area == b->area;
}

gboolean
muster_area_action_check (const MusterAreaAction *self, GError **error)
{
  if (*self->name == '\0' || self->damage.dice == NULL) {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
                         _ ("Give every area action a name and damage dice"));
    return FALSE;
  }
  if (muster_check_figure (_ ("DC"), self->dc, -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, error) &&
      muster_check_figure (_ ("Recharge"), self->recharge, 0, MUSTER_RECHARGE_NEVER, error) &&
      muster_check_figure (_ ("Range"), self->range, 0, MUSTER_MAX_FEET, error) &&
      muster_check_figure (_ ("Area"), self->area, 0, G_MAXINT, error))
    return TRUE;

  g_prefix_error (error, "%s: ", self->name);
  return FALSE;
}
