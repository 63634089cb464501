/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_HOUSE_RULES_EDITOR (muster_house_rules_editor_get_type ())

/* A scrolling page with every house rule and the CR-to-BR table. It edits a copy of its own.
 *
 * Signals: changed, when the GM changes a rule. */
G_DECLARE_FINAL_TYPE (MusterHouseRulesEditor, muster_house_rules_editor, MUSTER, HOUSE_RULES_EDITOR,
                      AdwBin)

/* @only: (nullable): the one rule set whose options to show
 * @figures_locked: whether the options that set figures are shown but cannot be changed */
GtkWidget *muster_house_rules_editor_new (const MusterHouseRules *house, MusterRules *only,
                                          gboolean figures_locked);

const MusterHouseRules *muster_house_rules_editor_get_rules (MusterHouseRulesEditor *self);

/* Does not emit changed. */
void muster_house_rules_editor_set_rules (MusterHouseRulesEditor *self,
                                          const MusterHouseRules *house);

G_END_DECLS
