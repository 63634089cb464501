/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-hero-sheet.h"

#include "base/muster-text.h"

#include <glib/gi18n.h>

G_DEFINE_BOXED_TYPE (MusterHeroSheet, muster_hero_sheet, muster_hero_sheet_ref,
                     muster_hero_sheet_unref)

#define CLASSLESS_HIT_DIE 8

typedef struct {
  const char *name;
  MusterAbility primary;
  MusterRole role;
  int hit_die;
} HeroClass;

static const HeroClass classes[] = {
  { NC_ ("class", "Barbarian"), MUSTER_ABILITY_STR, MUSTER_ROLE_MELEE, 12 },
  { NC_ ("class", "Bard"), MUSTER_ABILITY_CHA, MUSTER_ROLE_CASTER, 8 },
  { NC_ ("class", "Cleric"), MUSTER_ABILITY_WIS, MUSTER_ROLE_CASTER, 8 },
  { NC_ ("class", "Druid"), MUSTER_ABILITY_WIS, MUSTER_ROLE_CASTER, 8 },
  { NC_ ("class", "Fighter"), MUSTER_ABILITY_STR, MUSTER_ROLE_MELEE, 10 },
  { NC_ ("class", "Monk"), MUSTER_ABILITY_DEX, MUSTER_ROLE_MELEE, 8 },
  { NC_ ("class", "Paladin"), MUSTER_ABILITY_STR, MUSTER_ROLE_MELEE, 10 },
  { NC_ ("class", "Ranger"), MUSTER_ABILITY_DEX, MUSTER_ROLE_RANGED, 10 },
  { NC_ ("class", "Rogue"), MUSTER_ABILITY_DEX, MUSTER_ROLE_MELEE, 8 },
  { NC_ ("class", "Sorcerer"), MUSTER_ABILITY_CHA, MUSTER_ROLE_CASTER, 6 },
  { NC_ ("class", "Warlock"), MUSTER_ABILITY_CHA, MUSTER_ROLE_CASTER, 8 },
  { NC_ ("class", "Wizard"), MUSTER_ABILITY_INT, MUSTER_ROLE_CASTER, 6 },
};

guint
muster_hero_class_count (void)
{
  return G_N_ELEMENTS (classes);
}

const char *
muster_hero_class_label (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (classes), NULL);

  return g_dpgettext2 (NULL, "class", classes[index].name);
}

const char *
muster_hero_class_name (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (classes), NULL);

  return classes[index].name;
}

/* By the English name alone, so that a file has the same figures in every locale. */
static const HeroClass *
find_class (const char *name)
{
  g_autofree char *key = muster_name_key (name);

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++) {
    if (g_ascii_strcasecmp (key, classes[i].name) == 0)
      return &classes[i];
  }
  return NULL;
}

const char *
muster_hero_sheet_get_class_label (const MusterHeroSheet *self)
{
  const HeroClass *known = find_class (self->class_name);

  return known != NULL ? muster_hero_class_label (known - classes) : self->class_name;
}

MusterHeroSheet *
muster_hero_sheet_new (const char *name)
{
  MusterHeroSheet *self = g_atomic_rc_box_new (MusterHeroSheet);

  *self = (MusterHeroSheet){
    .name = g_strdup (name),
    .player = g_strdup (""),
    .class_name = g_strdup (""),
    .level = 1,
    .scores = { 10, 10, 10, 10, 10, 10 },
    .primary = MUSTER_ABILITY_STR,
    .role = MUSTER_ROLE_MELEE,
    .ac = 10,
    .speed = 30,
    .attacks = muster_attacks_new (),
    .n_strikes = 1,
    .notes = g_strdup (""),
  };
  return self;
}

MusterHeroSheet *
muster_hero_sheet_copy (const MusterHeroSheet *self)
{
  MusterHeroSheet *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->player = g_strdup (self->player);
  copy->class_name = g_strdup (self->class_name);
  copy->attacks = muster_attacks_copy (self->attacks);
  copy->notes = g_strdup (self->notes);
  return copy;
}

MusterHeroSheet *
muster_hero_sheet_ref (const MusterHeroSheet *self)
{
  return g_atomic_rc_box_acquire ((MusterHeroSheet *) self);
}

static void
sheet_clear (gpointer data)
{
  MusterHeroSheet *self = data;

  g_free (self->name);
  g_free (self->player);
  g_free (self->class_name);
  g_ptr_array_unref (self->attacks);
  g_free (self->notes);
}

void
muster_hero_sheet_unref (MusterHeroSheet *self)
{
  g_atomic_rc_box_release_full (self, sheet_clear);
}

gboolean
muster_hero_sheet_equal (const MusterHeroSheet *a, const MusterHeroSheet *b)
{
  return a == b ||
         (g_str_equal (a->name, b->name) && g_str_equal (a->player, b->player) &&
          g_str_equal (a->class_name, b->class_name) && a->level == b->level &&
          memcmp (a->scores, b->scores, sizeof a->scores) == 0 && a->primary == b->primary &&
          a->role == b->role && a->ac == b->ac && a->hit_points == b->hit_points &&
          a->speed == b->speed && muster_attacks_equal (a->attacks, b->attacks) &&
          a->n_strikes == b->n_strikes && g_str_equal (a->notes, b->notes));
}

void
muster_hero_sheet_set_class (MusterHeroSheet *self, const char *class_name)
{
  const HeroClass *known = find_class (class_name);
  char *old = self->class_name;

  self->class_name = g_strdup (class_name);
  g_free (old);
  if (known != NULL) {
    self->primary = known->primary;
    self->role = known->role;
  }
}

/* A full hit die at the first level, and the fixed value at each one after. */
static int
get_average_hit_points (const MusterHeroSheet *self)
{
  const HeroClass *known = find_class (self->class_name);
  int die = known != NULL ? known->hit_die : CLASSLESS_HIT_DIE;
  int constitution = muster_score_modifier (self->scores[MUSTER_ABILITY_CON]);

  return MAX (1, die + constitution) + (self->level - 1) * MAX (1, die / 2 + 1 + constitution);
}

static MusterAttack *
attack_new (const char *name, int count, int faces, int bonus, MusterDamageType type)
{
  MusterAttack *attack = muster_attack_new (name);
  g_autofree char *dice = g_strdup_printf (bonus != 0 ? "%dd%d%+d" : "%dd%d", count, faces, bonus);
  MusterDamage damage = { muster_dice_parse (dice, NULL), type };

  g_array_append_val (attack->damage, damage);
  return attack;
}

static MusterAttack *
longbow_new (int modifier)
{
  MusterAttack *attack = attack_new ("Longbow", 1, 8, modifier, MUSTER_DAMAGE_PIERCING);

  attack->kind = MUSTER_ATTACK_RANGED;
  attack->range = 150;
  attack->long_range = 600;
  attack->bow = TRUE;
  return attack;
}

/* A cantrip gains a die at levels 5, 11 and 17. */
static MusterAttack *
cantrip_new (int level)
{
  MusterAttack *attack = attack_new ("Fire Bolt", 1 + (level + 1) / 6, 10, 0, MUSTER_DAMAGE_FIRE);

  attack->kind = MUSTER_ATTACK_RANGED;
  attack->range = attack->long_range = 120;
  attack->magical = TRUE;
  return attack;
}

/* Its name is English, as the bestiary's are: orders and files hold it. */
MusterAttack *
muster_hero_sheet_suggest_attack (const MusterHeroSheet *self)
{
  int modifier = muster_score_modifier (self->scores[self->primary]);
  int proficiency = 2 + (self->level - 1) / 4;
  MusterAttack *attack = NULL;

  if (self->role == MUSTER_ROLE_CASTER)
    attack = cantrip_new (self->level);
  else if (self->role == MUSTER_ROLE_RANGED)
    attack = longbow_new (modifier);
  else if (self->primary == MUSTER_ABILITY_DEX)
    attack = attack_new ("Rapier", 1, 8, modifier, MUSTER_DAMAGE_PIERCING);
  else
    attack = attack_new ("Longsword", 1, 8, modifier, MUSTER_DAMAGE_SLASHING);

  attack->to_hit = proficiency + modifier;
  return attack;
}

static GStrv
routine_new (const MusterAttack *attack, int n_strikes)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (int i = 0; i < n_strikes; i++)
    g_strv_builder_add (builder, attack->name);
  return g_strv_builder_end (builder);
}

static void
arm (MusterStats *stats, const MusterHeroSheet *self)
{
  g_ptr_array_extend_and_steal (stats->attacks, muster_attacks_copy (self->attacks));
  if (stats->attacks->len == 0)
    g_ptr_array_add (stats->attacks, muster_hero_sheet_suggest_attack (self));
  for (guint i = 0; self->n_strikes > 1 && i < stats->attacks->len; i++)
    g_ptr_array_add (stats->routines, routine_new (stats->attacks->pdata[i], self->n_strikes));
}

MusterCreature *
muster_hero_sheet_to_creature (const MusterHeroSheet *self)
{
  MusterStats *stats = muster_stats_new (self->name);

  stats->ac = self->ac;
  stats->hit_dice = self->level;
  stats->hit_points = self->hit_points > 0 ? self->hit_points : get_average_hit_points (self);
  stats->speed = self->speed;
  stats->caster = self->role == MUSTER_ROLE_CASTER;
  memcpy (stats->scores, self->scores, sizeof stats->scores);
  arm (stats, self);
  return muster_creature_new (stats);
}
