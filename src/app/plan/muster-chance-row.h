/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"
#include "paint/muster-chart.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CHANCE_ROW (muster_chance_row_get_type ())

/* A side or a unit with one chance, as a figure and as a bar. */
G_DECLARE_FINAL_TYPE (MusterChanceRow, muster_chance_row, MUSTER, CHANCE_ROW, GtkBox)

GtkWidget *muster_chance_row_new (void);

/* @side: negative for a draw */
void muster_chance_row_set_subject (MusterChanceRow *self, const char *name, int side,
                                    MusterEmblem emblem);

/* @chance: negative while it is not known
 * @margin: 0 to leave it out
 * @detail: (nullable): a line below the bar */
void muster_chance_row_set_chance (MusterChanceRow *self, double chance, double margin,
                                   const char *detail);

G_END_DECLS
