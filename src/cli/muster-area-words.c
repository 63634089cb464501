/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/muster-words.h"

#include "battle/muster-area.h"

#include <glib/gi18n.h>

static gboolean
read_action (MusterWords *words)
{
  const MusterState *state = words->scope->state;
  MusterOrder *order = &words->order;
  const char *name = muster_words_take (words);
  const GPtrArray *actions;

  if (name == NULL)
    return FALSE;

  actions = muster_piece_get_majority (&state->pieces[order->piece])->stats->area_actions;
  for (guint i = 0; i < actions->len; i++) {
    const MusterAreaAction *action = g_ptr_array_index (actions, i);

    if (muster_words_is_name (name, action->name)) {
      words->area = muster_area_propose (state, order->piece, action, order->target);
      order->text = action->name;
      return TRUE;
    }
  }

  return muster_words_fail (words, _ ("%s has no area action called “%s”"),
                            muster_state_get_name (state, order->piece), name);
}

static gboolean
read_damage (MusterWords *words)
{
  const char *text = muster_words_take (words);

  if (text == NULL)
    return FALSE;

  g_clear_pointer (&words->dice, muster_dice_unref);
  words->dice = words->area.damage.dice = muster_damage_parse_dice (text, words->error);
  return words->dice != NULL;
}

static gboolean
read_save (MusterWords *words)
{
  MusterAreaEffect *area = &words->area;

  if (!muster_words_take_enum (words, MUSTER_TYPE_ABILITY, (int *) &area->save) ||
      !muster_words_take_int (words, 1, MUSTER_MAX_BONUS, &area->dc))
    return FALSE;

  area->half = muster_words_accept (words, "half");
  return area->half || muster_words_take_keyword (words, "none");
}

static gboolean
read_clause (MusterWords *words)
{
  MusterAreaEffect *area = &words->area;

  if (muster_words_accept (words, "by"))
    return muster_words_take_piece (words, &words->order.piece);
  if (muster_words_accept (words, "group"))
    return muster_words_take_troop (words, words->order.target);
  if (muster_words_accept (words, "caught"))
    return muster_words_take_int (words, 1, MUSTER_MAX_COUNT * MUSTER_MAX_GROUPS, &area->caught);
  if (muster_words_accept (words, "damage"))
    return read_damage (words);
  if (muster_words_accept (words, "type"))
    return muster_words_take_enum (words, MUSTER_TYPE_DAMAGE_TYPE, (int *) &area->damage.type);
  if (muster_words_accept (words, "save"))
    return read_save (words);
  if (muster_words_accept (words, "nonmagical"))
    return area->nonmagical = TRUE;
  if (muster_words_accept (words, "as"))
    return (words->order.text = muster_words_take (words)) != NULL;
  return muster_words_take_leaning (words);
}

gboolean
muster_words_read_area (MusterWords *self)
{
  const MusterState *state = self->scope->state;
  MusterOrder *order = &self->order;

  if (!muster_state_is_in_play (state))
    return muster_words_fail (self, "%s",
                              muster_refusal_explain (state->round == 0 ? MUSTER_REFUSED_NOT_BEGUN
                                                                        : MUSTER_REFUSED_OVER));
  if (!muster_words_take_piece (self, &order->target))
    return FALSE;

  order->piece = state->turn.piece;
  order->troop = state->pieces[order->target].majority;
  order->area = &self->area;
  if (muster_words_accept (self, "with") && !read_action (self))
    return FALSE;

  while (*self->next != NULL)
    if (!read_clause (self))
      return FALSE;

  return (self->area.damage.dice != NULL && self->area.caught > 0) ||
         muster_words_fail (self, _ ("Give the damage and how many are caught. Write: %s"),
                            self->usage);
}
