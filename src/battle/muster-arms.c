/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-arms.h"

#include "base/muster-text.h"

/* Dice that stay under this are cheap to work out for every unit of an army. */
#define ORDINARY_DAMAGE 60

static void
init_blow (MusterBlow *blow, const MusterAttack *attack, gboolean at_range)
{
  const GArray *damage = muster_attack_get_damage (attack, at_range);

  blow->n_parts = damage->len;
  blow->parts = g_new0 (MusterBlowPart, damage->len);
  for (guint i = 0; i < damage->len; i++) {
    const MusterDamage *source = &g_array_index (damage, MusterDamage, i);
    MusterBlowPart *part = &blow->parts[i];

    part->dice = source->dice;
    part->doubled = muster_dice_new_doubled (source->dice);
    part->type = source->type;
    part->mean = muster_dice_get_mean (part->dice);
    part->doubled_mean = muster_dice_get_mean (part->doubled);
    if (muster_dice_is_within (part->dice, ORDINARY_DAMAGE)) {
      part->odds = muster_odds_new_for_dice (part->dice, NULL);
      part->doubled_odds = muster_odds_new_for_dice (part->doubled, NULL);
    }
  }
}

static void
clear_blow (MusterBlow *blow)
{
  for (guint i = 0; i < blow->n_parts; i++) {
    muster_dice_unref (blow->parts[i].doubled);
    g_clear_pointer (&blow->parts[i].odds, muster_odds_free);
    g_clear_pointer (&blow->parts[i].doubled_odds, muster_odds_free);
  }
  g_free (blow->parts);
}

static MusterVolley *
add_volley (MusterArms *self, char *name, guint n_strikes)
{
  MusterVolley *volley = &self->volleys[self->n_volleys++];

  volley->name = name;
  volley->n_strikes = n_strikes;
  volley->strikes = g_new (const MusterWeapon *, n_strikes);
  return volley;
}

static void
add_weapon (MusterArms *self, const MusterAttack *attack)
{
  MusterWeapon *weapon = &self->weapons[self->n_weapons++];

  weapon->attack = attack;
  if (attack->kind != MUSTER_ATTACK_RANGED) {
    init_blow (&weapon->melee, attack, FALSE);
    self->has_melee = TRUE;
  }
  if (attack->kind != MUSTER_ATTACK_MELEE) {
    init_blow (&weapon->ranged, attack, TRUE);
    self->has_bow |= attack->bow;
    self->range = MAX (self->range, attack->range);
    self->long_range = MAX (self->long_range, MAX (attack->long_range, MAX (attack->range, 1)));
  }
  add_volley (self, g_strdup (attack->name), 1)->strikes[0] = weapon;
}

static const MusterWeapon *
find_weapon (const MusterArms *self, const char *name)
{
  for (guint i = 0; i < self->n_weapons; i++) {
    if (g_ascii_strcasecmp (self->weapons[i].attack->name, name) == 0)
      return &self->weapons[i];
  }
  return NULL;
}

static void
add_routine (MusterArms *self, GStrv names)
{
  guint number = self->n_volleys - self->n_weapons + 1;
  guint n_strikes = g_strv_length (names);
  MusterVolley *volley;

  if (n_strikes == 0)
    return;
  for (guint i = 0; i < n_strikes; i++) {
    if (find_weapon (self, names[i]) == NULL)
      return;
  }

  volley = add_volley (
      self, number == 1 ? g_strdup ("Multiattack") : g_strdup_printf ("Multiattack %u", number),
      n_strikes);
  volley->is_routine = TRUE;
  for (guint i = 0; i < n_strikes; i++)
    volley->strikes[i] = find_weapon (self, names[i]);
}

/* Whether @volley throws one weapon over and over. */
static gboolean
is_all_throws (const MusterVolley *volley)
{
  for (guint i = 0; i < volley->n_strikes; i++) {
    if (volley->strikes[i] != volley->strikes[0])
      return FALSE;
  }
  return volley->is_routine && volley->strikes[0]->attack->kind == MUSTER_ATTACK_THROWN;
}

/* "Three melee attacks or two ranged attacks" with a spear: only the shorter routine is thrown. */
static gboolean
has_shorter_throw (const MusterArms *self, const MusterVolley *volley)
{
  for (guint i = 0; i < self->n_volleys && is_all_throws (volley); i++) {
    const MusterVolley *other = &self->volleys[i];

    if (other->n_strikes < volley->n_strikes && other->strikes[0] == volley->strikes[0] &&
        is_all_throws (other))
      return TRUE;
  }
  return FALSE;
}

static double
get_punch (const MusterVolley *volley)
{
  double punch = 0;

  for (guint i = 0; i < volley->n_strikes; i++)
    punch += muster_attack_get_mean (volley->strikes[i]->attack, FALSE);
  return punch;
}

void
muster_arms_init (MusterArms *self, const MusterGroup *group)
{
  const MusterStats *stats = muster_creature_get_stats (group->creature);

  *self = (MusterArms){
    .weapons = g_new0 (MusterWeapon, stats->attacks->len),
    .volleys = g_new0 (MusterVolley, stats->attacks->len + stats->routines->len),
  };
  for (guint i = 0; i < stats->attacks->len; i++) {
    const MusterAttack *attack = g_ptr_array_index (stats->attacks, i);

    if (muster_group_carries (group, attack->name))
      add_weapon (self, attack);
  }
  for (guint i = 0; i < stats->routines->len; i++)
    add_routine (self, g_ptr_array_index (stats->routines, i));
  for (guint i = 0; i < self->n_volleys; i++) {
    self->volleys[i].melee_only = has_shorter_throw (self, &self->volleys[i]);
    self->punch = MAX (self->punch, get_punch (&self->volleys[i]));
  }
}

void
muster_arms_clear (MusterArms *self)
{
  for (guint i = 0; i < self->n_weapons; i++) {
    clear_blow (&self->weapons[i].melee);
    clear_blow (&self->weapons[i].ranged);
  }
  for (guint i = 0; i < self->n_volleys; i++) {
    g_free (self->volleys[i].name);
    g_free (self->volleys[i].strikes);
  }
  g_free (self->weapons);
  g_free (self->volleys);
}

char *
muster_volley_format (const MusterVolley *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0, run = 1; i < self->n_strikes; i++, run++) {
    if (i + 1 < self->n_strikes && self->strikes[i + 1] == self->strikes[i])
      continue;

    muster_text_join (text, ", ", "");
    if (run > 1)
      g_string_append_printf (text, "%u × ", run);
    g_string_append (text, self->strikes[i]->attack->name);
    run = 0;
  }
  return g_string_free (text, FALSE);
}
