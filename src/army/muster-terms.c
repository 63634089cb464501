/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-terms.h"

#include "base/muster-error.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE (MusterSize, muster_size, G_DEFINE_ENUM_VALUE (MUSTER_SIZE_TINY, "tiny"),
                    G_DEFINE_ENUM_VALUE (MUSTER_SIZE_SMALL, "small"),
                    G_DEFINE_ENUM_VALUE (MUSTER_SIZE_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (MUSTER_SIZE_LARGE, "large"),
                    G_DEFINE_ENUM_VALUE (MUSTER_SIZE_HUGE, "huge"),
                    G_DEFINE_ENUM_VALUE (MUSTER_SIZE_GARGANTUAN, "gargantuan"))

G_DEFINE_ENUM_TYPE (MusterAbility, muster_ability, G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_STR, "str"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_DEX, "dex"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_CON, "con"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_INT, "int"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_WIS, "wis"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ABILITY_CHA, "cha"))

G_DEFINE_ENUM_TYPE (MusterDamageType, muster_damage_type,
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_UNTYPED, "untyped"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_ACID, "acid"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_BLUDGEONING, "bludgeoning"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_COLD, "cold"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_FIRE, "fire"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_FORCE, "force"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_LIGHTNING, "lightning"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_NECROTIC, "necrotic"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_PIERCING, "piercing"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_POISON, "poison"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_PSYCHIC, "psychic"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_RADIANT, "radiant"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_SLASHING, "slashing"),
                    G_DEFINE_ENUM_VALUE (MUSTER_DAMAGE_THUNDER, "thunder"))

G_DEFINE_ENUM_TYPE (MusterRole, muster_role, G_DEFINE_ENUM_VALUE (MUSTER_ROLE_AUTO, "auto"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ROLE_MELEE, "melee"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ROLE_RANGED, "ranged"),
                    G_DEFINE_ENUM_VALUE (MUSTER_ROLE_CASTER, "caster"))

G_DEFINE_ENUM_TYPE (MusterFormation, muster_formation,
                    G_DEFINE_ENUM_VALUE (MUSTER_FORMATION_SKIRMISH, "skirmish"),
                    G_DEFINE_ENUM_VALUE (MUSTER_FORMATION_OPEN, "open"),
                    G_DEFINE_ENUM_VALUE (MUSTER_FORMATION_CLOSE, "close"))

static const char *const challenges[MUSTER_N_CHALLENGES] = {
  "0",  "1/8", "1/4", "1/2", "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",
  "9",  "10",  "11",  "12",  "13", "14", "15", "16", "17", "18", "19", "20",
  "21", "22",  "23",  "24",  "25", "26", "27", "28", "29", "30",
};

static const char *const challenge_glyphs[] = { "0", "⅛", "¼", "½" };

const char *
muster_size_label (MusterSize size)
{
  static const char *const labels[MUSTER_N_SIZES] = {
    NC_ ("size", "Tiny"),  NC_ ("size", "Small"), NC_ ("size", "Medium"),
    NC_ ("size", "Large"), NC_ ("size", "Huge"),  NC_ ("size", "Gargantuan"),
  };

  return g_dpgettext2 (NULL, "size", labels[size]);
}

int
muster_size_space (MusterSize size)
{
  static const int spaces[MUSTER_N_SIZES] = { 1, 1, 1, 4, 9, 16 };

  return spaces[size];
}

const char *
muster_ability_label (MusterAbility ability)
{
  static const char *const labels[MUSTER_N_ABILITIES] = {
    NC_ ("ability", "Strength"),     NC_ ("ability", "Dexterity"), NC_ ("ability", "Constitution"),
    NC_ ("ability", "Intelligence"), NC_ ("ability", "Wisdom"),    NC_ ("ability", "Charisma"),
  };

  return g_dpgettext2 (NULL, "ability", labels[ability]);
}

const char *
muster_ability_short_label (MusterAbility ability)
{
  static const char *const labels[MUSTER_N_ABILITIES] = {
    NC_ ("ability", "Str"), NC_ ("ability", "Dex"), NC_ ("ability", "Con"),
    NC_ ("ability", "Int"), NC_ ("ability", "Wis"), NC_ ("ability", "Cha"),
  };

  return g_dpgettext2 (NULL, "ability", labels[ability]);
}

/* Returns: (transfer full): @text with no spaces, "/" and "." for their variants, and no zeroes
 * that say nothing: "0,50" becomes ".5" */
static char *
normalize_challenge (const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  GString *number = g_string_new (plain != NULL ? g_strstrip (plain) : "");

  g_string_replace (number, "⁄", "/", 0);
  g_string_replace (number, " /", "/", 0);
  g_string_replace (number, "/ ", "/", 0);
  g_string_replace (number, ",", ".", 0);
  while (number->len > 1 && strchr (number->str, '.') != NULL &&
         strchr (".0", number->str[number->len - 1]) != NULL)
    g_string_truncate (number, number->len - 1);
  if (g_str_has_prefix (number->str, "0."))
    g_string_erase (number, 0, 1);
  return g_string_free (number, FALSE);
}

gboolean
muster_challenge_parse (const char *text, MusterChallenge *challenge, GError **error)
{
  static const char *const decimals[] = { "0", ".125", ".25", ".5" };
  g_autofree char *number = normalize_challenge (text);

  for (MusterChallenge i = 0; i < MUSTER_N_CHALLENGES; i++) {
    if (g_str_equal (number, challenges[i]) ||
        (i < G_N_ELEMENTS (decimals) && g_str_equal (number, decimals[i]))) {
      *challenge = i;
      return TRUE;
    }
  }
  g_set_error (error, MUSTER_ERROR, MUSTER_ERROR_INVALID,
               _ ("“%s” is not a challenge rating; use 0, 1/8, 1/4, 1/2 or 1 to 30"), text);
  return FALSE;
}

const char *
muster_challenge_to_string (MusterChallenge challenge)
{
  g_return_val_if_fail (challenge < MUSTER_N_CHALLENGES, NULL);

  return challenges[challenge];
}

const char *
muster_challenge_label (MusterChallenge challenge)
{
  if (challenge < G_N_ELEMENTS (challenge_glyphs))
    return challenge_glyphs[challenge];
  return muster_challenge_to_string (challenge);
}

const char *
muster_damage_type_label (MusterDamageType type)
{
  static const char *const labels[MUSTER_N_DAMAGE_TYPES] = {
    NC_ ("damage", "untyped"),   NC_ ("damage", "acid"),     NC_ ("damage", "bludgeoning"),
    NC_ ("damage", "cold"),      NC_ ("damage", "fire"),     NC_ ("damage", "force"),
    NC_ ("damage", "lightning"), NC_ ("damage", "necrotic"), NC_ ("damage", "piercing"),
    NC_ ("damage", "poison"),    NC_ ("damage", "psychic"),  NC_ ("damage", "radiant"),
    NC_ ("damage", "slashing"),  NC_ ("damage", "thunder"),
  };

  return g_dpgettext2 (NULL, "damage", labels[type]);
}

const char *
muster_role_label (MusterRole role)
{
  static const char *const labels[] = {
    NC_ ("role", "Automatic"),
    NC_ ("role", "Melee"),
    NC_ ("role", "Ranged"),
    NC_ ("role", "Caster"),
  };

  return g_dpgettext2 (NULL, "role", labels[role]);
}

const char *
muster_formation_label (MusterFormation formation)
{
  static const char *const labels[MUSTER_N_FORMATIONS] = {
    NC_ ("formation", "Skirmish"),
    NC_ ("formation", "Open"),
    NC_ ("formation", "Close"),
  };

  return g_dpgettext2 (NULL, "formation", labels[formation]);
}
