/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/builder/muster-tally.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_UNIT_FORM (muster_unit_form_get_type ())

/* The form for a unit, but for its name and notes. */
G_DECLARE_FINAL_TYPE (MusterUnitForm, muster_unit_form, MUSTER, UNIT_FORM, GtkBox)

/* Call this again when the army changes. */
void muster_unit_form_show (MusterUnitForm *self, MusterTally *tally, MusterUnit *unit);

void muster_unit_form_focus_troops (MusterUnitForm *self);
void muster_unit_form_focus_mount (MusterUnitForm *self);

G_END_DECLS
