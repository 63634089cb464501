/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/muster-dialog.h"
#include "battle/muster-battle.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FORECAST_DIALOG (muster_forecast_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MusterForecastDialog, muster_forecast_dialog, MUSTER, FORECAST_DIALOG,
                      MusterDialog)

/* Forecasts @battle from its present position. It changes nothing. */
void muster_forecast_dialog_present (GtkWindow *parent, MusterBattle *battle);

G_END_DECLS
