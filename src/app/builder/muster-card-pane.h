/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CARD_PANE (muster_card_pane_get_type ())

/* The live card under a rule set of the GM's choice, and the workings under every rule set. */
G_DECLARE_FINAL_TYPE (MusterCardPane, muster_card_pane, MUSTER, CARD_PANE, GtkBox)

/* @member: (nullable): a MusterUnit or MusterHero. Call this again when the figures change. */
void muster_card_pane_show (MusterCardPane *self, MusterTally *tally, gpointer member);

MusterRules *muster_card_pane_get_rules (MusterCardPane *self); /* (transfer none) */

G_END_DECLS
