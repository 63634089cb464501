/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* Returns: @action as an effect of @id's on the majority of @target, with a fair number caught */
MusterAreaEffect muster_area_propose (const MusterState *state, MusterPieceId id,
                                      const MusterAreaAction *action, MusterPieceId target);

/* What an area effect would do on an average roll of its damage. */
typedef struct {
  gint64 rolled;
  gint64 loss;
  gint64 loss_if_saved;
  double save_chance;
} MusterAreaOutlook;

/* @order must be one that the rules would accept. */
MusterAreaOutlook muster_area_foresee (const MusterState *state, const MusterOrder *order);

/* The rest is for the rules. */

MusterRefusal muster_area_check (const MusterState *state, const MusterOrder *order);
void muster_area_execute (MusterPlay *play, const MusterOrder *order);

/* At the start of its turn, rolls for a piece whose area action is spent. */
void muster_area_recharge (MusterPlay *play, MusterPieceId id);

/* Returns: what @caught of @troop are worth, by the share of their hit points that @damage takes */
gint64 muster_area_get_worth (const MusterState *state, MusterPieceId id, guint troop, int caught,
                              gint64 damage);

G_END_DECLS
