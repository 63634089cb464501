/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "paint/paper/muster-paper.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* These show a preview with every choice, from which the GM prints or saves. */

/* @rules: what to show first */
void muster_print_dialog_present_for_army (GtkWindow *parent, MusterArmy *army, MusterRules *rules,
                                           const MusterHouseRules *house);

/* @picture: (nullable): the picture that the battle's backdrop names
 * @kind: what to show first */
void muster_print_dialog_present_for_battle (GtkWindow *parent, MusterBattle *battle,
                                             MusterPicture *picture, MusterPaperKind kind);

G_END_DECLS
