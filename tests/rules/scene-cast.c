/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene.h"

#include "support/field.h"

/* Each of these is worth 1 BR and 1 hit point, and has AC 10 and no modifiers. */
#define PLAIN "'cr': '2', 'ac': 10, 'hit-dice': 1, 'hit-points': 10"
#define SWORD "{'name': 'Sword', 'damage': [{'dice': '1d6', 'type': 'slashing'}]}"
#define BOW "{'name': 'Bow', 'bow': true, 'range': [30, 60], 'damage': [{'dice': '1d20'}]}"

static const struct {
  const char *name;
  const char *members;
} creatures[] = {
  { "Levy", "'attacks': [" SWORD "]" },
  { "Shieldman", "'shield': true, 'attacks': [" SWORD "]" },
  { "Archer", "'attacks': [" BOW "]" },
  { "Flier", "'fly': 50, 'attacks': [" SWORD "]" },
  { "Plodder", "'speed': 25" },
  { "Statue", "'speed': 0" },
  { "Shade", "'nonmagical-resistances': ['slashing'], 'resistances': ['piercing'], "
             "'vulnerabilities': ['fire']" },
  { "Paladin", "'attacks': [{'name': 'Sword', 'magical': true, "
               "'damage': [{'dice': '1d6', 'type': 'slashing'}]}]" },
  { "Slinger", "'multiattack': [['Sling', 'Sling']], 'attacks': [{'name': 'Sling', "
               "'range': [30, 60], 'damage': [{'dice': '1d4'}]}]" },
  { "Duellist", "'attacks': [{'name': 'Pin', 'damage': [{'dice': '5', 'type': 'piercing'}]}, "
                "{'name': 'Cane', 'damage': [{'dice': '1d2'}, {'dice': '1d2-1'}]}]" },
  { "Giant", "'attacks': [{'name': 'Fist', 'to-hit': 30, 'damage': [{'dice': '1d6-3'}]}, "
             "{'name': 'Foot', 'to-hit': 30, 'damage': [{'dice': '1d6-3'}]}]" },
};

static void
append_creature (GString *json, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (creatures); i++) {
    if (g_str_equal (name, creatures[i].name)) {
      g_string_append_printf (json, "{'name': '%s', " PLAIN ", %s}", name, creatures[i].members);
      return;
    }
  }
  g_string_append_printf (json, "'%s'", name);
}

/* @troops is like "44 Orc, 6 Troll", or else the JSON list itself. */
static void
append_troops (GString *json, const char *troops)
{
  g_auto (GStrv) groups = g_strsplit (troops, ", ", -1);

  if (*troops == '[') {
    g_string_append_printf (json, ", 'troops': %s", troops);
    return;
  }

  g_string_append (json, ", 'troops': [");
  for (guint i = 0; groups[i] != NULL; i++) {
    g_auto (GStrv) words = g_strsplit (groups[i], " ", 2);

    g_string_append_printf (json, "%s{'count': %s, 'creature': ", i > 0 ? ", " : "", words[0]);
    append_creature (json, words[1]);
    g_string_append_c (json, '}');
  }
  g_string_append_c (json, ']');
}

typedef struct {
  char *name;
  GString *units;
  GString *heroes;
} Side;

static guint
find_side (Side *sides, const char *name)
{
  guint i = 0;

  while (sides[i].name != NULL && !g_str_equal (sides[i].name, name))
    i++;
  if (sides[i].name == NULL)
    sides[i] = (Side){ g_strdup (name), g_string_new (NULL), g_string_new (NULL) };
  return i;
}

static void
add_piece (Side *sides, const char *line, GPtrArray *names)
{
  g_auto (GStrv) halves = g_strsplit (line, " | ", 2);
  g_auto (GStrv) words = g_strsplit (halves[0], " ", 5);
  guint side = find_side (sides, words[1]);
  gboolean is_hero = g_str_equal (words[0], "hero");
  GString *json = is_hero ? sides[side].heroes : sides[side].units;
  MusterHex hex;

  g_ptr_array_add (names, g_strdup (words[2]));
  g_string_append_printf (json, "%s{'name': '%s'", json->len > 0 ? ", " : "", words[2]);
  if (muster_hex_parse (words[3], &hex, NULL))
    g_string_append_printf (json, ", 'at': '%s', 'facing': '%s'", words[3], side == 0 ? "E" : "W");
  else
    g_string_append_printf (json, ", 'embedded-in': '%s'", words[3]);

  if (!is_hero)
    append_troops (json, words[4]);
  if (halves[1] != NULL)
    g_string_append_printf (json, ", %s", halves[1]);
  else if (is_hero)
    g_string_append (json, ", 'class': 'fighter', 'level': 5, 'scores': {'str': 18}");
  g_string_append_c (json, '}');
}

static void
take_sides (GString *json, Side *sides)
{
  g_string_append (json, ", 'sides': [");
  for (Side *side = sides; side->name != NULL; side++) {
    g_string_append_printf (json, "%s{'name': '%s', 'units': [%s], 'heroes': [%s]}",
                            side > sides ? ", " : "", side->name, side->units->str,
                            side->heroes->str);
    g_free (side->name);
    g_string_free (side->units, TRUE);
    g_string_free (side->heroes, TRUE);
  }
  g_string_append_c (json, ']');
}

MusterBattle *
scene_read_cast (const char *rules, char ***lines, GPtrArray *names)
{
  g_autoptr (GString) json = g_string_new (NULL);
  Side sides[MUSTER_MAX_SIDES + 1] = { { NULL } };

  for (; **lines != NULL; ++*lines) {
    const char *line = **lines;

    if (g_str_has_prefix (line, "battle | "))
      g_string_append_printf (json, ", %s", line + strlen ("battle | "));
    else if (g_str_has_prefix (line, "unit ") || g_str_has_prefix (line, "hero "))
      add_piece (sides, line, names);
    else if (*line != '#')
      break;
  }
  take_sides (json, sides);
  return field_parse ("'rules': '%s'%s", rules, json->str);
}
