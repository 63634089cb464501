/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "battle/muster-profile.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_FIGURE_VIEW (muster_figure_view_get_type ())

/* One figure: its value over its name, or with its workings spelt out. */
G_DECLARE_FINAL_TYPE (MusterFigureView, muster_figure_view, MUSTER, FIGURE_VIEW, GtkBox)

GtkWidget *muster_figure_view_new (gboolean spelt_out);
void muster_figure_view_show (MusterFigureView *self, const MusterFigure *figure);

G_END_DECLS
