/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-play.h"

#include <glib/gi18n.h>

static gboolean
is_hidden (const MusterState *state, MusterPieceId id)
{
  return muster_state_has_piece (state, id) &&
         (muster_piece_has (&state->pieces[id], MUSTER_CONDITION_HIDDEN) ||
          is_hidden (state, state->pieces[id].host));
}

static void
record (MusterPlay *self, const MusterEvent *event)
{
  MusterEvent marked = *event;

  marked.by_gm = self->by_gm;
  marked.secret |= is_hidden (self->state, event->piece) || is_hidden (self->state, event->other);
  muster_entry_append (self->entry, &marked);
}

void
muster_play_emit (MusterPlay *self, const MusterEvent *event)
{
  if (self->entry != NULL)
    record (self, event);
  muster_event_apply (event, self->state);
}

void
muster_play_set_condition (MusterPlay *self, MusterPieceId id, MusterConditions which, gboolean on)
{
  MusterConditions present = self->state->pieces[id].conditions;
  MusterConditions changing = which & (on ? ~present : present);

  if (changing != 0)
    muster_play_emit (self, &(MusterEvent){ MUSTER_EVENT_CONDITION, id, MUSTER_NOBODY,
                                            .condition = { changing, on } });
}

void
muster_play_take_action (MusterPlay *self, MusterAction action, MusterPieceId target)
{
  muster_play_emit (self, &(MusterEvent){ MUSTER_EVENT_ACTION, self->state->turn.piece, target,
                                          .action = { action } });
}

void
muster_play_halt (MusterPlay *self)
{
  muster_play_emit (self,
                    &(MusterEvent){ MUSTER_EVENT_HALT, self->state->turn.piece, MUSTER_NOBODY });
}

static gboolean
is_table_hero (const MusterTable *table, const MusterPiece *piece)
{
  return table->heroes != NULL && muster_piece_is_hero (piece) &&
         g_hash_table_contains (table->heroes, piece->record->name);
}

/* A player whose hero is in a unit rolls for the unit, or would have nothing to roll. */
static gboolean
rolls_at_table (const MusterTable *table, const MusterState *state, MusterPieceId id)
{
  const MusterPiece *piece = &state->pieces[id];

  if ((table->sides >> piece->side & 1) != 0 || is_table_hero (table, piece))
    return TRUE;

  for (guint hero = 0; piece->n_heroes > 0 && hero < state->n_pieces; hero++) {
    if (state->pieces[hero].host == id && is_table_hero (table, &state->pieces[hero]))
      return TRUE;
  }
  return FALSE;
}

static MusterRoller *
get_roller (const MusterPlay *self, MusterPieceId id)
{
  if (self->table != NULL && rolls_at_table (self->table, self->state, id))
    return &self->table->roller;
  return self->roller;
}

gboolean
muster_play_is_typed (const MusterPlay *self, MusterPieceId id)
{
  return get_roller (self, id)->is_typed;
}

/* Whether the roll just made was the first that the table has yet to give. */
static gboolean
must_ask (const MusterPlay *self)
{
  return self->table != NULL && self->table->roller.fault != MUSTER_ROLLER_OK &&
         self->table->question == NULL;
}

static void
ask (MusterPlay *self, MusterPieceId id, MusterPurpose purpose, const char *roll)
{
  static const char *const purposes[] = {
    [MUSTER_PURPOSE_INITIATIVE] = N_ ("Initiative"),
    [MUSTER_PURPOSE_ATTACK] = N_ ("Attack"),
    [MUSTER_PURPOSE_DEFENCE] = N_ ("Defence"),
    [MUSTER_PURPOSE_DAMAGE] = N_ ("Damage"),
    [MUSTER_PURPOSE_MORALE] = N_ ("Morale check"),
    [MUSTER_PURPOSE_SAVE] = N_ ("Saving throw"),
    [MUSTER_PURPOSE_BREAKTHROUGH] = N_ ("Breakthrough"),
    [MUSTER_PURPOSE_RECHARGE] = N_ ("Recharge"),
  };

  /* Translators: who must roll, and what: "Brenna: d20 + 9" */
  self->table->question =
      g_strdup_printf (C_ ("table dice", "%s: %s"), muster_state_get_name (self->state, id), roll);
  self->table->purpose = g_strdup (_ (purposes[purpose]));
}

static void
ask_d20 (MusterPlay *self, MusterPieceId id, MusterPurpose purpose, const MusterD20 *roll)
{
  int net = muster_edges_net (roll->edges);
  g_autofree char *dice = muster_d20_format (roll);
  g_autofree char *text = g_strdup_printf (net > 0   ? _ ("%s, with advantage")
                                           : net < 0 ? _ ("%s, with disadvantage")
                                                     : "%s",
                                           dice);

  ask (self, id, purpose, text);
}

void
muster_play_roll_d20 (MusterPlay *self, MusterPieceId id, MusterPurpose purpose, MusterD20 *roll)
{
  MusterRoller *roller = get_roller (self, id);
  int net = muster_edges_net (roll->edges);
  int faces[2] = { 0, 0 };
  gboolean keep_second;

  if (net == 0)
    faces[0] = muster_roller_die (roller, 20);
  else
    muster_roller_faces (roller, 2, 20, faces);
  if (must_ask (self))
    ask_d20 (self, id, purpose, roll);

  keep_second = (faces[1] - faces[0]) * net > 0;
  roll->face = faces[keep_second];
  roll->spare = faces[!keep_second];
  roll->typed = roller->is_typed;
}

gint64
muster_play_roll_dice (MusterPlay *self, MusterPieceId id, MusterPurpose purpose,
                       const MusterDice *dice, GString **account)
{
  g_autofree char *words = NULL;
  gint64 total =
      muster_dice_roll (dice, get_roller (self, id), self->entry != NULL ? &words : NULL);

  if (must_ask (self)) {
    g_autofree char *text = muster_dice_format (dice);

    ask (self, id, purpose, text);
  }

  if (words != NULL && *account == NULL)
    *account = g_string_new (words);
  else if (words != NULL)
    g_string_append_printf (*account, " + %s", words);
  return total;
}

int
muster_play_roll_die (MusterPlay *self, MusterPieceId id, MusterPurpose purpose, int faces)
{
  int face = muster_roller_die (get_roller (self, id), faces);

  if (must_ask (self)) {
    g_autofree char *text = g_strdup_printf ("d%d", faces);

    ask (self, id, purpose, text);
  }
  return face;
}
