/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "battle/muster-preview.h"

#include "battle/muster-rules.h"

#include <glib/gi18n.h>

static void
clear_outcome (gpointer data)
{
  MusterOutcome *outcome = data;

  g_free (outcome->label);
}

static char *
format_title (const MusterState *state, const MusterOrder *order)
{
  const char *actor = muster_state_get_name (state, state->turn.piece);

  if (order->kind == MUSTER_ORDER_DISENGAGE)
    return g_strdup_printf (_ ("Disengage: %s"), actor);
  return g_strdup_printf (order->kind == MUSTER_ORDER_ATTACK ? _ ("%s against %s")
                                                             : _ ("Breakthrough: %s against %s"),
                          actor, muster_state_get_name (state, order->target));
}

MusterPreview *
muster_preview_new (const MusterState *state, const MusterOrder *order)
{
  g_autoptr (MusterPreview) self = NULL;

  if ((order->kind != MUSTER_ORDER_ATTACK && order->kind != MUSTER_ORDER_BREAKTHROUGH &&
       order->kind != MUSTER_ORDER_DISENGAGE) ||
      muster_order_check (order, state) != MUSTER_ALLOWED)
    return NULL;

  self = g_new0 (MusterPreview, 1);
  self->title = format_title (state, order);
  self->modifiers = g_ptr_array_new_with_free_func (g_free);
  self->remarks = g_ptr_array_new_with_free_func (g_free);
  self->outcomes = g_array_new (FALSE, FALSE, sizeof (MusterOutcome));
  g_array_set_clear_func (self->outcomes, clear_outcome);
  muster_state_get_rules (state)->preview (state, order, self);

  if (self->eliminates > 0 && state->pieces[order->target].n_heroes > 0)
    g_ptr_array_add (self->remarks,
                     g_strdup (ngettext ("If the unit falls, its hero fights on alone",
                                         "If the unit falls, its heroes fight on alone",
                                         state->pieces[order->target].n_heroes)));
  return self->outcomes->len > 0 ? g_steal_pointer (&self) : NULL;
}

void
muster_preview_free (MusterPreview *self)
{
  g_free (self->title);
  g_free (self->roll);
  g_ptr_array_unref (self->modifiers);
  g_ptr_array_unref (self->remarks);
  g_array_unref (self->outcomes);
  g_clear_pointer (&self->loss, muster_odds_free);
  g_free (self);
}

void
muster_preview_add_outcome (MusterPreview *self, char *label, MusterTone tone, double chance)
{
  MusterOutcome outcome = { label, tone, chance };

  if (chance > 0)
    g_array_append_val (self->outcomes, outcome);
  else
    g_free (label);
}

void
muster_preview_add_modifier (MusterPreview *self, char *phrase)
{
  if (g_ptr_array_find_with_equal_func (self->modifiers, phrase, g_str_equal, NULL))
    g_free (phrase);
  else
    g_ptr_array_add (self->modifiers, phrase);
}

void
muster_preview_add_roll (MusterPreview *self, const MusterD20 *roll)
{
  g_auto (GStrv) phrases = muster_edges_describe (roll->edges);

  for (guint i = 0; phrases[i] != NULL; i++)
    muster_preview_add_modifier (self, g_strdup (phrases[i]));
}

void
muster_preview_set_contest (MusterPreview *self, const MusterD20 *attack, const MusterD20 *defence)
{
  g_autofree char *own = muster_d20_format (attack);
  g_autofree char *other = muster_d20_format (defence);
  g_auto (GStrv) phrases = muster_edges_describe (defence->edges);

  self->roll = g_strdup_printf (C_ ("two rolls", "%s against %s"), own, other);
  muster_preview_add_roll (self, attack);
  for (guint i = 0; phrases[i] != NULL; i++)
    muster_preview_add_modifier (self,
                                 g_strdup_printf (_ ("On the target’s roll – %s"), phrases[i]));
}
