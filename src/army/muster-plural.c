/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "army/muster-plural.h"

/* The first that a word ends in applies. A leading space stands for the start of the word. */
static const struct {
  const char *singular;
  const char *plural;
} endings[] = {
  /* These do not change. */
  { "folk", "folk" },
  { "spawn", "spawn" },
  { "born", "born" },
  { "fish", "fish" },
  { "dead", "dead" },
  { "cavalry", "cavalry" },
  { "infantry", "infantry" },
  { "militia", "militia" },
  { "artillery", "artillery" },
  { " deer", " deer" },
  { " elk", " elk" },
  { " sheep", " sheep" },
  { " moose", " moose" },
  { " bison", " bison" },
  { " drow", " drow" },
  { " duergar", " duergar" },
  { " sahuagin", " sahuagin" },
  { " oni", " oni" },
  { " erinyes", " erinyes" },
  { " merrow", " merrow" },
  { " magmin", " magmin" },
  { " svirfneblin", " svirfneblin" },
  { " kenku", " kenku" },
  { " samurai", " samurai" },
  { " yuan-ti", " yuan-ti" },
  { " githyanki", " githyanki" },
  { " triceratops", " triceratops" },
  /* These change in their own ways. */
  { " djinni", " djinn" },
  { " efreeti", " efreet" },
  { " pegasus", " pegasi" },
  { " cyclops", " cyclopes" },
  { " ox", " oxen" },
  { " human", " humans" },
  { " shaman", " shamans" },
  { " caiman", " caimans" },
  { " roman", " romans" },
  { " goose", " geese" },
  { " child", " children" },
  { " person", " people" },
  { " hero", " heroes" },
  { " larva", " larvae" },
  { "mouse", "mice" },
  { "cubus", "cubi" },
  { "culus", "culi" },
  { "fungus", "fungi" },
  { "magus", "magi" },
  { "man", "men" },
  { "dwarf", "dwarves" },
  { "thief", "thieves" },
  { "knife", "knives" },
  { "lf", "lves" },
  { "arch", "archs" },
  { "ceros", "ceroses" },
  /* These are regular. */
  { "ay", "ays" },
  { "ey", "eys" },
  { "oy", "oys" },
  { "uy", "uys" },
  { "y", "ies" },
  { "ss", "sses" },
  { "us", "uses" },
  { "x", "xes" },
  { "z", "zes" },
  { "ch", "ches" },
  { "sh", "shes" },
  /* These are plural already. */
  { "s", "s" },
  { "smen", "smen" },
  { "emen", "emen" },
  { "wmen", "wmen" },
  { "rmen", "rmen" },
  { " men", " men" },
  { "", "s" },
};

/* Returns: the length of the part that ends in the word to change: "Swarm" of "Swarm of Rats" */
static gsize
measure_head (const char *name)
{
  static const char *const tails[] = { " of ", " with ", " on ", " in ", " from ",
                                       " at ", "-at-",   " (",   ", " };
  g_autofree char *lower = g_ascii_strdown (name, -1);
  gsize length = strlen (name);

  for (guint i = 0; i < G_N_ELEMENTS (tails); i++) {
    const char *tail = strstr (lower, tails[i]);

    if (tail != NULL)
      length = MIN (length, (gsize) (tail - lower));
  }
  return length;
}

/* Keeps the letters, and so the case, that the two endings share. */
static void
append_plural (GString *text, const char *words)
{
  g_autofree char *spaced = g_strconcat (" ", words, NULL);
  g_autofree char *lower = g_ascii_strdown (spaced, -1);
  guint rule = 0;
  gsize shared = 0;

  while (!g_str_has_suffix (lower, endings[rule].singular))
    rule++;
  while (endings[rule].singular[shared] != '\0' &&
         endings[rule].singular[shared] == endings[rule].plural[shared])
    shared++;

  g_string_append_len (text, words, strlen (words) - strlen (endings[rule].singular + shared));
  g_string_append (text, endings[rule].plural + shared);
}

static gboolean
is_plain (const char *name, gsize head)
{
  for (const char *c = name; *c != '\0'; c++) {
    if (!g_ascii_isalpha (*c) && strchr (" -'(),/", *c) == NULL)
      return FALSE;
  }
  return head > 0 && g_ascii_islower (name[head - 1]);
}

char *
muster_plural (const char *name)
{
  gsize length = measure_head (name);
  g_autofree char *head = NULL;
  g_auto (GStrv) alternatives = NULL;
  GString *plural = NULL;

  if (!is_plain (name, length))
    return NULL;

  head = g_strndup (name, length);
  alternatives = g_strsplit (head, "/", -1);
  plural = g_string_new (NULL);
  for (guint i = 0; alternatives[i] != NULL; i++) {
    if (i > 0)
      g_string_append_c (plural, '/');
    append_plural (plural, alternatives[i]);
  }
  return g_string_free (g_string_append (plural, name + length), FALSE);
}
