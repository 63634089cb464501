/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_TOTALS_BAR (muster_totals_bar_get_type ())

/* An army's totals, against its budget if it has one. */
G_DECLARE_FINAL_TYPE (MusterTotalsBar, muster_totals_bar, MUSTER, TOTALS_BAR, GtkBox)

void muster_totals_bar_show (MusterTotalsBar *self, MusterTally *tally);

G_END_DECLS
