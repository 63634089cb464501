/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactics/muster-forecast.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CHANCES (muster_chances_get_type ())

/* Each side's chance to win with its margin of error, and the chance of a draw if there is any. */
G_DECLARE_FINAL_TYPE (MusterChances, muster_chances, MUSTER, CHANCES, GtkBox)

/* @forecast: (nullable): of @state; NULL while nothing is known */
void muster_chances_show (MusterChances *self, const MusterState *state,
                          const MusterForecast *forecast);

G_END_DECLS
