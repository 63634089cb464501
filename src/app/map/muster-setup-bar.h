/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/map/muster-map-view.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SETUP_BAR (muster_setup_bar_get_type ())

/* The brush for terrain and height: a row of tools to put under a map. While it is mapped and a
 * tool other than the pointer is chosen, it has the view take strokes.
 *
 * Properties: view (MusterMapView), which a template may set.
 *
 * Signals:
 * - paint (const MusterOrder *order): a stroke as one MUSTER_ORDER_PAINT, to give to the battle.
 *   It is passed as a pointer. A stroke that would change nothing emits nothing. */
G_DECLARE_FINAL_TYPE (MusterSetupBar, muster_setup_bar, MUSTER, SETUP_BAR, GtkWidget)

GtkWidget *muster_setup_bar_new (MusterMapView *view);

/* Goes back to the pointer. Returns: whether a brush was in hand */
gboolean muster_setup_bar_put_down (MusterSetupBar *self);

G_END_DECLS
