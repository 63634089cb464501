/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

G_BEGIN_DECLS

/* The GM's last word: the orders for which muster_order_is_ruling() holds. */

MusterRefusal muster_rulings_check (const MusterState *state, const MusterOrder *order);
void muster_rulings_execute (MusterPlay *play, const MusterOrder *order);

G_END_DECLS
