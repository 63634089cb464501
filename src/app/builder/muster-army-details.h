/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "army/muster-army-history.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Opens a form for the name, budget and banner of the army that @history follows. */
void muster_army_details_present (GtkWidget *parent, MusterArmyHistory *history);

G_END_DECLS
