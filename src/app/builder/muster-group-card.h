/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_GROUP_CARD (muster_group_card_get_type ())

/* One group of a unit: how many, of what, and which attacks they carry. */
G_DECLARE_FINAL_TYPE (MusterGroupCard, muster_group_card, MUSTER, GROUP_CARD, AdwBin)

/* @index: which of the groups of @unit. Call this again when the unit changes. */
void muster_group_card_show (MusterGroupCard *self, MusterTally *tally, MusterUnit *unit,
                             guint index);

G_END_DECLS
