/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-rules.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the tables of every rule set, as @house makes them.
 *
 * @first: (nullable): the rule set to open at */
void muster_rule_tables_dialog_present (GtkWindow *parent, const MusterHouseRules *house,
                                        MusterRules *first);

G_END_DECLS
