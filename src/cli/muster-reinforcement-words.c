/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-words.h"

#include <glib/gi18n.h>

static gboolean
read_side (MusterWords *words)
{
  const MusterState *state = words->scope->state;
  const char *name = muster_words_take (words);

  if (name == NULL)
    return FALSE;

  for (int side = 0; side < (int) state->sides->len; side++) {
    if (muster_words_is_name (name, muster_state_get_side_name (state, side))) {
      words->order.side = side;
      return TRUE;
    }
  }

  return muster_words_fail (words, _ ("No side is called “%s”"), name);
}

static gboolean
read_creatures (MusterWords *words)
{
  g_autoptr (MusterUnitSheet) sheet = muster_unit_sheet_new ("");
  MusterCreature *creature;
  const char *name;
  int count;

  if (!muster_words_take_int (words, 1, MUSTER_MAX_COUNT, &count) ||
      (name = muster_words_take (words)) == NULL ||
      (creature = muster_bestiary_lookup (words->scope->bestiary, name, words->error)) == NULL)
    return FALSE;

  muster_unit_sheet_add_group (sheet, creature, count);
  name = NULL;
  if (muster_words_accept (words, "as") && (name = muster_words_take (words)) == NULL)
    return FALSE;

  g_free (sheet->name);
  sheet->name = g_strstrip (g_strdup (name != NULL ? name : ""));
  if (*sheet->name == '\0') {
    g_free (sheet->name);
    sheet->name = muster_creature_format_plural (creature);
  }

  words->record = muster_record_new_for_unit (sheet, NULL, NULL, NULL);
  return TRUE;
}

static MusterRecord *
find_member (MusterArmy *army, const char *name)
{
  GListModel *units = muster_army_get_units (army);
  GListModel *heroes = muster_army_get_heroes (army);

  for (guint i = 0; i < g_list_model_get_n_items (units); i++) {
    g_autoptr (MusterUnit) unit = g_list_model_get_item (units, i);
    const MusterUnitSheet *sheet = muster_unit_get_sheet (unit);

    if (muster_words_is_name (name, sheet->name))
      return muster_record_new_for_unit (sheet, NULL, muster_army_get_name (army), NULL);
  }

  for (guint i = 0; i < g_list_model_get_n_items (heroes); i++) {
    g_autoptr (MusterHero) hero = g_list_model_get_item (heroes, i);
    const MusterHeroSheet *sheet = muster_hero_get_sheet (hero);

    if (muster_words_is_name (name, sheet->name))
      return muster_record_new_for_hero (sheet, NULL, muster_army_get_name (army), NULL);
  }

  return NULL;
}

static gboolean
read_member (MusterWords *words)
{
  const MusterScope *scope = words->scope;
  g_autoptr (MusterArmy) army = NULL;
  const char *name, *path;

  if ((name = muster_words_take (words)) == NULL || !muster_words_take_keyword (words, "from") ||
      (path = muster_words_take (words)) == NULL ||
      (army = scope->load_army (path, scope->data, words->error)) == NULL)
    return FALSE;

  words->record = find_member (army, name);
  return words->record != NULL ||
         muster_words_fail (words, _ ("%s has no unit or hero called “%s”"), path, name);
}

static gboolean
names_a_file (const MusterWords *words)
{
  return words->scope->load_army != NULL && words->next[0] != NULL && words->next[1] != NULL &&
         g_ascii_strcasecmp (words->next[1], "from") == 0;
}

gboolean
muster_words_read_reinforcement (MusterWords *self)
{
  const MusterMap *map = self->scope->state->map;
  MusterOrder *order = &self->order;

  if (!read_side (self) || !(names_a_file (self) ? read_member (self) : read_creatures (self)) ||
      !muster_words_take_keyword (self, "at") || !muster_words_take_hex (self, &order->hex))
    return FALSE;

  order->record = self->record;
  if (muster_words_accept (self, "facing"))
    return muster_words_take_enum (self, MUSTER_TYPE_DIRECTION, (int *) &order->direction);

  order->direction =
      muster_hex_column (order->hex) < map->columns / 2 ? MUSTER_DIRECTION_E : MUSTER_DIRECTION_W;
  return TRUE;
}
