/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/muster-battle-view-private.h"

#include "app/battle/muster-aim.h"
#include "app/battle/muster-house-rules-form.h"
#include "app/battle/muster-reinforce-form.h"
#include "app/battle/muster-ruling-form.h"

#include <glib/gi18n.h>

static MusterOrder
make_ruling (MusterBattleView *self, MusterOrderKind kind)
{
  return (MusterOrder){ kind, muster_session_get_subject (self->session), MUSTER_NOBODY };
}

static void
give (MusterBattleView *self, int kind, GVariant *parameter)
{
  MusterOrder order = make_ruling (self, kind);

  if (kind == MUSTER_ORDER_REORDER)
    g_variant_get (parameter, "(ii)", &order.piece, &order.target);
  muster_session_give (self->session, &order, 1);
}

static void
ask (MusterBattleView *self, int kind, GVariant *parameter)
{
  muster_ruling_form_present (GTK_WIDGET (self), self->session, kind);
}

static void
aim (MusterBattleView *self, int kind, GVariant *parameter)
{
  MusterOrder order = make_ruling (self, kind);

  muster_battle_view_aim (self, &order,
                          kind == MUSTER_ORDER_TURN ? _ ("Choose a hex for %s to face")
                                                    : _ ("Choose the unit for %s to join"));
}

static void
place (MusterBattleView *self, int value, GVariant *parameter)
{
  MusterOrder order = make_ruling (self, MUSTER_ORDER_PLACE);
  g_autofree char *prompt =
      g_strdup_printf (_ ("Choose a hex for %s"),
                       muster_state_get_name (muster_battle_view_get_state (self), order.piece));

  muster_session_aim (self->session, &order, 1, prompt);
}

static void
open_gate (MusterBattleView *self, int value, GVariant *parameter)
{
  MusterOrder order = {
    .kind = MUSTER_ORDER_PAINT,
    .piece = MUSTER_NOBODY,
    .terrain = MUSTER_TERRAIN_ROAD,
    .height = MUSTER_UNCHANGED,
  };
  g_autoptr (GArray) gates = muster_aim_list_hexes (&order, muster_battle_view_get_state (self));

  if (gates->len > 0)
    muster_battle_view_aim (self, &order, _ ("Choose the gate to open"));
  else
    muster_field_tell (self->field, _ ("There is no gate on this map"));
}

static void
repaint (MusterBattleView *self, int repainting, GVariant *parameter)
{
  muster_battle_view_set_repainting (self, repainting);
}

static void
reinforce (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_reinforce_form_present (GTK_WIDGET (self), self->session, self->library);
}

static void
change_house_rules (MusterBattleView *self, int value, GVariant *parameter)
{
  muster_house_rules_form_present (GTK_WIDGET (self), self->session);
}

#define BEGUN MUSTER_WHEN_BEGUN
#define PIECE MUSTER_WHEN_PIECE
#define SETUP MUSTER_WHEN_SETUP

const MusterCommand muster_ruling_commands[] = {
  { "place", place, 0, PIECE },
  { "turn", aim, MUSTER_ORDER_TURN, PIECE, "<Shift>r", MUSTER_FEATURE_FACING },
  { "set-formation", ask, MUSTER_ORDER_SET_FORMATION, PIECE, NULL, MUSTER_FEATURE_FORMATIONS },
  { "embed", aim, MUSTER_ORDER_EMBED, MUSTER_WHEN_HERO },
  { "initiative", ask, MUSTER_ORDER_INITIATIVE, PIECE },
  { "reorder", ask, MUSTER_ORDER_REORDER, BEGUN | PIECE },
  { "move-before", give, MUSTER_ORDER_REORDER, BEGUN, NULL, 0, "(ii)" },
  { "strength", ask, MUSTER_ORDER_STRENGTH, BEGUN | PIECE },
  { "kill", ask, MUSTER_ORDER_KILL, BEGUN | PIECE },
  { "morale", ask, MUSTER_ORDER_MORALE, BEGUN | PIECE, NULL, MUSTER_FEATURE_MORALE },
  { "hide", give, MUSTER_ORDER_HIDE, MUSTER_WHEN_SEEN, "h" },
  { "reveal", give, MUSTER_ORDER_REVEAL, MUSTER_WHEN_HIDDEN, "<Shift>h" },
  { "remove", ask, MUSTER_ORDER_REMOVE, BEGUN | PIECE },
  { "leave-out", give, MUSTER_ORDER_REMOVE, SETUP | PIECE },
  { "restore", ask, MUSTER_ORDER_RESTORE, BEGUN },
  { "reinforce", reinforce, 0, MUSTER_WHEN_READY },
  { "repaint", repaint, TRUE, BEGUN },
  { "stop-repainting", repaint, FALSE },
  { "open-gate", open_gate, 0, MUSTER_WHEN_READY },
  { "house-rules", change_house_rules, 0, MUSTER_WHEN_READY },
  { "note", ask, MUSTER_ORDER_NOTE, BEGUN, "n" },
  { "draw", give, MUSTER_ORDER_DRAW, MUSTER_WHEN_TURN },
  { NULL },
};
