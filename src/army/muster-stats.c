/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-stats.h"

#include "army/muster-check.h"
#include "base/muster-error.h"
#include "base/muster-limits.h"
#include "base/muster-text.h"

#include <glib/gi18n.h>

G_DEFINE_FLAGS_TYPE (MusterFields, muster_fields, G_DEFINE_ENUM_VALUE (MUSTER_FIELD_SIZE, "size"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_CR, "cr"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_AC, "ac"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_HIT_DICE, "hit-dice"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_HIT_POINTS, "hit-points"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_SPEED, "speed"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_SCORES, "scores"),
                     G_DEFINE_ENUM_VALUE (MUSTER_FIELD_ATTACKS, "attacks"))

char *
muster_fields_format (MusterFields fields)
{
  static const char *const labels[] = {
    NC_ ("field", "size"),     NC_ ("field", "CR"),         NC_ ("field", "AC"),
    NC_ ("field", "hit dice"), NC_ ("field", "hit points"), NC_ ("field", "speed"),
    NC_ ("field", "scores"),   NC_ ("field", "attacks"),
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    if (fields & 1U << i)
      muster_text_join (text, ", ", g_dpgettext2 (NULL, "field", labels[i]));
  }
  return g_string_free (text, FALSE);
}

MusterStats *
muster_stats_new (const char *name)
{
  MusterStats *self = g_new (MusterStats, 1);

  *self = (MusterStats){
    .name = g_strdup (name),
    .type = g_strdup (""),
    .size = MUSTER_SIZE_MEDIUM,
    .ac = 10,
    .hit_dice = 1,
    .hit_points = 4,
    .speed = 30,
    .scores = { 10, 10, 10, 10, 10, 10 },
    .attacks = muster_attacks_new (),
    .routines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev),
    .area_actions = g_ptr_array_new_with_free_func ((GDestroyNotify) muster_area_action_free),
  };
  return self;
}

static gpointer
copy_routine (gconstpointer routine, gpointer unused)
{
  return g_strdupv ((GStrv) routine);
}

static gpointer
copy_area_action (gconstpointer action, gpointer unused)
{
  return muster_area_action_copy (action);
}

MusterStats *
muster_stats_copy (const MusterStats *self)
{
  MusterStats *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->type = g_strdup (self->type);
  copy->attacks = muster_attacks_copy (self->attacks);
  copy->routines = g_ptr_array_copy (self->routines, copy_routine, NULL);
  copy->area_actions = g_ptr_array_copy (self->area_actions, copy_area_action, NULL);
  return copy;
}

void
muster_stats_free (MusterStats *self)
{
  g_free (self->name);
  g_free (self->type);
  g_ptr_array_unref (self->attacks);
  g_ptr_array_unref (self->routines);
  g_ptr_array_unref (self->area_actions);
  g_free (self);
}

static gboolean
lists_equal (const GPtrArray *a, const GPtrArray *b, GEqualFunc equal)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    if (!equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  }
  return TRUE;
}

static gboolean
abilities_equal (const MusterStats *a, const MusterStats *b)
{
  for (MusterAbility i = 0; i < MUSTER_N_ABILITIES; i++) {
    if (a->scores[i] != b->scores[i] ||
        muster_stats_get_save (a, i) != muster_stats_get_save (b, i))
      return FALSE;
  }
  return a->listed_saves == b->listed_saves;
}

static gboolean
damage_sets_equal (MusterDamageSet a, MusterDamageSet b)
{
  return a.always == b.always && (a.always | a.nonmagical) == (b.always | b.nonmagical);
}

gboolean
muster_stats_equal (const MusterStats *a, const MusterStats *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->type, b->type) && a->size == b->size &&
         a->cr == b->cr && a->ac == b->ac && !a->shield == !b->shield &&
         a->hit_dice == b->hit_dice && a->hit_points == b->hit_points && a->speed == b->speed &&
         a->fly == b->fly && !a->caster == !b->caster && a->missing == b->missing &&
         a->estimated == b->estimated && abilities_equal (a, b) &&
         damage_sets_equal (a->resistances, b->resistances) &&
         damage_sets_equal (a->immunities, b->immunities) &&
         damage_sets_equal (a->vulnerabilities, b->vulnerabilities) &&
         muster_attacks_equal (a->attacks, b->attacks) &&
         lists_equal (a->routines, b->routines, (GEqualFunc) g_strv_equal) &&
         lists_equal (a->area_actions, b->area_actions, (GEqualFunc) muster_area_action_equal);
}

static gboolean
check_abilities (const MusterStats *self, GError **error)
{
  for (MusterAbility i = 0; i < MUSTER_N_ABILITIES; i++) {
    if (!muster_check_figure (muster_ability_label (i), self->scores[i], 0, MUSTER_MAX_SCORE,
                              error) ||
        !muster_check_figure (_ ("Saving throw"), muster_stats_get_save (self, i),
                              -MUSTER_MAX_BONUS, MUSTER_MAX_BONUS, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
attack_is_named (gconstpointer attack, gconstpointer name)
{
  return g_str_equal (((const MusterAttack *) attack)->name, name);
}

static gboolean
check_routine (const MusterStats *self, GStrv routine, GError **error)
{
  for (guint i = 0; routine[i] != NULL; i++) {
    if (!g_ptr_array_find_with_equal_func (self->attacks, routine[i], attack_is_named, NULL)) {
      g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND,
                   _ ("A multiattack names “%s”, which is not one of the creature’s attacks"),
                   routine[i]);
      return FALSE;
    }
  }
  return muster_check_figure (_ ("Attacks in a multiattack"), g_strv_length (routine), 1,
                              MUSTER_MAX_ATTACKS, error);
}

static gboolean
check_actions (const MusterStats *self, GError **error)
{
  if (!muster_attacks_check (self->attacks, error) ||
      !muster_check_figure (_ ("Multiattacks"), self->routines->len, 0, MUSTER_MAX_ATTACKS,
                            error) ||
      !muster_check_figure (_ ("Area actions"), self->area_actions->len, 0, MUSTER_MAX_ATTACKS,
                            error))
    return FALSE;

  for (guint i = 0; i < self->routines->len; i++) {
    if (!check_routine (self, self->routines->pdata[i], error))
      return FALSE;
  }
  for (guint i = 0; i < self->area_actions->len; i++) {
    if (!muster_area_action_check (self->area_actions->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}

gboolean
muster_stats_check (const MusterStats *self, GError **error)
{
  if (self->name[strspn (self->name, " \t\r\n")] == '\0') {
    g_set_error_literal (error, MUSTER_ERROR, MUSTER_ERROR_INVALID, _ ("Give the creature a name"));
    return FALSE;
  }
  return muster_check_figure (_ ("AC"), self->ac, 0, MUSTER_MAX_AC, error) &&
         muster_check_figure (_ ("Hit dice"), self->hit_dice, 1, MUSTER_MAX_HIT_DICE, error) &&
         muster_check_figure (_ ("Hit points"), self->hit_points, 1, MUSTER_MAX_HIT_POINTS,
                              error) &&
         muster_check_figure (_ ("Speed"), self->speed, 0, MUSTER_MAX_FEET, error) &&
         muster_check_figure (_ ("Flying speed"), self->fly, 0, MUSTER_MAX_FEET, error) &&
         check_abilities (self, error) && check_actions (self, error);
}

int
muster_stats_get_save (const MusterStats *self, MusterAbility ability)
{
  if (self->listed_saves & 1U << ability)
    return self->saves[ability];
  return muster_score_modifier (self->scores[ability]);
}
