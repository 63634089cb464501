/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/creatures/muster-creature-text.h"

#include "app/muster-application.h"
#include "base/muster-text.h"
#include "rules/muster-rule-sets.h"

#include <glib/gi18n.h>

#define DOT " · "

const char *
muster_creature_type_label (const char *type)
{
  static const char *const known[] = {
    NC_ ("creature type", "aberration"),  NC_ ("creature type", "beast"),
    NC_ ("creature type", "celestial"),   NC_ ("creature type", "construct"),
    NC_ ("creature type", "dragon"),      NC_ ("creature type", "elemental"),
    NC_ ("creature type", "fey"),         NC_ ("creature type", "fiend"),
    NC_ ("creature type", "giant"),       NC_ ("creature type", "humanoid"),
    NC_ ("creature type", "monstrosity"), NC_ ("creature type", "ooze"),
    NC_ ("creature type", "plant"),       NC_ ("creature type", "swarm"),
    NC_ ("creature type", "undead"),      NULL,
  };

  return g_strv_contains (known, type) ? g_dpgettext2 (NULL, "creature type", type) : type;
}

const char *
muster_stats_describe_challenge (const MusterStats *stats)
{
  return stats->missing & MUSTER_FIELD_CR ? "?" : muster_challenge_label (stats->cr);
}

char *
muster_stats_describe_kind (const MusterStats *stats)
{
  return g_strconcat (muster_size_label (stats->size), *stats->type ? DOT : "",
                      muster_creature_type_label (stats->type), NULL);
}

/* The GM's house rules can change the CR-to-BR table. */
static const MusterHouseRules *
get_house_rules (void)
{
  GApplication *application = g_application_get_default ();

  if (!MUSTER_IS_APPLICATION (application))
    return muster_house_rules_get_default ();
  return muster_library_get_house_rules (
      muster_application_get_library (MUSTER_APPLICATION (application)));
}

static char *
describe_worth (const char *key, const MusterStats *stats)
{
  return muster_fixed_format (
      muster_rules_get_worth (muster_rule_sets_find (key, NULL), get_house_rules (), stats));
}

char *
muster_stats_describe_rating (const MusterStats *stats)
{
  return describe_worth ("battle-rating", stats);
}

char *
muster_stats_describe_health (const MusterStats *stats)
{
  return describe_worth ("hit-dice", stats);
}

G_GNUC_PRINTF (3, 4)
static void
join_printf (GString *list, const char *separator, const char *format, ...)
{
  g_autofree char *item = NULL;
  va_list arguments;

  va_start (arguments, format);
  item = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  muster_text_join (list, separator, item);
}

char *
muster_attack_describe (const MusterAttack *attack)
{
  GString *text = g_string_new (muster_attack_kind_label (attack->kind));
  g_autofree char *damage = muster_damage_format (attack->damage);
  g_autofree char *thrown = muster_damage_format (attack->thrown_damage);

  join_printf (text, DOT, _ ("%s to hit"), muster_signed (attack->to_hit).text);
  muster_text_join (text, DOT, *damage ? damage : _ ("no damage"));
  if (*thrown)
    join_printf (text, DOT, _ ("%s when thrown"), thrown);
  if (attack->kind != MUSTER_ATTACK_MELEE)
    join_printf (text, DOT, _ ("%d/%d ft"), attack->range, attack->long_range);
  if (attack->magical)
    muster_text_join (text, DOT, _ ("magical"));
  return g_string_free (text, FALSE);
}

const char *
muster_recharge_describe (guint recharge)
{
  static const char *const labels[] = {
    N_ ("At will"),      N_ ("Recharge 1–6"), N_ ("Recharge 2–6"), N_ ("Recharge 3–6"),
    N_ ("Recharge 4–6"), N_ ("Recharge 5–6"), N_ ("Recharge 6"),   N_ ("Once a battle"),
  };

  g_return_val_if_fail (recharge < G_N_ELEMENTS (labels), "");
  return _ (labels[recharge]);
}

char *
muster_area_action_describe (const MusterAreaAction *action)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (MusterDamage));
  g_autofree char *damage = muster_damage_format (g_array_append_vals (parts, &action->damage, 1));
  GString *text = g_string_new (damage);

  /* Translators: a saving throw's DC and ability, and the damage that it leaves. */
  join_printf (text, DOT, action->half ? _ ("DC %d %s for half") : _ ("DC %d %s for none"),
               action->dc, muster_ability_label (action->save));
  join_printf (text, DOT, _ ("%d ft"), action->range);
  muster_text_join (text, DOT, muster_recharge_describe (action->recharge));
  return g_string_free (text, FALSE);
}

static void
add_line (GString *markup, const char *label, const char *text)
{
  g_autofree char *line = g_markup_printf_escaped ("<b>%s</b>  %s", label, text);

  if (*text)
    muster_text_join (markup, "\n", line);
}

static void
add_defence (GString *markup, const MusterStats *stats)
{
  g_autoptr (GString) text = g_string_new (NULL);

  add_line (markup, _ ("Hit dice"), muster_number (stats->hit_dice).text);
  add_line (markup, _ ("Ordinary hit points"), muster_number (stats->hit_points).text);
  if (stats->fly > 0)
    g_string_printf (text, _ ("%d ft, flying %d ft"), stats->speed, stats->fly);
  else
    g_string_printf (text, _ ("%d ft"), stats->speed);
  add_line (markup, _ ("Speed"), text->str);

  g_string_truncate (text, 0);
  for (MusterAbility ability = 0; ability < MUSTER_N_ABILITIES; ability++)
    if (stats->listed_saves >> ability & 1)
      join_printf (text, ", ", "%s %s", muster_ability_short_label (ability),
                   muster_signed (stats->saves[ability]).text);
  add_line (markup, _ ("Saving throws"), text->str);

  g_string_assign (text, stats->shield ? _ ("Carries a shield") : "");
  if (stats->caster)
    muster_text_join (text, DOT, _ ("Casts spells"));
  add_line (markup, _ ("Traits"), text->str);
}

static GString *
list_types (guint32 types)
{
  GString *list = g_string_new (NULL);

  for (MusterDamageType type = 0; type < MUSTER_N_DAMAGE_TYPES; type++)
    if (types >> type & 1)
      muster_text_join (list, ", ", muster_damage_type_label (type));
  return list;
}

static void
add_damage_set (GString *markup, const char *label, MusterDamageSet set)
{
  g_autoptr (GString) text = list_types (set.always);
  g_autoptr (GString) nonmagical = list_types (set.nonmagical);

  if (set.nonmagical)
    /* Translators: %s is a list of damage types. */
    join_printf (text, "; ", _ ("%s from nonmagical attacks"), nonmagical->str);
  add_line (markup, label, text->str);
}

static void
add_actions (GString *markup, const MusterStats *stats)
{
  for (guint i = 0; i < stats->attacks->len; i++) {
    const MusterAttack *attack = stats->attacks->pdata[i];
    g_autofree char *text = muster_attack_describe (attack);

    add_line (markup, attack->name, text);
  }
  for (guint i = 0; i < stats->routines->len; i++) {
    g_autofree char *text = g_strjoinv (", ", stats->routines->pdata[i]);

    add_line (markup, _ ("Multiattack"), text);
  }
  for (guint i = 0; i < stats->area_actions->len; i++) {
    const MusterAreaAction *action = stats->area_actions->pdata[i];
    g_autofree char *text = muster_area_action_describe (action);

    add_line (markup, action->name, text);
  }
}

char *
muster_stats_describe_details (const MusterStats *stats)
{
  GString *markup = g_string_new (NULL);

  add_defence (markup, stats);
  add_damage_set (markup, _ ("Resistances"), stats->resistances);
  add_damage_set (markup, _ ("Immunities"), stats->immunities);
  add_damage_set (markup, _ ("Vulnerabilities"), stats->vulnerabilities);
  g_string_append_c (markup, '\n');
  add_actions (markup, stats);
  return g_strchomp (g_string_free (markup, FALSE));
}
