/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-face.h"
#include "paint/paper/muster-paper-options.h"

G_BEGIN_DECLS

/* A rule set in brief, with its tables, cut into panels that each fill one side of a card. The
 * first is the back of every unit's card, and the rest make reference cards. */
typedef struct _MusterRuleCards MusterRuleCards;

/* @options must outlive the result. */
MusterRuleCards *muster_rule_cards_new (MusterRules *rules, const MusterHouseRules *house,
                                        const MusterPaperOptions *options);
void muster_rule_cards_free (MusterRuleCards *self);

/* Returns: (transfer full) */
MusterFace *muster_rule_cards_make_back (const MusterRuleCards *self, const MusterProfile *profile,
                                         int side);

/* Returns: (transfer full) (element-type MusterFace): a front, its back, the next front and so on
 */
GPtrArray *muster_rule_cards_make_reference (const MusterRuleCards *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MusterRuleCards, muster_rule_cards_free)

G_END_DECLS
