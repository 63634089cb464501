/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/muster-library.h"
#include "rules/muster-rule-sets.h"

G_BEGIN_DECLS

/* The rule set whose strength an army's budget counts. */
#define MUSTER_BUDGET_RULES 0

typedef struct {
  gint64 strengths[MUSTER_N_RULE_SETS];
  gint64 count; /* of creatures and heroes */
} MusterTotals;

#define MUSTER_TYPE_TALLY (muster_tally_get_type ())

/* An army's figures under every rule set and the library's house rules. It works out again only
 * what an edit touches. What it returns is valid until the army next changes.
 *
 * Signals: changed, once the figures have caught up with the army or the house rules. */
G_DECLARE_FINAL_TYPE (MusterTally, muster_tally, MUSTER, TALLY, GObject)

MusterTally *muster_tally_new (MusterArmy *army, MusterLibrary *library);

MusterArmy *muster_tally_get_army (MusterTally *self);       /* (transfer none) */
MusterLibrary *muster_tally_get_library (MusterTally *self); /* (transfer none) */
const MusterTotals *muster_tally_get_totals (MusterTally *self);

/* @member: a unit or hero of the army, here and below
 *
 * Returns: its own figures, with those of embedded heroes for a unit */
const MusterTotals *muster_tally_get_figures (MusterTally *self, gpointer member);
const MusterProfile *muster_tally_get_profile (MusterTally *self, gpointer member, guint rule_set);

/* Returns: (transfer container) (element-type utf8): the advice of every rule set, each once */
GPtrArray *muster_tally_list_advice (MusterTally *self, gpointer member);

/* Returns: a number above 0 that changes whenever the figures of @member may have */
guint muster_tally_get_stamp (MusterTally *self, gpointer member);

G_END_DECLS
