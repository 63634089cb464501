/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An item says what it does itself up to version 3 of Foundry's dnd5e system, and through its
 * activities from version 4. */

#include "import/formats/muster-foundry.h"

#include "base/muster-text.h"
#include "import/formats/muster-markup.h"
#include "import/prose/muster-pattern.h"

#include <string.h>

typedef struct {
  const MusterFoundryActor *actor;
  JsonNode *system;
  JsonNode *use;    /* the activity, or else @system */
  const char *kind; /* "simpleM", "natural" */
  gboolean is_weapon;
} Item;

static const char *
get_first_string (JsonNode *node, const char *path, const char *other_path)
{
  const char *text = muster_mapping_get_string (node, path);

  return *text ? text : muster_mapping_get_string (node, other_path);
}

static gboolean
has_property (const Item *self, const char *property)
{
  JsonNode *properties = muster_json_find (self->system, "properties");
  g_autoptr (GPtrArray) list = muster_mapping_list (properties, NULL);

  for (guint i = 0; i < list->len; i++)
    if (g_strcmp0 (muster_json_find_string (list->pdata[i], NULL), property) == 0)
      return TRUE;
  return muster_json_find_true (properties, property);
}

static JsonNode *
get_range (const Item *self)
{
  gboolean own = !self->is_weapon || muster_json_find_true (self->use, "range.override");

  return muster_json_find (own ? self->use : self->system, "range");
}

static gboolean
is_spell_attack (const Item *self)
{
  return g_str_has_suffix (muster_mapping_get_string (self->use, "actionType"), "sak") ||
         g_str_equal (muster_mapping_get_string (self->use, "attack.type.classification"), "spell");
}

static gboolean
is_ranged (const Item *self)
{
  const char *type = get_first_string (self->use, "actionType", "attack.type.value");

  if (*type)
    return *type == 'r';
  return g_str_has_suffix (self->kind, "R") ||
         (g_str_equal (self->kind, "natural") && !muster_json_find (get_range (self), "reach") &&
          muster_mapping_get_int (get_range (self), "value", 0) > 15);
}

static int
get_attack_modifier (const Item *self)
{
  const char *ability = get_first_string (self->use, "ability", "attack.ability");
  int str = muster_foundry_get_modifier (self->actor, "str");
  int dex = muster_foundry_get_modifier (self->actor, "dex");

  if (*ability)
    return muster_foundry_get_modifier (self->actor, ability);
  if (is_spell_attack (self))
    return muster_foundry_get_modifier (self->actor, "spellcasting");
  if (has_property (self, "fin") ||
      (self->use != self->system && (!self->is_weapon || g_str_equal (self->kind, "natural"))))
    return MAX (str, dex);
  return is_ranged (self) && !g_str_has_suffix (self->kind, "M") ? dex : str;
}

static int
get_to_hit (const Item *self, int modifier)
{
  JsonNode *proficient = muster_json_find (self->system, "proficient");
  g_autofree char *formula = muster_json_dup_text (
      self->use, muster_json_find (self->use, "attack.bonus") ? "attack.bonus" : "attackBonus");
  int bonus = muster_foundry_evaluate (self->actor, formula, modifier);

  if (muster_json_find_true (self->use, "attack.flat"))
    return bonus;
  if (!proficient || muster_json_find_true (proficient, NULL) ||
      muster_mapping_get_int (proficient, NULL, 0) > 0)
    bonus += self->actor->proficiency;
  return bonus + modifier + muster_mapping_get_int (self->system, "magicalBonus", 0);
}

/* A part is [formula, type], or an object of dice with a bonus. */
static GString *
get_formula (JsonNode *part)
{
  GString *formula = g_string_new (muster_json_find_string (part, "0"));
  g_autofree char *bonus = muster_json_dup_text (part, "bonus");
  int faces = muster_mapping_get_int (part, "denomination", 0);

  if (muster_json_find_true (part, "custom.enabled"))
    return g_string_assign (formula, muster_mapping_get_string (part, "custom.formula"));
  if (faces > 0)
    g_string_printf (formula, "%dd%d", muster_mapping_get_int (part, "number", 1), faces);
  if (bonus && *bonus)
    muster_text_join (formula, " + ", bonus);
  return formula;
}

static void
append_part (const Item *self, GString *damage, JsonNode *part, int modifier)
{
  g_autoptr (GString) formula = get_formula (part);
  const char *type = get_first_string (part, "1", "types.0");
  g_autofree char *dice = NULL;

  if (formula->len == 0 || strstr (type, "healing") || g_str_equal (type, "temphp"))
    return;
  if (part == muster_json_find (self->system, "damage.base") && !strstr (formula->str, "@mod") &&
      strchr (formula->str, 'd'))
    g_string_append (formula, " + @mod");
  if (damage->len == 0 && self->is_weapon)
    g_string_append_printf (formula, " + %d",
                            muster_mapping_get_int (self->system, "magicalBonus", 0));

  if ((dice = muster_foundry_resolve (self->actor, formula->str, modifier))) {
    muster_text_join (damage, " plus ", dice);
    g_string_append_printf (damage, " %s damage", type);
  }
}

static char *
word_damage (const Item *self, int modifier)
{
  g_autoptr (GPtrArray) parts = muster_mapping_list (self->use, "damage.parts");
  GString *damage = g_string_new (NULL);

  if (muster_json_find_true (self->use, "damage.includeBase"))
    append_part (self, damage, muster_json_find (self->system, "damage.base"), modifier);
  for (guint i = 0; i < parts->len; i++)
    append_part (self, damage, parts->pdata[i], modifier);
  return g_string_free (damage, FALSE);
}

static char *
word_attack (const Item *self)
{
  int modifier = get_attack_modifier (self);
  int range = muster_mapping_get_int (get_range (self), "value", 0);
  int long_range = muster_mapping_get_int (get_range (self), "long", 0);
  gboolean thrown =
      (has_property (self, "thr") && !g_str_has_suffix (self->kind, "R")) ||
      (!is_ranged (self) &&
       (range > 15 && (long_range > range || muster_json_find (get_range (self), "reach"))));
  g_autofree char *damage = word_damage (self, modifier);
  GString *text = g_string_new (thrown ? "Melee or Ranged" : is_ranged (self) ? "Ranged" : "Melee");

  g_string_append_printf (text, " %s Attack: %+d to hit",
                          is_spell_attack (self) || has_property (self, "mgc") ? "Magic" : "Weapon",
                          get_to_hit (self, modifier));
  if (thrown || is_ranged (self))
    g_string_append_printf (text, ", range %d/%d ft.", range, long_range);
  g_string_append_printf (text, ". Hit: %s.", damage);
  return g_string_free (text, FALSE);
}

static int
get_dc (const Item *self)
{
  const char *ability = get_first_string (self->use, "save.dc.calculation", "save.scaling");
  g_autofree char *formula = muster_json_dup_text (
      self->use, muster_json_find_object (self->use, "save.dc") ? "save.dc.formula" : "save.dc");

  if (!*ability || g_str_equal (ability, "flat"))
    return muster_foundry_evaluate (self->actor, formula, 0);
  return 8 + self->actor->proficiency +
         muster_foundry_get_modifier (self->actor,
                                      g_str_equal (ability, "spell") ? "spellcasting" : ability);
}

static char *
word_save (const Item *self, const char *description)
{
  gboolean is_activity = self->use != self->system;
  JsonNode *target = muster_json_find (self->use, is_activity ? "target.template" : "target");
  const char *shape = muster_mapping_get_string (target, "type");
  gboolean half = is_activity
                      ? g_str_equal (muster_mapping_get_string (self->use, "damage.onSave"), "half")
                      : strstr (description, "half") != NULL;
  g_autofree char *damage = word_damage (self, get_attack_modifier (self));

  return g_strdup_printf (
      "%s Saving Throw: DC %d, within %d feet, %d-foot %s, %d feet wide. Failure: %s. %s",
      get_first_string (self->use, "save.ability", "save.ability.0"), get_dc (self),
      muster_mapping_get_int (get_range (self), "value", 5),
      muster_mapping_get_int (target, is_activity ? "size" : "value", 0),
      g_str_equal (shape, "cylinder") ? "radius" : shape,
      MAX (muster_mapping_get_int (target, "width", 0), 5), damage, half ? "Half damage." : "");
}

static char *
dup_title (const Item *self, const char *name)
{
  JsonNode *recovery = muster_json_find (self->system, "uses.recovery.0");
  int face = muster_mapping_get_int (self->system, "recharge.value", 0);

  recovery = recovery ? recovery : muster_json_find (self->use, "uses.recovery.0");
  if (g_str_equal (muster_mapping_get_string (recovery, "period"), "recharge"))
    face = muster_mapping_get_int (recovery, "formula", 6);
  if (face > 0)
    return g_strdup_printf ("%s (Recharge %d)", name, face);
  if (recovery || *muster_mapping_get_string (self->system, "uses.per"))
    return g_strconcat (name, " (1/Day)", NULL);
  return g_strdup (name);
}

/* Descriptions link to the actor's other items by id: "[[/item .mmBite0000000000]]". */
static void
name_linked_items (const MusterFoundryActor *actor, GString *text)
{
  for (guint i = 0; i < actor->items->len && strstr (text->str, "[[/item ."); i++) {
    JsonNode *item = actor->items->pdata[i];
    g_autofree char *link =
        g_strdup_printf ("[[/item .%s]]", muster_mapping_get_string (item, "_id"));
    g_autofree char *named =
        g_strdup_printf ("[[/item %s]]", muster_mapping_get_string (item, "name"));

    g_string_replace (text, link, named, 1);
  }
}

static char *
dup_description (const Item *self, gboolean with_names)
{
  MUSTER_PATTERN (link, "(?|(?:@\\w+\\[[^\\]]*+\\]|\\[\\[[^\\]]*+\\]\\])\\{([^{}]*+)\\}"
                        "|\\[\\[/(?:item|r|roll) ([^\\]]*+)\\]\\]|\\[\\[[^\\]]*+\\]\\]())");
  g_autofree char *plain =
      muster_markup_strip_html (muster_mapping_get_string (self->system, "description.value"));
  g_autoptr (GString) text = g_string_new (plain);

  if (with_names)
    name_linked_items (self->actor, text);
  return muster_pattern_replace (&link, text->str, "\\1");
}

/* Returns: whether that says all there is to the item, whose other uses are then riders */
static gboolean
read_use (const Item *self, const char *name, const char *description)
{
  MUSTER_PATTERN (attack, "^(?:attack|[mr][ws]ak)$");
  MUSTER_PATTERN (spelt_out, "(?s)^(?=.*DC \\d)(?=.*\\dd\\d)");
  const char *activation = muster_mapping_get_string (self->use, "activation.type");
  const char *type = get_first_string (self->use, "actionType", "type");
  gboolean is_attack = muster_pattern_test (&attack, type);
  g_autofree char *title = dup_title (self, name);
  g_autofree char *text = NULL;

  if (!g_str_equal (activation, "action") && !(is_attack && self->is_weapon && !*activation))
    return FALSE;

  if (is_attack)
    text = word_attack (self);
  else if (g_str_equal (type, "save") && !muster_pattern_test (&spelt_out, description))
    text = word_save (self, description);
  muster_draft_read_action (self->actor->draft, title, text ? text : description);
  return is_attack || (!text && muster_pattern_test (&spelt_out, description));
}

void
muster_foundry_read_item (const MusterFoundryActor *self, JsonNode *item)
{
  const char *type = muster_mapping_get_string (item, "type");
  const char *name = muster_mapping_get_string (item, "name");
  JsonNode *system = muster_foundry_get_system (item);
  Item context = { self, system, system, get_first_string (system, "weaponType", "type.value"),
                   g_str_equal (type, "weapon") };
  gboolean is_multiattack = g_str_has_prefix (name, "Multiattack");
  g_autoptr (GPtrArray) uses = NULL;
  g_autofree char *description = NULL;

  if (!context.is_weapon && !g_str_equal (type, "feat"))
    return;

  description = dup_description (&context, is_multiattack && !self->draft->multiattack);
  muster_draft_read_trait (self->draft, name, description);
  if (is_multiattack) {
    muster_draft_read_action (self->draft, name, description);
    return;
  }

  uses = muster_mapping_list (system, "activities");
  if (uses->len == 0)
    g_ptr_array_add (uses, system);
  for (guint i = 0; i < uses->len; i++) {
    context.use = uses->pdata[i];
    if (read_use (&context, name, description))
      break;
  }
}
